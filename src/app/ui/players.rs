//! A player's card: who they are, and what they have captured.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Ui, vec2};
use shakmaty::{Color as Side, Position, Role};

use super::{
    Desk, figurines,
    orders::{Order, Page},
    style::{MUTED, PLATE, ROUNDING, TEXT},
    widgets::{Key, card, cut_right, highlight},
};
use crate::{
    app::modes::PlayRequest,
    chess::{material_lead, side_name},
    options::Player,
};

pub const HEIGHT: f32 = 62.0;
const CAPTURED_SIZE: f32 = 20.0;

pub fn show(ui: &mut Ui, rect: Rect, side: Side, desk: &mut Desk) {
    let inside = card(ui, rect);
    if desk.rules.outcome().is_none() && desk.rules.live_position().turn() == side {
        highlight(ui, rect);
    }
    let (portrait, text) = inside.split_left_right_at_x(inside.left() + inside.height());
    ui.painter().rect_filled(portrait, ROUNDING, PLATE);
    figurines::paint(ui, portrait.shrink(3.0), side.king(), Color32::WHITE);

    let text = text.with_min_x(text.left() + 10.0).expand2(vec2(0.0, 2.0));
    let (mut upper, lower) = text.split_top_bottom_at_fraction(0.52);
    if desk.seating.is_human(side) && desk.seating.is_under_way(&desk.rules) {
        let mut key = Key::new("Resign");
        if desk.seating.is_human(!side) {
            key = key.labelled(format!("Resign ({})", side_name(side)));
        }
        if key.at(ui, cut_right(&mut upper, 62.0)) {
            desk.order(Order::Open(Page::Question(PlayRequest::Resign(side))));
        }
    }
    ui.painter().text(
        upper.left_center(),
        Align2::LEFT_CENTER,
        name(side, desk),
        FontId::proportional(16.0),
        TEXT,
    );
    captured(ui, lower.with_min_y(lower.top() + 2.0), side, desk);
}

fn name(side: Side, desk: &Desk) -> String {
    match *desk.seating.players.get(side) {
        Player::Computer(level) => format!("Computer, level {}", level.number()),
        Player::Human if desk.seating.lone_person().is_some() => "You".into(),
        Player::Human => side_name(side).into(),
    }
}

fn captured(ui: &Ui, strip: Rect, captor: Side, desk: &Desk) {
    let mut taken: Vec<Role> = desk
        .lineup
        .captured(!captor)
        .map(|taken| taken.piece.role)
        .collect();
    taken.sort();
    // Pieces of a kind overlap, so that all fifteen fit.
    let stride = |index: usize| {
        if taken.get(index + 1) == taken.get(index) {
            8.0
        } else {
            17.0
        }
    };
    let width: f32 = (0..taken.len()).map(stride).sum();
    if !taken.is_empty() {
        ui.painter()
            .rect_filled(strip.with_max_x(strip.left() + width + 5.0), 5.0, PLATE);
    }
    let mut centre = strip.left_center() + vec2(CAPTURED_SIZE / 2.0 + 1.0, 0.0);
    for (index, role) in taken.iter().enumerate() {
        let rect = Rect::from_center_size(centre, [CAPTURED_SIZE; 2].into());
        figurines::paint(ui, rect, role.of(!captor), Color32::WHITE);
        centre.x += stride(index);
    }
    let lead = material_lead(desk.rules.shown_position().board(), captor);
    if lead > 0 {
        let font = FontId::proportional(13.0);
        ui.painter()
            .text(centre, Align2::LEFT_CENTER, format!("+{lead}"), font, MUTED);
    }
}
