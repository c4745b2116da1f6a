//! Saving and copying what is on the board.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    buttons::FileButton,
    destination::{choose_destination, suggestion},
};
use crate::{
    app::{
        files::{dialog::Dialog, homes::ShownWork, save_job::SaveContent, saving::Saving},
        rules::{CurrentMatch, ShownGame},
        ui::{
            ClipboardRequest, Panel, ways_to_share,
            widgets::{PanelButton, buttons, caption, choose, choose_letters, section},
        },
    },
    language::{Letters, tr},
    library::GameExport,
    matches::SavedGame,
};

const EXTENTS: [(FileButton, bool); 2] = [
    (FileButton::ThisGame, false),
    (FileButton::WholeMatch, true),
];

#[derive(Debug, Default, Clone, Copy)]
pub struct Choices {
    is_whole_match: bool,
    letters: Letters,
}

pub fn show_save(
    mut panel: Panel,
    (shown, work): (ShownGame, ShownWork),
    current_match: Res<CurrentMatch>,
    saving: Res<Saving>,
    mut choices: Local<Choices>,
) {
    let last_match = current_match.match_to_take_up(&shown.rules);
    let has_earlier =
        shown.is_match() && (!current_match.earlier.is_empty() || last_match.is_some());
    let chosen = *choices;
    let export = || {
        let export = shown.export(chosen.letters);
        Box::new(if has_earlier && chosen.is_whole_match {
            with_earlier_games(export, &current_match, last_match)
        } else {
            export
        })
    };
    let Choices {
        is_whole_match,
        letters,
    } = &mut *choices;
    let file = |panel: &mut Panel, ui: &mut Ui| {
        if has_earlier {
            choose(ui, is_whole_match, EXTENTS);
        }
        let advice = &tr!("save-path-or-position");
        let content = || Some(SaveContent::Text(export(), work.work()));
        let suggested = || {
            work.home()
                .name
                .unwrap_or_else(|| suggestion(&shown, &saving))
        };
        choose_destination(panel, ui, advice, "pgn", suggested, content);
    };
    panel.sections(file, |panel, ui| {
        section(ui, tr!("save-other-ways"));
        let add = PanelButton::entry(FileButton::AddToFile).enabled(shown.is_possible());
        if buttons(ui, [(add, ())]).is_some() {
            panel.send(Dialog::AddTo(SaveContent::Text(export(), work.work())));
        }
        copy_buttons(panel, ui, export);
        panel.list(ui, ways_to_share(&shown));
        section(ui, tr!("save-letters"));
        caption(ui, tr!("save-letters-advice"));
        *letters = choose_letters(ui, Some(*letters)).unwrap_or(*letters);
    });
}

fn copy_buttons(panel: &mut Panel, ui: &mut Ui, export: impl Fn() -> Box<GameExport>) {
    let copies = [
        (PanelButton::entry(FileButton::CopyPgn), true),
        (PanelButton::entry(FileButton::CopyFen), false),
    ];
    match buttons(ui, copies) {
        Some(true) => panel.send(ClipboardRequest::CopyExport(export())),
        Some(false) => panel.send(ClipboardRequest::CopyPosition),
        None => {}
    }
}

/// After a restart, the match to save is the last run's.
fn with_earlier_games(
    mut export: GameExport,
    current: &CurrentMatch,
    last: Option<&SavedGame>,
) -> GameExport {
    match last {
        Some(last) => {
            export.earlier = last.match_games();
            export.record = export.earlier.pop();
        }
        None => export.earlier = current.earlier_games().collect(),
    }
    export
}
