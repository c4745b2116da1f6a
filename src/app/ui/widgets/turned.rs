//! Drawing upside down, for the player across the table.

use std::{f32::consts::PI, sync::Arc};

use bevy_egui::egui::{Pos2, Rect, Shape, Ui, emath::Rot2, layers::ShapeIdx};

/// Gives all that `paint` draws half a turn about a point. What takes clicks stays where it was, so
/// a button is turned about its own centre.
pub fn turned<T>(ui: &mut Ui, about: Pos2, paint: impl FnOnce(&mut Ui) -> T) -> T {
    let (context, layer) = (ui.ctx().clone(), ui.layer_id());
    let first = context.graphics_mut(|all| all.entry(layer).next_idx());
    let result = paint(ui);
    context.graphics_mut(|all| {
        let shapes = all.entry(layer);
        for index in first.0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |it| {
                it.clip_rect = opposite_rect(it.clip_rect, about);
                turn(&mut it.shape, about);
            });
        }
    });
    result
}

fn opposite(point: Pos2, about: Pos2) -> Pos2 {
    about - (point - about)
}

pub fn opposite_rect(rect: Rect, about: Pos2) -> Rect {
    Rect::from_min_max(opposite(rect.max, about), opposite(rect.min, about))
}

/// Only the kinds of shape that cards and buttons are made of.
fn turn(shape: &mut Shape, about: Pos2) {
    match shape {
        Shape::Vec(parts) => parts.iter_mut().for_each(|part| turn(part, about)),
        Shape::Rect(it) => it.rect = opposite_rect(it.rect, about),
        Shape::Circle(it) => it.center = opposite(it.center, about),
        Shape::Text(it) => (it.pos, it.angle) = (opposite(it.pos, about), it.angle + PI),
        Shape::Mesh(it) => Arc::make_mut(it).rotate(Rot2::from_angle(PI), about),
        _ => {}
    }
}
