//! Which of the course's themes a solution shows.

use shakmaty::{Bitboard, Board, Chess, Move, Position, Role, Square, attacks};

use crate::{
    chess::{after, after_all, piece_value},
    engine::static_exchange,
    study::{
        facts::fork,
        puzzles::{Theme, Themes},
    },
};

/// In centipawns.
const SACRIFICE: i32 = -150;

pub fn themes(position: &Chess, solution: &[Move]) -> Themes {
    let end = after_all(position, solution);
    let mut themes = Vec::new();
    if end.is_checkmate() {
        themes.push([Theme::MateInOne, Theme::MateInTwo, Theme::MateInThree][solution.len() / 2]);
        themes.extend(is_back_rank_mate(&end).then_some(Theme::BackRank));
    } else if let [only] = *solution {
        themes.extend(is_loose(position, only).then_some(Theme::HangingPiece));
    }
    let mut turns = solution.iter().step_by(2);
    themes.extend(
        turns
            .any(|it| it.is_promotion())
            .then_some(Theme::Promotion),
    );
    for ply in (0..solution.len()).step_by(2) {
        let (played, next) = (solution[ply], after_all(position, &solution[..=ply]));
        themes.extend(relies_on_a_pin(&next, played).then_some(Theme::Pin));
        let is_uncovered_check = (next.checkers() & !Bitboard::from(played.to())).any();
        themes
            .extend((is_uncovered_check && !played.is_castle()).then_some(Theme::DiscoveredAttack));
    }
    for start in (0..solution.len() - 1).step_by(2) {
        let before = after_all(position, &solution[..start]);
        let moves = [0, 1, 2].map(|ply| solution[start + ply]);
        themes.extend(is_sacrifice(&before, &moves).then_some(Theme::Combination));
        if !end.is_checkmate() {
            themes.extend(tactic(&before, moves));
        }
    }
    themes.into_iter().collect()
}

/// Of a line's first move, which the second takes.
pub fn is_sacrifice(position: &Chess, line: &[Move]) -> bool {
    matches!(*line, [played, reply, ..] if reply.to() == played.to() && static_exchange(position, played) <= SACRIFICE)
}

fn is_loose(position: &Chess, capture: Move) -> bool {
    let (board, other) = (position.board(), !position.turn());
    capture.is_capture()
        && board
            .attacks_to(capture.to(), other, board.occupied())
            .is_empty()
}

/// Only pinned pieces guard the square that the move has gone to.
fn relies_on_a_pin(next: &Chess, played: Move) -> bool {
    let board = next.board();
    let guards = board.attacks_to(played.to(), next.turn(), board.occupied()) & !board.kings();
    let is_held = |guard| is_pinned(board, guard) && !is_pinned_by(board, guard, played.to());
    guards.any() && guards.into_iter().all(is_held)
}

/// It may still take the piece that pins it.
fn is_pinned_by(board: &Board, square: Square, pinner: Square) -> bool {
    let mut without = board.clone();
    without.discard_piece_at(pinner);
    !is_pinned(&without, square)
}

/// The king is on its first rank, and at least two of its own pieces stand before it.
fn is_back_rank_mate(end: &Chess) -> bool {
    let rank = Bitboard::from(end.turn().backrank());
    let is_shut_in = |king| (attacks::king_attacks(king) & !rank & end.us()).count() >= 2;
    (end.checkers() & rank & end.board().rooks_and_queens()).any()
        && (end.our(Role::King) & rank).into_iter().any(is_shut_in)
}

/// What a move sets up, judged by the reply and the capture that follows.
fn tactic(before: &Chess, [first, reply, capture]: [Move; 3]) -> Option<Theme> {
    let (from, victim) = (capture.from()?, capture.capture().map(|_| capture.to())?);
    let next = after(before, first);
    let (board, is_same_piece) = (next.board(), from == first.to());
    let was_attacked = |square| board.attacks_from(first.to()).contains(square);
    let has_stayed = reply.to() != victim;
    let stood_between = |square: Option<Square>| {
        square.is_some_and(|square| attacks::between(from, victim).contains(square))
    };
    let outranks_victim =
        || piece_value(reply.role()) > piece_value(capture.capture().unwrap_or(Role::King));
    if !is_same_piece && has_stayed && stood_between(first.from()) {
        Some(Theme::DiscoveredAttack)
    } else if is_same_piece && stood_between(reply.from()) && outranks_victim() {
        Some(Theme::Skewer)
    } else if is_same_piece && has_stayed && was_attacked(victim) && fork(before, first).is_some() {
        Some(Theme::Fork)
    } else {
        // The pinned piece is taken where it stands, or takes its pinner and is taken there.
        let pinned = if has_stayed { victim } else { reply.from()? };
        (was_attacked(pinned) && is_pinned(board, pinned)).then_some(Theme::Pin)
    }
}

/// Whether it shields its king or a dearer queen from a piece on the same line.
fn is_pinned(board: &Board, square: Square) -> bool {
    let Some(piece) = board.piece_at(square) else {
        return false;
    };
    let (occupied, own) = (board.occupied(), board.by_color(piece.color));
    let is_shielded = |dearer: Square| {
        let [now, without] = [occupied, occupied.without(square)]
            .map(|occupied| board.attacks_to(dearer, !piece.color, occupied));
        let is_worth_it = |pinner| board.role_at(pinner) < board.role_at(dearer);
        board.role_at(dearer) > Some(piece.role) && (without & !now).into_iter().any(is_worth_it)
    };
    ((board.kings() | board.queens()) & own)
        .into_iter()
        .any(is_shielded)
}
