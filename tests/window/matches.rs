//! Matches with clocks, and what survives when the program is stopped.

use std::{fs, thread::sleep, time::Duration};

use tempfile::TempDir;

use crate::{harness::Game, screen::Screen};

const FOOLS_MATE: &str = "f2f3 e7e5 g2g4 d8h4";

/// The text of each file in a folder of the data, oldest first.
fn contents(data: &TempDir, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(data.path().join(folder)).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
        .iter()
        .filter_map(|path| fs::read_to_string(path).ok())
        .collect()
}

fn wait_until_saved(game: &Game, data: &TempDir, text: &str) {
    game.until(|_| {
        contents(data, "autosave")
            .iter()
            .any(|saved| saved.contains(text))
    });
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn a_timed_match_of_two_games_survives_a_kill() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &[]);
    for label in [
        "Two players",
        "Clock and players",
        "15+10",
        "Black's minutes −",
        "Name (White)",
    ] {
        game.press(label);
    }
    game.until(|probe| probe.clocks.is_some_and(|clocks| clocks.black == 840_000));
    game.key("A n n a Return");
    game.press("Back");
    assert_eq!(game.play(FOOLS_MATE).result, "0-1");
    game.press("Rematch");
    let second = game.until(|probe| probe.moves.is_empty()).clocks.unwrap();
    assert_eq!((second.white, second.black), (840_000, 900_000));
    let before = game.play("e2e4 c7c5").clocks.unwrap();
    wait_until_saved(&game, &data, "c5 {");
    game.end_by("KILL");

    let mut game = Game::start_in(&screen, &data, &[]);
    let resumed = game.settled();
    assert_eq!(resumed.moves, ["e4", "c5"]);
    assert_eq!(
        (resumed.clocks.unwrap().white, resumed.clocks.unwrap().black),
        (840_000, before.black)
    );
    game.press("Resume");
    game.until(|probe| probe.buttons.contains_key("Pause"));
    game.play("g1f3");
    game.press("Offer draw (White)");
    game.press("Accept draw");
    assert_eq!(
        game.until(|probe| probe.result != "*").termination.unwrap(),
        "agreement"
    );
    game.end_by("TERM");

    let [first, second] = &contents(&data, "library")[..] else {
        panic!("the library should hold two games");
    };
    assert_has(
        first,
        &[
            r#"[White "Anna"]"#,
            r#"[Result "0-1"]"#,
            r#"[WhiteTimeControl "900+10"]"#,
            "Qh4# {[%clk",
        ],
    );
    assert_has(
        second,
        &[
            r#"[Black "Anna"]"#,
            r#"[Result "1/2-1/2"]"#,
            r#"[Round "2"]"#,
        ],
    );

    // The match can go on after a restart between two games.
    let game = Game::start_in(&screen, &data, &[]);
    assert!(game.settled().moves.is_empty());
    game.press("Rematch");
    wait_until_saved(&game, &data, r#"[Round "3"]"#);
}

#[test]
fn a_best_of_three_is_set_up_on_one_page_and_has_a_winner_by_name() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.press("Two players");
    for (field, name) in [("Name (White)", "Anna\n"), ("Name (Black)", "Marco\n")] {
        game.press(field);
        game.type_in(name);
    }
    for label in ["10+0", "Best of 3", "Start"] {
        game.press(label);
    }
    game.play("e2e4 e7e5");
    game.press("Offer draw (Black)");
    game.press("Decline");
    game.until(|probe| probe.says("Anna declines the draw."));
    game.press("Resign (Black)");
    game.until(|probe| probe.shows("Does Marco resign?"));
    game.press("Yes");
    let first = game.until(|probe| probe.shows("Anna wins"));
    assert!(
        ["Marco resigned.", "1 – 0", "Next game"]
            .iter()
            .all(|it| first.shows(it)),
        "{:?}",
        first.texts
    );
    game.press("Rematch");
    assert!(game.play(FOOLS_MATE).shows("Anna wins the match."));
    game.press("Rematch");
    game.until(|probe| probe.shows("Game 1 of 3") && probe.shows("Anna to move"));
}

#[test]
fn a_match_of_its_own_length_turns_the_board_and_goes_on_after_a_restart() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &[]);
    for label in [
        "Two players",
        "Best of 3",
        "Turn the board",
        "Clock and players",
        "Number of games +",
        "Back",
        "Start",
    ] {
        game.reach(label);
    }
    let turned = game.play("f2f3");
    assert!(turned.squares["e8"][1] > turned.squares["e1"][1]);
    game.play("e7e5 g2g4 d8h4");
    game.end_by("TERM");

    let game = Game::start_in(&screen, &data, &[]);
    game.until(|probe| probe.shows("Continue the match"));
    game.press("Rematch");
    game.until(|probe| probe.shows("Game 2 of 4"));
}

