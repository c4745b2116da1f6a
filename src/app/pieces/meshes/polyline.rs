//! Chains of straight segments, and distances to them.

use bevy::math::Vec2;

pub(super) struct Polyline {
    points: Vec<Vec2>,
    low: Vec2,
    high: Vec2,
}

impl Polyline {
    pub(super) fn new(points: Vec<Vec2>) -> Self {
        Self {
            low: points.iter().copied().fold(Vec2::MAX, Vec2::min),
            high: points.iter().copied().fold(Vec2::MIN, Vec2::max),
            points,
        }
    }

    /// The polygon with these corners.
    pub(super) fn closed(mut corners: Vec<Vec2>) -> Self {
        corners.push(corners[0]);
        Self::new(corners)
    }

    pub(super) fn segments(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points.array_windows().map(|&[from, to]| (from, to))
    }

    /// Whether `point` is within `range` of the bounding box: a quick test to spare a slow one.
    pub(super) fn may_be_within(&self, range: f32, point: Vec2) -> bool {
        point.distance_squared(point.clamp(self.low, self.high)) <= range * range
    }

    /// The X of each place where the line crosses the level `y`.
    pub(super) fn crossings(&self, y: f32) -> impl Iterator<Item = f32> {
        self.segments()
            .filter(move |(from, to)| (from.y > y) != (to.y > y))
            .map(move |(from, to)| from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x))
    }

    /// The distance from `point` to a polygon, negative inside it.
    pub(super) fn signed_distance(&self, point: Vec2) -> f32 {
        let distance = (self.segments())
            .map(|(from, to)| distance_to_segment(point, from, to))
            .fold(f32::MAX, f32::min);
        distance * side(point.x, self.crossings(point.y))
    }
}

/// -1 if `x` is inside a polygon that has these crossings at its level, and 1 if it is outside.
pub(super) fn side(x: f32, crossings: impl Iterator<Item = f32>) -> f32 {
    let to_the_right = crossings.filter(|&crossing| crossing > x).count();
    if to_the_right % 2 == 1 { -1.0 } else { 1.0 }
}

/// The distance from `point` to the segment between two others, which may coincide.
pub(super) fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let (chord, offset) = (to - from, point - from);
    let along = offset.dot(chord) / chord.length_squared().max(f32::MIN_POSITIVE);
    (offset - chord * along.clamp(0.0, 1.0)).length()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distance_is_negative_inside_a_polygon() {
        let square = Polyline::closed(vec![Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]);
        assert_eq!(square.signed_distance(Vec2::new(0.25, 0.5)), -0.25);
        assert_eq!(square.signed_distance(Vec2::new(-2.0, 0.5)), 2.0);
    }
}
