//! A move as a camera must see it: who takes part, where, and what else is standing about.

use bevy::prelude::*;
use shakmaty::{Bitboard, Move, Position, Role, Square};

use crate::{
    app::{
        common::{Audience, Subject},
        pieces::{
            Body, Figure, Piece,
            geometry::{centre_of, standing_pose},
        },
    },
    chess::{Game, Lineup, NodeId, landing_square, taken_square},
    storage::PieceSet,
};

/// From the middle of a square: for any piece, and for a mated king.
const STANDING_ROOM: f32 = 0.5;
const LEANING_ROOM: f32 = 0.75;
/// A close shot has at least this much height in it, and this much above the tallest piece.
const HEADROOM: [f32; 2] = [1.75, 0.3];

/// With room above a king.
const PORTRAIT_HEIGHT: f32 = 2.3;

/// The pieces at one instant, and the squares of those that matter then.
#[derive(Clone)]
pub struct Tableau {
    pub pieces: Vec<(Option<Square>, Body)>,
    pub cast: Bitboard,
}

pub struct Action {
    pub before: Tableau,
    pub after: Tableau,
    pub subject: Subject,
    /// The head of the piece that matters most, before and after.
    pub lead: [Vec3; 2],
    /// How much is lost if that piece, or its victim, is seen edge on.
    pub profile: f32,
}

fn profile_of(role: Role) -> f32 {
    match role {
        Role::Knight => 8.0,
        Role::King => 3.0,
        Role::Pawn | Role::Bishop | Role::Rook | Role::Queen => 1.0,
    }
}

impl Tableau {
    pub fn at(game: &Game, node: NodeId, set: PieceSet, cast: Bitboard) -> Self {
        let body = |piece: Piece| {
            let figure = Figure {
                set,
                role: piece.role,
            };
            (
                piece.place.square(),
                Body::new(figure, standing_pose(&piece, Audience::Ends)),
            )
        };
        let pieces = Lineup::at(game, node)
            .placements()
            .iter()
            .map(Piece::from)
            .map(body)
            .collect();
        Self { pieces, cast }
    }

    fn top_of(&self, square: Square) -> Vec3 {
        let standing = self.pieces.iter().find(|(on, _)| *on == Some(square));
        centre_of(square).with_y(standing.map_or(0.0, |(_, body)| body.hull.height))
    }

    /// How many points of the cast another piece stands in front of, at these shares of their height.
    pub fn hidden(&self, eye: Vec3, shares: &[f32], spread: f32) -> usize {
        let is_hidden = |square: Square, point: Vec3| {
            let mut others = self.pieces.iter().filter(|(on, _)| *on != Some(square));
            others.any(|(_, body)| body.hides(point, eye))
        };
        let hidden_of = |square: Square| {
            let top = self.top_of(square);
            let aside = spread * Vec3::Y.cross(eye - top).normalize_or_zero();
            let points = shares
                .iter()
                .flat_map(|share| [aside, -aside].map(|it| top.with_y(top.y * share) + it));
            points.filter(|&point| is_hidden(square, point)).count()
        };
        self.cast.into_iter().map(hidden_of).sum()
    }
}

impl Action {
    /// The move that leads to `node`, whose pieces rise as high as `apex`.
    pub fn of_move(game: &Game, node: NodeId, set: PieceSet, apex: f32) -> Option<(Move, Self)> {
        let ply = game.ply(node)?;
        let (played, from) = (ply.played?, ply.played?.from()?);
        let (to, taken) = (landing_square(played), taken_square(played));
        let rook = played.castling_side().map(|_| played.to());
        let before = Tableau::at(
            game,
            ply.from,
            set,
            [from].into_iter().chain(taken).chain(rook).collect(),
        );
        let after = Tableau::at(game, node, set, to.into());
        let lead = [before.top_of(from), after.top_of(to)];

        let raised = |top: Vec3| top.with_y((top.y.max(apex) + HEADROOM[1]).max(HEADROOM[0]));
        let other = taken
            .or(rook)
            .map_or(lead[1], |square| before.top_of(square));
        // A victim falls away from the blow.
        let blow = (lead[1] - lead[0]).with_y(0.0).normalize_or_zero();
        let fallen = other.with_y(0.5) + blow * taken.map_or(0.0, |_| 0.7 * other.y);
        let subject = Subject {
            tops: [raised(lead[0]), raised(lead[1]), raised(other), fallen],
            reach: STANDING_ROOM,
        };
        Some((
            played,
            Self {
                before,
                after,
                subject,
                lead,
                profile: profile_of(played.role()).max(played.capture().map_or(0.0, profile_of)),
            },
        ))
    }

    /// A position at rest: its mate, or else the piece that has just moved, or the king of whoever is to.
    pub fn of_position(game: &Game, node: NodeId, set: PieceSet) -> Option<Self> {
        let position = game.position(node);
        if position.is_checkmate() {
            return Self::of_mate(game, node, set);
        }
        let landed = game
            .ply(node)
            .and_then(|ply| ply.played)
            .map(landing_square);
        let square = landed.or(position.board().king_of(position.turn()))?;
        let after = Tableau::at(game, node, set, square.into());
        let top = after.top_of(square);
        let subject = Subject {
            tops: [top.with_y(PORTRAIT_HEIGHT); 4],
            reach: 1.0,
        };
        Some(Self {
            before: after.clone(),
            after,
            subject,
            lead: [top; 2],
            profile: position.board().role_at(square).map_or(0.0, profile_of),
        })
    }

    /// The mated king and what checks it.
    pub fn of_mate(game: &Game, node: NodeId, set: PieceSet) -> Option<Self> {
        let position = game.position(node);
        let (king, checkers) = (
            position.board().king_of(position.turn())?,
            position.checkers(),
        );
        let after = Tableau::at(game, node, set, checkers.with(king));
        let squares = [king, king, checkers.first()?, checkers.last()?];
        let subject = Subject {
            tops: squares.map(|square| after.top_of(square) + Vec3::Y * HEADROOM[1]),
            reach: LEANING_ROOM,
        };
        let lead = [after.top_of(king); 2];
        Some(Self {
            before: after.clone(),
            after,
            subject,
            lead,
            profile: profile_of(Role::King),
        })
    }
}