#[test]
fn a_pause_can_be_ended_while_a_draw_is_offered() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--clock", "10+0"]);
    game.play("e2e4 e7e5");
    for label in ["Offer draw (Black)", "Pause", "Resume"] {
        game.press(label);
    }
    let resumed = game.until(|probe| probe.buttons.contains_key("Pause"));
    assert!(resumed.buttons.contains_key("Accept draw"));
}

#[test]
fn a_termination_signal_saves_the_running_clock() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut game = Game::start_in(&screen, &data, &["--clock", "5+0"]);
    game.play("e2e4");
    game.until(|probe| probe.clocks.unwrap().black < 298_000);
    assert!(game.end_by("TERM").success());
    let at_exit = game.settled().clocks;
    let game = Game::start_in(&screen, &data, &[]);
    assert_eq!(
        game.until(|probe| probe.buttons.contains_key("Resume"))
            .clocks,
        at_exit
    );
}

#[test]
fn a_flag_falls_with_no_input_in_a_hidden_window_and_undo_asks_first() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--clock", "0.07+0"]);
    game.play("e2e4");
    screen.xdotool(&format!("windowunmap --sync {}", game.window()));
    let end = game.until(|probe| probe.result != "*");
    assert_eq!(
        (end.result.as_str(), end.termination.as_deref()),
        ("1-0", Some("timeout"))
    );
    screen.xdotool(&format!("windowmap --sync {}", game.window()));
    game.press("Undo");
    game.press("Yes");
    assert!(
        game.until(|probe| probe.result == "*")
            .clocks
            .unwrap()
            .black
            > 0
    );
}

#[test]
fn a_running_clock_draws_about_one_frame_a_digit() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--clock", "10+0"]);
    game.play("e2e4");
    // The picture at rest improves for up to two seconds.
    sleep(Duration::from_secs(3));
    let left = |probe: &crate::harness::Probe| probe.clocks.unwrap().black;
    let before = game.settled();
    let after = game.until(|probe| left(probe) + 4_000 <= left(&before));
    let digits = (left(&before) - left(&after)).div_ceil(1000);
    assert!(u64::from(after.frame - before.frame) <= digits + 2);
}

#[test]
fn a_draw_is_claimed_with_a_move_or_after_it() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--fen", "4k3/8/8/8/8/8/8/R3K3 w - - 99 90"]);
    game.press("Claim with a move");
    assert_eq!(game.play("a1a2").termination.unwrap(), "fifty-moves");
    game.press("Undo");
    assert_eq!(
        game.until(|probe| probe.result == "*").claimable,
        ["fifty-moves"]
    );
    let claim = game.settled().buttons["Claim draw"];
    game.point(claim, "click --repeat 2 --delay 200 1");
    // The second click started nothing, and neither does one in the menu without a question.
    for label in ["Menu", "Two players", "No"] {
        game.press(label);
    }
    assert_eq!(
        game.until(|probe| probe.buttons.contains_key("Rematch"))
            .result,
        "1/2-1/2"
    );
}

#[test]
fn touch_move_binds_and_resigning_asks_first() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--touch-move"]);
    game.click("g1g1");
    game.until(|probe| probe.selected.is_none());
    game.click("e2e4");
    assert!(
        game.until(|probe| probe.selected.is_none())
            .says("touch-move")
    );
    assert_eq!(game.play("g1f3").moves, ["Nf3"]);
    game.press("Resign (White)");
    game.press("Yes");
    assert_eq!(game.until(|probe| probe.result != "*").result, "0-1");
}

#[test]
fn the_turning_view_faces_the_player_on_move() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.press("Turning view");
    let probe = game.play("e2e4");
    assert!(probe.squares["e8"][1] > probe.squares["e1"][1]);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_saving_is_tried_again() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    fs::write(data.path().join("autosave"), "in the way").unwrap();
    let game = Game::start_in(&screen, &data, &[]);
    game.play("e2e4 e7e5");
    game.until(|probe| probe.says("cannot be saved"));
    fs::remove_file(data.path().join("autosave")).unwrap();
    wait_until_saved(&game, &data, "1. e4 e5");
}
