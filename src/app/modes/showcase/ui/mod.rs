//! The showcase has no panel. Its words and its keys lie over the scene.

mod controls;
mod words;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::{desk::Desk, page::Page, style::BUTTON_HEIGHT};

const MARGIN: f32 = 14.0;
/// The camera keeps what it frames clear of the caption.
const CAPTION_HEIGHT: f32 = 64.0;

/// What the presenter has hidden.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Overlay {
    pub hides_all: bool,
    pub hides_buttons: bool,
}

/// Returns the part of `space` to frame the board in, and what the keys cover.
pub fn show(ui: &mut Ui, space: Rect, desk: &mut Desk) -> (Rect, Vec<Rect>) {
    let overlay = *desk.overlay;
    let (mut rest, mut covered) = (space, Vec::new());
    if !overlay.hides_all {
        if !overlay.hides_buttons && *desk.page == Page::Game {
            let bar = rest.with_min_y(rest.bottom() - BUTTON_HEIGHT - MARGIN);
            rest.max.y = bar.top();
            covered = controls::show(ui, space.shrink(MARGIN), desk);
        }
        words::show(ui, rest.shrink(MARGIN), desk);
        rest.max.y -= CAPTION_HEIGHT;
    }
    (rest, covered)
}
