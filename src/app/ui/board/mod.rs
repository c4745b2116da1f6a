//! What egui adds to the board: its squares for the keyboard, typed moves, the choice of a
//! promotion and the evaluation bar.

mod eval_bar;
mod projection;
mod promotion;
mod squares;
mod typing;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{keyboard::KeySheet, mode_ui::ModeUi, page::Page, sets::PanelSystems};
use crate::app::common::GameSystems;
use eval_bar::EvalBar;
use typing::TypedLine;

pub(super) fn plugin(app: &mut App) {
    let squares = (
        squares::show_squares.run_if(is_at_the_board),
        squares::announce_move,
    );
    let over_board = (typing::show_line, promotion::show_choice);
    let typing = takes_typed_moves.pipe(typing::read_keys);
    app.init_resource::<EvalBar>()
        .init_resource::<TypedLine>()
        .add_systems(
            Update,
            eval_bar::follow_the_board.in_set(GameSystems::React),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                typing.in_set(PanelSystems::Typing),
                squares.chain().in_set(PanelSystems::Squares),
                eval_bar::show_bar.in_set(PanelSystems::EvalBar),
                over_board.chain().in_set(PanelSystems::OverBoard),
            ),
        );
}

/// Whether the keyboard is for the board, rather than for a page or a sheet.
fn is_at_the_board(page: Res<Page>, sheet: Res<KeySheet>, mode_ui: Res<ModeUi>) -> bool {
    *page == Page::Game && !sheet.is_open && !mode_ui.hides_board
}

fn takes_typed_moves(page: Res<Page>, sheet: Res<KeySheet>, mode_ui: Res<ModeUi>) -> bool {
    !mode_ui.letters_are_shortcuts && is_at_the_board(page, sheet, mode_ui)
}
