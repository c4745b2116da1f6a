//! Decides what each frame draws of the scene: the damage, another sample, or nothing.

use std::time::Duration;

use bevy::{
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    light::SimulationLightSystems,
    prelude::*,
    render::{
        camera::TemporalJitter,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
    },
};

use super::{
    damage::{Changes, Damage, union},
    half_resolution::HalfResolution,
    readiness::WholeFrames,
};
use crate::app::{
    common::{Activity, WindowHidden},
    scene::{room::Lamp, sample::Sample, scenery::Scenery},
};

/// More would be lost in the kept picture's eight bits.
const SAMPLES: u32 = 12;
/// Since the last change. A pointer that is still on its way does not wait for samples, and a slow
/// machine makes do with fewer.
const REFINING: [Duration; 2] = [Duration::from_millis(120), Duration::from_millis(1800)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>()
        .add_plugins(ExtractResourcePlugin::<Redraw>::default())
        .add_systems(
            PostUpdate,
            (plan_frame, take_sample)
                .chain()
                .after(TransformSystems::Propagate)
                .after(CameraUpdateSystems)
                .after(VisibilitySystems::CalculateBounds)
                .after(VisibilitySystems::VisibilityPropagate)
                .before(SimulationLightSystems::UpdateDirectionalLightCascades),
        );
}

#[derive(Resource, ExtractResource, Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Redraw {
    /// All of it, and there is no point in keeping it.
    #[default]
    Passing,
    /// A rectangle, which is blended with so many samples of it that are kept already.
    Part(URect, u32),
    Nothing,
}

/// The part of the kept picture that is still being improved.
#[derive(Debug, Default)]
struct Refinement {
    rough: Option<URect>,
    samples: u32,
    changed: Duration,
}

impl Refinement {
    fn next(&mut self, damage: Damage, is_moving: bool, now: Duration) -> Redraw {
        if damage.rough.is_some() {
            (self.rough, self.samples) = (union(self.rough, damage.rough), 1);
        }
        if damage.rough.is_some() || is_moving {
            self.changed = now;
        }
        if self.samples >= SAMPLES || now > self.changed + REFINING[1] && self.samples > 1 {
            self.rough = None;
        }
        match (damage.area, self.rough) {
            (Some(area), _) => Redraw::Part(area, 0),
            (None, Some(rough)) if now >= self.changed + REFINING[0] => self.add_sample(rough),
            (None, _) => Redraw::Nothing,
        }
    }

    fn add_sample(&mut self, area: URect) -> Redraw {
        self.samples += 1;
        Redraw::Part(area, self.samples - 1)
    }

    fn due(&self) -> Option<Duration> {
        self.rough
            .filter(|_| self.samples < SAMPLES)
            .map(|_| self.changed + REFINING[0])
    }
}

/// With no window, whoever steps the app chooses the samples, and each is drawn whole.
fn plan_frame(
    _window: Single<&Window>,
    (time, hidden, half): (Res<Time<Real>>, Res<WindowHidden>, Res<HalfResolution>),
    whole_frames: Res<WholeFrames>,
    mut changes: Changes,
    (mut redraw, mut sample, mut activity): (ResMut<Redraw>, ResMut<Sample>, ResMut<Activity>),
    mut refinement: Local<Refinement>,
) {
    let mut damage = changes.damage();
    // New scenery changes assets rather than entities, and only the renderer knows when they are in.
    if *redraw == Redraw::Passing || !whole_frames.are_enough() {
        (damage.area, damage.rough) = (Some(changes.whole()), Some(changes.whole()));
    }
    *redraw = refinement.next(damage, activity.animating, time.elapsed());
    if half.0.is_some() {
        *redraw = Redraw::Passing;
    }
    let index = match *redraw {
        Redraw::Part(_, kept) => kept,
        Redraw::Passing | Redraw::Nothing => 0,
    };
    *sample = Sample {
        index,
        count: SAMPLES,
        aperture: 0.0,
    };
    if let Some(due) = refinement.due().filter(|_| !hidden.0) {
        activity.wake_at(due);
    }
}

/// Neither change reaches picking. The lamp's is made after transforms have been worked out.
fn take_sample(
    (sample, scenery): (Res<Sample>, If<Res<Scenery>>),
    mut jitter: Single<&mut TemporalJitter>,
    mut lamps: Query<(&Transform, &mut GlobalTransform), With<Lamp>>,
) {
    jitter.offset = sample.in_pixel();
    let stray = sample.on_lamp() * scenery.theme.light.spread();
    for (hung, mut lamp) in &mut lamps {
        let turn = Quat::from_scaled_axis(stray.extend(0.0));
        lamp.set_if_neq(hung.with_rotation(hung.rotation * turn).into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: URect = URect {
        min: UVec2::ZERO,
        max: UVec2::splat(10),
    };
    const RIGHT: URect = URect {
        min: UVec2::new(20, 0),
        max: UVec2::new(30, 10),
    };

    fn moved(area: URect) -> Damage {
        Damage {
            area: Some(area),
            rough: Some(area),
        }
    }

    /// What is drawn until the loop may sleep, if a frame takes so long.
    fn at_rest(refinement: &mut Refinement, frame: Duration) -> Vec<Redraw> {
        let mut now = Duration::ZERO;
        std::iter::from_fn(|| {
            now = (now + frame).max(refinement.due()?);
            Some(refinement.next(default(), false, now))
        })
        .collect()
    }

    #[test]
    fn a_move_draws_only_its_own_part_and_at_rest_all_its_way_is_refined() {
        let mut refinement = Refinement::default();
        for area in [LEFT, RIGHT] {
            assert_eq!(
                refinement.next(moved(area), true, Duration::ZERO),
                Redraw::Part(area, 0)
            );
        }
        let expected: Vec<_> = (1..SAMPLES)
            .map(|kept| Redraw::Part(LEFT.union(RIGHT), kept))
            .collect();
        assert_eq!(
            at_rest(&mut refinement, Duration::from_millis(16)),
            expected
        );
    }

    #[test]
    fn a_slow_machine_stops_in_time() {
        let mut refinement = Refinement::default();
        refinement.next(moved(LEFT), true, Duration::ZERO);
        let drawn = at_rest(&mut refinement, Duration::from_millis(700));
        assert_eq!(
            drawn,
            [
                Redraw::Part(LEFT, 1),
                Redraw::Part(LEFT, 2),
                Redraw::Nothing
            ]
        );
    }

    #[test]
    fn a_clocks_digit_costs_one_frame() {
        let mut refinement = Refinement::default();
        let tick = Damage {
            area: Some(LEFT),
            rough: None,
        };
        assert_eq!(
            refinement.next(tick, false, Duration::ZERO),
            Redraw::Part(LEFT, 0)
        );
        assert_eq!(refinement.due(), None);
    }
}
