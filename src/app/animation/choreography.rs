//! Turns a change of the board into a motion for each piece that takes part.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Chess, Move, Position, Square};

use super::{
    capture::{capture, en_passant},
    castling::castle,
    clearance::Obstacles,
    ending::{FALL, LEAN, bow},
    glide::{glide, travel},
    motion::{Motion, bearing},
    piece_state::PieceState,
    promotion::transform_into,
};
use crate::{
    app::{
        common::SoundCue,
        pieces::{Body, geometry::centre_of},
    },
    chess::{Outcome, Place, Termination, landing_square},
};

pub struct Choreography<'a> {
    states: &'a [PieceState],
    parts: Vec<(Entity, Motion)>,
}

impl<'a> Choreography<'a> {
    /// `states` is every piece, in its place after the change.
    pub fn new(states: &'a [PieceState]) -> Self {
        Self {
            states,
            parts: Vec::new(),
        }
    }

    pub fn into_parts(self) -> Vec<(Entity, Motion)> {
        self.parts
    }

    /// Stages a move. `None` if the cast does not fit it, and then nothing is added.
    pub fn play(&mut self, played: Move, after: &Chess) -> Option<()> {
        let mover = self.on(landing_square(played))?;
        let (mut lead, support) = if let Some(side) = played.castling_side() {
            let rook = self.on(side.rook_to(mover.piece.side))?;
            let (king, leap) = castle(mover, rook, &self.obstacles_but(&[mover, rook]));
            (king, Some((rook.entity, leap)))
        } else if played.is_capture() {
            let victim = self.last_taken(mover)?;
            let blow = bearing(centre_of(played.from()?), mover.home.translation);
            let plan = if played.is_en_passant() {
                en_passant
            } else {
                capture
            };
            let (attack, exit) = plan(mover, victim, blow, &self.obstacles_but(&[mover, victim]));
            (attack, Some((victim.entity, exit)))
        } else {
            let glide = glide(mover, &self.obstacles_but(&[mover]));
            (glide.sounding(SoundCue::Move), None)
        };
        if let Some(role) = played.promotion() {
            lead = transform_into(lead, role);
        }
        if after.is_check() && !after.is_checkmate() {
            lead = lead.sounding(SoundCue::Check);
        }
        // A move can interrupt the same piece's promotion.
        self.parts
            .push((mover.entity, lead.becoming(mover.piece.role)));
        self.parts.extend(support);
        Some(())
    }

    /// Stages the end of the game, after whatever has been staged so far.
    pub fn end(&mut self, outcome: Outcome, position: &Chess, audible: bool) -> Option<()> {
        let (loser, angles) = match outcome.termination {
            Termination::Checkmate => (position.turn(), LEAN),
            Termination::Resignation(loser) => (loser, FALL),
            _ => (position.turn(), &[][..]),
        };
        let king = self.on(position.board().king_of(loser)?)?;
        let landed = self
            .parts
            .first()
            .map_or(Duration::ZERO, |(_, lead)| lead.length());
        let arrival = if king.is_served_by(&king.start) {
            king.start.clone()
        } else {
            travel(king)
        };
        let mut waiting = arrival.until(landed);
        if audible {
            waiting = waiting.sounding(SoundCue::End);
        }
        // A lean along the rank is the one that both players can see.
        let threat = position.checkers().first().map_or(Vec3::ZERO, centre_of);
        let away = Vec3::X * (king.home.translation.x - threat.x).signum();
        let others = self.obstacles_but(&[king]);
        self.parts
            .push((king.entity, bow(&waiting, angles, away, &others)));
        Some(())
    }

    fn on(&self, square: Square) -> Option<&'a PieceState> {
        self.states
            .iter()
            .find(|piece_state| piece_state.piece.place == Place::Square(square))
    }

    fn last_taken(&self, captor: &PieceState) -> Option<&'a PieceState> {
        let slot = |piece_state: &PieceState| match piece_state.piece.place {
            Place::Tray(slot) if piece_state.piece.side != captor.piece.side => Some(slot),
            _ => None,
        };
        let taken = self
            .states
            .iter()
            .filter(|piece_state| slot(piece_state).is_some());
        taken.max_by_key(|piece_state| slot(piece_state))
    }

    /// The rest of the cast: at home, or on the way that this script has given it.
    fn obstacles_but(&self, actors: &[&PieceState]) -> Obstacles {
        let is_standing = |other: &&PieceState| {
            actors
                .iter()
                .all(|piece_state| piece_state.entity != other.entity)
                && self.parts.iter().all(|(entity, _)| *entity != other.entity)
        };
        let standing = self.states.iter().filter(is_standing);
        let bodies = standing
            .map(|other| Body::new(other.start.figure().as_a(other.piece.role), other.home));
        (self.parts.iter()).fold(Obstacles::new(bodies.collect()), |all, (_, part)| {
            all.and(part)
        })
    }
}
