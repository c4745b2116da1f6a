//! The menu: where to go, then what to do with the game on the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::question::ask_first;
use crate::{
    app::{
        common::{ChangeMode, Mode, PuzzleRecord},
        picking::TakePen,
        platform::page_address,
        rules::{CurrentMatch, PlayRequest, Rules, ShownGame},
        ui::{
            clipboard::ClipboardRequest,
            keyboard::ShowKeySheet,
            notice::FileProgress,
            page::{Page, SaveAgain},
            panel::Panel,
            widgets::{ActionButton, CommonButton, PanelButton, section},
        },
    },
    chess::Game,
    language::tr,
    library::{LinkKind, ShowcaseSource},
};

/// The five things to do, each drawn as `look` makes it from its name and a line about it.
pub fn destinations(
    rules: &Rules,
    current_match: &CurrentMatch,
    puzzles: &PuzzleRecord,
    look: impl Fn(CommonButton, &str) -> PanelButton,
) -> [ActionButton; 5] {
    let start = |request| ask_first(request, rules, current_match);
    [
        look(CommonButton::Computer, &tr!("menu-computer"))
            .sends(start(PlayRequest::Computer(current_match.opponent.clone()))),
        look(CommonButton::TwoPlayers, &tr!("menu-two-players"))
            .sends(start(PlayRequest::TwoPlayers)),
        look(CommonButton::Learn, &tr!("menu-learn")).sends(ChangeMode::Lesson(None)),
        look(
            CommonButton::Puzzles,
            &tr!("menu-puzzles", due = puzzles.count_due()),
        )
        .sends(ChangeMode::Puzzles(default(), None)),
        look(CommonButton::Watch, &tr!("menu-watch"))
            .sends(ChangeMode::Showcase(ShowcaseSource::Famous)),
    ]
}

pub fn show_menu(
    mut panel: Panel,
    shown: ShownGame,
    (current_match, puzzles): (Res<CurrentMatch>, Res<PuzzleRecord>),
    (mode, files): (Res<State<Mode>>, Res<FileProgress>),
) {
    let entry = PanelButton::entry;
    let elsewhere = |panel: &mut Panel, ui: &mut Ui| {
        let [computer, two_players, learn, practice, watch] =
            destinations(&shown.rules, &current_match, &puzzles, |id, _| {
                PanelButton::new(id)
            });
        panel.row(ui, [computer, two_players]);
        panel.row(ui, [learn, practice, watch]);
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
        section(ui, tr!("menu-this-game"));
        let may_analyse = match mode.get() {
            Mode::Play => current_match.help_ban(&shown.rules).is_none(),
            mode => *mode == Mode::Showcase,
        };
        let may_draw = panel.layout.is_handheld && *mode != Mode::Showcase;
        let entries = [
            (
                shown.is_match(),
                entry(CommonButton::Terms).opens(Page::Terms),
            ),
            (
                may_analyse,
                entry(CommonButton::Analyse).sends(ChangeMode::Analyse { back_to: **mode }),
            ),
            (may_draw, entry(CommonButton::Draw).sends(TakePen(true))),
            (
                files.can_save_again,
                entry(CommonButton::Save).sends(SaveAgain),
            ),
            (true, entry(CommonButton::SaveAs).opens(Page::Save)),
        ];
        let entries = entries
            .into_iter()
            .filter_map(|(applies, it)| applies.then_some(it));
        panel.list(ui, entries.chain(ways_to_share(&shown)));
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
