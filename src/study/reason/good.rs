//! What a best move does.

use shakmaty::{Bitboard, Chess, Move, Position, Role};

use super::{in_words, material::MaterialChange};
use crate::{
    chess::{after, landing_square, piece_value, role_name, taken_square},
    study::{PositionEval, facts},
};

/// With no more than this many pawns' worth of pieces against it, a king can come out.
const ENDGAME_PIECES: i32 = 8;

/// A sentence about the first move of the evaluation's line.
pub fn why_best(position: &Chess, eval: &PositionEval) -> Option<String> {
    let best = eval.best()?;
    let deed = (attack(position, best, eval))
        .or_else(|| defence(position, best))
        .or_else(|| principle(position, best));
    Some(match deed {
        Some(deed) => format!("It {deed}."),
        None => "It is a quiet move that keeps your best chances.".into(),
    })
}

fn attack(position: &Chess, best: Move, eval: &PositionEval) -> Option<String> {
    let material = MaterialChange::along(position, &eval.line);
    let taken = taken_square(best).map(|square| facts::named(position.board(), square));
    Some(match (eval.mate_in(), best.promotion()) {
        (Some(1), _) => "is checkmate".into(),
        (Some(moves), _) => format!("forces mate in {}", in_words(moves)),
        (None, Some(role)) => format!("makes a new {}", role_name(role)),
        _ if material.gain() <= 0 => return None,
        _ if facts::takes_for_profit(position, best) => format!("takes {}", taken?),
        _ => match facts::fork(position, best) {
            Some(both) => format!("forks {both}"),
            None => format!("goes on to win {}", material.words()),
        },
    })
}

fn defence(position: &Chess, best: Move) -> Option<String> {
    let (next, board) = (after(position, best), position.board());
    if position.legal_moves().len() == 1 {
        return Some("is the only legal move".into());
    } else if position.is_check() {
        return Some("is the best way out of check".into());
    }
    let replies = next.legal_moves();
    let is_mate = |&reply: &Move| after(&next, reply).is_checkmate();
    if facts::faces_mate(position) && !replies.iter().any(is_mate) {
        return Some("stops a mate that was threatened".into());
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
    Some(format!(
        "saves {}, which was attacked",
        facts::named(board, saved)
    ))
}

fn principle(position: &Chess, best: Move) -> Option<String> {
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
    let from_centre = |square: shakmaty::Square| {
        Bitboard::CENTER
            .into_iter()
            .map(|it| it.distance(square))
            .min()
    };
    Some(if best.is_castle() {
        "castles, which shelters the king and brings out a rook".into()
    } else if let Some(taken) = taken_square(best) {
        format!("takes {}", facts::named(board, taken))
    } else if let Some(pin) = new_pin {
        let [pinned, behind] = [pin.pinned, pin.behind].map(|it| facts::named(next.board(), it));
        format!("pins {pinned} to {behind}")
    } else if facts::undeveloped(board, side).contains(from) {
        format!("brings the {} into play", role_name(role))
    } else if let Some(file) = facts::open_file_taken(board, best) {
        format!("puts a rook on the open {file}-file")
    } else if role == Role::Pawn && facts::is_passed(board, side, to) {
        "pushes a passed pawn".into()
    } else if role != Role::King && Bitboard::CENTER.contains(to) {
        format!("puts a {} in the centre", role_name(role))
    } else if role == Role::King && is_endgame && from_centre(to) < from_centre(from) {
        "brings the king toward the centre".into()
    } else if next.is_check() {
        "gives check, which has to be answered".into()
    } else {
        let target = facts::threatened(&next)
            .into_iter()
            .max_by_key(|&it| board.role_at(it))?;
        format!("threatens to take {}", facts::named(board, target))
    })
}
