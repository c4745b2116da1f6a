//! The buttons that are always at hand, and the keys that do the same.

use bevy_egui::egui::{Rect, Ui};

use super::{
    Desk,
    orders::Order,
    widgets::{Key, keys_at},
};
use crate::{
    app::{
        contracts::{Angle, CameraCommand},
        modes::{CounselRequest, PlayRequest, angle_of, may_hint, undo_target},
    },
    chess::Act,
    matches::SharedView,
};

pub fn actions(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let can_undo = undo_target(&desk.rules, &desk.seating).is_some();
    let keys = [
        (Key::new("New game"), desk.with_care(PlayRequest::NewGame)),
        (
            Key::new("Undo").enabled(can_undo),
            desk.with_care(PlayRequest::Undo),
        ),
        (Key::new("Flip"), Order::Camera(CameraCommand::Flip)),
    ];
    let can_hint = may_hint(&desk.rules, &desk.seating) && desk.counsel.has_more_hint();
    let hint = (desk.seating.lone_person().is_some() || desk.seating.has_help).then(|| {
        (
            Key::new("Hint").enabled(can_hint),
            Order::Counsel(CounselRequest::Hint),
        )
    });
    if let Some(order) = keys_at(ui, rect, keys.into_iter().chain(hint)) {
        desk.order(order);
    }
}

pub fn views(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let mut views = vec![
        ("Front", SharedView::Fixed),
        ("Side", SharedView::Side),
        ("Top", SharedView::Top),
    ];
    if desk.seating.is_between_people() {
        views.push(("Turning", SharedView::Turning));
    }
    let key = |(name, view): (&str, SharedView)| {
        let is_current = desk.viewpoint.angle() == Some(angle_of(view))
            && (view == SharedView::Turning) == desk.seating.is_turning();
        (
            Key::new(name)
                .labelled(format!("{name} view"))
                .marked(is_current),
            view,
        )
    };
    if let Some(view) = keys_at(ui, rect, views.into_iter().map(key)) {
        desk.order(Order::Play(PlayRequest::View(view)));
    }
}

/// The views in a mode that has no match to remember them.
pub fn angles(ui: &mut Ui, rect: Rect, desk: &Desk) -> Option<Order> {
    let key = |(name, angle): (&str, Angle)| {
        let key = Key::new(name).labelled(format!("{name} view"));
        (
            key.marked(desk.viewpoint.angle() == Some(angle)),
            CameraCommand::Angle(angle),
        )
    };
    let angles = [
        ("Front", Angle::Front),
        ("Side", Angle::Side),
        ("Top", Angle::Top),
    ]
    .map(key);
    let keys = [(Key::new("Flip"), CameraCommand::Flip)]
        .into_iter()
        .chain(angles);
    keys_at(ui, rect, keys).map(Order::Camera)
}

/// `Pause` or `Resume`, while there is a clock to stop or start.
pub fn pause_key(desk: &Desk) -> Option<(Key, Act)> {
    if desk.rules.is_paused() {
        Some((Key::new("Resume").chosen(true), Act::Resume))
    } else {
        desk.rules
            .on_the_clock()
            .map(|_| (Key::new("Pause"), Act::Pause))
    }
}
