//! The buttons that are always at hand, and the keys that do the same.

use bevy_egui::egui::{self, Context, Rect, Ui};

use super::{
    Desk,
    orders::{Order, Page},
    widgets::{Key, keys_at},
};
use crate::{
    app::{
        contracts::CameraCommand,
        modes::{PlayRequest, angle_of, undo_target},
        rules::Look,
    },
    chess::{Act, Game},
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
    if let Some(order) = keys_at(ui, rect, keys) {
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

pub fn obey_keys(context: &Context, desk: &mut Desk) {
    use egui::Key::*;
    if context.text_edit_focused() {
        return;
    }
    let pressed = |event: &egui::Event| match *event {
        egui::Event::Key {
            key, pressed: true, ..
        } => Some(key),
        _ => None,
    };
    let keys: Vec<_> = context.input(|input| input.events.iter().filter_map(pressed).collect());
    for key in keys {
        desk.order(match key {
            ArrowLeft => Order::Look(Look::Back),
            ArrowRight => Order::Look(Look::Forward),
            ArrowUp | Home => Order::Look(Look::At(Game::ROOT)),
            ArrowDown | End => Order::Look(Look::Live),
            F => Order::Camera(CameraCommand::Flip),
            Escape => Order::Open(Page::Game),
            _ => continue,
        });
    }
}
