//! Paints a theme's room all the way round, in light that may be brighter than white.

use bevy::prelude::*;

use crate::app::scene::{
    materials::{scatter, smoothstep},
    theme::{Form, RoomShape, Theme},
};

/// Bearings run across it from -180 degrees, and elevations down it.
pub struct Panorama {
    pub size: UVec2,
    pub texels: Vec<Vec3>,
    /// The elevation of its top edge. It reaches as far below the horizon.
    reach: f32,
}

/// One copy of a shape.
struct Stamp<'a> {
    shape: &'a RoomShape,
    centre: Vec2,
    half_size: Vec2,
    /// Where among the shape's colours it lies, unless they run from its foot to its top.
    pick: Option<f32>,
    glow: f32,
}

impl Panorama {
    pub fn of(theme: &Theme, width: u32, reach: f32) -> Self {
        let size = UVec2::new(width, (width as f32 * reach / 180.0) as u32);
        let texels = vec![theme.backdrop.rgb(); size.element_product() as usize];
        let mut panorama = Self {
            size,
            texels,
            reach,
        };
        theme.room.iter().for_each(|shape| panorama.paint(shape));
        panorama
    }

    pub fn paint(&mut self, shape: &RoomShape) {
        let [columns, rows] = shape.repeat.map(i32::from);
        for cell in (0..columns * rows).map(|index| IVec2::new(index % columns, index / columns)) {
            self.stamp(&Stamp::of(shape, cell));
        }
    }

    fn degrees_per_texel(&self) -> f32 {
        360.0 / self.size.x as f32
    }

    pub fn angles_of(&self, cell: IVec2) -> Vec2 {
        let from_corner = (cell.as_vec2() + 0.5) * self.degrees_per_texel();
        Vec2::new(from_corner.x - 180.0, self.reach - from_corner.y)
    }

    fn place_of(&self, angles: Vec2) -> Vec2 {
        Vec2::new(angles.x + 180.0, self.reach - angles.y) / self.degrees_per_texel()
    }

    fn index_of(&self, cell: IVec2) -> usize {
        let size = self.size.as_ivec2();
        (cell.y.clamp(0, size.y - 1) * size.x + cell.x.rem_euclid(size.x)) as usize
    }

    pub fn toward(&self, direction: Vec3) -> Vec3 {
        let radians = Vec2::new(
            direction.x.atan2(-direction.z),
            direction.y.clamp(-1.0, 1.0).asin(),
        );
        self.texels[self.index_of(self.place_of(radians.map(f32::to_degrees)).as_ivec2())]
    }

    fn stamp(&mut self, stamp: &Stamp) {
        let (middle, edge) = (self.place_of(stamp.centre), self.degrees_per_texel());
        let reach = stamp.half_size / edge + 1.0;
        let (first, last) = ((middle - reach).as_ivec2(), (middle + reach).as_ivec2());
        for y in first.y.max(0)..=last.y.min(self.size.y as i32 - 1) {
            let rise = self.angles_of(IVec2::new(0, y)).y - stamp.centre.y;
            let (color, opacity) = stamp.color_at(rise);
            for cell in (first.x..=last.x).map(|x| IVec2::new(x, y)) {
                let cover = opacity * stamp.cover(self.angles_of(cell) - stamp.centre, edge);
                let index = self.index_of(cell);
                let texel = &mut self.texels[index];
                *texel = match stamp.shape.form {
                    Form::Haze => *texel + color * cover,
                    Form::Light => *texel * (1.0 + color * cover),
                    Form::Box | Form::Oval | Form::Arch => texel.lerp(color, cover),
                };
            }
        }
    }

    /// As a lens does it: each point becomes a disc of so many degrees' radius.
    pub fn out_of_focus(&self, degrees: f32) -> Self {
        let (radius, size) = (degrees / self.degrees_per_texel(), self.size.as_ivec2());
        let mut texels = vec![Vec3::ZERO; self.texels.len()];
        let mut count = 0.0;
        for rise in -(radius as i32)..=radius as i32 {
            let half = ((radius + 0.3).powi(2) - (rise * rise) as f32).sqrt() as i32;
            count += (2 * half + 1) as f32;
            for (y, row) in (0..).zip(texels.chunks_exact_mut(size.x as usize)) {
                let start = self.index_of(IVec2::new(0, y + rise));
                let source = &self.texels[start..start + row.len()];
                let from = |x: i32| source.iter().cycle().skip(x.rem_euclid(size.x) as usize);
                // The sum along one chord of the disc, as it slides by.
                let mut chord: Vec3 = from(-half).take(2 * half as usize + 1).sum();
                for (sum, (gained, lost)) in row.iter_mut().zip(from(half + 1).zip(from(-half))) {
                    *sum += chord;
                    chord += gained - lost;
                }
            }
        }
        texels
            .iter_mut()
            .for_each(|sum| *sum = sum.max(Vec3::ZERO) / count);
        Self { texels, ..*self }
    }
}

