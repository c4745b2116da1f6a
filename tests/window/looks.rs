//! What reaches the screen.

use std::{fs, thread::sleep, time::Duration};

use tempfile::TempDir;

use crate::{
    harness::{Game, Probe},
    screen::{Picture, Pixel, Screen},
};

fn drawn(game: &Game, probe: &Probe) -> Picture {
    game.picture_in_which(|picture| picture.luminance(probe.squares["e4"]) > 0.15)
}

#[test]
fn pieces_are_drawn_where_the_probe_says() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    let probe = game.settled();
    let picture = drawn(&game, &probe);
    let [light, dark] = ["e4", "d4"].map(|square| picture.luminance(probe.squares[square]));
    assert!(light > dark);
    for piece in probe.pieces.iter().filter(|piece| piece.role == "pawn") {
        let head = picture.luminance(piece.head);
        assert!(
            if piece.color == "white" {
                head > light
            } else {
                head < dark
            },
            "{piece:?}: {head}"
        );
    }

    let (left, reached) = (
        probe.on("d7").unwrap().head,
        game.play("e2e4 d7d5").on("d5").unwrap().head,
    );
    assert!(picture.luminance(reached) > 0.6 * dark);
    game.picture_in_which(|picture| {
        picture.luminance(reached) < 0.6 * dark && picture.luminance(left) > 0.6 * dark
    });
}

#[test]
fn every_square_can_be_picked_in_every_named_view_and_with_every_set() {
    let screen = Screen::new();
    let views = ["white", "black", "side", "top"].map(|view| (view, "staunton"));
    for (view, set) in views
        .into_iter()
        .chain([("black", "club"), ("white", "modern")])
    {
        let game = Game::start(&screen, &["--view", view, "--set", set]);
        let probe = game.settled();
        assert_eq!(probe.squares.len(), 64);
        let (occupied, empty): (Vec<_>, Vec<_>) = probe
            .squares
            .iter()
            .partition(|(square, _)| probe.on(square).is_some());
        for ((piece, &from), (square, &to)) in occupied.into_iter().zip(empty) {
            game.point(from, "click 1");
            game.until(|probe| probe.selected.as_ref() == Some(piece));
            game.point(to, "click 3");
            game.until(|probe| probe.selected.is_none() && probe.hovered.as_ref() == Some(square));
        }
    }
}

#[test]
fn the_panel_and_the_board_keep_apart_in_any_window() {
    for (size, scale) in [
        ("800x600", "1"),
        ("700x1100", "1"),
        ("1920x1200", "2"),
        ("3840x2160", "1"),
    ] {
        let screen = Screen::of_size(size);
        let game = Game::start_with(&screen, None, |command| {
            command.env("WINIT_X11_SCALE_FACTOR", scale)
        });
        game.press("Computer");
        let probe = game.until(|probe| probe.buttons.contains_key("Level 10"));
        let (width, height) = size.split_once('x').unwrap();
        let limits: Pixel = [width, height].map(|side| side.parse().unwrap());
        let farthest = |pixels: &mut dyn Iterator<Item = &Pixel>, axis: usize| {
            pixels.fold(0.0, |far: f32, pixel| far.max(pixel[axis]))
        };
        let axis = usize::from(limits[1] > limits[0]);
        let board_edge = farthest(&mut probe.squares.values(), axis);
        let is_in_panel = |button: Pixel| {
            button[axis] > board_edge && button[0] < limits[0] && button[1] < limits[1]
        };
        for label in ["Menu", "Random", "Level 1", "Start"] {
            assert!(is_in_panel(probe.buttons[label]), "{size}: {label}");
        }
        // The views lie on the scene, clear of the squares and of the half-size picture.
        let top = (probe.squares.values()).fold(f32::MAX, |top, pixel| top.min(pixel[1]));
        let middle = (probe.squares["d4"][0] + probe.squares["e4"][0]) / 2.0;
        for label in ["Flip", "Top view"] {
            let [x, y] = probe.buttons[label];
            assert!(middle < x && x < limits[0] && y < top, "{size}: {label}");
        }
        let playing = game.play("h2h4");
        assert_eq!(playing.moves[0], "h4", "{size}");
        assert!(is_in_panel(playing.buttons["New game"]), "{size}");
    }
}

