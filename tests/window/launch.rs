//! Starting and stopping, with good and bad input.

use std::process::Command;

use tempfile::TempDir;

use crate::{
    harness::{ARROCCO, Game},
    screen::{Screen, wait_until},
};

fn headless(arguments: &[&str]) -> Command {
    let mut command = Command::new(ARROCCO);
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

#[track_caller]
fn assert_one_line(command: &mut Command, status: i32, words: &[&str]) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(status), 1),
        "{message}"
    );
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
    assert!(output.stdout.is_empty());
}

#[test]
fn help_and_version_need_no_display() {
    for (flag, expected) in [
        ("--help", "--fen"),
        ("--version", env!("CARGO_PKG_VERSION")),
    ] {
        let output = headless(&[flag]).output().unwrap();
        assert!(output.status.success());
        assert!(String::from_utf8(output.stdout).unwrap().contains(expected));
    }
}

#[test]
fn bad_input_gives_one_line_with_the_cause_and_the_remedy() {
    for (arguments, status, words) in [
        (["--fen", "hello"], 1, &["FEN"][..]),
        (
            ["--fen", "8/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1"],
            1,
            &["king"],
        ),
        (["--fen", "4k3/8/8/8/8/8/8/K3R3 w - - 0 1"], 1, &["check"]),
        (["--white", "robot"], 2, &["robot", "level:10"]),
        (["--black", "level:11"], 2, &["level:11", "level:10"]),
        (["--clock", "-5+x"], 2, &["5+3"]),
        (["--size", "0x0"], 2, &["1280x720"]),
        (["--view", "below"], 2, &["below", "top"]),
        (["--theme", "neon"], 1, &["neon", "marble"]),
        (
            ["--probe", "/no/such/folder/probe.json"],
            1,
            &["probe", "folder"],
        ),
    ] {
        assert_one_line(&mut headless(&arguments), status, words);
    }
}

#[test]
fn no_display_gives_one_line() {
    assert_one_line(&mut headless(&[]), 1, &["no display", "DISPLAY"]);
    assert_one_line(
        headless(&[]).env("DISPLAY", "nonsense"),
        1,
        &["display", "nonsense"],
    );
}

#[test]
fn no_graphics_adapter_gives_one_line() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let mut command = screen.command(ARROCCO);
    command.arg("--data-dir").arg(data.path());
    let no_driver = data.path().join("no-driver.json");
    command
        .env("VK_ICD_FILENAMES", &no_driver)
        .env("VK_DRIVER_FILES", &no_driver)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", &no_driver);
    assert_one_line(&mut command, 1, &["graphics adapter", "Vulkan"]);
}

#[test]
fn with_no_sound_device_the_game_plays_on() {
    let screen = Screen::new();
    let game = Game::start_with(&screen, None, |command| {
        command.env("ALSA_CONFIG_PATH", "/dev/null")
    });
    assert_eq!(game.play("e2e4 d7d5 e4d5").moves, ["e4", "d5", "exd5"]);
}

#[test]
fn a_signal_wakes_the_sleeping_loop_and_ends_it_cleanly() {
    let screen = Screen::new();
    for signal in ["INT", "TERM"] {
        let mut game = Game::start(&screen, &[]);
        game.settled();
        assert!(game.end_by(signal).success());
    }
}

#[test]
fn the_screen_is_filled_even_without_a_window_manager() {
    let screen = Screen::new();
    let game = Game::start(&screen, &["--fullscreen"]);
    game.press("Menu");
    game.until(|probe| probe.buttons.contains_key("Settings"));
}

#[test]
fn the_first_window_fits_a_small_desktop_and_the_next_has_the_size_it_was_given() {
    let (mut screen, data) = (Screen::of_size("1920x1080"), TempDir::new().unwrap());
    screen.window_size = None;
    let start = || {
        Game::start_with(&screen, Some(data.path()), |command| {
            command.env("WINIT_X11_SCALE_FACTOR", "1.5")
        })
    };
    let becomes = |window, size| wait_until("the size", || screen.size_of(window) == size);
    let mut game = start();
    game.settled();
    let window = game.window();
    becomes(window, [1872.0, 924.0]);
    screen.xdotool(&format!("windowsize --sync {window} 1200 900"));
    game.catch_up();
    for size in [[1920.0, 1080.0], [1200.0, 900.0]] {
        game.key("F11");
        becomes(window, size);
    }
    assert!(game.end_by("TERM").success());
    let game = start();
    game.settled();
    becomes(game.window(), [1200.0, 900.0]);
}
