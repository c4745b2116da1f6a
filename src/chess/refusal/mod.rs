//! What a person means by taking a piece to a square, and why the rules may refuse it.

mod castling;
mod diagnosis;
mod reason;
mod stuck;
mod wording;

use shakmaty::{Bitboard, Chess, File, Move, Position, Square};

pub use castling::why_no_castling;
pub use diagnosis::why_illegal;
pub use reason::{PawnRefusal, Refusal};
pub use stuck::why_stuck;

/// The legal moves that take the piece on `from` to `to`: four for a promotion, else one or none.
///
/// Castling is both the king's two-square step and the king put onto its own rook.
pub fn legal_moves_between(position: &Chess, from: Square, to: Square) -> Vec<Move> {
    position
        .legal_moves()
        .into_iter()
        .filter(|&m| goes_between(m, from, to))
        .collect()
}

/// Castling goes to the rook, and also to the king's new square unless one step would reach that.
pub fn goes_between(m: Move, from: Square, to: Square) -> bool {
    m.from() == Some(from) && (m.to() == to || landing_square(m) == to && from.distance(to) > 1)
}

/// Where a person is shown to put the piece. That is where it lands, but for a castling that only
/// Chess960 has, which is played onto the rook.
pub fn target_square(m: Move) -> Square {
    match m {
        Move::Castle { king, rook }
            if king.file() != File::E || !Bitboard::CORNERS.contains(rook) =>
        {
            rook
        }
        _ => landing_square(m),
    }
}

/// Where the moving piece ends up. For castling that is the king's square, whereas [`Move::to`]
/// gives the rook's.
pub fn landing_square(m: Move) -> Square {
    match m.castling_side() {
        Some(side) => Square::from_coords(side.king_to_file(), m.to().rank()),
        None => m.to(),
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
    use shakmaty::{Bitboard, Square::*};

    use super::*;
    use crate::chess::fen::{parse_fen, to_fen};

    /// Checks that a refusal says `words` and marks `culprits`.
    #[track_caller]
    pub(super) fn assert_says(refusal: Option<Refusal>, words: &str, culprits: &[Square]) {
        let refusal = refusal.expect("a refusal");
        assert!(refusal.to_string().contains(words), "{refusal}");
        assert_eq!(refusal.culprits(), Bitboard::from_iter(culprits.to_vec()));
    }

    pub(super) fn attempt(fen: &str, from: Square, to: Square) -> Option<Refusal> {
        why_illegal(&parse_fen(fen).unwrap(), from, to)
    }

    #[test]
    fn a_promotion_is_four_moves() {
        let position = parse_fen("7k/P7/8/8/8/8/8/K7").unwrap();
        assert_eq!(legal_moves_between(&position, A7, A8).len(), 4);
    }

    #[test]
    fn castling_is_a_double_step_or_the_king_onto_its_rook() {
        let position = parse_fen("r3k2r/8/8/8/8/8/8/4K3 b kq").unwrap();
        for (to, landing) in [(G8, G8), (H8, G8), (C8, C8), (A8, C8)] {
            let moves = legal_moves_between(&position, E8, to);
            assert!(matches!(moves[..], [m] if m.is_castle() && landing_square(m) == landing));
        }
    }

    #[test]
    fn exactly_the_illegal_moves_are_refused() {
        let mut random = SmallRng::seed_from_u64(1);
        let starts = [
            "r3k2r/pbpq1ppp/1pn2n2/2bpP3/2B5/1PN2N2/PBPQ1PPP/R3K2R w KQkq d6",
            "r3k2r/1p4p1/1b6/2P2P2/2p2p2/6B1/1P4P1/R3K2R b KQkq",
            "8/2p1p3/8/K2P3r/R2p3k/8/2P1P3/8",
            "rk5r/8/8/8/8/8/8/RK5R w AHah",
            "1r4kr/2q3pp/8/8/8/8/2Q3PP/1R4KR w BHbh",
            "2nrkr2/8/8/8/8/8/8/2NRKR2 w DFdf",
            "4nrkr/5ppp/8/8/8/8/4PPPP/3Q1RKR w FHfh",
            "4brkn/4pppp/8/8/8/8/4PPPP/4BKRN w G",
        ];
        for fen in starts.repeat(4) {
            let mut position = parse_fen(fen).unwrap();
            for _ in 0..40 {
                assert_refusals_match_the_rules(&position);
                if let Some(&m) = position.legal_moves().choose(&mut random) {
                    position.play_unchecked(m);
                }
            }
        }
    }

    fn assert_refusals_match_the_rules(position: &Chess) {
        let fen = to_fen(position);
        for from in position.board().occupied() {
            let mut can_move = false;
            for to in Square::ALL {
                let legal = !legal_moves_between(position, from, to).is_empty();
                let refusal = why_illegal(position, from, to);
                assert_eq!(refusal.is_none(), legal, "{from}{to} in {fen}");
                can_move |= legal;
            }
            let refusal = why_stuck(position, from);
            assert_eq!(refusal.is_none(), can_move, "{from} in {fen}");
        }
    }
}
