//! How the computer answers a draw offer.

use shakmaty::{Chess, Color, Position};

use super::Score;

/// In centipawns: within this a position is level.
const LEVEL: i32 = 40;
/// Until this move a level game is played on, unless few pieces are left.
const EARLIEST_DRAW: u32 = 30;
const FEW_PIECES: usize = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OfferAnswer {
    Accept,
    StandsBetter,
    TooEarly,
}

impl OfferAnswer {
    /// The answer of `side`, from the position's score for the side to move.
    pub fn of(side: Color, position: &Chess, score: Score) -> Self {
        let own = if position.turn() == side {
            score
        } else {
            -score
        };
        let is_late = position.fullmoves().get() >= EARLIEST_DRAW
            || position.board().occupied().count() <= FEW_PIECES;
        if own > Score::centipawns(LEVEL) {
            Self::StandsBetter
        } else if is_late || own < Score::centipawns(-3 * LEVEL) {
            Self::Accept
        } else {
            Self::TooEarly
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::parse_fen;

    #[test]
    fn a_draw_is_taken_when_worse_or_when_level_and_late() {
        let (early, late) = (
            Chess::new(),
            parse_fen("4k3/4p3/8/8/8/8/4P3/4K3 w").unwrap(),
        );
        let answer = |position, white_leads_by| {
            OfferAnswer::of(Color::Black, position, Score::centipawns(white_leads_by))
        };
        assert_eq!(answer(&early, 300), OfferAnswer::Accept);
        assert_eq!(answer(&early, 20), OfferAnswer::TooEarly);
        assert_eq!(answer(&late, 0), OfferAnswer::Accept);
        assert_eq!(answer(&late, -100), OfferAnswer::StandsBetter);
    }
}
