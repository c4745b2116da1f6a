//! Chooses the framing for each move: how close, how low, and from where nothing hides it.

use bevy::prelude::*;
use shakmaty::{Board, Chess, Move, Position, Square};

use super::path::{DRIFT, Framing, KINGS_HEIGHT, Path, WIDE_REACH};
use crate::{
    app::{
        common::Subject,
        pieces::{Body, Figure, geometry::centre_of},
    },
    chess::{Game, NodeId, landing_square, taken_square},
};

/// Seen from farther round, the coordinates would lie on their sides.
const WIDEST_TURN: f32 = 44.0;
/// Half the least width of a close shot, in squares.
const CLOSEST_REACH: f32 = 0.9;
/// From the middle of a square: for any piece, and for a mated king.
const STANDING_ROOM: f32 = 0.45;
const LEANING_ROOM: f32 = 0.8;
const LOWEST_PITCH: f32 = 23.0;

impl Path {
    /// The framing for the move that leads to `node`, which rises as high as `apex`.
    pub fn frame(&self, game: &Game, node: NodeId, apex: f32, is_decisive: bool) -> Framing {
        let Some((before, played)) = game
            .ply(node)
            .and_then(|ply| Some((game.position(ply.from), ply.played?)))
        else {
            return self.wide();
        };
        let (after, mut squares) = (game.position(node), squares_of(played));
        let (closeness, lowest) = match played {
            _ if is_decisive || after.is_checkmate() => (1.0, LOWEST_PITCH),
            _ if played.is_castle() || played.is_promotion() || played.is_en_passant() => {
                (1.0, LOWEST_PITCH + 3.0)
            }
            _ if played.is_capture() => (0.93, LOWEST_PITCH + 4.0),
            _ => return self.wide_enough_for(around(&squares, STANDING_ROOM, apex)),
        };
        squares.extend(
            after
                .board()
                .king_of(after.turn())
                .filter(|_| after.is_checkmate()),
        );
        let margin = if after.is_checkmate() {
            LEANING_ROOM
        } else {
            STANDING_ROOM
        };
        let subject = around(&squares, margin, apex.max(KINGS_HEIGHT) + 0.1);
        self.clearest(
            Framing {
                turn: 0.0,
                pitch: lowest,
                closeness,
                subject,
            },
            before.board(),
            &squares,
        )
    }

    /// The mated king and what checks it.
    pub fn close_in_on(&self, mate: &Chess) -> Framing {
        let squares: Vec<_> = mate
            .checkers()
            .into_iter()
            .chain(mate.board().king_of(mate.turn()))
            .collect();
        let subject = around(&squares, LEANING_ROOM, KINGS_HEIGHT);
        self.clearest(
            Framing {
                turn: 0.0,
                pitch: LOWEST_PITCH,
                closeness: 1.0,
                subject,
            },
            mate.board(),
            &squares,
        )
    }

    /// Only a leap near the far edge can leave the top of the picture.
    fn wide_enough_for(&self, way: Subject) -> Framing {
        let from_far_edge = WIDE_REACH + self.seat.fold_wb(way.min.z, -way.max.z);
        let mut wide = self.wide();
        wide.subject.max.y = wide.subject.max.y.max(way.max.y - 0.5 * from_far_edge);
        wide
    }

    /// Turns and raises a framing until the other pieces hide as little of some squares as may be.
    fn clearest(&self, lowest: Framing, board: &Board, squares: &[Square]) -> Framing {
        let bystanders = board.iter().filter(|(square, _)| !squares.contains(square));
        let bodies: Vec<_> = bystanders
            .map(|(square, piece)| {
                Body::new(
                    Figure {
                        set: default(),
                        role: piece.role,
                    },
                    Transform::from_translation(centre_of(square)),
                )
            })
            .collect();
        let cost = |framing: &Framing| {
            let eye = self
                .shot(*framing, self.soonest_at(*framing))
                .eye()
                .translation;
            let points = squares.iter().flat_map(|&square| {
                [0.15, 0.45, 0.8].map(|height| centre_of(square).with_y(height))
            });
            let hidden = points.filter(|&point| bodies.iter().any(|body| body.hides(point, eye)));
            let swing = (framing.turn - self.last().1.turn).abs();
            // A three-quarter view has more depth than one straight down the files.
            let flatness = (28.0 - framing.turn.abs()).max(0.0);
            hidden.count() as f32
                + (framing.pitch - lowest.pitch) / 9.0
                + swing / 32.0
                + flatness / 22.0
        };
        let turns = (-4..=4).map(|step| step as f32 / 4.0 * (WIDEST_TURN - DRIFT.0));
        let candidates = turns.flat_map(|turn| {
            [0.0, 6.0, 12.0].map(|rise| Framing {
                turn,
                pitch: lowest.pitch + rise,
                ..lowest
            })
        });
        let costed = candidates.map(|framing| (cost(&framing), framing));
        costed
            .min_by(|(a, _), (b, _)| a.total_cmp(b))
            .map_or(Framing::WIDE, |(_, best)| best)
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

fn around(squares: &[Square], margin: f32, height: f32) -> Subject {
    let centres = squares.iter().map(|&square| centre_of(square).xz());
    let way = centres
        .fold(Rect::EMPTY, |way, centre| way.union_point(centre))
        .inflate(margin);
    let way = way.union(Rect::from_center_half_size(
        way.center(),
        Vec2::splat(CLOSEST_REACH),
    ));
    Subject {
        min: Vec3::new(way.min.x, 0.0, way.min.y),
        max: Vec3::new(way.max.x, height, way.max.y),
    }
}
