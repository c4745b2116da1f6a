//! Chooses where the camera stands for a move, by trying many places and pricing what each shows.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::Color as Side;

use super::{
    action::{Action, Tableau},
    take::{Take, shot_of, whole_board},
};
use crate::app::{common::Shot, scene::Lens};

/// Nothing else is worth a hidden head or a piece against the lens.
const FORBIDDEN: f32 = 100.0;
/// From the camera to any piece, in squares.
const CLEARANCE: f32 = 2.0;
/// In degrees. A cut to nearly the same angle looks like a fault.
const LEAST_CUT: f32 = 22.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nearness {
    /// Enough from above to see the squares.
    Near,
    /// At the height of the pieces, with the room behind them.
    Low,
}

pub struct Coverage {
    seat: Side,
    /// Of the picture: its width for a height of one.
    aspect: f32,
    /// Wide shots come from the left and the right by turns.
    pub is_from_the_right: bool,
}

impl Coverage {
    pub fn new(seat: Side, aspect: f32) -> Self {
        Self {
            seat,
            aspect,
            is_from_the_right: false,
        }
    }

    pub fn is_upright(&self) -> bool {
        self.aspect < 1.15
    }

    /// Whether a take shows a move that is played between two times.
    pub fn shows(&self, take: &Take, action: &Action, times: [Duration; 2]) -> bool {
        hiding(take, action, times) < FORBIDDEN
    }

    /// The whole position. An upright picture is filled by looking down on it, and square on.
    pub fn wide(
        &self,
        begins: Duration,
        last: Option<&Take>,
        action: Option<(&Action, [Duration; 2])>,
    ) -> Take {
        let (turns, pitches) = if self.is_upright() {
            ([-9.0, 9.0, 0.0, -24.0, 24.0], [50.0, 60.0, 70.0])
        } else {
            ([-16.0, 16.0, 0.0, -34.0, 34.0], [33.0, 43.0, 56.0])
        };
        let mut subject = whole_board();
        // A leap near the far edge would leave the top of the picture.
        if let Some((action, _)) = action {
            subject.tops[0].y = subject.tops[0].y.max(action.subject.tops[0].y - 0.5);
        }
        let candidates = (0..).zip(pitches).flat_map(|(rise, pitch)| {
            (0..).zip(turns).map(move |(rank, turn): (usize, f32)| {
                let turn = if self.is_from_the_right { -turn } else { turn };
                let shot = shot_of(subject, self.seat, turn, pitch, 18.0);
                let take = Take {
                    begins,
                    shot,
                    drift: -0.5 * turn.signum(),
                    pull: None,
                };
                let hidden = action.map_or(0.0, |(action, times)| hiding(&take, action, times));
                (
                    hidden
                        + jump(last, &take)
                        + 1.5 * rise as f32
                        + [0.0, 0.0, 0.5, 2.0, 2.0][rank],
                    take,
                )
            })
        });
        cheapest(candidates)
    }

    pub fn close(
        &self,
        action: &Action,
        nearness: Nearness,
        begins: Duration,
        last: Option<&Take>,
        times: [Duration; 2],
    ) -> Take {
        let (pitches, per_degree): (&[f32], _) = match nearness {
            Nearness::Near => (&[15.0, 22.0, 30.0, 42.0, 56.0], 0.1),
            Nearness::Low => (&[6.5, 10.0, 14.0, 20.0, 30.0, 44.0], 0.3),
        };
        let length = action
            .subject
            .tops
            .map(|top| top.xz().distance(action.subject.middle().xz()));
        let distance = 5.4 + 0.95 * length.into_iter().fold(0.0, f32::max);
        let heads = action.lead.map(|top| top.with_y(0.7 * top.y));
        let turns = (-18..18_i8).map(|step| 10.0 * f32::from(step) + 5.0);
        let candidates = turns.flat_map(|turn| {
            pitches.iter().map(move |&pitch| {
                let shot = Shot {
                    sharpest: heads[0],
                    ..shot_of(action.subject, self.seat, turn, pitch, distance)
                };
                let take = Take {
                    begins,
                    shot,
                    drift: -0.9 * turn.signum(),
                    pull: Some((times, heads[1])),
                };
                // Knights and crosses face the players, and the viewer sits on one side.
                let unfamiliar =
                    action.profile * turn.to_radians().sin().powi(4) + turn.abs() / 150.0;
                let cost = hiding(&take, action, times)
                    + jump(last, &take)
                    + unfamiliar
                    + per_degree * pitch;
                (
                    cost + self.untidiness(take.shot_at(times[0]), action, nearness),
                    take,
                )
            })
        });
        cheapest(candidates)
    }

    /// For a lead that is small in the picture, and for other pieces that loom in front of it.
    fn untidiness(&self, shot: Shot, action: &Action, nearness: Nearness) -> f32 {
        let picture = Rect::new(0.0, 0.0, self.aspect, 1.0);
        let lens = Lens::fitted(shot, picture);
        let [first, last] = action
            .lead
            .map(|top| top.y * lens.scale_at(shot, top) / self.aspect.min(1.0));
        let (wanted, weight) = match nearness {
            Nearness::Near => (0.3, 12.0),
            Nearness::Low => (0.42, 30.0),
        };
        let smallness = (wanted - last).max(0.0) + (wanted - first.max(last)).max(0.0);

        let nearest = action
            .lead
            .map(|top| shot.depth_of(top))
            .into_iter()
            .fold(f32::MAX, f32::min);
        let in_front = (action.before.pieces.iter())
            .filter(|(_, body)| shot.depth_of(body.pose.translation) < nearest - 0.7);
        let looming = in_front.map(|(_, body)| {
            let (foot, size) = (body.pose.translation, body.pose.scale.y);
            let half_width = Vec2::X * body.hull.reach * size * lens.scale_at(shot, foot).abs();
            let head = lens.pixel_of(shot, foot + Vec3::Y * body.hull.height * size);
            let seen =
                Rect::from_corners(head - half_width, lens.pixel_of(shot, foot) + half_width);
            seen.intersect(picture).size().element_product() / self.aspect
        });
        weight * smallness + 22.0 * looming.sum::<f32>()
    }
}

fn cheapest(candidates: impl Iterator<Item = (f32, Take)>) -> Take {
    let best = candidates.min_by(|(a, _), (b, _)| a.total_cmp(b));
    best.expect("there are always some candidates").1
}

/// For what stands in front of the pieces that take part, as the move begins and as it ends.
fn hiding(take: &Take, action: &Action, times: [Duration; 2]) -> f32 {
    let cost = |tableau: &Tableau, time| {
        let eye = take.shot_at(time).eye().translation;
        let is_crowded = (tableau.pieces.iter())
            .any(|(_, body)| (body.pose.translation + Vec3::Y).distance(eye) < CLEARANCE);
        FORBIDDEN * (tableau.hidden(eye, &[0.6, 0.85], 0.05) + usize::from(is_crowded)) as f32
            + 0.45 * tableau.hidden(eye, &[0.12, 0.4, 0.75], 0.2) as f32
    };
    cost(&action.before, times[0]) + cost(&action.after, times[1])
}

fn jump(last: Option<&Take>, take: &Take) -> f32 {
    let is_jump = last.is_some_and(|last| {
        let [old, new] = [last, take].map(|it| it.shot_at(take.begins).eye().rotation);
        last.is_wide() == take.is_wide() && old.angle_between(new).to_degrees() < LEAST_CUT
    });
    if is_jump { 4.0 } else { 0.0 }
}
