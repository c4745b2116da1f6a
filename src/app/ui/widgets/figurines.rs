//! The set's figurines as pictures in a panel.

use bevy_egui::egui::{
    Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, emath::GuiRounding, pos2,
};
use shakmaty::Piece;

use crate::app::pieces::meshes::figurine;

/// Sizes are rounded to this, so that resizing the window does not draw a set for every pixel.
const SIZE_STEP: f32 = 4.0;

/// Each is drawn once at the size it is shown at, since its outline has a least width in pixels.
pub fn paint_figurine(ui: &Ui, rect: Rect, piece: Piece, tint: Color32) {
    let scale = ui.pixels_per_point();
    let side = (rect.height() * scale / SIZE_STEP).round().max(1.0) * SIZE_STEP;
    let id = Id::new(("figurine", piece, side as u32));
    let texture = ui
        .data(|data| data.get_temp::<TextureHandle>(id))
        .unwrap_or_else(|| {
            let texels = figurine(piece.role, piece.color, side as u32);
            let image = ColorImage::from_rgba_unmultiplied([side as usize; 2], &texels);
            let texture = ui
                .ctx()
                .load_texture("figurine", image, TextureOptions::LINEAR);
            ui.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        });
    let shown = Rect::from_center_size(
        rect.center().round_to_pixels(scale),
        [side / scale; 2].into(),
    );
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), shown, whole, tint);
}
