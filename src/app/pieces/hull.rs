//! The space that each piece takes up, as a stack of discs measured from its mesh.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use shakmaty::ByRole;

use super::{
    meshes::{Detail, Shape},
    piece::Figure,
    sets::{BySet, shapes},
};

const DISC_THICKNESS: f32 = 0.04;
const RIM_POINTS: u32 = 24;

#[derive(Debug)]
pub struct Hull {
    /// The radius of each disc, from the base up.
    radii: Vec<f32>,
    pub height: f32,
    /// The largest of the radii.
    pub reach: f32,
}

impl Hull {
    pub fn of(Figure { set, role }: Figure) -> &'static Self {
        static HULLS: BySet<ByRole<Hull>> = BySet::new();
        let measure = || shapes(set, Detail::Light).as_ref().map(Self::around);
        HULLS.get_or_make(set, measure).get(role)
    }

    fn around(shape: &Shape) -> Self {
        let height = shape.positions.iter().fold(0.0, |top, p| p.y.max(top));
        let mut radii = vec![0.0_f32; (height / DISC_THICKNESS) as usize + 1];
        for triangle in shape.indices.chunks_exact(3) {
            for corner in 0..3 {
                let [a, b] =
                    [corner, (corner + 1) % 3].map(|i| shape.positions[triangle[i] as usize]);
                // A long edge crosses discs that hold neither of its ends.
                let steps = (4.0 * (a.y - b.y).abs() / DISC_THICKNESS) as u32 + 1;
                for point in (0..steps).map(|step| a.lerp(b, step as f32 / steps as f32)) {
                    let radius = &mut radii[(point.y / DISC_THICKNESS) as usize];
                    *radius = radius.max(point.xz().length());
                }
            }
        }
        let reach = radii.iter().copied().fold(0.0, f32::max);
        Self {
            radii,
            height,
            reach,
        }
    }

    pub fn base_radius(&self) -> f32 {
        self.radii[0]
    }

    /// How far it has tipped when its head meets the board, in radians.
    pub fn lying_angle(&self) -> f32 {
        let upper = self
            .discs()
            .filter(|&(height, _)| height > self.height / 2.0);
        let angles = upper.map(|(height, radius)| height.atan2(radius - self.base_radius()));
        angles.fold(PI, f32::min)
    }

    /// The height and radius of each disc.
    pub fn discs(&self) -> impl Iterator<Item = (f32, f32)> + '_ {
        let height_of = |index: usize| (index as f32 + 0.5) * DISC_THICKNESS;
        (self.radii.iter().enumerate()).map(move |(index, &radius)| (height_of(index), radius))
    }

    fn contains(&self, point: Vec3, margin: f32) -> bool {
        let disc = (point.y / DISC_THICKNESS) as usize;
        (-margin..self.height + margin).contains(&point.y)
            && point.xz().length() < self.radii[disc.min(self.radii.len() - 1)] + margin
    }
}

/// A hull somewhere in the scene.
#[derive(Debug, Clone, Copy)]
pub struct Body {
    pub hull: &'static Hull,
    pub pose: Transform,
}

impl Body {
    pub fn new(figure: Figure, pose: Transform) -> Self {
        Self {
            hull: Hull::of(figure),
            pose,
        }
    }

    /// Whether the two come closer than `margin`.
    pub fn touches(&self, other: &Self, margin: f32) -> bool {
        let ((centre, radius), (other_centre, other_radius)) = (self.bounds(), other.bounds());
        centre.distance(other_centre) < radius + other_radius + margin
            && (self.pokes_into(other, margin) || other.pokes_into(self, margin))
    }

    /// Whether it stands between `point` and an eye.
    pub fn hides(&self, point: Vec3, eye: Vec3) -> bool {
        let (centre, radius) = self.bounds();
        let sight = (eye - point).normalize();
        let nearest = (centre - point).dot(sight);
        if centre.distance(point + sight * nearest) > radius {
            return false;
        }
        let to_local = self.pose.compute_affine().inverse();
        let steps = (2.0 * radius / DISC_THICKNESS) as u32;
        (0..=steps)
            .map(|step| nearest - radius + step as f32 * DISC_THICKNESS)
            .filter(|along| (0.0..point.distance(eye)).contains(along))
            .any(|along| {
                (self.hull).contains(to_local.transform_point3(point + sight * along), 0.0)
            })
    }

    /// A sphere around it.
    fn bounds(&self) -> (Vec3, f32) {
        let half_height = self.hull.height / 2.0;
        (
            self.pose.transform_point(Vec3::Y * half_height),
            half_height.hypot(self.hull.reach) * self.pose.scale.y,
        )
    }

    fn pokes_into(&self, other: &Self, margin: f32) -> bool {
        let to_other = other.pose.compute_affine().inverse() * self.pose.compute_affine();
        let relative_scale = self.pose.scale.y / other.pose.scale.y;
        self.hull.discs().any(|(height, radius)| {
            let centre = to_other.transform_point3(Vec3::Y * height);
            let in_reach =
                centre.xz().length() < radius * relative_scale + other.hull.reach + margin;
            in_reach
                && (0..RIM_POINTS).any(|step| {
                    let rim = radius * Vec2::from_angle(TAU * step as f32 / RIM_POINTS as f32);
                    let point = to_other.transform_point3(Vec3::new(rim.x, height, rim.y));
                    other.hull.contains(point, margin)
                })
        })
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Role;

    use super::*;
    use crate::storage::PieceSet;

    fn staunton(role: Role) -> Figure {
        let set = PieceSet::Staunton;
        Figure { set, role }
    }

    #[test]
    fn the_full_meshes_fit_in_the_hulls_of_the_light_ones() {
        for set in PieceSet::ALL {
            for role in Role::ALL {
                let hull = Hull::of(Figure { set, role });
                for &point in &shapes(set, Detail::Full).get(role).positions {
                    let near = |rise| hull.contains(point + Vec3::Y * rise, 0.02);
                    assert!(
                        [0.0, -0.02, 0.02].into_iter().any(near),
                        "{set:?} {role:?} {point}"
                    );
                }
            }
        }
    }

    #[test]
    fn neighbours_are_apart_and_a_shared_square_is_not() {
        let at = |role, x, y| Body::new(staunton(role), Transform::from_xyz(x, y, 0.0));
        let king = at(Role::King, 0.0, 0.0);
        assert!(!king.touches(&at(Role::Queen, 1.0, 0.0), 0.05));
        assert!(!king.touches(&at(Role::Queen, 0.0, 1.75), 0.05));
        assert!(king.touches(&at(Role::Pawn, 0.5, 0.0), 0.0));
        assert!(king.touches(&at(Role::Queen, 0.0, 1.6), 0.0));
    }

    #[test]
    fn a_king_hides_the_square_behind_it_and_not_the_one_beside_it() {
        let king = Body::new(staunton(Role::King), Transform::IDENTITY);
        let eye = Vec3::new(0.0, 15.0, 12.0);
        assert!(king.hides(Vec3::NEG_Z, eye));
        assert!(!king.hides(Vec3::X, eye));
    }
}
