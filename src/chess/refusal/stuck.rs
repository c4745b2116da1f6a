//! Explains a piece that has no legal move at all.

use shakmaty::{Bitboard, Chess, Position, Role, Square, attacks};

use super::diagnosis::{attackers_after_step, check, own_role, why_illegal, why_unreachable};
use super::reason::Refusal;

/// Why the piece on `from` cannot move anywhere, or `None` if it can.
pub fn why_stuck(position: &Chess, from: Square) -> Option<Refusal> {
    let role = match own_role(position, from) {
        Ok(role) => role,
        Err(refusal) => return Some(refusal),
    };
    if position
        .legal_moves()
        .iter()
        .any(|m| m.from() == Some(from))
    {
        return None;
    }
    if role == Role::King {
        return Some(why_king_is_stuck(position, from));
    }
    check(position).or_else(|| why_piece_is_stuck(position, role, from))
}

fn why_king_is_stuck(position: &Chess, king: Square) -> Refusal {
    let neighbours = attacks::king_attacks(king);
    let in_check = position.is_check();
    let by = (neighbours & !position.us())
        .into_iter()
        .flat_map(|to| attackers_after_step(position, king, to))
        .collect::<Bitboard>()
        | position.checkers();
    if by.any() {
        Refusal::KingTrapped { in_check, by }
    } else {
        let (role, by) = (Role::King, neighbours);
        Refusal::HemmedIn { role, by }
    }
}

fn why_piece_is_stuck(position: &Chess, role: Role, from: Square) -> Option<Refusal> {
    let reachable = |&to: &Square| why_unreachable(position, role, from, to).is_none();
    match Square::ALL.into_iter().find(reachable) {
        Some(to) => why_illegal(position, from, to),
        None if role == Role::Pawn => {
            let ahead = from.offset(position.turn().fold_wb(8, -8))?;
            why_illegal(position, from, ahead)
        }
        None => {
            let by = position.board().attacks_from(from);
            Some(Refusal::HemmedIn { role, by })
        }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use super::*;
    use crate::chess::fen::parse_fen;
    use crate::chess::refusal::tests::assert_says;

    fn stuck(fen: &str, from: Square) -> Option<Refusal> {
        why_stuck(&parse_fen(fen).unwrap(), from)
    }

    #[test]
    fn a_piece_with_no_room_is_blocked() {
        let start = Chess::new();
        assert_says(why_stuck(&start, A1), "rook is blocked", &[A2, B1]);
        assert_says(why_stuck(&start, E1), "blocked", &[D1, F1, D2, E2, F2]);
        assert_says(stuck("k7/8/8/4p3/4P3/8/8/K7 b", E5), "blocked", &[E4]);
    }

    #[test]
    fn a_pin_or_a_check_holds_a_piece() {
        assert_says(stuck("4k3/8/8/8/1b6/2N5/8/4K3", C3), "pinned", &[B4]);
        assert_says(stuck("4k3/8/8/8/1b6/8/7P/4K3", H2), "check", &[B4]);
    }

    #[test]
    fn a_trapped_king_shows_who_guards_its_squares() {
        assert_says(stuck("1r5k/8/8/8/8/8/7r/K7", A1), "attacked", &[H2, B8]);
        assert_says(stuck("7k/8/8/8/8/8/PP6/K6r", A1), "in check", &[H1]);
    }
}
