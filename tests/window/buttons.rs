//! Scripts know a button by its label, and the keyboard's users by its place in Tab's order.
//! `buttons.txt` records both for every page. With `RECORD_BUTTONS=1` this test writes it anew.

use std::{collections::HashSet, env, fs, path::Path};

use tempfile::TempDir;

use crate::{
    harness::{Game, Probe},
    pages::visit_every_page,
    screen::Screen,
};

const MOST_STOPS: usize = 80;
/// These depend on what is installed, and on the games that the tour has left in the library.
const VARYING: [&str; 3] = ["engine", "analyser", "open"];

/// `None` for a stop with no name, such as a scroll bar.
fn next_stop(game: &Game) -> Option<String> {
    let stop = |probe: &Probe| {
        probe
            .focused
            .clone()
            .or(probe.cursor.as_ref().map(|_| "(the board)".into()))
    };
    let before = game.settled();
    game.key("Tab");
    let after = game.until(|probe| probe.frame > before.frame);
    // After the last stop, egui takes another frame to reach the first.
    if [None, stop(&before)].contains(&stop(&after)) {
        game.catch_up();
    }
    stop(&game.settled())
}

/// Once round, from `Menu`.
fn tab_order(game: &Game) -> Vec<String> {
    let mut stops = Vec::new();
    for _ in 0..MOST_STOPS {
        let Some(stop) = next_stop(game) else {
            continue;
        };
        if stops.first() == Some(&stop) {
            let menu = stops.iter().position(|stop| stop == "Menu");
            stops.rotate_left(menu.unwrap());
            return stops;
        }
        stops.push(stop);
    }
    panic!("Tab never comes round: {stops:?}");
}

#[test]
fn every_page_keeps_its_buttons_and_their_order() {
    let (screen, home) = (Screen::of_size("900x700"), TempDir::new().unwrap());
    let game = Game::start_confined(&screen, home.path());
    let (mut seen, mut walked) = (String::new(), HashSet::new());
    visit_every_page(&game, |probe| {
        let mut labels: Vec<_> = probe.buttons.into_keys().collect();
        labels.sort();
        // A page that is the same in each mode, but for the views beside it, is walked through once.
        let is_view = |label: &&String| *label == "Flip" || label.ends_with(" view");
        let own: Vec<_> = labels.iter().filter(|it| !is_view(it)).cloned().collect();
        let labels = format!("  Buttons: {}\n", labels.join(" | "));
        if !VARYING.contains(&&*probe.page) && walked.insert(own) {
            let stops = tab_order(&game).join(" | ");
            seen += &format!("{}, {}\n{labels}  Tab: {stops}\n", probe.mode, probe.page);
        }
    });
    let record = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/window/buttons.txt");
    if env::var_os("RECORD_BUTTONS").is_some() {
        fs::write(&record, &seen).unwrap();
    }
    let recorded = fs::read_to_string(record).unwrap();
    seen.lines()
        .zip(recorded.lines())
        .for_each(|(seen, recorded)| assert_eq!(seen, recorded));
    assert_eq!(seen.lines().count(), recorded.lines().count());
}
