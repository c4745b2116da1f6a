//! What a best move does.

use shakmaty::{Bitboard, Chess, File, Move, Position, Role, Square};

use super::material::{Material, MaterialChange};
use crate::{
    chess::{PieceAt, after, landing_square, piece_value},
    study::{
        PositionEval,
        facts::{self, Pin},
    },
};

/// With no more than this many pawns' worth of pieces against it, a king can come out.
const ENDGAME_PIECES: i32 = 8;

/// It displays as a sentence about a move that has just been named: "It takes the queen on h4."
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WhyBest {
    Mates { moves: i32 },
    Promotes(Role),
    Takes(PieceAt),
    Forks([PieceAt; 2]),
    Wins(Material),

    OnlyMove,
    EscapesCheck,
    StopsMate,
    Saves(PieceAt),

    Castles,
    Pins(Pin),
    Develops(Role),
    TakesOpenFile(File),
    PushesPassedPawn,
    Centralises(Role),
    ActivatesKing,
    Checks,
    Threatens(PieceAt),
    Quiet,
}

/// Of the first move of the evaluation's line.
pub fn why_best(position: &Chess, eval: &PositionEval) -> Option<WhyBest> {
    let best = eval.best()?;
    let why = (attack(position, best, eval))
        .or_else(|| defence(position, best))
        .or_else(|| principle(position, best));
    Some(why.unwrap_or(WhyBest::Quiet))
}

fn attack(position: &Chess, best: Move, eval: &PositionEval) -> Option<WhyBest> {
    let material = MaterialChange::along(position, &eval.line);
    Some(match (eval.mate_in(), best.promotion()) {
        (Some(moves), _) => WhyBest::Mates { moves },
        (None, Some(role)) => WhyBest::Promotes(role),
        _ if material.gain() <= 0 => return None,
        _ if facts::takes_for_profit(position, best) => WhyBest::Takes(facts::victim(best)?),
        _ => facts::fork(position, best).map_or(WhyBest::Wins(material.summary()), WhyBest::Forks),
    })
}

fn defence(position: &Chess, best: Move) -> Option<WhyBest> {
    let (next, board) = (after(position, best), position.board());
    if position.legal_moves().len() == 1 {
        return Some(WhyBest::OnlyMove);
    } else if position.is_check() {
        return Some(WhyBest::EscapesCheck);
    }
    let replies = next.legal_moves();
    let is_mate = |&reply: &Move| after(&next, reply).is_checkmate();
    if facts::faces_mate(position) && !replies.iter().any(is_mate) {
        return Some(WhyBest::StopsMate);
    }
    let profitable = replies
        .into_iter()
        .filter(|&reply| facts::takes_for_profit(&next, reply));
    let in_danger: Bitboard = profitable.map(Move::to).collect();
    let now_on = |square| {
        if best.from() == Some(square) {
            landing_square(best)
        } else {
            square
        }
    };
    let saved = (facts::threatened(position).into_iter())
        // A check only puts a threat off.
        .filter(|&square| {
            !in_danger.contains(now_on(square)) && (now_on(square) != square || !next.is_check())
        })
        .max_by_key(|&square| board.role_at(square))?;
    PieceAt::on(board, saved).map(WhyBest::Saves)
}

fn principle(position: &Chess, best: Move) -> Option<WhyBest> {
    let (board, side, role) = (position.board(), position.turn(), best.role());
    let (from, to) = (best.from()?, best.to());
    let next = after(position, best);
    let old_pins = facts::pins(board, !side);
    let new_pin =
        (facts::pins(next.board(), !side).into_iter()).find(|pin| !old_pins.contains(pin));
    let pieces = (position.them() & !board.pawns() & !board.kings()).into_iter();
    let is_endgame = pieces
        .filter_map(|it| board.role_at(it))
        .map(piece_value)
        .sum::<i32>()
        <= ENDGAME_PIECES;
    let from_centre = |square: Square| {
        Bitboard::CENTER
            .into_iter()
            .map(|it| it.distance(square))
            .min()
    };
    Some(if best.is_castle() {
        WhyBest::Castles
    } else if let Some(taken) = facts::victim(best) {
        WhyBest::Takes(taken)
    } else if let Some(pin) = new_pin {
        WhyBest::Pins(pin)
    } else if facts::undeveloped(position).contains(from) {
        WhyBest::Develops(role)
    } else if let Some(file) = facts::open_file_taken(board, best) {
        WhyBest::TakesOpenFile(file)
    } else if role == Role::Pawn && facts::is_passed(board, side, to) {
        WhyBest::PushesPassedPawn
    } else if role != Role::King && Bitboard::CENTER.contains(to) {
        WhyBest::Centralises(role)
    } else if role == Role::King && is_endgame && from_centre(to) < from_centre(from) {
        WhyBest::ActivatesKing
    } else if next.is_check() {
        WhyBest::Checks
    } else {
        let targets = facts::threatened(&next).into_iter();
        let targets = targets.filter_map(|square| PieceAt::on(board, square));
        WhyBest::Threatens(targets.max_by_key(|target| target.role)?)
    })
}
