//! Chance seldom reaches the deeper pages, so the monkey is also led to each, in every mode.

use std::collections::BTreeSet;

use super::antics::Monkey;
use crate::{
    harness::Game,
    pages::{EVERYWHERE, MODES, visit_every_page},
};

pub fn lead_everywhere(game: &Game, monkey: &mut Monkey) {
    let mut seen = BTreeSet::new();
    visit_every_page(game, |probe| {
        if matches!(&*probe.page, "picture" | "clip") {
            ["Save", "Stop"].into_iter().for_each(|it| game.press(it));
            game.until(|probe| probe.buttons.contains_key("Save"));
        }
        monkey.fidget(game);
        seen.insert((probe.mode, probe.page));
    });
    let routes = MODES.into_iter().flat_map(|(mode, own)| {
        let pages = EVERYWHERE.iter().chain(own);
        pages.map(move |&(page, _)| (mode, page))
    });
    let expected = routes.chain([("play", "engine")]);
    assert_eq!(
        seen,
        expected
            .map(|(mode, page)| (mode.into(), page.into()))
            .collect()
    );
}
