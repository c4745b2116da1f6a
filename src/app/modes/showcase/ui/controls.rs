//! The presenter's bar, and the ways out.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::buttons::ShowcaseButton;
use crate::app::{
    common::{ChangeMode, ToggleFullscreen},
    modes::showcase::{
        presenter::ShowcaseRequest,
        state::{Overlay, Showcase},
    },
    rules::{Look, Rules},
    ui::{
        Page, Panel, ShowKeySheet,
        style::GAP,
        widgets::{ActionButton, CommonButton, PanelButton, button_height},
    },
};

/// The ways out never fade altogether.
const FAINTEST_WAY_OUT: f32 = 0.25;
const WIDEST_BAR: f32 = 1000.0;
/// In less, fingers need two rows.
const NARROWEST_ROW: f32 = 660.0;

/// Returns the place of the bar.
pub fn show(
    panel: &mut Panel,
    ui: &mut Ui,
    space: Rect,
    opacity: f32,
    show: &Showcase,
    rules: &Rules,
) -> Rect {
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(158.0, button_height(ui)), space);
    let ways_out = [
        PanelButton::new(CommonButton::Back).sends(ChangeMode::Back),
        PanelButton::new(CommonButton::Menu).opens(Page::Menu),
    ];
    ui.set_opacity(opacity.max(FAINTEST_WAY_OUT));
    panel.row_at(ui, corner, ways_out);
    ui.set_opacity(opacity);

    let size = vec2(WIDEST_BAR.min(space.width()), button_height(ui));
    let mut bar = Align2::CENTER_BOTTOM.align_size_within_rect(size, space);
    // A narrow window leaves these to the keyboard and the menu.
    let extras = extras(show).into_iter().filter(|_| size.x == WIDEST_BAR);
    let keys = PanelButton::new(ShowcaseButton::Keys).sends(ShowKeySheet(true));
    let keys = (!panel.layout.is_handheld).then_some(keys);
    let mut row = transport(show).into_iter().chain(detours(show, rules));
    let last_row = bar;
    if panel.layout.is_handheld && size.x < NARROWEST_ROW {
        let first_row = bar.translate(vec2(0.0, -size.y - GAP));
        panel.row_at(ui, first_row, row.by_ref().take(6));
        bar |= first_row;
    }
    panel.row_at(ui, last_row, row.chain(extras).chain(keys));
    panel.layout.covered.extend([corner, bar]);
    bar
}

fn transport(show: &Showcase) -> [ActionButton; 7] {
    let step = |id, look| {
        PanelButton::new(id)
            .explained()
            .sends(ShowcaseRequest::Step(look))
    };
    let speed = |id, request| PanelButton::new(id).explained().sends(request);
    let pause = if show.is_paused {
        CommonButton::Resume
    } else {
        CommonButton::Pause
    };
    [
        step(CommonButton::PreviousMove, Look::Back),
        PanelButton::new(pause)
            .chosen(show.is_paused)
            .sends(ShowcaseRequest::Pause(!show.is_paused)),
        step(CommonButton::NextMove, Look::Forward),
        speed(ShowcaseButton::Slower, ShowcaseRequest::Slower),
        speed(
            ShowcaseButton::NormalSpeed {
                current: show.speed,
            },
            ShowcaseRequest::Speed(Default::default()),
        ),
        speed(ShowcaseButton::Faster, ShowcaseRequest::Faster),
        PanelButton::new(ShowcaseButton::NextGame).sends(ShowcaseRequest::NextGame),
    ]
}

fn detours(show: &Showcase, rules: &Rules) -> [ActionButton; 3] {
    let (can_go_on, has_camera) = (rules.shown_outcome().is_none(), show.presenter_has_camera);
    [
        PanelButton::new(ShowcaseButton::TryVariation).sends(show.try_variation()),
        PanelButton::new(CommonButton::PlayFromHere)
            .enabled(can_go_on)
            .opens(Page::PlayOn),
        PanelButton::new(ShowcaseButton::Camera)
            .explained()
            .chosen(has_camera)
            .sends(ShowcaseRequest::TakeCamera(!has_camera)),
    ]
}

fn extras(show: &Showcase) -> [ActionButton; 3] {
    let other = if show.is_self_play() {
        ShowcaseButton::FamousGames
    } else {
        ShowcaseButton::SelfPlay
    };
    let hidden = Overlay {
        hides_all: true,
        ..show.overlay
    };
    [
        PanelButton::new(other).sends(show.change_source()),
        PanelButton::new(ShowcaseButton::Fullscreen).sends(ToggleFullscreen),
        PanelButton::new(ShowcaseButton::Hide).sends(ShowcaseRequest::Overlay(hidden)),
    ]
}
