//! The choice of a piece for a pawn that reaches the last rank. It floats near the pawn, toward the
//! middle of the board, so that it hides neither the pawn nor its square.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use shakmaty::{Piece, Role, Square};

use super::projection::point_of;
use crate::app::{
    picking::{Gesture, Hand, Sight},
    pieces::{ShownLineup, geometry::centre_of},
    ui::{
        panel::{Panel, PanelLayout},
        style::{PANEL, PLATE, ROUNDING, accent},
        typography::Type,
        widgets::{
            ButtonId, CommonButton, PanelButton, button_height, cells, clicked, cut_bottom,
            paint_figurine,
        },
    },
};

const CHOICES: [(CommonButton, Role); 4] = [
    (CommonButton::Queen, Role::Queen),
    (CommonButton::Rook, Role::Rook),
    (CommonButton::Bishop, Role::Bishop),
    (CommonButton::Knight, Role::Knight),
];
const SIZE: [f32; 2] = [314.0, 152.0];
const HANDHELD_SIZE: [f32; 2] = [290.0, 160.0];

pub fn show_choice(mut panel: Panel, hand: Res<Hand>, lineup: Res<ShownLineup>, sight: Sight) {
    let Hand::Promoting { from, .. } = *hand else {
        return;
    };
    let (Some(rect), Some(pawn)) = (place(&panel.layout, &sight, from), lineup.on(from)) else {
        return;
    };
    panel.layout.covered.push(rect);
    let area = Area::new("promotion".into())
        .fixed_pos(rect.min)
        .default_size(rect.size());
    area.fade_in(false)
        .show(&panel.layout.context.clone(), |ui| {
            ui.allocate_rect(rect, Sense::hover());
            let outline = Stroke::new(1.5, accent(ui));
            ui.painter()
                .rect(rect, 12.0, PANEL, outline, StrokeKind::Inside);
            let mut inside = rect.shrink(12.0);
            let cancel = PanelButton::new(CommonButton::Cancel).sends(Gesture::Cancel);
            panel.row_at(ui, cut_bottom(&mut inside, button_height(ui)), [cancel]);
            for (cell, (id, role)) in cells(inside, CHOICES.len()).zip(CHOICES) {
                if piece_button(ui, cell, id, role.of(pawn.piece.color)) {
                    panel.send(Gesture::Promote(role));
                }
            }
        });
}

fn place(layout: &PanelLayout, sight: &Sight, from: Square) -> Option<Rect> {
    let on_screen = |point| point_of(&layout.context, sight, point);
    let (pawn, middle) = (
        on_screen(centre_of(from))?,
        on_screen(centre_of(from).with_z(0.0))?,
    );
    let (size, margin) = (
        Vec2::from(if layout.is_handheld {
            HANDHELD_SIZE
        } else {
            SIZE
        }),
        8.0,
    );
    // The pawn is two and a half squares from the middle, which gives the scale.
    let inward = (middle - pawn).normalized();
    let centre = pawn + inward * (size / 2.0 + vec2(1.0, 1.0) * 0.36 * pawn.distance(middle));
    let room = layout.board.shrink2(size / 2.0 + vec2(margin, margin));
    Some(Rect::from_center_size(
        centre.min(room.max).max(room.min),
        size,
    ))
}

fn piece_button(ui: &Ui, cell: Rect, id: CommonButton, piece: Piece) -> bool {
    let response = ui.interact(cell, ui.id().with(piece), Sense::click());
    let fill = if response.hovered() {
        accent(ui)
    } else {
        PLATE
    };
    ui.painter().rect_filled(cell, ROUNDING, fill);
    let (picture, name) = cell.split_top_bottom_at_y(cell.bottom() - 22.0);
    paint_figurine(ui, picture.shrink(2.0), piece, Color32::WHITE);
    ui.painter().text(
        name.center(),
        Align2::CENTER_CENTER,
        id.text(),
        Type::Small.strong(),
        Color32::BLACK,
    );
    clicked(ui, &response, &id)
}
