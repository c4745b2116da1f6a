//! The way to every page in every mode.

use std::{thread::sleep, time::Duration};

use crate::harness::{Game, Probe};

/// A page's name in the probe, and the buttons that lead there from a mode's own page.
pub type Route = (&'static str, &'static [&'static str]);

pub const EVERYWHERE: [Route; 10] = [
    ("game", &[]),
    ("menu", &["Menu"]),
    ("settings", &["Menu", "Settings"]),
    ("rating", &["Menu", "Your rating"]),
    ("open", &["Menu", "Open"]),
    ("dialect", &["Menu", "Open", "Read as"]),
    ("question", &["Menu", "Two players"]),
    ("save", &["Menu", "Save as"]),
    ("replace", &["Menu", "Save as", "Save"]),
    ("picture", &["Menu", "Save picture"]),
];
const CLIP: Route = ("clip", &["Menu", "Save clip"]);
const PLAY_ON: Route = ("play-on", &["Play from here"]);

/// Each mode with the pages that not all have.
pub const MODES: [(&str, &[Route]); 6] = [
    ("play", &[CLIP, ("terms", &["Menu", "Clock and players"])]),
    (
        "review",
        &[
            CLIP,
            PLAY_ON,
            ("tags", &["Tags"]),
            ("analyser", &["Engine for analysis"]),
        ],
    ),
    ("editor", &[PLAY_ON]),
    ("lesson", &[CLIP, ("glossary", &["Glossary"])]),
    ("puzzle", &[CLIP, ("puzzles", &["Choose puzzles"])]),
    ("showcase", &[CLIP, PLAY_ON]),
];

const GAME: &str = "[White \"Ada\"]\n\n1. e4 e5 (1... c5) 2. Nf3 *\n";

/// Opens each page, and calls `look` while it is open.
pub fn visit_every_page(game: &Game, mut look: impl FnMut(Probe)) {
    game.press("Computer");
    visit(game, ("engine", &["Other engine"]), &mut look);
    game.press("Two players");
    game.press("Start");
    game.play("e2e4");
    // From now on there is a text to be read again.
    enter(game, "review");
    for (mode, own) in MODES {
        escape_to_the_match(game);
        enter(game, mode);
        for &route in EVERYWHERE.iter().chain(own) {
            visit(game, route, &mut look);
        }
    }
}

fn visit(game: &Game, (page, buttons): Route, look: &mut impl FnMut(Probe)) {
    buttons.iter().for_each(|label| game.press(label));
    if page == "replace" && game.until(|probe| probe.page != "save").page != page {
        // The first time, there was no file to replace.
        buttons.iter().for_each(|label| game.press(label));
    }
    look(game.until(|probe| probe.page == page));
    if page != "game" {
        game.key("Escape");
        game.until(|probe| probe.page == "game");
    }
}

/// Nothing is stuck if Escape leads back to the match, from wherever the monkey has got to.
pub fn escape_to_the_match(game: &Game) -> Probe {
    for _ in 0..8 {
        let frame = game.running(|_| true).frame;
        game.key("Escape");
        game.running(|probe| probe.frame > frame);
        sleep(Duration::from_millis(100));
    }
    game.key("End");
    game.until(|probe| {
        let has_views = probe.buttons.contains_key("Flip");
        probe.mode == "play" && probe.selected.is_none() && has_views
    })
}

fn enter(game: &Game, mode: &str) {
    match mode {
        "review" => {
            game.screen.copy(GAME);
            game.key("ctrl+v");
        }
        "editor" => ["Menu", "Set up a position"]
            .into_iter()
            .for_each(|it| game.press(it)),
        "lesson" => {
            ["Menu", "Learn"].into_iter().for_each(|it| game.press(it));
            game.reach("Chapter 10");
            game.reach("The rule of the square");
            // A try that was taken back stays in the board's game, and is not in the lesson's.
            let start = game.settled().fen;
            game.click("f3e3");
            game.until(|probe| probe.message.is_some() && probe.fen == start);
            game.play("f3e4");
        }
        "puzzle" => ["Menu", "Puzzles"]
            .into_iter()
            .for_each(|it| game.press(it)),
        "showcase" => {
            ["Menu", "Watch"]
                .into_iter()
                .for_each(|it| game.press_in_motion(it));
            game.press_in_motion("Pause");
        }
        _ => {}
    }
    game.until(|probe| probe.mode == mode);
}
