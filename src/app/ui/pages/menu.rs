//! The menu.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::question::ask_first;
use crate::{
    app::{
        common::ChangeMode,
        platform::page_address,
        rules::{CurrentMatch, PlayRequest, ShownGame},
        ui::{
            clipboard::ClipboardRequest,
            keyboard::ShowKeySheet,
            page::Page,
            panel::Panel,
            widgets::{ActionButton, CommonButton, PanelButton},
        },
    },
    chess::Game,
    library::{LinkKind, ShowcaseSource},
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
    let others = [
        button(CommonButton::Settings).opens(Page::Settings),
        button(CommonButton::KeysAndGestures).sends(ShowKeySheet(true)),
    ];
    panel.sections(
        |panel, ui| list(panel, ui, entries.into_iter().chain(terms)),
        |panel, ui| {
            share_row(panel, ui, &shown);
            panel.row(ui, film_buttons(&shown));
            list(panel, ui, others.into_iter());
            panel.back_button(ui);
        },
    );
}

/// In pairs on a phone, so that the whole menu is in sight.
fn list(panel: &mut Panel, ui: &mut Ui, mut entries: impl Iterator<Item = ActionButton>) {
    while let Some(first) = entries.next() {
        let second = panel.layout.is_handheld.then(|| entries.next()).flatten();
        panel.row(ui, [first].into_iter().chain(second));
    }
}

/// Only a page knows an address at which the game can be had.
pub fn share_row(panel: &mut Panel, ui: &mut Ui, shown: &ShownGame) {
    if page_address().is_none() {
        return;
    }
    let has_moves = shown.rules.shown_game().next(Game::ROOT).is_some();
    let share = |id, may, kind| {
        PanelButton::new(id)
            .enabled(may && shown.is_possible())
            .sends(ClipboardRequest::CopyLink(kind))
    };
    panel.row(
        ui,
        [
            share(CommonButton::Share, true, LinkKind::Review),
            share(CommonButton::ShareShow, has_moves, LinkKind::Show),
        ],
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
