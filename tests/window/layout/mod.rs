//! Every page holds at every size. With `PAGE_PICTURES=DIR` each is also photographed, which
//! `scripts/contact-sheets` does.

mod faults;
mod tour;
mod untranslated;

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    thread::sleep,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    harness::{Game, Probe},
    screen::Screen,
};

/// The tour goes on in the last.
const WINDOWS: [[u16; 2]; 3] = [[390, 844], [800, 600], [1280, 720]];

#[test]
fn no_page_clips_or_overlaps_or_has_a_small_target_in_the_usual_text() {
    walk("normal", "en");
}

#[test]
fn no_page_clips_or_overlaps_or_has_a_small_target_in_the_largest_text() {
    walk("huge", "en");
}

#[test]
fn no_page_clips_or_overlaps_in_italian() {
    walk("normal", "it");
}

#[test]
fn no_page_has_a_word_that_is_not_in_the_fluent_files() {
    let (screen, home) = (Screen::of_size("1280x844"), TempDir::new().unwrap());
    let (game, mut found) = (
        start(&screen, home.path(), "normal", "en-XA"),
        BTreeSet::new(),
    );
    tour::take(&game, home.path(), |page| {
        let words = untranslated::words(&game.resting());
        found.extend(words.iter().map(|word| format!("{page}: {word}")));
    });
    assert!(found.is_empty(), "{found:#?}");
}

/// The tour types its moves with English letters.
fn start<'a>(screen: &'a Screen, home: &Path, text_size: &str, language: &str) -> Game<'a> {
    let data = home.join("data");
    fs::create_dir(&data).unwrap();
    let letters = if language == "it" { "en" } else { "figurine" };
    let settings = format!(
        "version = 1\nanimation = 'none'\ntext_size = '{text_size}'\nlanguage = '{language}'\nletters = '{letters}'"
    );
    fs::write(data.join("settings.toml"), settings).unwrap();
    Game::start_confined(screen, home)
}

fn walk(text_size: &str, language: &str) {
    let (mut screen, home) = (Screen::of_size("1280x844"), TempDir::new().unwrap());
    screen.window_size = Some("1280x720".into());
    let game = start(&screen, home.path(), text_size, language);
    let pictures = env::var_os("PAGE_PICTURES").map(PathBuf::from);
    let (mut found, mut number) = (Vec::new(), 0);
    tour::take(&game, home.path(), |page| {
        number += 1;
        for window @ [width, height] in WINDOWS {
            let probe = resized(&game, window);
            if let Some(folder) = &pictures {
                sleep(Duration::from_millis(700));
                let name =
                    format!("{language}-{text_size}-{width}x{height}-{number:02}-{page}.xwd");
                fs::write(folder.join(name), screen.picture().0).unwrap();
            }
            let mut faults = faults::of(&probe, window);
            if faults::has_more_below(&probe) {
                faults.extend(faults::of(&scrolled(&game, "Next Next Next"), window));
                scrolled(&game, "Prior Prior Prior");
            }
            if text_size == "normal" && window == WINDOWS[2] {
                faults.extend(faults::of_clutter(&probe, page));
            }
            found.extend(
                faults
                    .iter()
                    .map(|fault| format!("{page} at {width}x{height}: {fault}")),
            );
        }
    });
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

fn resized(game: &Game, [width, height]: [u16; 2]) -> Probe {
    // No tooltip is to stand.
    game.point(
        [1.0, 1.0],
        &format!("search --onlyvisible --name Arrocco windowsize --sync {width} {height}"),
    );
    game.until(|probe| probe.size == [width, height].map(f32::from));
    game.resting()
}

fn scrolled(game: &Game, keys: &str) -> Probe {
    game.key(keys);
    game.resting()
}
