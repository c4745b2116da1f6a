//! What to practise: where the puzzles come from, and their theme.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::PuzzleButton;
use crate::{
    app::{
        common::{ChangeMode, PuzzleRecord},
        files::Dialog,
        modes::puzzle::{state::Puzzles, wording::SourceLine},
        ui::{
            Panel,
            widgets::{Named, PanelButton, choice_in_rows, path_field, section},
        },
    },
    language::tr,
    library::{Source, typed_path},
    platform::IS_BROWSER,
    study::puzzles::{PuzzleSource, Selection, Theme, built_in},
};

pub fn show_choice(mut panel: Panel, puzzles: Res<Puzzles>, record: Res<PuzzleRecord>) {
    let selected = &puzzles.selection;
    let sources = |panel: &mut Panel, ui: &mut Ui| {
        let mistakes = SourceLine::Mistakes {
            due: record.count_due(),
            all: record.open_mistakes().count(),
        };
        let file = puzzles.file.as_ref().map(|open| {
            let file = open.read();
            let name = Source::File(file.path.clone()).name().to_string();
            let line = SourceLine::of_file(&file, open.is_reading());
            (
                PuzzleButton::File(name),
                line,
                PuzzleSource::File(file.path.clone()),
            )
        });
        let usual = [
            (
                PuzzleButton::BuiltIn,
                SourceLine::BuiltIn(built_in().len()),
                PuzzleSource::BuiltIn,
            ),
            (PuzzleButton::Mistakes, mistakes, PuzzleSource::Mistakes),
        ];
        for (id, line, source) in usual.into_iter().chain(file) {
            let tile = PanelButton::tile(id, line).chosen(source == selected.source);
            panel.row(ui, [tile.sends(ChangeMode::Puzzles(source.into(), None))]);
        }
    };
    panel.sections(sources, |panel, ui| {
        section(ui, tr!("puzzles-theme"));
        let themes = Theme::ALL.map(|theme| (Named::after(theme), Some(theme)));
        let options = [(Named::like(&PuzzleButton::AllThemes), None)]
            .into_iter()
            .chain(themes);
        if let Some(theme) = choice_in_rows(ui, 2, &selected.theme, options) {
            // Mistakes have no themes.
            let source = Some(selected.source.clone()).filter(|it| *it != PuzzleSource::Mistakes);
            let source = source.unwrap_or_default();
            panel.send(ChangeMode::Puzzles(Selection { source, theme }, None));
        }
        section(ui, tr!("puzzles-lichess"));
        panel.row(
            ui,
            [PanelButton::new(PuzzleButton::ChooseFile).sends(Dialog::Puzzles)],
        );
        if !IS_BROWSER
            && let Some(typed) = path_field(
                ui,
                PuzzleButton::OpenFile,
                "lichess_db_puzzle.csv.zst",
                String::new,
            )
        {
            panel.send(ChangeMode::Puzzles(
                PuzzleSource::File(typed_path(&typed)).into(),
                None,
            ));
        }
    });
}
