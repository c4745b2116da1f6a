//! Playing with the pointer.

use crate::{
    harness::{Game, Probe},
    screen::Screen,
};

const PROMOTING: [&str; 2] = ["--fen", "4k3/P6p/8/8/8/8/8/4K3 w - - 0 1"];

fn id_on(probe: &Probe, square: &str) -> Option<u8> {
    probe.on(square).map(|piece| piece.id)
}

#[test]
fn clicks_and_drags_play_a_game_to_mate() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.play("e2e4 e7e5");
    game.drag("f1c4");
    game.until(|probe| probe.moves.len() == 3);
    game.play("b8c6 d1h5 g8f6");
    game.drag("h5f7");
    let end = game.until(|probe| probe.moves.len() == 7);
    assert_eq!(end.moves.join(" "), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    assert_eq!(
        (end.result.as_str(), end.termination.as_deref()),
        ("1-0", Some("checkmate"))
    );
    assert!(!game.log().contains("ERROR"), "{}", game.log());
}

#[test]
fn both_castlings_move_the_same_kings_and_rooks() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--fen", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"]);
    let before = game.settled();
    game.play("e1g1");
    game.drag("e8a8");
    let after = game.until(|probe| probe.moves == ["O-O", "O-O-O"]);
    for (from, to) in [("e1", "g1"), ("h1", "f1"), ("e8", "c8"), ("a8", "d8")] {
        assert_eq!(id_on(&after, to), id_on(&before, from));
    }
}

#[test]
fn en_passant_takes_the_passed_pawn_off_the_board_and_undo_brings_it_back() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--fen", "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1"]);
    let victim = id_on(&game.play("d7d5"), "d5");
    let after = game.play("e5d6");
    let taken = after
        .pieces
        .iter()
        .find(|piece| Some(piece.id) == victim)
        .unwrap();
    assert!(taken.square.is_none() && taken.position[0].abs() > 4.6);
    game.press("Undo");
    assert_eq!(
        id_on(&game.until(|probe| probe.moves == ["d5"]), "d5"),
        victim
    );
}

#[test]
fn a_promotion_can_be_cancelled_and_then_be_to_a_knight() {
    let screen = Screen::new();
    let game = Game::start(&screen, &PROMOTING);
    let before = game.settled();
    let cancels: [&dyn Fn(); 3] = [&|| game.key("Escape"), &|| game.press("Cancel"), &|| {
        game.point([30.0, 600.0], "click 3")
    }];
    for cancel in cancels {
        game.drag("a7a8");
        game.until(|probe| probe.buttons.contains_key("Queen"));
        cancel();
        let after = game.until(|probe| !probe.buttons.contains_key("Queen"));
        assert_eq!(after.fen, before.fen);
        assert_eq!(
            after.on("a7").unwrap().position,
            before.on("a7").unwrap().position
        );
    }
    game.click("a7a8");
    game.press("Knight");
    let after = game.until(|probe| probe.moves == ["a8=N"]);
    assert_eq!(after.on("a8").unwrap().role, "knight");
    assert_eq!(id_on(&after, "a8"), id_on(&before, "a7"));
}

#[test]
fn a_refused_move_says_why() {
    let screen = Screen::new();
    let game = Game::start(
        &screen,
        &["--fen", "3rk3/8/8/8/1b6/8/1P1N4/R3K2R w Q - 0 1"],
    );
    for (squares, word) in [
        ("d2f3", "pinned"),
        ("e1g1", "castle"),
        ("b4c5", "turn"),
        ("b2b4", "pawn"),
    ] {
        game.click(squares);
        let probe = game.until(|probe| probe.selected.is_none());
        assert!(
            probe.says(word) && probe.moves.is_empty(),
            "{squares}: {:?}",
            probe.message
        );
    }
}

#[test]
fn heads_pick_their_pieces_and_take_drops() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    let probe = game.play("e2e4 d7d5 e4d5");
    let head = |square| probe.on(square).unwrap().head;
    for square in ["e8", "b8", "c8", "h8", "d8"] {
        game.point(head(square), "click 1");
        game.until(|probe| probe.selected.as_deref() == Some(square));
    }
    game.point(head("d8"), "mousedown 1");
    game.point(head("d5"), "mouseup 1");
    assert_eq!(game.until(|probe| probe.moves.len() == 4).moves[3], "Qxd5");
}

