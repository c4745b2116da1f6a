//! The choice of a piece for a pawn that reaches the last rank. It floats near the pawn, toward the
//! middle of the board, so that it hides neither the pawn nor its square.

use bevy_egui::egui::{
    Align2, Area, Color32, Context, FontId, Rect, Sense, Stroke, StrokeKind, Ui, vec2,
};
use shakmaty::{Piece, Role};

use super::{
    desk::Desk,
    figurines,
    orders::Order,
    style::{PANEL, PLATE, ROUNDING, accent},
    widgets::{PanelButton, cells, clicked, cut_bottom},
};
use crate::app::{
    picking::{Gesture, Hand},
    pieces::geometry::centre_of,
};

const CHOICES: [(&str, Role); 4] = [
    ("Queen", Role::Queen),
    ("Rook", Role::Rook),
    ("Bishop", Role::Bishop),
    ("Knight", Role::Knight),
];
const SIZE: [f32; 2] = [314.0, 142.0];

/// Returns what it covers.
pub fn show(context: &Context, free: Rect, desk: &mut Desk) -> Option<Rect> {
    let Hand::Promoting { from, .. } = *desk.hand else {
        return None;
    };
    let on_screen = |point| desk.point_of(context, point);
    let (pawn, middle) = (
        on_screen(centre_of(from))?,
        on_screen(centre_of(from).with_z(0.0))?,
    );
    let (size, margin) = (bevy_egui::egui::Vec2::from(SIZE), 8.0);
    // The pawn is two and a half squares from the middle, which gives the scale.
    let inward = (middle - pawn).normalized();
    let centre = pawn + inward * (size / 2.0 + vec2(1.0, 1.0) * 0.36 * pawn.distance(middle));
    let room = free.shrink2(size / 2.0 + vec2(margin, margin));
    let rect = Rect::from_center_size(centre.min(room.max).max(room.min), size);

    let side = desk.lineup.on(from)?.piece.color;
    let area = Area::new("promotion".into())
        .fixed_pos(rect.min)
        .default_size(size)
        .fade_in(false);
    let gesture = area.show(context, |ui| {
        ui.allocate_rect(rect, Sense::hover());
        ui.painter().rect(
            rect,
            12.0,
            PANEL,
            Stroke::new(1.5, accent(ui)),
            StrokeKind::Inside,
        );
        let mut inside = rect.shrink(12.0);
        let mut gesture = PanelButton::new("Cancel")
            .at(ui, cut_bottom(&mut inside, 26.0))
            .then_some(Gesture::Cancel);
        for (cell, (label, role)) in cells(inside, CHOICES.len()).zip(CHOICES) {
            if piece_button(ui, cell, label, role.of(side)) {
                gesture = Some(Gesture::Promote(role));
            }
        }
        gesture
    });
    if let Some(gesture) = gesture.inner {
        desk.order(Order::Gesture(gesture));
    }
    Some(rect)
}

fn piece_button(ui: &Ui, cell: Rect, label: &str, piece: Piece) -> bool {
    let response = ui.interact(cell, ui.id().with(label), Sense::click());
    let fill = if response.hovered() {
        accent(ui)
    } else {
        PLATE
    };
    ui.painter().rect_filled(cell, ROUNDING, fill);
    let (picture, name) = cell.split_top_bottom_at_y(cell.bottom() - 22.0);
    figurines::paint(ui, picture.shrink(2.0), piece, Color32::WHITE);
    ui.painter().text(
        name.center(),
        Align2::CENTER_CENTER,
        label,
        FontId::proportional(14.0),
        Color32::BLACK,
    );
    clicked(ui, &response, label)
}
