//! The menu.

use bevy::prelude::*;

use super::question::ask_first;
use crate::{
    app::{
        common::ChangeMode,
        rules::{CurrentMatch, PlayRequest, ShownGame},
        ui::{
            keyboard::ShowKeySheet,
            page::Page,
            panel::Panel,
            widgets::{ActionButton, CommonButton, PanelButton},
        },
    },
    chess::Game,
    library::ShowcaseSource,
};

pub fn show_menu(mut panel: Panel, shown: ShownGame, current_match: Res<CurrentMatch>) {
    let button = PanelButton::new;
    let start = |request| ask_first(request, &shown.rules, &current_match);
    let entries = [
        button(CommonButton::Computer)
            .sends(start(PlayRequest::Computer(current_match.opponent.clone()))),
        button(CommonButton::TwoPlayers).sends(start(PlayRequest::TwoPlayers)),
        button(CommonButton::Learn).sends(ChangeMode::Lesson(None)),
        button(CommonButton::Watch).sends(ChangeMode::Showcase(ShowcaseSource::Famous)),
        button(CommonButton::Open).opens(Page::Open),
        button(CommonButton::SaveAs).opens(Page::Save),
        button(CommonButton::SetUp).sends(ChangeMode::Editor),
    ];
    let terms = shown
        .is_match()
        .then(|| button(CommonButton::Terms).opens(Page::Terms));
    panel.sections(
        |panel, ui| {
            entries
                .into_iter()
                .chain(terms)
                .for_each(|entry| panel.row(ui, [entry]))
        },
        |panel, ui| {
            panel.row(ui, film_buttons(&shown));
            panel.row(ui, [button(CommonButton::Settings).opens(Page::Settings)]);
            panel.row(
                ui,
                [button(CommonButton::KeysAndGestures).sends(ShowKeySheet(true))],
            );
            panel.back_button(ui);
        },
    );
}

pub fn film_buttons(shown: &ShownGame) -> [ActionButton; 2] {
    let has_moves = shown.rules.shown_game().next(Game::ROOT).is_some();
    [
        PanelButton::new(CommonButton::SavePicture)
            .enabled(shown.is_possible())
            .opens(Page::Picture),
        PanelButton::new(CommonButton::SaveClip)
            .enabled(has_moves)
            .opens(Page::Clip),
    ]
}
