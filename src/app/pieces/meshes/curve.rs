//! Plane curves, written as the points that they pass through.

use bevy::math::Vec2;
use serde::Deserialize;

/// A smooth curve through knots. Two knots give a line, and knots on a circle give its arc.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Vec<[f32; 2]>")]
pub(super) struct Curve {
    spans: Vec<Span>,
}

/// Curves that meet at corners. Each is written without its first knot, which is the last knot
/// of the one before.
#[derive(Deserialize)]
#[serde(try_from = "Vec<Vec<[f32; 2]>>")]
pub(super) struct Path {
    pub(super) curves: Vec<Curve>,
}

/// A point of a curve, and the unit direction in which the curve runs there.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) point: Vec2,
    pub(super) tangent: Vec2,
}

/// How closely chords follow a curve.
#[derive(Clone, Copy)]
pub(super) struct Tolerance {
    /// The widest gap between a chord and the curve.
    pub(super) gap: f32,
    /// The most that the curve turns along one chord, in radians.
    pub(super) turn: f32,
    /// The longest chord.
    pub(super) length: f32,
}

#[derive(Debug, thiserror::Error)]
#[error("a curve needs two knots or more, each apart from the one before")]
pub(super) struct TooFewKnots;

/// A cubic Bézier curve between two knots.
#[derive(Clone)]
struct Span([Vec2; 4]);

impl Tolerance {
    /// Limits the gap, and leaves straight stretches whole.
    pub(super) const fn gap(gap: f32) -> Self {
        Self {
            gap,
            turn: 1.0,
            length: f32::INFINITY,
        }
    }

    /// The share of a chord that the short stretch between two samples uses up.
    fn chords(self, from: Sample, to: Sample) -> f32 {
        let length = from.point.distance(to.point);
        let turn = from.tangent.distance(to.tangent);
        (length * turn / (8.0 * self.gap))
            .sqrt()
            .max(turn / self.turn)
            .max(length / self.length)
    }
}

impl Sample {
    /// The outward normal of an outline that runs counter-clockwise.
    pub(super) fn normal(self) -> Vec2 {
        -self.tangent.perp()
    }
}

impl Curve {
    /// The curve through `knots`. It closes smoothly if the last knot is the first.
    pub(super) fn through(knots: &[Vec2]) -> Self {
        let spans = knots
            .array_windows()
            .zip(tangents(knots).array_windows())
            .map(|(&knots, &tangents)| Span::between(knots, tangents))
            .collect();
        Self { spans }
    }

    /// The sample at `fraction` of the way, counted in knots.
    pub(super) fn at(&self, fraction: f32) -> Sample {
        let along = fraction * self.spans.len() as f32;
        let index = (along as usize).min(self.spans.len() - 1);
        self.spans[index].at(along - index as f32)
    }

    /// The fewest samples that keep to `tolerance`, both ends among them.
    pub(super) fn samples(&self, tolerance: Tolerance) -> Vec<Sample> {
        const STEPS_PER_SPAN: usize = 8;
        let steps = self.spans.len() * STEPS_PER_SPAN;
        let at_step = |step: f32| self.at(step / steps as f32);
        let mut chords_to = vec![0.0];
        for step in 0..steps {
            let chords = tolerance.chords(at_step(step as f32), at_step(step as f32 + 1.0));
            chords_to.push(chords_to[step] + chords);
        }
        let total = chords_to[steps];
        let count = total.round().max(1.0) as usize;
        let inner = (1..count).map(|index| {
            let wanted = total * index as f32 / count as f32;
            let step = chords_to.partition_point(|&chords| chords <= wanted) - 1;
            let rest = (wanted - chords_to[step]) / (chords_to[step + 1] - chords_to[step]);
            at_step(step as f32 + rest)
        });
        let ends = [self.at(0.0), self.at(1.0)];
        [ends[0]]
            .into_iter()
            .chain(inner)
            .chain([ends[1]])
            .collect()
    }

    /// The points of [`Self::samples`].
    pub(super) fn points(&self, tolerance: Tolerance) -> Vec<Vec2> {
        let samples = self.samples(tolerance);
        samples.iter().map(|sample| sample.point).collect()
    }
}

