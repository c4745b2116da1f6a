//! The menu: where to go, then what to do with the game on the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::question::ask_first;
use crate::{
    app::{
        common::ChangeMode,
        platform::page_address,
        rules::{CurrentMatch, PlayRequest, Rules, ShownGame},
        ui::{
            clipboard::ClipboardRequest,
            keyboard::ShowKeySheet,
            page::Page,
            panel::Panel,
            widgets::{ActionButton, CommonButton, PanelButton, section},
        },
    },
    chess::Game,
    library::{LinkKind, ShowcaseSource},
};

/// The four things to do, each drawn as `look` makes it from its name and a line about it.
pub fn destinations(
    rules: &Rules,
    current_match: &CurrentMatch,
    look: impl Fn(CommonButton, &str) -> PanelButton,
) -> [ActionButton; 4] {
    let start = |request| ask_first(request, rules, current_match);
    [
        look(CommonButton::Computer, "Play at your own level")
            .sends(start(PlayRequest::Computer(current_match.opponent.clone()))),
        look(CommonButton::TwoPlayers, "Play a friend at this screen")
            .sends(start(PlayRequest::TwoPlayers)),
        look(CommonButton::Learn, "New to chess? Start here").sends(ChangeMode::Lesson(None)),
        look(CommonButton::Watch, "See famous games")
            .sends(ChangeMode::Showcase(ShowcaseSource::Famous)),
    ]
}

pub fn show_menu(mut panel: Panel, shown: ShownGame, current_match: Res<CurrentMatch>) {
    let entry = PanelButton::entry;
    let elsewhere = |panel: &mut Panel, ui: &mut Ui| {
        let [computer, two_players, learn, watch] =
            destinations(&shown.rules, &current_match, |id, _| PanelButton::new(id));
        panel.row(ui, [computer, two_players]);
        panel.row(ui, [learn, watch]);
        panel.list(
            ui,
            [
                entry(CommonButton::Open).opens(Page::Open),
                entry(CommonButton::Settings).opens(Page::Settings),
                entry(CommonButton::Rating).opens(Page::Rating),
                entry(CommonButton::SetUp).sends(ChangeMode::Editor),
                entry(CommonButton::KeysAndGestures).sends(ShowKeySheet(true)),
            ],
        );
    };
    panel.sections(elsewhere, |panel, ui| {
        section(ui, "This game");
        let terms = (shown.is_match()).then(|| entry(CommonButton::Terms).opens(Page::Terms));
        let save = entry(CommonButton::SaveAs).opens(Page::Save);
        panel.list(
            ui,
            terms.into_iter().chain([save]).chain(ways_to_share(&shown)),
        );
    });
}

/// Those that apply. Only a page knows an address at which the game can be had.
pub fn ways_to_share(shown: &ShownGame) -> impl Iterator<Item = ActionButton> + use<> {
    let (entry, is_possible) = (PanelButton::entry, shown.is_possible());
    let has_moves = is_possible && shown.rules.shown_game().next(Game::ROOT).is_some();
    let has_address = page_address().is_some();
    let link = |id, kind| entry(id).sends(ClipboardRequest::CopyLink(kind));
    let ways = [
        (
            is_possible,
            entry(CommonButton::SavePicture).opens(Page::Picture),
        ),
        (has_moves, entry(CommonButton::SaveClip).opens(Page::Clip)),
        (
            has_address && is_possible,
            link(CommonButton::Share, LinkKind::Review),
        ),
        (
            has_address && has_moves,
            link(CommonButton::ShareShow, LinkKind::Show),
        ),
    ];
    ways.into_iter()
        .filter_map(|(applies, way)| applies.then_some(way))
}
