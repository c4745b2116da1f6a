//! Bakes ambient occlusion by lighting a shape from all round, with a depth map for each light.

use std::f32::consts::PI;

use bevy::{
    math::{Mat3, Vec2, Vec3},
    prelude::*,
};

use super::{detail::Detail, shape::Shape};

/// Darkens each vertex by the share of its sky that the shape itself hides.
pub(super) fn bake(shape: &mut Shape, detail: Detail) {
    let (lights, texel) = detail.choose((40, 0.014), (96, 0.007));
    let mut lit = vec![0.0; shape.positions.len()];
    let mut sky = vec![0.0; shape.positions.len()];
    for light in directions(lights) {
        let map = DepthMap::render(shape, light, texel);
        for (index, (&position, &normal)) in shape.positions.iter().zip(&shape.normals).enumerate()
        {
            let facing = normal.dot(light);
            if facing > 0.0 {
                sky[index] += facing;
                // Lifted clear of its own surface, which would otherwise shadow it.
                lit[index] += facing * map.light_at(position + normal * texel * 1.2);
            }
        }
    }
    let open: Vec<_> = lit.iter().zip(sky).map(|(lit, sky)| lit / sky).collect();
    let open = blurred(shape, &open, 3.0 * texel);
    for (occlusion, open) in shape.occlusion.iter_mut().zip(open) {
        *occlusion *= open.min(1.0);
    }
}

/// Averages each vertex's value with those of its neighbours within `reach`, which hides the
/// grain of the depth maps.
fn blurred(shape: &Shape, values: &[f32], reach: f32) -> Vec<f32> {
    let mut sums = values.to_vec();
    let mut weights = vec![1.0; values.len()];
    for [a, b, c] in shape.triangles() {
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let gap = shape.positions[from].distance(shape.positions[to]);
            let alike = shape.normals[from].dot(shape.normals[to]);
            let weight = (1.0 - gap / reach).max(0.0) * alike.max(0.0);
            sums[from] += weight * values[to];
            weights[from] += weight;
        }
    }
    sums.iter()
        .zip(weights)
        .map(|(sum, weight)| sum / weight)
        .collect()
}

/// Directions spread evenly over the sphere, along a Fibonacci spiral.
fn directions(count: usize) -> impl Iterator<Item = Vec3> {
    let golden_angle = PI * (3.0 - 5f32.sqrt());
    (0..count).map(move |index| {
        let y = 1.0 - (2 * index + 1) as f32 / count as f32;
        let around = Vec2::from_angle(golden_angle * index as f32) * (1.0 - y * y).sqrt();
        Vec3::new(around.x, y, around.y)
    })
}

/// How near to a distant light the shape comes, along each of a grid of rays.
struct DepthMap {
    /// Into texels, with Z toward the light.
    view: Mat3,
    origin: Vec3,
    width: usize,
    nearest: Vec<f32>,
}

impl DepthMap {
    /// Texels round the shape, for look-ups from points that are lifted off it.
    const MARGIN: f32 = 3.0;

    fn render(shape: &Shape, light: Vec3, texel: f32) -> Self {
        let right = Vec3::Y.cross(light).normalize();
        let view = Mat3::from_cols(right, light.cross(right), light).transpose() / texel;
        let seen: Vec<_> = shape.positions.iter().map(|&point| view * point).collect();
        let origin = seen.iter().copied().fold(Vec3::MAX, Vec3::min) - Self::MARGIN;
        let end = seen.iter().copied().fold(Vec3::MIN, Vec3::max) + Self::MARGIN;
        let size = (end - origin).ceil().as_usizevec3();
        let mut map = Self {
            view,
            origin,
            width: size.x,
            nearest: vec![0.0; size.x * size.y],
        };
        for triangle in shape.triangles() {
            map.draw(triangle.map(|index| seen[index] - origin));
        }
        map
    }

    fn draw(&mut self, [a, b, c]: [Vec3; 3]) {
        let area = (b - a).xy().perp_dot((c - a).xy());
        if area <= 0.0 {
            return;
        }
        let first = a.min(b).min(c).xy().as_usizevec2() + 1;
        let last = a.max(b).max(c).xy().as_usizevec2();
        let depths = Vec3::new(a.z, b.z, c.z) / area;
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let [a, b, c] = [a, b, c].map(|corner| corner.xy() - Vec2::new(x as f32, y as f32));
                let weights = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
                if weights.cmpge(Vec3::ZERO).all() {
                    let nearest = &mut self.nearest[y * self.width + x];
                    *nearest = nearest.max(weights.dot(depths));
                }
            }
        }
    }

    /// The share of the light that reaches `point`, filtered over four texels.
    fn light_at(&self, point: Vec3) -> f32 {
        let seen = self.view * point - self.origin;
        let texel = seen.xy().as_usizevec2();
        let within = seen.xy() - texel.as_vec2();
        let row = |y: usize| {
            let lit = |x: usize| f32::from(self.nearest[y * self.width + x] <= seen.z);
            lit(texel.x) * (1.0 - within.x) + lit(texel.x + 1) * within.x
        };
        row(texel.y) * (1.0 - within.y) + row(texel.y + 1) * within.y
    }
}
