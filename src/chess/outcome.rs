//! How a game ends, by the FIDE Laws.

use shakmaty::{Chess, Color, Position};

use super::{
    Claim, Game, NodeId,
    dead::{can_mate, is_dead},
};
use crate::language::tr;

/// Article 9.6.1.
const AUTOMATIC_REPETITIONS: usize = 5;
/// Article 9.6.2: 75 moves by each side.
const AUTOMATIC_QUIET_PLIES: u32 = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Termination {
    Checkmate,
    Stalemate,
    DeadPosition,
    Fivefold,
    SeventyFiveMoves,
    Claimed(Claim),
    Agreement,
    Resignation(Color),
    /// This side's flag fell.
    Timeout(Color),
}

impl Termination {
    /// The name that scripts know it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::DeadPosition => "dead-position",
            Self::Fivefold => "fivefold",
            Self::SeventyFiveMoves => "seventy-five-moves",
            Self::Claimed(claim) => claim.key(),
            Self::Agreement => "agreement",
            Self::Resignation(_) => "resignation",
            Self::Timeout(_) => "timeout",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    pub termination: Termination,
}

impl Outcome {
    /// The ending that the Laws impose at `node` without any player's word. Mate comes first.
    pub fn at(game: &Game, node: NodeId) -> Option<Self> {
        let position = game.position(node);
        let termination = if position.is_checkmate() {
            Termination::Checkmate
        } else if position.is_stalemate() {
            Termination::Stalemate
        } else if is_dead(position) {
            Termination::DeadPosition
        } else if game.occurrences(node, position).count() >= AUTOMATIC_REPETITIONS {
            Termination::Fivefold
        } else if position.halfmoves() >= AUTOMATIC_QUIET_PLIES {
            Termination::SeventyFiveMoves
        } else {
            return None;
        };
        Some(Self::of(termination, position))
    }

    /// Resigning or running out of time loses, unless the opponent could never mate (articles 5.1.2
    /// and 6.9).
    pub fn of(termination: Termination, position: &Chess) -> Self {
        let winner = match termination {
            Termination::Checkmate => Some(!position.turn()),
            Termination::Resignation(loser) | Termination::Timeout(loser) => {
                can_mate(position, !loser).then_some(!loser)
            }
            _ => None,
        };
        Self {
            winner,
            termination,
        }
    }

    /// The result as PGN writes it.
    pub fn score(self) -> &'static str {
        self.winner
            .map_or("1/2-1/2", |winner| winner.fold_wb("1-0", "0-1"))
    }

    /// Why the game ended, for a beginner.
    pub fn explanation(self) -> String {
        match (self.termination, self.winner) {
            (Termination::Checkmate, _) => tr!("outcome-checkmate"),
            (Termination::Stalemate, _) => tr!("outcome-stalemate"),
            (Termination::DeadPosition, _) => tr!("outcome-dead-position"),
            (Termination::Fivefold, _) => tr!("outcome-fivefold"),
            (Termination::SeventyFiveMoves, _) => tr!("outcome-seventy-five-moves"),
            (Termination::Agreement, _) => tr!("outcome-agreement"),
            (Termination::Claimed(claim), _) => claim.reason(),
            (Termination::Resignation(loser), Some(_)) => tr!("outcome-resigned", loser),
            (Termination::Resignation(loser), None) => {
                tr!("outcome-resigned-drawn", loser, other = !loser)
            }
            (Termination::Timeout(loser), Some(_)) => tr!("outcome-timeout", loser),
            (Termination::Timeout(loser), None) => {
                tr!("outcome-timeout-drawn", loser, other = !loser)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ending(fen: &str, moves: &str) -> Option<(&'static str, &'static str)> {
        let (game, last) = Game::of(fen, moves);
        Outcome::at(&game, last).map(|outcome| (outcome.score(), outcome.termination.key()))
    }

    #[test]
    fn mate_wins_and_stalemate_draws() {
        assert_eq!(ending("", "f3 e5 g4 Qh4"), Some(("0-1", "checkmate")));
        assert_eq!(
            ending("7k/8/8/6Q1/8/8/8/K7 w", "Qg6"),
            Some(("1/2-1/2", "stalemate"))
        );
    }

    #[test]
    fn a_position_in_which_nobody_can_mate_is_a_draw() {
        for fen in [
            "7k/8/8/8/8/8/8/K7 w",
            "7k/8/8/8/8/8/8/KB6 w",
            "7k/8/8/8/8/8/8/KN6 w",
            "6bk/8/8/8/8/8/8/KB6 w",
            "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
        ] {
            assert_eq!(ending(fen, ""), Some(("1/2-1/2", "dead-position")), "{fen}");
        }
    }

    #[test]
    fn play_goes_on_while_a_mate_is_possible() {
        for fen in [
            "7k/8/8/8/8/8/8/KNN5 w",
            "5b1k/8/8/8/8/8/8/KB6 w",
            "6nk/8/8/8/8/8/8/KN6 w",
        ] {
            assert_eq!(ending(fen, ""), None, "{fen}");
        }
    }

    #[test]
    fn the_fifth_repetition_ends_the_game_and_the_fourth_does_not() {
        let there_and_back = "Nf3 Nf6 Ng1 Ng8 ";
        assert_eq!(ending("", &there_and_back.repeat(3)), None);
        assert_eq!(
            ending("", &there_and_back.repeat(4)),
            Some(("1/2-1/2", "fivefold"))
        );
    }

    #[test]
    fn seventy_five_moves_draw_unless_the_last_one_mates() {
        let fen = "7k/8/6K1/8/8/8/8/R7 w - - 149 120";
        assert_eq!(ending(fen, ""), None);
        assert_eq!(ending(fen, "Ra2"), Some(("1/2-1/2", "seventy-five-moves")));
        assert_eq!(ending(fen, "Ra8"), Some(("1-0", "checkmate")));
    }

    #[test]
    fn resigning_draws_where_the_opponent_could_never_mate() {
        let white_resigns = |fen, moves| {
            let (game, last) = Game::of(fen, moves);
            Outcome::of(Termination::Resignation(Color::White), game.position(last)).score()
        };
        assert_eq!(white_resigns("", "e4"), "0-1");
        assert_eq!(white_resigns("7k/8/8/8/8/8/8/KQ6 w", ""), "1/2-1/2");
        // The only legal move takes Black's last piece.
        assert_eq!(white_resigns("1q5k/8/8/8/8/8/7P/K7 b", "Qb2"), "1/2-1/2");
    }
}
