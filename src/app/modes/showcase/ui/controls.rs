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
        widgets::{ActionButton, CommonButton, PanelButton, button_height, cut_left, touchable},
    },
};

/// The ways out never fade altogether.
const FAINTEST_WAY_OUT: f32 = 0.25;
const BUTTON_WIDTH: f32 = 44.0;

/// Returns the place of the bar.
pub fn show(
    panel: &mut Panel,
    ui: &mut Ui,
    space: Rect,
    opacity: f32,
    show: &Showcase,
    rules: &Rules,
) -> Rect {
    let height = button_height(ui);
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(2.0 * height, height), space);
    let ways_out = vec![
        PanelButton::icon(CommonButton::Back).sends(ChangeMode::Back),
        PanelButton::icon(CommonButton::Menu).opens(Page::Menu),
    ];
    ui.set_opacity(opacity.max(FAINTEST_WAY_OUT));
    panel.row_on_scene(ui, corner, ways_out);
    ui.set_opacity(opacity);

    let mut groups = vec![Vec::from(transport(show)), detours(show, rules).into()];
    // A phone has no keys, and leaves the rest to the menu.
    if !panel.layout.is_handheld {
        groups.push(extras(show).into());
    }
    let width_of =
        |group: &Vec<_>| (touchable(ui, BUTTON_WIDTH) * group.len() as f32).min(space.width());
    let widths: Vec<_> = groups.iter().map(width_of).collect();
    let whole = widths.iter().map(|width| width + GAP).sum::<f32>() - GAP;
    let (mut rest, mut bar) = (space, Rect::NOTHING);
    let mut row = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(whole, height), space);
    for (group, width) in groups.into_iter().zip(widths) {
        let rect = if whole <= space.width() {
            cut_left(&mut row, width)
        } else {
            Align2::CENTER_BOTTOM.align_size_within_rect(vec2(width, height), rest)
        };
        rest.max.y = rect.top() - GAP;
        panel.row_on_scene(ui, rect, group);
        bar |= rect;
    }
    bar
}

fn transport(show: &Showcase) -> [ActionButton; 7] {
    let step = |id, look| PanelButton::icon(id).sends(ShowcaseRequest::Step(look));
    let speed = |id, request| PanelButton::icon(id).sends(request);
    let pause = if show.is_paused {
        CommonButton::Resume
    } else {
        CommonButton::Pause
    };
    [
        step(CommonButton::PreviousMove, Look::Back),
        PanelButton::icon(pause)
            .main()
            .sends(ShowcaseRequest::Pause(!show.is_paused)),
        step(CommonButton::NextMove, Look::Forward),
        speed(ShowcaseButton::Slower, ShowcaseRequest::Slower),
        PanelButton::sign(ShowcaseButton::NormalSpeed {
            current: show.speed,
        })
        .sends(ShowcaseRequest::Speed(Default::default())),
        speed(ShowcaseButton::Faster, ShowcaseRequest::Faster),
        PanelButton::icon(ShowcaseButton::NextGame).sends(ShowcaseRequest::NextGame),
    ]
}

fn detours(show: &Showcase, rules: &Rules) -> [ActionButton; 3] {
    let (can_go_on, has_camera) = (rules.shown_outcome().is_none(), show.presenter_has_camera);
    [
        PanelButton::icon(ShowcaseButton::TryVariation).sends(show.try_variation()),
        PanelButton::icon(CommonButton::PlayFromHere)
            .enabled(can_go_on)
            .opens(Page::PlayOn),
        PanelButton::icon(ShowcaseButton::Camera)
            .chosen(has_camera)
            .sends(ShowcaseRequest::TakeCamera(!has_camera)),
    ]
}

fn extras(show: &Showcase) -> [ActionButton; 4] {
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
        PanelButton::icon(other).sends(show.change_source()),
        PanelButton::icon(ShowcaseButton::Fullscreen).sends(ToggleFullscreen),
        PanelButton::icon(ShowcaseButton::Hide).sends(ShowcaseRequest::Overlay(hidden)),
        PanelButton::icon(ShowcaseButton::Keys).sends(ShowKeySheet(true)),
    ]
}
