//! The camera's path: a framing for each move, eased moves between them, and a slow drift over all.
//!
//! A framing is held for as long as its piece moves, and its subject holds that piece's whole way.
//! So the camera neither cuts during a move nor loses the piece.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;
use shakmaty::{Chess, Color as Side, Move, Position, Role, Square};

use crate::{
    app::{
        contracts::{Shot, Subject},
        geometry::{FIELD_REACH, centre_of},
        hull::{Body, Hull},
    },
    chess::{Game, NodeId, landing_square, taken_square},
};

/// Seen from farther round, the coordinates would lie on their sides.
const WIDEST_TURN: f32 = 44.0;
/// In degrees of turn, degrees of pitch, and seconds for one swing.
const DRIFT: (f32, f32, f32) = (9.0, 2.0, 46.0);
/// Half the least width of a close shot, in squares.
const CLOSEST_REACH: f32 = 0.9;
/// The frame's corners may leave a wide shot, but no square does.
const WIDE_REACH: f32 = FIELD_REACH + 0.05;

/// For a king who is lifted to be moved.
const STANDING_ROOM: f32 = 1.85;

/// Angles are in degrees.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Framing {
    /// From behind the player whose seat it is.
    turn: f32,
    pitch: f32,
    closeness: f32,
    subject: Subject,
}

impl Framing {
    pub const WIDE: Self = Self {
        turn: 0.0,
        pitch: 37.0,
        closeness: 0.7,
        subject: Subject {
            min: Vec3::new(-WIDE_REACH, 0.0, -WIDE_REACH),
            max: Vec3::new(WIDE_REACH, 1.7, WIDE_REACH),
        },
    };

    /// Low along the near rank, where the sweep begins.
    fn opening(seat: Side) -> Self {
        let near = Vec3::Z * seat.fold_wb(3.3, -3.3);
        let reach = Vec3::new(1.3, 0.0, 0.4);
        Self {
            turn: -62.0,
            pitch: 17.0,
            closeness: 1.0,
            subject: Subject {
                min: near - reach,
                max: near + reach + Vec3::Y * 1.8,
            },
        }
    }

    pub fn is_close(self) -> bool {
        self.closeness > Self::WIDE.closeness
    }

    /// In on the mated king and what checks it, from a little higher and farther round.
    pub fn closing_in(self, mate: &Chess) -> Self {
        let squares: Vec<_> = mate
            .checkers()
            .into_iter()
            .chain(mate.board().king_of(mate.turn()))
            .collect();
        Self {
            turn: self.turn - 24.0 * self.turn.signum(),
            pitch: self.pitch + 6.0,
            subject: around(&squares, STANDING_ROOM),
            ..self
        }
    }

    fn blend(self, other: Self, share: f32) -> Self {
        Self {
            turn: self.turn.lerp(other.turn, share),
            pitch: self.pitch.lerp(other.pitch, share),
            closeness: self.closeness.lerp(other.closeness, share),
            subject: self.subject.blend(other.subject, share),
        }
    }

    /// How long the camera takes from one to the other without hurrying.
    fn time_to(self, other: Self) -> Duration {
        let across = self
            .subject
            .min
            .distance(other.subject.min)
            .max(self.subject.max.distance(other.subject.max));
        let way = (across / 6.0)
            .max((self.turn - other.turn).abs() / 28.0)
            .max((self.pitch - other.pitch).abs() / 16.0);
        Duration::from_secs_f32(1.35 * way.max((self.closeness - other.closeness).abs()).sqrt())
    }
}

#[derive(Debug, Clone)]
pub struct Path {
    seat: Side,
    /// In order of time, and never empty.
    keys: Vec<(Duration, Framing)>,
}

impl Path {
    pub fn new(seat: Side, has_sweep: bool) -> Self {
        let first = if has_sweep {
            Framing::opening(seat)
        } else {
            Framing::WIDE
        };
        Self {
            seat,
            keys: vec![(Duration::ZERO, first)],
        }
    }

    fn last(&self) -> (Duration, Framing) {
        self.keys[self.keys.len() - 1]
    }

    pub fn end(&self) -> Duration {
        self.last().0
    }

    pub fn soonest_at(&self, framing: Framing) -> Duration {
        self.end() + self.last().1.time_to(framing)
    }

    pub fn arrive(&mut self, time: Duration, framing: Framing) {
        self.keys.push((time.max(self.end()), framing));
    }

    pub fn hold_until(&mut self, time: Duration) {
        self.arrive(time, self.last().1);
    }

    pub fn pull_back(&mut self) {
        let wide = self.wide();
        self.arrive(self.soonest_at(wide), wide);
    }

    /// It keeps some of a close shot's turn, rather than swing all the way back.
    fn wide(&self) -> Framing {
        let (_, last) = self.last();
        let turn = if last.is_close() {
            0.3 * last.turn
        } else {
            last.turn
        };
        Framing {
            turn,
            ..Framing::WIDE
        }
    }

