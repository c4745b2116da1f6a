//! Finds the first rule that a move breaks, in the order in which a teacher would name them:
//! whose piece it is, how it moves, what is in its way, and last the king's safety.

use shakmaty::{Bitboard, Chess, Position, Rank, Role, Square, attacks};

use super::castling;
use super::reason::{PawnRefusal, Refusal};
use crate::chess::PieceAt;

/// Why the piece on `from` may not go to `to`, or `None` if it may.
pub fn why_illegal(position: &Chess, from: Square, to: Square) -> Option<Refusal> {
    let role = match own_role(position, from) {
        Ok(role) => role,
        Err(refusal) => return Some(refusal),
    };
    if let Some(verdict) = castling::judge_attempt(position, from, to) {
        return verdict.err().map(Refusal::Castling);
    }
    why_unreachable(position, role, from, to).or_else(|| match role {
        Role::King => why_unsafe_for_king(position, from, to),
        _ => why_king_is_exposed(position, role, from, to),
    })
}

/// The role of the piece on `square`, if it belongs to the side to move.
pub(super) fn own_role(position: &Chess, square: Square) -> Result<Role, Refusal> {
    let turn = position.turn();
    match position.board().piece_at(square) {
        Some(piece) if piece.color == turn => Ok(piece.role),
        Some(_) => Err(Refusal::NotYourTurn { turn }),
        None => Err(Refusal::EmptySquare(square)),
    }
}

/// Why the piece could not make the move even if its king were safe.
pub(super) fn why_unreachable(
    position: &Chess,
    role: Role,
    from: Square,
    to: Square,
) -> Option<Refusal> {
    let board = position.board();
    let reach = attacks::attacks(from, role.of(position.turn()), Bitboard::EMPTY);
    if !reach.contains(to) {
        return match role {
            Role::Pawn => why_no_pawn_push(position, from, to),
            _ => Some(Refusal::NotHowItMoves(role)),
        };
    }
    if let Some(by) = PieceAt::nearest(board, attacks::between(from, to), from) {
        return Some(Refusal::Blocked { role, by });
    }
    match PieceAt::on(board, to) {
        Some(piece) if position.us().contains(to) => Some(Refusal::OwnPiece(piece)),
        None if role == Role::Pawn => why_no_en_passant(position, from, to),
        _ => None,
    }
}

fn why_no_pawn_push(position: &Chess, from: Square, to: Square) -> Option<Refusal> {
    let (role, turn) = (Role::Pawn, position.turn());
    let start = turn.relative_rank(from.rank());
    let advance = turn.relative_rank(to.rank()) - start;
    if advance < 0 {
        return Some(Refusal::Pawn(PawnRefusal::Backwards));
    }
    if from.file() != to.file() || !matches!(advance, 1 | 2) {
        return Some(Refusal::NotHowItMoves(role));
    }
    if advance == 2 && start != Rank::Second {
        return Some(Refusal::Pawn(PawnRefusal::DoubleStep));
    }
    let by = PieceAt::nearest(position.board(), attacks::between(from, to).with(to), from)?;
    Some(if by.square == to && position.them().contains(to) {
        Refusal::Pawn(PawnRefusal::CapturesAhead(by))
    } else {
        Refusal::Blocked { role, by }
    })
}

fn why_no_en_passant(position: &Chess, from: Square, to: Square) -> Option<Refusal> {
    let pawn = passed_square(from, to);
    let on_fifth_rank = from.rank() == position.turn().relative_rank(Rank::Fifth);
    if position.maybe_ep_square() == Some(to) {
        None
    } else if on_fifth_rank && position.their(Role::Pawn).contains(pawn) {
        Some(Refusal::Pawn(PawnRefusal::EnPassantTooLate { pawn }))
    } else {
        Some(Refusal::Pawn(PawnRefusal::NothingToCapture(to)))
    }
}

/// Where the pawn stands that an en passant capture takes.
fn passed_square(from: Square, to: Square) -> Square {
    Square::from_coords(to.file(), from.rank())
}

/// The enemy pieces that would attack the king on `to` once it has left `from`.
pub(super) fn attackers_after_step(position: &Chess, from: Square, to: Square) -> Bitboard {
    let occupied = position.board().occupied().without(from);
    position.king_attackers(to, !position.turn(), occupied)
}

fn why_unsafe_for_king(position: &Chess, from: Square, to: Square) -> Option<Refusal> {
    let board = position.board();
    let by = PieceAt::nearest(board, attackers_after_step(position, from, to), to)?;
    Some(if let Some(target) = board.role_at(to) {
        Refusal::Defended { target, by }
    } else if by.role == Role::King {
        Refusal::KingsTouch { other: by.square }
    } else if attacks::between(by.square, to).contains(from) {
        Refusal::AttackedThroughKing { square: to, by }
    } else {
        Refusal::Attacked { square: to, by }
    })
}

