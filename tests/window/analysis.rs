//! Asking the board questions, saving the answers, and practising what was missed.

use std::fs;

use tempfile::TempDir;

use crate::{
    harness::{Game, Probe},
    screen::Screen,
};

fn is_puzzle(probe: &Probe, state: &str) -> bool {
    probe.puzzle.as_ref().is_some_and(|it| it.state == state)
}

fn mentions(probe: &Probe, words: &str) -> bool {
    probe.texts.iter().any(|text| text.contains(words))
}

fn right_drag(game: &Game, [from, to]: [&str; 2]) {
    let squares = game.settled().squares;
    game.point(squares[from], "mousedown 3");
    game.point(squares[to], "mouseup 3");
}

#[test]
fn a_lost_game_is_reviewed_and_explored_and_its_mistake_is_a_puzzle_after_a_restart() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let fen = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";
    let mut game = Game::start_in(&screen, &data, &["--black", "level:9", "--fen", fen]);
    game.play("d1d7");
    game.until(|probe| probe.moves.len() == 2);
    game.play("d7d1");
    game.until(|probe| probe.result == "0-1");
    game.press("Review");
    game.until(|probe| probe.says("come back as a puzzle"));
    game.press("Next mistake");
    // The tools of an annotator stand beside the review.
    let probe = game.until(|probe| probe.moves == ["Rd7"] && probe.shows("#−2"));
    for label in ["Comment", "Blunder", "Delete from here"] {
        assert!(probe.buttons.contains_key(label), "{label}");
    }
    game.press("Analyse");
    game.until(|probe| {
        (probe.analysis.iter()).any(|it| it.lines.iter().any(|it| it.mate == Some(-2)))
    });
    game.press("Previous move");
    let probe =
        game.until(|probe| probe.moves.is_empty() && probe.analysis.iter().any(|it| !it.running));
    let analysis = probe.analysis.unwrap();
    assert!(analysis.depth > 8 && probe.drawings.len() == 3);
    game.press("Line 2");
    game.until(|probe| {
        probe.moves == analysis.lines[1].moves[..1]
            && probe.buttons.contains_key("Delete variation")
    });
    assert!(game.end_by("TERM").success());

    let game = Game::start_in(&screen, &data, &[]);
    game.until(|probe| probe.shows("One of your mistakes is waiting"));
    game.press("Puzzles");
    game.until(|probe| mentions(probe, "you played Rd7") && is_puzzle(probe, "trying"));
    game.click("d1d6");
    game.until(|probe| is_puzzle(probe, "failed") && probe.says("mate"));
    game.press("Try again");
    game.until(|probe| probe.moves.is_empty());
    game.click("h2h3");
    game.until(|probe| is_puzzle(probe, "solved"));
}

#[test]
fn the_ninth_game_of_a_tournament_is_annotated_and_saved_and_no_other_changes() {
    let (screen, folder) = (Screen::new(), TempDir::new().unwrap());
    let one = |round| {
        format!(
            "[Event \"Club\"]\r\n[Round \"{round}\"]\r\n\r\n1.e4 e5 2.Nf3  Nc6 3.Bb5 1-0\r\n\r\n"
        )
    };
    let (path, games) = (
        folder.path().join("club.pgn"),
        Vec::from_iter((1..=12).map(one)),
    );
    fs::write(&path, games.concat()).unwrap();
    let game = Game::start(&screen, &[path.to_str().unwrap()]);
    game.reach("Game 9");
    let probe = game.until(|probe| probe.page == "game" && mentions(probe, "Ruy Lopez"));
    assert_eq!(probe.opening.unwrap().eco, "C60");
    game.press("Good move");
    right_drag(&game, ["a7", "a6"]);
    right_drag(&game, ["e5", "e5"]);
    assert_eq!(
        game.until(|probe| probe.drawings.len() == 2).squares,
        probe.squares
    );
    game.press("Save");
    let told = game.until(|probe| probe.says("Saved as game 9"));
    assert_eq!(told.buttons["Blunder"], probe.buttons["Blunder"]);

    let saved = fs::read_to_string(&path).unwrap();
    let ninth = saved.strip_prefix(&games[..8].concat()).unwrap();
    let ninth = ninth.strip_suffix(&games[9..].concat()).unwrap();
    assert!(
        ninth.ends_with("3. Bb5 $1 {[%cal Ga7a6] [%csl Ge5]} 1-0\r\n\r\n"),
        "{ninth}"
    );
}

#[test]
fn a_lesson_on_a_tactic_ends_by_offering_its_puzzles() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["lesson", "fork"]);
    while game.settled().lesson.is_some_and(|it| it.step < it.steps) {
        game.key("Right");
        game.catch_up();
    }
    let queen = game
        .settled()
        .pieces
        .into_iter()
        .find(|it| it.role == "queen");
    game.click(&format!("{}d5", queen.unwrap().square.unwrap()));
    game.until(|probe| probe.moves.len() == 2);
    game.click("d5a8");
    game.press("Practise with puzzles");
    game.until(|probe| {
        probe.mode == "puzzle" && probe.shows("Fork") && mentions(probe, "estimated")
    });
}
