//! Lays words over a film's frames. egui sets them as it does in the window, and its triangles are
//! filled in here, since a film has no panels.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, ColorImage, Context, LayerId, RawInput,
    epaint::{Primitive, Vertex},
};

use super::band::Band;
use crate::{
    app::{
        film::words::Words,
        scene::Theme,
        ui::{borrow_fonts_for, fonts, style},
    },
    options::Size,
};

pub struct Lettering {
    context: Context,
    screen: egui::Rect,
    accent: Color32,
    /// The words change seldom, so their picture is kept.
    set: (Option<Words>, ColorImage),
}

impl Lettering {
    /// `text` is all that may be said.
    pub fn new(size: Size, theme: &Theme, text: &str) -> Self {
        let context = Context::default();
        context.set_fonts(fonts());
        borrow_fonts_for(&context, text);
        // A soft edge would leave a seam between the band and the picture.
        context.tessellation_options_mut(|options| options.feathering = false);
        Self {
            context,
            screen: egui::Rect::from_min_size(
                default(),
                egui::vec2(size.width as f32, size.height as f32),
            ),
            accent: style::accent_of(theme),
            set: default(),
        }
    }

    /// What is left to the scene, in pixels.
    pub fn picture(&self) -> Rect {
        let corner = Band::of(self.screen).picture.max;
        Rect::new(0.0, 0.0, corner.x, corner.y)
    }

    pub fn lay_over(&mut self, pixels: &mut [[u8; 3]], words: &Words) {
        if self.set.0.as_ref() != Some(words) {
            self.set = (Some(words.clone()), self.draw(words));
        }
        for (pixel, &ink) in pixels
            .iter_mut()
            .zip(&self.set.1.pixels)
            .filter(|(_, ink)| ink.a() > 0)
        {
            let [red, green, blue, _] = Color32::from_rgb(pixel[0], pixel[1], pixel[2])
                .blend(ink)
                .to_array();
            *pixel = [red, green, blue];
        }
    }

    fn draw(&self, words: &Words) -> ColorImage {
        let input = RawInput {
            screen_rect: Some(self.screen),
            max_texture_side: Some(8192),
            ..default()
        };
        let mut output = self.context.run_ui(input, |ui| {
            let painter = ui.ctx().layer_painter(LayerId::background());
            Band::of(self.screen).paint(&painter, words, self.accent);
        });
        output.textures_delta.clear();
        let atlas = self.context.fonts(|fonts| fonts.image());
        let size = [self.screen.width(), self.screen.height()].map(|side| side as usize);
        let mut canvas = ColorImage::filled(size, Color32::TRANSPARENT);
        for clipped in self.context.tessellate(output.shapes, 1.0) {
            if let Primitive::Mesh(mesh) = clipped.primitive {
                for corners in mesh.triangles() {
                    fill(
                        &mut canvas,
                        corners.map(|index| mesh.vertices[index as usize]),
                        &atlas,
                    );
                }
            }
        }
        canvas
    }
}

fn fill(canvas: &mut ColorImage, corners: [Vertex; 3], atlas: &ColorImage) {
    let [a, b, c] = corners.map(|corner| Vec2::new(corner.pos.x, corner.pos.y));
    let size_of = |image: &ColorImage| Vec2::new(image.width() as f32, image.height() as f32);
    let (first, last) = (
        a.min(b).min(c).as_usizevec2(),
        a.max(b).max(c).ceil().min(size_of(canvas)).as_usizevec2(),
    );
    for (x, y) in (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| (x, y))) {
        // A little off the pixel's middle, which lies on the diagonal that two triangles share.
        let [a, b, c] =
            [a, b, c].map(|corner| corner - Vec2::new(x as f32 + 0.503, y as f32 + 0.491));
        let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let weights = areas / areas.element_sum();
        if weights.cmpge(Vec3::ZERO).all() {
            let mix = |part: fn(&Vertex) -> f32| weights.dot(corners.each_ref().map(part).into());
            let texel = (Vec2::new(mix(|it| it.uv.x), mix(|it| it.uv.y)) * size_of(atlas))
                .min(size_of(atlas) - 1.0);
            let [red, green, blue, _] = corners[0].color.to_array();
            let tint = Color32::from_rgba_premultiplied(
                red,
                green,
                blue,
                mix(|it| it.color.a().into()).round() as u8,
            );
            canvas[(x, y)] =
                canvas[(x, y)].blend(tint * atlas[(texel.x as usize, texel.y as usize)]);
        }
    }
}
