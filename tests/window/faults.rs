//! What real machines do to a game: hidden windows, skipped frames, lost devices, and panics.

use std::{fs, thread::sleep, time::Duration};

use tempfile::TempDir;

use crate::{
    harness::{Game, Probe},
    screen::Screen,
};

/// From above each piece is a flat figurine, so a square's brightness tells what stands on it.
const FROM_ABOVE: [&str; 2] = ["--view", "top"];

/// Waits until the screen has the position of the move list, square by square.
#[track_caller]
fn assert_screen_shows(game: &Game, probe: &Probe) {
    let origin = game.origin();
    let step = (probe.squares["e1"][0] - probe.squares["d1"][0]).abs();
    game.picture_in_which(|picture| {
        probe.squares.iter().all(|(square, &[x, y])| {
            // A figurine has a fill and an outline, and bare wood is nearly even.
            let around = (0..81).map(|index| {
                let [dx, dy] = [index % 9, index / 9].map(|it| (it as f32 - 4.0) * 0.06 * step);
                let [left, top] = origin;
                picture.luminance([left + x + dx, top + y + dy]).sqrt()
            });
            let (darkest, brightest) = around.fold((1.0_f32, 0.0_f32), |(low, high), it| {
                (low.min(it), high.max(it))
            });
            brightest > 0.1 && (brightest - darkest > 0.17) == probe.on(square).is_some()
        })
    });
}

fn with_fault_keys<'a>(screen: &'a Screen, data: &TempDir, more: &[&str]) -> Game<'a> {
    let arguments = [&["--fault-keys"], &FROM_ABOVE[..], more].concat();
    Game::start_in(screen, data, &arguments)
}

#[test]
fn a_game_is_played_to_its_end_while_its_window_is_minimised_covered_and_resized() {
    let screen = Screen::with_window_manager("1280x900");
    // Whatever Black does, the rooks mate in four.
    let fen = "8/8/8/7k/R7/8/8/1R2K3 w - - 0 1";
    let arguments = ["--black", "level:10", "--clock", "10+0", "--fen", fen];
    let game = Game::start_with(&screen, None, |command| {
        command.args(arguments).args(FROM_ABOVE)
    });
    game.settled();
    let window = game.window();
    game.screen
        .xdotool(&format!("windowsize --sync {window} 1000 700"));
    let disturbances = [
        (
            format!("windowminimize --sync {window}"),
            format!("windowactivate --sync {window}"),
        ),
        (String::new(), format!("windowactivate --sync {window}")),
        (
            format!("windowsize --sync {window} 860 640"),
            format!("windowsize --sync {window} 1100 760"),
        ),
    ];
    let mut seen = game.resting();
    for (hide, show) in disturbances.iter().cycle().take(40) {
        let before = seen.moves.len();
        game.click(&ladder_move(&seen));
        game.running(|probe| probe.moves.len() > before);
        let cover = hide.is_empty().then(|| screen.cover());
        if cover.is_none() {
            screen.xdotool(hide);
        }
        game.running(|probe| !probe.thinking);
        screen.xdotool(show);
        drop(cover);
        seen = game.resting();
        assert_screen_shows(&game, &seen);
        if seen.result != "*" {
            break;
        }
    }
    assert!(seen.moves.len() > 4, "each disturbance had its turn");
    assert_eq!(seen.termination.as_deref(), Some("checkmate"));
}

/// The rooks take turns to check, a rank further each time, far from the king.
fn ladder_move(probe: &Probe) -> String {
    let squares_of = |role: &'static str, color: &'static str| {
        let pieces = probe.pieces.iter();
        let alike = pieces.filter(move |it| it.role == role && it.color == color);
        alike.filter_map(|it| it.square.as_deref())
    };
    let king = squares_of("king", "black").next().unwrap();
    let rook = squares_of("rook", "white")
        .min_by_key(|square| &square[1..])
        .unwrap();
    format!("{rook}{}{}", &rook[..1], &king[1..])
}

#[test]
fn a_move_made_while_frames_are_skipped_is_drawn_afterwards_with_no_more_input() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = with_fault_keys(&screen, &data, &[]);
    game.settled();
    game.key("F5");
    screen.xdotool("type --args 1 e4 key Return");
    game.running(|probe| probe.moves == ["e4"]);
    sleep(Duration::from_secs(1));
    game.key("F6");
    assert_screen_shows(&game, &game.settled());
}

#[test]
fn a_lost_device_is_replaced_and_the_chosen_quality_is_kept() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = with_fault_keys(&screen, &data, &[]);
    let before = game.play("e2e4").frame;
    game.key("F7");
    // The key accounts for two frames, and the new device must ask for its own.
    game.until(|probe| probe.frame > before + 6);
    let probe = game.play("e7e5");
    assert_screen_shows(&game, &probe);
    let [x, y] = probe.buttons["Menu"];
    game.picture_in_which(|picture| picture.luminance([x, y]) > 0.05);
    assert!(game.log().contains("DeviceLost"), "{}", game.log());
    assert_eq!(probe.message, None);
    let settings = fs::read_to_string(data.path().join("settings.toml"));
    assert!(!settings.unwrap_or_default().contains("quality"));
}

#[test]
fn a_panic_in_the_renderer_is_reported_and_play_goes_on() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let game = with_fault_keys(&screen, &data, &[]);
    game.play("e2e4");
    game.key("F4");
    game.until(|probe| probe.says("crash-report.txt"));
    assert_screen_shows(&game, &game.play("e7e5"));
}

#[test]
fn without_a_vulkan_driver_it_plays_through_opengl() {
    let screen = Screen::new();
    let game = Game::start_with(&screen, None, |command| {
        let command = command.args(FROM_ABOVE).args(["--quality", "high"]);
        command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, "none.json")))
    });
    assert_screen_shows(&game, &game.play("e2e4 d7d5 e4d5"));
}

#[test]
fn a_panic_leaves_the_game_with_its_clock_and_a_report() {
    let (screen, data) = (Screen::new(), TempDir::new().unwrap());
    let report = data.path().join("crash-report.txt");
    let path = report.to_str().unwrap();
    let mut game = with_fault_keys(&screen, &data, &["--clock", "5+0"]);
    game.play("e2e4");
    game.key("F8");
    game.until(|probe| probe.says(path));
    let left = game.until(|probe| probe.clocks.is_some_and(|it| it.black < 298_000));
    game.key("F9");
    assert_eq!(game.wait_for_end().code(), Some(1));
    assert!(game.log().contains(path), "{}", game.log());
    assert!(
        fs::read_to_string(&report)
            .unwrap()
            .contains("F9 was pressed")
    );

    let game = Game::start_in(&screen, &data, &[]);
    let resumed = game.until(|probe| probe.moves == ["e4"] && probe.says(path));
    assert!(resumed.clocks.unwrap().black <= left.clocks.unwrap().black);
}

#[test]
fn closing_the_window_asks_first_only_while_the_game_is_on_no_disk() {
    let (screen, home) = (
        Screen::with_window_manager("1280x900"),
        TempDir::new().unwrap(),
    );
    let data = home.path().join("data");
    fs::write(&data, "a file where the folder should be").unwrap();
    let mut game = Game::start_with(&screen, Some(&data), |command| command);
    game.play("e2e4");
    game.key("alt+F4");
    game.until(|probe| probe.page == "quit");
    game.press("No");
    game.until(|probe| probe.page == "save");

    fs::remove_file(&data).unwrap();
    game.key("alt+F4");
    assert!(game.wait_for_end().success());
    let game = Game::start_with(&screen, Some(&data), |command| command);
    game.until(|probe| probe.moves == ["e4"]);
}
