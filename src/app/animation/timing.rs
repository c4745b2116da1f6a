//! Plans a move without playing it, for a director who must know how long it takes and how high it goes.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Chess, Move, Position};

use super::{choreography::Choreography, piece_state::PieceState};
use crate::{
    app::{
        common::{Audience, SoundCue},
        pieces::{Figure, Hull, Piece, geometry::standing_pose},
    },
    chess::{Game, Lineup, NodeId, Outcome},
    storage::PieceSet,
};

const SAMPLE_STEP: Duration = Duration::from_millis(10);

/// Times are at normal pace.
#[derive(Debug, Default, Clone)]
pub struct MoveTiming {
    /// When the piece that moves has arrived.
    pub arrival: Duration,
    /// When nothing moves any more.
    pub rest: Duration,
    /// The highest that the mover, or the rook that leaps over it, gets.
    pub apex: f32,
    pub sounds: Vec<(Duration, SoundCue)>,
}

/// Of the move that leads to `node`. A null move takes no time.
pub fn time_move(game: &Game, node: NodeId, set: PieceSet) -> MoveTiming {
    let ply = game.ply(node).and_then(|ply| Some((ply.from, ply.played?)));
    ply.map_or_else(default, |(from, played)| {
        of_move(game, [from, node], played, set)
    })
}

/// Each where it stands, and knowing where the move sends it.
fn pieces_before(
    before: &Lineup,
    position: &Chess,
    played: Move,
    set: PieceSet,
) -> Vec<PieceState> {
    let mut after = before.clone();
    after.apply(played, position.turn());
    (before.placements().iter().zip(after.placements()))
        .filter_map(|(old, new)| {
            let (old, entity) = (Piece::from(old), Entity::from_raw_u32(new.id.0.into())?);
            let pose = standing_pose(&old, Audience::Ends);
            Some(PieceState::new(
                entity,
                new.into(),
                Figure {
                    set,
                    role: old.role,
                },
                pose,
                Audience::Ends,
            ))
        })
        .collect()
}

fn of_move(game: &Game, [from, node]: [NodeId; 2], played: Move, set: PieceSet) -> MoveTiming {
    let states = pieces_before(&Lineup::at(game, from), game.position(from), played, set);
    let mut choreography = Choreography::new(&states);
    choreography.play(played, game.position(node));
    if game.position(node).is_checkmate()
        && let Some(mate) = Outcome::at(game, node)
    {
        choreography.end(mate, game.position(node), true);
    }

    let parts = choreography.into_parts();
    // A mated king is not the mover's business.
    let heights = parts
        .iter()
        .take(1 + usize::from(played.is_castle()))
        .flat_map(|(_, motion)| {
            let times = (0..)
                .map(|step| SAMPLE_STEP * step)
                .take_while(|&time| time < motion.length());
            times
                .map(|time| motion.sample(time))
                .map(|(figure, pose)| pose.translation.y + Hull::of(figure).height)
        });
    MoveTiming {
        arrival: parts
            .first()
            .map(|(_, lead)| lead.length())
            .unwrap_or_default(),
        rest: parts
            .iter()
            .map(|(_, motion)| motion.length())
            .max()
            .unwrap_or_default(),
        sounds: parts
            .iter()
            .flat_map(|(_, motion)| motion.sounds())
            .collect(),
        apex: heights.fold(0.0, f32::max),
    }
}
