//! The moves that a fallible player fails to see, at the root and all through a search.

use shakmaty::{Position, Role, Square};

use super::line::Line;
use super::node::Node;
use crate::engine::Request;
use crate::engine::board::squares::{advance, distance};
use crate::engine::board::{Board, Move, scramble};

/// A blind spot lasts for this many moves, so a piece may hang for a while before it is noticed.
const BLIND_SPOT_MOVES: u64 = 2;
/// Odds are in thousandths.
const EVEN: u64 = 1_000;
/// Odds below these count for nothing, so that a fair player never misses what is plain.
const PLAIN: u64 = 25;
/// One's own quiet moves are chosen more than found. Missing most would leave only odd ones.
const WORST_ODDS_OF_A_QUIET_CHOICE: u64 = 500;

#[derive(Debug, Clone, Copy)]
pub struct Sight {
    seed: u64,
    move_number: u64,
    oversight: u64,
    at_root: Landings,
}

/// Where the last move ended, and the one before it.
type Landings = [Option<Square>; 2];

impl Sight {
    /// `oversight` is the odds, in thousandths, of missing a quiet reply of middling length.
    pub fn new(seed: u64, oversight: u32, request: &Request) -> Self {
        let landing = |back| Some(request.moves().iter().nth_back(back)?.to());
        Self {
            seed,
            move_number: request.position().fullmoves().get().into(),
            oversight: oversight.into(),
            at_root: [0, 1].map(landing),
        }
    }

    pub fn overlooks_at_root(&self, board: &Board, m: Move) -> bool {
        self.overlooks(board, m, 0, self.at_root)
    }

    pub(super) fn overlooks_at(&self, node: &Node, line: &Line, m: Move) -> bool {
        let landing = |back: usize| match line.before(node.ply, back) {
            Some(frame) => Some(frame.playing?.square()),
            None => self.at_root[back - node.ply - 1],
        };
        self.overlooks(node.board, m, node.ply, [1, 2].map(landing))
    }

    /// A move that is missed at one ply is missed further on too. Answers to a check are all seen.
    fn overlooks(&self, board: &Board, m: Move, ply: usize, landings: Landings) -> bool {
        if board.is_check() {
            return false;
        }
        let odds = self.oversight * obscurity(board, m, landings) * (7 + 3 * ply as u64) / 10_000;
        let mut odds = odds.saturating_sub(PLAIN);
        if ply == 0 && board.is_quiet(m) {
            odds = odds.min(WORST_ODDS_OF_A_QUIET_CHOICE);
        }
        let spot = scramble(self.seed ^ u64::from(Move::to_bits(Some(m))));
        let spell = (self.move_number + spot % BLIND_SPOT_MOVES) / BLIND_SPOT_MOVES;
        scramble(spot ^ spell) % (EVEN + odds) < odds
    }
}

/// How easily `m` is missed, in thousandths. The eye goes to the pieces that have just moved, to
/// what forces, to what is worth most, and to what is near and ahead.
fn obscurity(board: &Board, m: Move, [last, own_last]: Landings) -> u64 {
    let (us, victim) = (board.turn(), board.victim(m));
    let kind = match victim {
        // Nobody puts a queen down without a look.
        Some(Role::Queen) if last == Some(m.to()) => 0,
        Some(_) if last == Some(m.to()) => 20,
        Some(_) if own_last == Some(m.from()) => 30,
        _ if m.promotion().is_some() || m.castling_side().is_some() => 20,
        Some(_) => 55,
        None if board.checks_directly(m) => 65,
        None => 100,
    };
    let prize = match victim {
        Some(Role::Queen) => 30,
        Some(Role::Rook) => 70,
        _ => 100,
    };
    let length = match board.mover(m) {
        Role::Pawn => 20,
        Role::King => 35,
        Role::Knight => 100,
        _ => 30 + 25 * distance(m.from(), m.to()) as u64,
    };
    let is_backward = advance(us, m.to()) < advance(us, m.from());
    kind * prize * length * if is_backward { 140 } else { 100 } / 100_000
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use super::*;
    use crate::engine::testing::{game, san};

    /// Of a thousand players.
    fn missed_by(text: &str, ply: usize, last: Option<Square>) -> usize {
        let request = game("7k/2p3pp/n7/8/2Rp4/8/6PP/5B1K w", "");
        let position = request.position();
        let (board, m) = (Board::new(position), Move::packed(san(position, text)));
        let sight = |seed| Sight::new(scramble(seed), 1_000, &request);
        let misses = |&seed: &u64| sight(seed).overlooks(&board, m, ply, [last, None]);
        (0..1_000).filter(misses).count()
    }

    #[test]
    fn long_quiet_and_distant_moves_are_missed_before_short_and_forcing_ones() {
        let from_plain_to_obscure = [
            missed_by("Rxd4", 1, Some(D4)),
            missed_by("Rxd4", 1, None),
            missed_by("Rxc7", 1, None),
            missed_by("Rc1", 1, None),
            missed_by("Rc1", 5, None),
        ];
        assert!(from_plain_to_obscure.is_sorted_by(|less, more| less + 50 < *more));
        assert!(missed_by("Rxd4", 1, None) + 50 < missed_by("Rb4", 1, None));
    }
}
