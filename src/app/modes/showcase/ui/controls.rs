//! The presenter's bar, and the ways out.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::buttons::ShowcaseButton;
use crate::app::{
    common::ChangeMode,
    modes::showcase::{
        presenter::ShowcaseRequest,
        state::{Overlay, Showcase},
    },
    rules::{Look, Rules},
    scene::ToggleFullscreen,
    ui::{
        Page, Panel, ShowKeySheet,
        style::BUTTON_HEIGHT,
        widgets::{ActionButton, CommonButton, PanelButton},
    },
};

const WIDEST_BAR: f32 = 1000.0;

pub fn show(panel: &mut Panel, ui: &mut Ui, space: Rect, show: &Showcase, rules: &Rules) {
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(158.0, BUTTON_HEIGHT), space);
    let ways_out = [
        PanelButton::new(CommonButton::Back).sends(ChangeMode::Back),
        PanelButton::new(CommonButton::Menu).opens(Page::Menu),
    ];
    panel.row_at(ui, corner, ways_out);

    let size = vec2(WIDEST_BAR.min(space.width()), BUTTON_HEIGHT);
    let bar = Align2::CENTER_BOTTOM.align_size_within_rect(size, space);
    // A narrow window leaves these to the keyboard and the menu.
    let extras = extras(show).into_iter().filter(|_| size.x == WIDEST_BAR);
    let keys = PanelButton::new(ShowcaseButton::Keys).sends(ShowKeySheet(true));
    let row = transport(show).into_iter().chain(detours(show, rules));
    panel.row_at(ui, bar, row.chain(extras).chain([keys]));
    panel.layout.covered.extend([corner, bar]);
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