impl Path {
    /// Samples along the whole path, with two at each corner: one for either side, drawn back
    /// from it by `bevel`.
    pub(super) fn samples(&self, tolerance: Tolerance, bevel: f32) -> Vec<Sample> {
        let mut samples: Vec<Sample> = Vec::new();
        for curve in &self.curves {
            let mut next = curve.samples(tolerance);
            if let [.., before, corner] = &mut samples[..] {
                draw_back(corner, before.point, bevel);
                let after = next[1].point;
                draw_back(&mut next[0], after, bevel);
            }
            samples.extend(next);
        }
        samples
    }

    /// The corners of a polygon that follows the path.
    pub(super) fn points(&self, tolerance: Tolerance) -> Vec<Vec2> {
        let along = |curve: &Curve| curve.points(tolerance);
        let mut points: Vec<_> = self.curves.iter().flat_map(along).collect();
        points.dedup();
        points
    }
}

impl TryFrom<Vec<[f32; 2]>> for Curve {
    type Error = TooFewKnots;

    fn try_from(knots: Vec<[f32; 2]>) -> Result<Self, TooFewKnots> {
        if knots.len() < 2 || knots.array_windows().any(|[a, b]| a == b) {
            return Err(TooFewKnots);
        }
        let knots: Vec<_> = knots.into_iter().map(Vec2::from).collect();
        Ok(Self::through(&knots))
    }
}

impl TryFrom<Vec<Vec<[f32; 2]>>> for Path {
    type Error = TooFewKnots;

    fn try_from(runs: Vec<Vec<[f32; 2]>>) -> Result<Self, TooFewKnots> {
        let mut corner = None;
        let curves = runs.into_iter().map(|run| {
            let knots: Vec<_> = corner.into_iter().chain(run).collect();
            corner = knots.last().copied();
            Curve::try_from(knots)
        });
        let curves = curves.collect::<Result<_, _>>()?;
        Ok(Self { curves })
    }
}

impl Span {
    fn between([from, to]: [Vec2; 2], [leaving, arriving]: [Vec2; 2]) -> Self {
        let chord = to - from;
        // Handles of this length make the cubic that is nearest to a circular arc.
        let handle = |tangent: Vec2| {
            tangent * chord.length() / (1.5 * (1.0 + tangent.dot(chord.normalize())))
        };
        Self([from, from + handle(leaving), to - handle(arriving), to])
    }

    fn at(&self, t: f32) -> Sample {
        let mix = |from: Vec2, to: Vec2| from * (1.0 - t) + to * t;
        let [a, b, c, d] = self.0;
        let (early, late) = (mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
        Sample {
            point: mix(early, late),
            tangent: (late - early).normalize(),
        }
    }
}

/// The direction at each knot: that of the circle through it and its neighbours.
fn tangents(knots: &[Vec2]) -> Vec<Vec2> {
    let on_circle = |&[before, knot, after]: &[Vec2; 3]| {
        let (arriving, leaving) = (knot - before, after - knot);
        (arriving / arriving.length_squared() + leaving / leaving.length_squared()).normalize()
    };
    let mirrored = |tangent: Vec2, chord: Vec2| -tangent.reflect(chord.normalize());
    let inner: Vec<_> = knots.array_windows().map(on_circle).collect();
    let last = knots.len() - 1;
    let (start, end) = if inner.is_empty() {
        let direction = (knots[1] - knots[0]).normalize();
        (direction, direction)
    } else if knots[0] == knots[last] {
        let seam = on_circle(&[knots[last - 1], knots[0], knots[1]]);
        (seam, seam)
    } else {
        (
            mirrored(inner[0], knots[1] - knots[0]),
            mirrored(inner[last - 2], knots[last] - knots[last - 1]),
        )
    };
    [start].into_iter().chain(inner).chain([end]).collect()
}

fn draw_back(corner: &mut Sample, neighbour: Vec2, bevel: f32) {
    let chord = neighbour - corner.point;
    corner.point += chord * (bevel / chord.length()).min(0.4);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn knots_on_a_circle_give_its_arc() {
        let arc = Curve::through(&[0.0, 0.9, 2.4].map(Vec2::from_angle));
        for sample in arc.samples(Tolerance::gap(0.001)) {
            assert!((sample.point.length() - 1.0).abs() < 0.001);
            assert!(sample.normal().abs_diff_eq(sample.point, 0.01));
        }
    }

    #[test]
    fn a_repeated_knot_is_refused() {
        assert!(Curve::try_from(vec![[0.0, 1.0], [0.0, 1.0]]).is_err());
    }
}