fn why_king_is_exposed(position: &Chess, role: Role, from: Square, to: Square) -> Option<Refusal> {
    let board = position.board();
    let king = board.king_of(position.turn())?;
    let en_passant = role == Role::Pawn && position.maybe_ep_square() == Some(to);
    let captured = if en_passant {
        passed_square(from, to)
    } else {
        to
    };
    let occupied = board.occupied().without(from).without(captured).with(to);
    let attackers = position
        .king_attackers(king, !position.turn(), occupied)
        .without(captured);

    let by = PieceAt::nearest(board, attackers, king)?;
    if attackers.intersects(position.checkers()) {
        check(position)
    } else if en_passant {
        Some(Refusal::Pawn(PawnRefusal::EnPassantExposesKing { to: by }))
    } else {
        Some(Refusal::Pinned { role, by })
    }
}

/// The check that the side to move must answer, if there is one.
pub(super) fn check(position: &Chess) -> Option<Refusal> {
    let mut checkers = position
        .checkers()
        .into_iter()
        .filter_map(|square| PieceAt::on(position.board(), square));
    Some(match (checkers.next()?, checkers.next()) {
        (by, None) => Refusal::InCheck { by },
        (one, Some(other)) => Refusal::DoubleCheck { by: [one, other] },
    })
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use crate::chess::refusal::tests::{assert_says, attempt};

    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

    #[test]
    fn only_a_piece_of_the_side_to_move_may_go() {
        assert_says(attempt(START, E7, E5), "White's turn", &[]);
        assert_says(attempt(START, E4, E5), "no piece on e4", &[]);
    }

    #[test]
    fn a_wrong_shape_teaches_the_right_one() {
        assert_says(attempt(START, G1, G3), "knight moves in an L", &[]);
        assert_says(attempt(START, C1, C3), "diagonals", &[]);
        assert_says(attempt(START, E2, E5), "one square forward", &[]);
    }

    #[test]
    fn pieces_in_the_way_are_named() {
        assert_says(attempt(START, G1, E2), "own pawn on e2", &[E2]);
        assert_says(attempt(START, A1, A8), "blocked by the pawn on a2", &[A2]);
    }

    #[test]
    fn pawns_have_rules_of_their_own() {
        let fen = "4k3/8/8/4p3/4P3/P6n/7P/4K3";
        assert_says(attempt(fen, E4, E3), "backwards", &[]);
        assert_says(attempt(fen, E4, D5), "only to capture", &[]);
        assert_says(attempt(fen, E4, E5), "never straight ahead", &[E5]);
        assert_says(attempt(fen, A3, A5), "starting square", &[]);
        assert_says(attempt(fen, H2, H4), "blocked by the knight", &[H3]);
    }

    #[test]
    fn en_passant_is_allowed_only_at_once() {
        assert_eq!(attempt("4k3/8/8/3pP3/8/8/8/4K3 w - d6", E5, D6), None);
        let late = attempt("4k3/8/8/3pP3/8/8/8/4K3", E5, D6);
        assert_says(late, "d5 en passant", &[]);
    }

    #[test]
    fn en_passant_may_not_expose_the_king() {
        let refusal = attempt("4k3/8/8/K2pP2r/8/8/8/8 w - d6", E5, D6);
        assert_says(refusal, "en passant would put your king in check", &[H5]);
    }

    #[test]
    fn a_pinned_piece_may_not_even_capture_a_checker() {
        let quiet = attempt("4k3/8/8/8/1b6/2N5/8/4K3", C3, E4);
        assert_says(quiet, "knight is pinned", &[B4]);
        let capture = attempt("4k3/8/8/8/1b2r3/2N5/8/4K3", C3, E4);
        assert_says(capture, "open to the bishop on b4", &[B4]);
    }

    #[test]
    fn a_check_must_be_answered() {
        let single = attempt("4k3/8/8/8/1b6/8/7P/4K3", H2, H3);
        assert_says(single, "in check from the bishop on b4", &[B4]);
        let double = attempt("4k3/8/8/8/1b2r3/P7/8/4K3", A3, B4);
        assert_says(double, "double check", &[B4, E4]);
    }

    #[test]
    fn the_king_may_not_step_into_check() {
        let fen = "8/8/4k3/8/r3K3/3n4/8/1b6";
        assert_says(attempt(fen, E4, D4), "d4 is attacked by the rook", &[A4]);
        assert_says(attempt(fen, E4, D3), "knight is defended", &[B1]);
        assert_says(attempt(fen, E4, D5), "never touch", &[E6]);
        let behind = attempt("4k3/8/8/8/r3K3/8/8/8", E4, F4);
        assert_says(behind, "still be in check", &[A4]);
    }
}
