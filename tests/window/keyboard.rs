//! The game with no pointer at all.

use crate::{harness::Game, screen::Screen};

fn tab_to(game: &Game, label: &str) {
    for _ in 0..40 {
        let before = game.settled().focused;
        if before.as_deref() == Some(label) {
            return;
        }
        game.key("Tab");
        game.catch_up();
    }
    panic!("Tab never reaches {label}");
}

#[test]
fn moves_are_typed_or_made_with_the_cursor_and_a_bad_one_says_why() {
    let screen = Screen::of_size("800x600");
    let game = Game::start(&screen, &[]);
    game.settled();
    game.type_in("Nf3\ne7e5\nNg5x\n");
    game.until(|probe| probe.moves == ["Nf3", "e5"] && probe.message.is_some());

    game.key("Return");
    game.until(|probe| probe.cursor.as_deref() == Some("e2"));
    game.key("Left Return Up Up Return");
    game.until(|probe| probe.moves == ["Nf3", "e5", "d4"]);

    game.key("ctrl+z");
    game.until(|probe| probe.moves == ["Nf3", "e5"]);
}

#[test]
fn the_panels_are_reached_by_tab_and_the_keys_are_listed() {
    let screen = Screen::of_size("800x600");
    let game = Game::start(&screen, &["--fen", "8/1P2k3/8/8/8/8/7P/4K3 w"]);
    game.settled();
    game.type_in("b8\n");
    game.until(|probe| probe.buttons.contains_key("Knight"));
    game.type_in("n");
    game.until(|probe| probe.moves == ["b8=N"]);

    game.key("question");
    game.until(|probe| probe.buttons.contains_key("Close"));
    game.key("Escape");
    game.until(|probe| !probe.buttons.contains_key("Close"));

    tab_to(&game, "Resign (Black)");
    game.key("Return");
    game.until(|probe| probe.buttons.contains_key("Yes"));
    game.key("y");
    game.until(|probe| probe.result == "1-0");
}

#[test]
fn escape_puts_the_pen_down_before_it_leaves_the_mode() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["lesson", "square"]);
    game.press("Draw");
    game.catch_up();
    game.key("Escape");
    game.catch_up();
    game.click("f3e4");
    game.until(|probe| probe.moves.first().is_some_and(|first| first == "Ke4"));
}
