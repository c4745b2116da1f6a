//! A choice among pictures.

use bevy_egui::egui::{
    Align2, ColorImage, Image, Sense, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui,
    accesskit::Toggled,
};

use crate::{
    app::ui::{
        style::{CARD, HOVERED, MUTED, ROUNDING, TEXT},
        typography::Type,
        widgets::{ButtonId, Named, cells, clicked, next_strip, remembered, write},
    },
    embedded::LOOKS,
};

const IN_A_ROW: usize = 3;
/// Height for each unit of width.
const SHAPE: f32 = 128.0 / 176.0;
const NAME_HEIGHT: f32 = 24.0;

pub struct Look<T> {
    pub id: Named,
    /// In `assets/looks`. A look that has no picture there shows only its name.
    pub file: String,
    pub value: T,
}

/// Returns another value when it is clicked.
pub fn choose_look<T: PartialEq + Copy>(ui: &mut Ui, current: T, looks: &[Look<T>]) -> Option<T> {
    let mut chosen = None;
    for row in looks.chunks(IN_A_ROW) {
        let height = (SHAPE * (ui.available_width() - 16.0) / IN_A_ROW as f32).round();
        for (cell, look) in cells(next_strip(ui, height + NAME_HEIGHT), IN_A_ROW).zip(row) {
            let response = ui.interact(cell, ui.id().with(&look.file), Sense::click());
            let (picture, name) = cell.split_top_bottom_at_y(cell.top() + height);
            ui.painter().rect_filled(picture, ROUNDING, CARD);
            if let Some(texture) = remembered(ui, &look.file, (), || load(ui, &look.file)) {
                Image::new(&texture)
                    .corner_radius(ROUNDING)
                    .paint_at(ui, picture);
            }
            let is_current = look.value == current;
            let (outline, font, ink) = match (is_current, response.hovered()) {
                (true, _) => (Stroke::new(2.0, TEXT), Type::Small.strong(), TEXT),
                (false, true) => (Stroke::new(2.0, HOVERED), Type::Small.regular(), TEXT),
                (false, false) => (Stroke::NONE, Type::Small.regular(), MUTED),
            };
            (ui.painter()).rect_stroke(picture, ROUNDING, outline, StrokeKind::Inside);
            write(ui, name, Align2::CENTER_CENTER, &look.id.text(), font, ink);
            if clicked(ui, &response, &look.id) && !is_current {
                chosen = Some(look.value);
            }
            let toggled = Toggled::from(is_current);
            (ui.ctx()).accesskit_node_builder(response.id, |node| node.set_toggled(toggled));
        }
    }
    chosen
}

fn load(ui: &Ui, file: &str) -> Option<TextureHandle> {
    let png = LOOKS.iter().find(|picture| picture.name == file)?.bytes;
    let image = image::load_from_memory(png).ok()?.into_rgb8();
    let size = [image.width(), image.height()].map(|side| side as usize);
    let image = ColorImage::from_rgb(size, &image);
    Some(ui.ctx().load_texture(file, image, TextureOptions::LINEAR))
}