impl<'a> Stamp<'a> {
    fn of(shape: &'a RoomShape, cell: IVec2) -> Self {
        let seed = cell + 31 * Vec2::from(shape.at).as_ivec2();
        let chance = |draw: i32| scatter(seed + IVec2::new(977, 131) * draw);
        let size = Vec2::from(shape.size);
        // A copy that is shorter keeps its foot, as a book or a tree does.
        let lost = size.y * 0.45 * shape.vary * chance(1);
        let aside = shape.step[0] * 0.7 * shape.vary * (chance(2) - 0.5);
        let place = Vec2::from(shape.at) + cell.as_vec2() * Vec2::from(shape.step);
        Self {
            shape,
            centre: place + Vec2::new(aside, -lost / 2.0),
            half_size: (size - Vec2::Y * lost) / 2.0,
            pick: (shape.vary > 0.0).then(|| chance(3)),
            glow: shape.glow * (1.0 - 0.7 * shape.vary * chance(4)),
        }
    }

    /// With its opacity.
    fn color_at(&self, rise: f32) -> (Vec3, f32) {
        let share = self.pick.unwrap_or(0.5 + 0.5 * rise / self.half_size.y);
        let colors = &self.shape.colors;
        let last = colors.len().saturating_sub(1);
        let along = share.clamp(0.0, 1.0) * last as f32;
        let [below, above] = [0, 1].map(|next| {
            let color = colors.get((along as usize + next).min(last));
            color.map_or(Srgba::NONE, |color| color.0)
        });
        let color = LinearRgba::from(below.mix(&above, along.fract()));
        (color.to_vec3() * self.glow, color.alpha)
    }

    /// How much of a texel, which is `edge` degrees wide, it covers.
    fn cover(&self, offset: Vec2, edge: f32) -> f32 {
        let inside = |depth: f32| (0.5 + depth / edge).clamp(0.0, 1.0);
        let to_sides = self.half_size - offset.abs();
        let in_box = inside(to_sides.x + edge / 2.0) * inside(to_sides.y);
        let from_middle = (offset / self.half_size).length();
        match self.shape.form {
            Form::Box => in_box,
            Form::Oval => inside((1.0 - from_middle) * self.half_size.min_element()),
            Form::Arch => {
                let radius = 0.84 * self.half_size.x;
                let spring = self.half_size.y - 1.2 * radius;
                in_box * inside(Vec2::new(offset.x, (offset.y - spring).max(0.0)).length() - radius)
            }
            Form::Haze | Form::Light => smoothstep(1.0, 0.0, from_middle).powi(2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::scene::theme::{Hex, direction_of};

    fn with_a_lamp_at(at: [f32; 2]) -> Panorama {
        let mut panorama = Panorama::of(&Theme::all()[0], 360, 90.0);
        panorama.texels.fill(Vec3::ZERO);
        panorama.paint(&RoomShape {
            at,
            size: [6.0, 6.0],
            colors: vec![Hex(Srgba::WHITE)],
            ..default()
        });
        panorama
    }

    #[test]
    fn a_shape_is_seen_where_it_was_put_even_across_the_seam() {
        for at in [[90.0, 20.0], [180.0, -10.0], [400.0, 0.0]] {
            let panorama = with_a_lamp_at(at);
            let seen = |aside: f32| {
                panorama
                    .toward(direction_of(Vec2::from(at) + Vec2::X * aside))
                    .x
            };
            assert_eq!(
                [-5.5, -1.5, 1.5, 5.5].map(seen),
                [0.0, 1.0, 1.0, 0.0],
                "{at:?}"
            );
        }
    }

    #[test]
    fn blurring_spreads_the_light_and_loses_none() {
        let sharp = with_a_lamp_at([179.0, 0.0]);
        let blurred = sharp.out_of_focus(5.0);
        let [before, after] = [&sharp, &blurred].map(|it| it.texels.iter().sum::<Vec3>().x);
        assert!((after / before - 1.0).abs() < 0.01);
        assert!(blurred.toward(direction_of(Vec2::new(185.0, 0.0))).x > 0.05);
    }
}
