//! The buttons that are always at hand, and the keys that do the same.

use bevy_egui::egui::{self, Context, Rect, Ui};

use super::{
    Desk,
    orders::{Order, Page},
    widgets::{Key, keys_at},
};
use crate::{
    app::{
        contracts::{Angle, CameraCommand},
        modes::{PlayRequest, undo_target},
        rules::Look,
    },
    chess::Game,
};

pub fn actions(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let can_undo = undo_target(&desk.rules, &desk.seating).is_some();
    let keys = [
        (
            Key::new("New game"),
            Order::with_care(PlayRequest::NewGame, &desk.seating, &desk.rules),
        ),
        (
            Key::new("Undo").enabled(can_undo),
            Order::Play(PlayRequest::Undo),
        ),
        (Key::new("Flip"), Order::Camera(CameraCommand::Flip)),
    ];
    if let Some(order) = keys_at(ui, rect, keys) {
        desk.order(order);
    }
}

pub fn views(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let views = [
        ("Front view", Angle::Front),
        ("Side view", Angle::Side),
        ("Top view", Angle::Top),
    ];
    let current = desk.viewpoint.angle();
    let keys = views.map(|(name, angle)| (Key::new(name).enabled(current != Some(angle)), angle));
    if let Some(angle) = keys_at(ui, rect, keys) {
        desk.order(Order::Camera(CameraCommand::Angle(angle)));
    }
}

pub fn obey_keys(context: &Context, desk: &mut Desk) {
    use egui::Key::*;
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