    /// The framing for the move that leads to `node`, played at about `time`.
    pub fn frame(&self, game: &Game, node: NodeId, is_decisive: bool, time: Duration) -> Framing {
        let Some((before, played)) = game
            .ply(node)
            .and_then(|ply| Some((game.position(ply.from), ply.played?)))
        else {
            return self.wide();
        };
        let after = game.position(node);
        let (closeness, lowest) = match played {
            _ if is_decisive || after.is_checkmate() => (1.0, 23.0),
            _ if played.is_castle() || played.is_promotion() || played.is_en_passant() => {
                (1.0, 26.0)
            }
            _ if played.is_capture() => (0.93, 27.0),
            _ => return self.wide(),
        };
        let mut squares = squares_of(played);
        squares.extend(
            after
                .board()
                .king_of(after.turn())
                .filter(|_| after.is_checkmate()),
        );
        let subject = around(&squares, headroom(before, played));

        let bystanders = before
            .board()
            .iter()
            .filter(|(square, _)| !squares.contains(square));
        let bodies: Vec<_> = bystanders
            .map(|(square, piece)| {
                Body::new(piece.role, Transform::from_translation(centre_of(square)))
            })
            .collect();
        let cost = |framing: &Framing| {
            let eye = self.shot(*framing, time).eye().translation;
            let points = squares.iter().flat_map(|&square| {
                [0.15, 0.45, 0.8].map(|height| centre_of(square).with_y(height))
            });
            let hidden = points.filter(|&point| bodies.iter().any(|body| body.hides(point, eye)));
            let swing = (framing.turn - self.last().1.turn).abs();
            // A three-quarter view has more depth than one straight down the files.
            let flatness = (28.0 - framing.turn.abs()).max(0.0);
            hidden.count() as f32 + (framing.pitch - lowest) / 9.0 + swing / 32.0 + flatness / 22.0
        };
        let turns = (-4..=4).map(|step| step as f32 / 4.0 * (WIDEST_TURN - DRIFT.0));
        let candidates = turns.flat_map(|turn| {
            [0.0, 6.0, 12.0].map(|rise| Framing {
                turn,
                pitch: lowest + rise,
                closeness,
                subject,
            })
        });
        let costed = candidates.map(|framing| (cost(&framing), framing));
        costed
            .min_by(|(a, _), (b, _)| a.total_cmp(b))
            .map_or(Framing::WIDE, |(_, best)| best)
    }

    fn framing_at(&self, time: Duration) -> Framing {
        let next = self.keys.partition_point(|&(at, _)| at <= time);
        let (since, from) = self.keys[next - 1];
        self.keys.get(next).map_or(from, |&(until, to)| {
            let share = (time - since).div_duration_f32(until - since);
            from.blend(to, EaseFunction::SmoothStep.sample_clamped(share))
        })
    }

    pub fn shot_at(&self, time: Duration) -> Shot {
        self.shot(self.framing_at(time), time)
    }

    pub fn overview(&self) -> Shot {
        self.shot(
            Framing {
                pitch: 50.0,
                closeness: 0.3,
                ..Framing::WIDE
            },
            Duration::ZERO,
        )
    }

    fn shot(&self, framing: Framing, time: Duration) -> Shot {
        let (turn, nod, period) = DRIFT;
        let phase = TAU * time.as_secs_f32() / period;
        Shot {
            yaw: self.seat.fold_wb(0.0, PI) + (framing.turn + turn * phase.sin()).to_radians(),
            pitch: (framing.pitch + nod * (1.7 * phase).sin()).to_radians(),
            zoom: 1.0,
            closeness: framing.closeness,
            subject: framing.subject,
        }
    }
}

/// Where the pieces that take part stand, before and after.
fn squares_of(played: Move) -> Vec<Square> {
    let mut squares: Vec<_> = (played.from().into_iter())
        .chain([played.to(), landing_square(played)])
        .chain(taken_square(played))
        .collect();
    squares.sort();
    squares.dedup();
    squares
}

/// How high the move can reach. A knight, or a castling rook, leaps over whatever is near its way.
fn headroom(before: &Chess, played: Move) -> f32 {
    let leaper = match played.role() {
        Role::Knight => Role::Knight,
        _ if played.is_castle() => Role::Rook,
        _ => return STANDING_ROOM,
    };
    let way = around(&squares_of(played), 0.0);
    let is_near = |square| centre_of(square).clamp(way.min, way.max) == centre_of(square);
    let beneath = before
        .board()
        .iter()
        .filter(|&(square, piece)| is_near(square) && piece != leaper.of(before.turn()));
    let tallest = beneath
        .map(|(_, piece)| Hull::of(piece.role).height)
        .fold(0.0, f32::max);
    STANDING_ROOM.max(tallest + Hull::of(leaper).height + 0.4)
}

fn around(squares: &[Square], height: f32) -> Subject {
    let centres = squares.iter().map(|&square| centre_of(square).xz());
    let way = centres
        .fold(Rect::EMPTY, |way, centre| way.union_point(centre))
        .inflate(0.45);
    let way = way.union(Rect::from_center_half_size(
        way.center(),
        Vec2::splat(CLOSEST_REACH),
    ));
    Subject {
        min: Vec3::new(way.min.x, 0.0, way.min.y),
        max: Vec3::new(way.max.x, height, way.max.y),
    }
}
