//! The showcase has no panel. Its words and its buttons lie over the scene.

mod buttons;
mod captions;
mod controls;
mod shortcuts;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::Showcase;
use crate::app::{
    common::Mode,
    rules::Rules,
    ui::{ModeUi, Page, Panel, PanelShape, PanelSystems, style::MARGIN},
};
use captions::Captions;

/// The camera keeps what it frames clear of the caption.
const CAPTION_HEIGHT: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    let panel = (
        (describe, shortcuts::list_shortcuts).in_set(PanelSystems::Describe),
        show_overlay.in_set(PanelSystems::ModeCover),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Showcase));
}

fn describe(mut mode_ui: ResMut<ModeUi>) {
    (mode_ui.shape, mode_ui.letters_are_shortcuts) = (PanelShape::Overlay, true);
}

fn show_overlay(
    mut panel: Panel,
    show: Res<Showcase>,
    rules: Res<Rules>,
    page: Res<Page>,
    captions: Captions,
) {
    if show.overlay.hides_all {
        return;
    }
    let (ui, mut rest) = (&mut panel.root("showcase"), panel.layout.board);
    if !show.overlay.hides_buttons && *page == Page::Game {
        rest.max.y = controls::show(&mut panel, ui, rest.shrink(MARGIN), &show, &rules).top();
    }
    captions.show(ui, rest.shrink(MARGIN));
    panel.layout.board = rest.with_max_y(rest.bottom() - CAPTION_HEIGHT);
}
