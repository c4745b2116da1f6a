//! The showcase has no panel. Its words have a band, and its buttons lie over the scene.

mod buttons;
mod captions;
mod controls;
mod shortcuts;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Event};

use super::state::Showcase;
use crate::{
    app::{
        common::Mode,
        film::Band,
        rules::Rules,
        ui::{ModeUi, Page, Panel, PanelShape, PanelSystems, style::MARGIN},
    },
    language::tr,
};
use captions::Captions;

/// The controls stay for so long after the last input, and then take so long to fade.
const FADING: [Duration; 2] = [Duration::from_millis(2500), Duration::from_millis(500)];

pub(super) fn plugin(app: &mut App) {
    let panel = (
        (describe, shortcuts::list_shortcuts).in_set(PanelSystems::Describe),
        show_overlay.in_set(PanelSystems::ModeCover),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Showcase));
}

fn describe(mut mode_ui: ResMut<ModeUi>) {
    (mode_ui.shape, mode_ui.letters_are_shortcuts) = (PanelShape::Overlay, true);
    mode_ui.title = tr!("show-title");
}

fn show_overlay(
    mut panel: Panel,
    show: Res<Showcase>,
    rules: Res<Rules>,
    page: Res<Page>,
    captions: Captions,
    time: Res<Time<Real>>,
    mut last_input: Local<Duration>,
) {
    if show.overlay.hides_all {
        return;
    }
    let (ui, band) = (&mut panel.root("showcase"), Band::of(panel.layout.board));
    captions.show(ui, band);
    panel.layout.board = band.picture;
    if show.is_paused
        || show.running_time.is_zero()
        || ui.input(|input| input.events.iter().any(is_by_hand))
    {
        *last_input = time.elapsed();
    }
    if !show.overlay.hides_buttons && *page == Page::Game {
        let faded = (time.elapsed() - *last_input)
            .saturating_sub(FADING[0])
            .div_duration_f32(FADING[1]);
        let bar = controls::show(
            &mut panel,
            ui,
            band.picture.shrink(MARGIN),
            1.0 - faded.min(1.0),
            &show,
            &rules,
        );
        // A presenter draws on a paused board, so then it keeps clear of them.
        if show.is_paused {
            panel.layout.board.max.y = bar.top();
        }
    }
}

fn is_by_hand(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerMoved(_)
            | Event::PointerButton { .. }
            | Event::Touch { .. }
            | Event::Key { .. }
    )
}
