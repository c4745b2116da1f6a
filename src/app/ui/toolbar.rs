//! The buttons that are always at hand, and the keys that do the same.

use bevy_egui::egui::{Rect, Ui};

use super::{
    desk::Desk,
    orders::Order,
    widgets::{PanelButton, buttons_at},
};
use crate::{
    app::{
        common::{Angle, CameraCommand},
        modes::play::{AssistanceRequest, may_hint, undo_target},
        rules::{PlayRequest, angle_of},
    },
    chess::Act,
    matches::SharedView,
};

pub fn actions(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let can_undo = undo_target(&desk.rules, &desk.current_match).is_some();
    let buttons = [
        (
            PanelButton::new("New game"),
            desk.with_care(PlayRequest::NewGame),
        ),
        (
            PanelButton::new("Undo").enabled(can_undo),
            desk.with_care(PlayRequest::Undo),
        ),
        (PanelButton::new("Flip"), Order::Camera(CameraCommand::Flip)),
    ];
    let can_hint = may_hint(&desk.rules, &desk.current_match) && desk.assistance.has_more_hint();
    let hint =
        (desk.current_match.lone_person().is_some() || desk.current_match.has_help).then(|| {
            (
                PanelButton::new("Hint").enabled(can_hint),
                Order::Assistance(AssistanceRequest::Hint),
            )
        });
    if let Some(order) = buttons_at(ui, rect, buttons.into_iter().chain(hint)) {
        desk.order(order);
    }
}

pub fn views(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let mut views = vec![
        ("Front", SharedView::Fixed),
        ("Side", SharedView::Side),
        ("Top", SharedView::Top),
    ];
    if desk.current_match.is_between_people() {
        views.push(("Turning", SharedView::Turning));
    }
    let button = |(name, view): (&str, SharedView)| {
        let is_current = desk.viewpoint.angle() == Some(angle_of(view))
            && (view == SharedView::Turning) == desk.current_match.is_turning();
        (
            PanelButton::new(name)
                .labelled(format!("{name} view"))
                .marked(is_current),
            view,
        )
    };
    if let Some(view) = buttons_at(ui, rect, views.into_iter().map(button)) {
        desk.order(Order::Play(PlayRequest::View(view)));
    }
}

/// The views in a mode that has no match to remember them.
pub fn angles(ui: &mut Ui, rect: Rect, desk: &Desk) -> Option<Order> {
    let button = |(name, angle): (&str, Angle)| {
        let button = PanelButton::new(name).labelled(format!("{name} view"));
        (
            button.marked(desk.viewpoint.angle() == Some(angle)),
            CameraCommand::Angle(angle),
        )
    };
    let angles = [
        ("Front", Angle::Front),
        ("Side", Angle::Side),
        ("Top", Angle::Top),
    ]
    .map(button);
    let buttons = [(PanelButton::new("Flip"), CameraCommand::Flip)]
        .into_iter()
        .chain(angles);
    buttons_at(ui, rect, buttons).map(Order::Camera)
}

/// `Pause` or `Resume`, while there is a clock to stop or start.
pub fn pause_key(desk: &Desk) -> Option<(PanelButton, Act)> {
    if desk.rules.is_paused() {
        Some((PanelButton::new("Resume").chosen(true), Act::Resume))
    } else {
        desk.rules
            .on_the_clock()
            .map(|_| (PanelButton::new("Pause"), Act::Pause))
    }
}