#[test]
fn nothing_is_drawn_while_nothing_moves() {
    let screen = Screen::new();
    let game = Game::start(&screen, &[]);
    game.play("e2e4");
    let frames_in_a_second = || {
        let before = game.settled().frame;
        sleep(Duration::from_secs(1));
        game.settled().frame - before
    };
    assert!((0..20).any(|_| frames_in_a_second() == 0));
}

#[test]
fn a_picture_that_was_patched_move_by_move_is_the_one_that_is_drawn_whole() {
    let screen = Screen::of_size("800x600");
    let at_rest = |game: &Game| {
        game.point([1.0, 1.0], "");
        game.settled();
        sleep(Duration::from_secs(3));
        screen.picture()
    };
    let game = Game::start(&screen, &["--clock", "90+0"]);
    game.play("e2e4 d7d5 e4d5 g8f6");
    game.press("Pause");
    let patched = at_rest(&game);
    for _ in 0..2 {
        game.press("Flip");
    }
    let whole = at_rest(&game);
    for pixel in (2..500).flat_map(|x| (2..598).map(move |y| [x as f32, y as f32])) {
        let [a, b] = [&patched, &whole].map(|picture| picture.luminance(pixel).sqrt());
        assert!((a - b).abs() < 0.15, "{pixel:?}: {a} {b}");
    }
}

#[test]
fn a_timed_game_has_a_running_clock_on_the_left_from_either_seat() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--clock", "5+0"]);
    // Left of the tray, only the clock's displays and its lever are pale.
    let pale = |picture: &Picture| -> Vec<_> {
        let left = (2..150).flat_map(|x| (100..400).map(move |y| [x as f32, y as f32]));
        left.filter(|&pixel| picture.luminance(pixel) > 0.25)
            .collect()
    };
    game.play("e2e4");
    for _ in 0..2 {
        game.settled();
        sleep(Duration::from_secs(3));
        let first = pale(&game.picture_in_which(|picture| pale(picture).len() > 2000));
        game.picture_in_which(|picture| pale(picture) != first);
        game.press("Flip");
    }
}

#[test]
fn quality_changes_while_playing_and_settings_are_kept() {
    let (screen, data) = (Screen::of_size("800x600"), TempDir::new().unwrap());
    let game = Game::start_in(&screen, &data, &[]);
    let probe = game.settled();
    let head = probe.on("e2").unwrap().head;
    let mut last = drawn(&game, &probe).luminance(head);
    game.press("Menu");
    game.press("Settings");
    let saved = || fs::read_to_string(data.path().join("settings.toml")).unwrap_or_default();
    for label in ["Medium", "High", "Low", "Marble", "Club"] {
        game.reach(label);
        game.until(|_| saved().contains(&format!("{:?}", label.to_lowercase())));
        // A shader that fails to compile leaves its meshes out, so the pawn is looked for each time.
        let is_redrawn =
            |picture: &Picture| picture.luminance(head) != last && picture.luminance(head) > 0.4;
        last = game.picture_in_which(is_redrawn).luminance(head);
    }
    assert!(!game.log().contains("ERROR"), "{}", game.log());
}

#[test]
fn damaged_settings_are_kept_and_the_game_says_so() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    fs::write(data.path().join("settings.toml"), "theme = ").unwrap();
    let game = Game::start_in(&screen, &data, &["--white", "level:1"]);
    assert!(game.until(|probe| probe.moves.len() == 1).says("damaged"));
    assert_eq!(
        fs::read_to_string(data.path().join("settings.toml.damaged-1")).unwrap(),
        "theme = "
    );
}
