//! Chance seldom reaches the deeper pages, so the monkey is also led to each, in every mode.

use std::collections::BTreeSet;

use super::{antics::Monkey, escape_to_the_match};
use crate::harness::Game;

/// A page's name in the probe, and the buttons that lead there from a mode's own page.
type Route = (&'static str, &'static [&'static str]);

const EVERYWHERE: [Route; 8] = [
    ("menu", &["Menu"]),
    ("settings", &["Menu", "Settings"]),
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
const MODES: [(&str, &[Route]); 5] = [
    ("play", &[CLIP, ("terms", &["Menu", "Clock and players"])]),
    ("review", &[CLIP, PLAY_ON, ("tags", &["Tags"])]),
    ("editor", &[PLAY_ON]),
    ("lesson", &[CLIP, ("glossary", &["Glossary"])]),
    ("showcase", &[CLIP, PLAY_ON]),
];

const GAME: &str = "[White \"Ada\"]\n\n1. e4 e5 (1... c5) 2. Nf3 *\n";

#[derive(Default)]
pub struct Tour {
    seen: BTreeSet<(String, String)>,
}

impl Tour {
    pub fn lead(&mut self, game: &Game, monkey: &mut Monkey) {
        game.press("Computer");
        self.visit(game, monkey, ("engine", &["Other engine"]));
        game.press("Two players");
        game.play("e2e4");
        // From now on there is a text to be read again.
        enter(game, "review");
        for (mode, own) in MODES {
            escape_to_the_match(game);
            enter(game, mode);
            for &route in EVERYWHERE.iter().chain(own) {
                self.visit(game, monkey, route);
            }
        }
    }

    fn visit(&mut self, game: &Game, monkey: &mut Monkey, (page, buttons): Route) {
        buttons.iter().for_each(|label| game.press(label));
        if page == "replace" && game.until(|probe| probe.page != "save").page != page {
            // The first time, there was no file to replace.
            buttons.iter().for_each(|label| game.press(label));
        }
        let seen = game.until(|probe| probe.page == page);
        self.seen.insert((seen.mode.clone(), seen.page.clone()));
        if matches!(page, "picture" | "clip") {
            ["Save", "Stop"].into_iter().for_each(|it| game.press(it));
            game.until(|probe| probe.buttons.contains_key("Save"));
        }
        monkey.fidget(game);
        game.key("Escape");
        game.until(|probe| probe.page == "game");
    }

    pub fn assert_complete(&self) {
        let routes = MODES.into_iter().flat_map(|(mode, own)| {
            let pages = EVERYWHERE.iter().chain(own);
            pages.map(move |&(page, _)| (mode, page))
        });
        let expected = routes.chain([("play", "engine")]);
        let expected = expected.map(|(mode, page)| (mode.into(), page.into()));
        assert_eq!(self.seen, expected.collect());
    }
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
            for label in ["Menu", "Learn", "The rule of the square"] {
                game.press(label);
            }
            // A try that was taken back stays in the board's game, and is not in the lesson's.
            let start = game.settled().fen;
            game.click("f3e3");
            game.until(|probe| probe.message.is_some() && probe.fen == start);
            game.play("f3e4");
        }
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
