//! The draws that a player may claim (articles 9.2 and 9.3), and the house rule on two knights.

use shakmaty::{Chess, Color, Move, Position};

use super::{Game, NodeId, after};
use crate::language::tr;

const REPETITIONS: usize = 3;
/// Fifty moves by each side.
const QUIET_PLIES: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Threefold,
    /// A threefold repetition in which one side checked on every move.
    PerpetualCheck,
    FiftyMoves,
    /// King and two knights cannot force mate on a bare king.
    TwoKnights,
}

impl Claim {
    pub const ALL: [Self; 4] = [
        Self::Threefold,
        Self::PerpetualCheck,
        Self::FiftyMoves,
        Self::TwoKnights,
    ];

    /// The name that scripts know it by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Threefold => "threefold",
            Self::PerpetualCheck => "perpetual-check",
            Self::FiftyMoves => "fifty-moves",
            Self::TwoKnights => "two-knights",
        }
    }

    /// What has happened, for a beginner.
    pub fn reason(self) -> String {
        match self {
            Self::Threefold => tr!("claim-threefold"),
            Self::PerpetualCheck => {
                tr!("claim-perpetual-check")
            }
            Self::FiftyMoves => tr!("claim-fifty-moves"),
            Self::TwoKnights => tr!("claim-two-knights"),
        }
    }

    /// All that hold at `node`, in a game that is not over.
    pub fn all_at(game: &Game, node: NodeId) -> Vec<Self> {
        let position = game.position(node);
        let holds = |claim: &Self| match claim {
            Self::Threefold => game.occurrences(node, position).count() >= REPETITIONS,
            Self::PerpetualCheck => is_perpetual_check(game, node),
            Self::FiftyMoves => position.halfmoves() >= QUIET_PLIES,
            Self::TwoKnights => is_two_knights(position),
        };
        Self::ALL.into_iter().filter(holds).collect()
    }

    /// The one to name when several hold.
    pub fn best_at(game: &Game, node: NodeId) -> Option<Self> {
        let claims = Self::all_at(game, node);
        claims
            .into_iter()
            .min_by_key(|&claim| claim != Self::PerpetualCheck)
    }
}

/// The moves from `node` that bring a position for the third time, or complete the fifty.
pub fn claiming_moves(game: &Game, node: NodeId) -> Vec<Move> {
    let moves = game.position(node).legal_moves().into_iter();
    let claims = |&candidate: &Move| {
        let after = after(game.position(node), candidate);
        let is_repeated = game.occurrences(node, &after).count() + 1 >= REPETITIONS;
        (is_repeated || after.halfmoves() >= QUIET_PLIES) && !after.is_checkmate()
    };
    moves.filter(claims).collect()
}

fn is_perpetual_check(game: &Game, node: NodeId) -> bool {
    let Some(first) = game
        .occurrences(node, game.position(node))
        .nth(REPETITIONS - 1)
    else {
        return false;
    };
    Color::ALL.into_iter().any(|victim| {
        let since = game.ancestry(node).take_while(|&later| later != first);
        let mut their_turns = since
            .map(|later| game.position(later))
            .filter(|position| position.turn() == victim);
        their_turns.all(Position::is_check)
    })
}

fn is_two_knights(position: &Chess) -> bool {
    let board = position.board();
    let mates_in_one = || {
        position
            .legal_moves()
            .iter()
            .any(|&legal| after(position, legal).is_checkmate())
    };
    board.occupied().count() == 4
        && Color::ALL
            .iter()
            .any(|color| board.by_piece(color.knight()).count() == 2)
        && !mates_in_one()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHECKS: &str = "6k1/6p1/8/7Q/8/8/qr6/7K w";

    fn claims(fen: &str, moves: &str) -> Vec<Claim> {
        let (game, last) = Game::of(fen, moves);
        Claim::all_at(&game, last)
    }

    fn with_a_move(fen: &str, moves: &str) -> Vec<String> {
        let (game, last) = Game::of(fen, moves);
        claiming_moves(&game, last)
            .iter()
            .map(Move::to_string)
            .collect()
    }

    #[test]
    fn the_third_occurrence_can_be_claimed_and_so_can_the_move_that_brings_it() {
        let moves = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
        assert_eq!(claims("", moves), []);
        assert_eq!(with_a_move("", moves), ["Nf6-g8"]);
        assert_eq!(claims("", &format!("{moves} Ng8")), [Claim::Threefold]);
    }

    #[test]
    fn a_repetition_by_checks_is_named_perpetual_check() {
        let (game, last) = Game::of(CHECKS, "Qe8 Kh7 Qh5 Kg8 Qe8 Kh7 Qh5 Kg8");
        assert_eq!(
            Claim::all_at(&game, last),
            [Claim::Threefold, Claim::PerpetualCheck]
        );
        assert_eq!(Claim::best_at(&game, last), Some(Claim::PerpetualCheck));
    }

    #[test]
    fn one_quiet_move_makes_it_a_plain_repetition() {
        assert_eq!(
            claims(CHECKS, "Qe8 Kh7 Qh5 Kg8 Qg5 Kf8 Qh5 Kg8"),
            [Claim::Threefold]
        );
    }

    #[test]
    fn fifty_moves_are_claimed_after_them_or_with_the_quiet_move_that_completes_them() {
        let fen = "7k/8/8/8/8/8/P7/K7 w - - 99 80";
        assert_eq!(claims(fen, ""), []);
        assert_eq!(with_a_move(fen, ""), ["Ka1-b1", "Ka1-b2"]);
        assert_eq!(claims(fen, "Kb1"), [Claim::FiftyMoves]);
        assert_eq!(claims(fen, "a3"), []);
    }

    #[test]
    fn two_knights_can_be_claimed_unless_they_mate_in_one() {
        assert_eq!(claims("7k/8/8/8/8/8/8/KNN5 w", ""), [Claim::TwoKnights]);
        assert_eq!(claims("knn5/8/8/8/8/8/8/7K w", ""), [Claim::TwoKnights]);
        assert_eq!(claims("7k/8/5NK1/6N1/8/8/8/8 w", ""), []);
        assert_eq!(claims("7k/7p/8/8/8/8/8/KNN5 w", ""), []);
        assert_eq!(claims("6nk/8/8/8/8/8/8/KN6 w", ""), []);
    }
}
