//! The pages of the puzzles: the one on the board, and the choice of what to practise.

mod buttons;
mod choice;
mod page;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::state::{PuzzleRequest, Puzzles};
use crate::{
    app::{
        common::Mode,
        ui::{Keystroke, ModeUi, Page, PanelSystems, Shortcuts, on_page, widgets::ButtonId},
    },
    language::tr,
    study::puzzles::{Origin, Phase},
};
use buttons::PuzzleButton;

pub(super) fn plugin(app: &mut App) {
    let pages = (
        page::show_puzzle.run_if(on_page(Page::Game)),
        choice::show_choice.run_if(on_page(Page::Puzzles)),
    );
    let panel = (
        describe.in_set(PanelSystems::Describe),
        pages.in_set(PanelSystems::Page),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Puzzle));
}

fn describe(puzzles: Res<Puzzles>, mut mode_ui: ResMut<ModeUi>, mut shortcuts: ResMut<Shortcuts>) {
    let solving = puzzles.solving();
    mode_ui.title = tr!("puzzles-title");
    mode_ui.subtitle = match solving.map(|it| it.puzzle.origin) {
        Some(Origin::Mistake { .. }) => Some(PuzzleButton::Mistakes.text()),
        _ => puzzles.selection.theme.map(|theme| theme.to_string()),
    };
    let is_solved = solving.is_some_and(|it| matches!(it.phase, Phase::Solved(_)));
    (shortcuts.unbind_plain_keys())
        .bind_if(
            is_solved,
            Keystroke::Plain(Key::ArrowRight),
            PuzzleRequest::Next,
        )
        .bind(Keystroke::Command(Key::Z), PuzzleRequest::TryAgain);
}