#[test]
fn the_computer_replies_and_undo_returns_to_the_persons_turn() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.press("Computer");
    game.press("Black");
    let opened = game.until(|probe| probe.moves.len() == 1 && !probe.thinking);
    assert!(
        opened.squares["e8"][1] > opened.squares["e1"][1],
        "the camera sits with Black"
    );
    game.play("g8f6");
    game.until(|probe| probe.moves.len() == 3);
    game.press("Undo");
    assert_eq!(
        game.until(|probe| probe.moves.len() < 3).moves,
        opened.moves
    );
}

#[test]
fn undo_works_while_the_computer_thinks() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--black", "level:10"]);
    game.play("e2e4");
    game.press("Undo");
    assert!(!game.until(|probe| probe.moves.is_empty()).thinking);
    assert_eq!(game.play("d2d4").moves[0], "d4");
}

#[test]
fn the_move_list_and_the_arrow_keys_look_back_without_changing_the_game() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.play("e2e4 e7e5 g1f3");
    game.press("1. e4");
    assert!(game.until(|probe| probe.moves == ["e4"]).on("e7").is_some());
    game.key("Right");
    game.until(|probe| probe.moves == ["e4", "e5"]);
    game.key("Left");
    game.until(|probe| probe.moves == ["e4"]);
    game.press("Back to game");
    game.until(|probe| probe.moves == ["e4", "e5", "Nf3"]);
}

#[test]
fn a_button_takes_an_unhurried_click_after_the_loop_has_slept() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    for (held_seconds, then_shown) in [(0.12, "Settings"), (1.2, "Flip")] {
        let click = format!("sleep 2 mousedown 1 sleep {held_seconds} mouseup 1");
        game.point(game.settled().buttons["Menu"], &click);
        game.until(|probe| probe.buttons.contains_key(then_shown));
    }
}

#[test]
fn a_new_game_asks_first() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.play("e2e4");
    game.press("New game");
    game.press("No");
    assert_eq!(
        game.until(|probe| probe.buttons.contains_key("Flip")).moves,
        ["e4"]
    );
    game.press("New game");
    game.press("Yes");
    assert!(
        game.until(|probe| probe.moves.is_empty())
            .on("e2")
            .is_some()
    );
}

#[test]
fn the_camera_orbits_zooms_and_returns() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    let home = game.settled().squares["a1"];
    for (gesture, from) in [
        ("mousedown 2 mousemove 500 380 mouseup 2", [400.0, 400.0]),
        ("mousedown 3 mousemove 90 200 mouseup 3", [20.0, 200.0]),
        ("mousedown 1 mousemove 90 200 mouseup 1", [20.0, 200.0]),
        ("click 4", [400.0, 400.0]),
    ] {
        game.point(from, gesture);
        game.until(|probe| probe.squares["a1"] != home);
        game.press("Front view");
        game.until(|probe| probe.squares["a1"] == home);
    }
}

#[test]
fn two_clicks_start_a_game_at_a_fitting_level_and_nobody_can_resign_before_it() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    for label in ["Computer", "I play now and then"] {
        assert!(
            !game
                .settled()
                .buttons
                .keys()
                .any(|it| it.starts_with("Resign"))
        );
        game.press(label);
    }
    game.until(|probe| probe.shows("Computer 1000") && probe.shows("Your move"));
    game.play("e2e4");
    game.until(|probe| probe.moves.len() == 2 && probe.buttons.contains_key("Resign"));
}

#[test]
fn on_a_short_phone_the_main_action_is_in_sight_at_every_turn() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.settled();
    screen.xdotool(&format!("windowsize --sync {} 360 640", game.window()));
    game.until(|probe| probe.size == [360.0, 640.0]);
    let assert_whole = |label: &str| {
        let probe = game.until(|probe| probe.buttons.contains_key(label));
        let [[_, top], [_, bottom]] = probe.button_places[label];
        assert!(bottom - top >= 44.0, "{label}");
    };
    game.catch_up();
    assert_whole("Watch");
    game.play("e2e4");
    assert_whole("Let the computer play Black");
    game.press("Resign (White)");
    assert_whole("Yes");
    game.press("Yes");
    assert_whole("Rematch");
}
