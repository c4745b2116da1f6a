//! How much thought a position asks for, as it strikes a person before any calculation.

use std::time::Duration;

use shakmaty::Position;

use crate::engine::Request;
use crate::engine::board::{Board, Move};

/// With this many sound captures and checks in the air, a position has to be calculated.
const TENSE: usize = 4;
/// The first moves of a game are played from habit.
const HABITUAL_MOVES: u32 = 3;
/// No pause takes more than this fraction of the clock.
const PAUSES_IN_A_CLOCK: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// There is one move, or a piece to take back.
    Obvious,
    Usual,
    Hard,
}

impl Difficulty {
    pub fn of(request: &Request) -> Self {
        let board = Board::new(request.position());
        let moves = board.legal_moves();
        let taken_on = request.moves().last().filter(|last| last.is_capture());
        let takes_back =
            |&m: &Move| taken_on.is_some_and(|last| last.to() == m.to()) && board.exchange(m) > 0;
        if moves.len() <= 1 || moves.iter().any(takes_back) {
            return Self::Obvious;
        }
        let theirs = (!board.is_check()).then(|| forcing_moves(&board.after_passing()));
        if forcing_moves(&board) + theirs.unwrap_or(1) >= TENSE {
            Self::Hard
        } else {
            Self::Usual
        }
    }

    pub(super) fn share_of(self, nodes: u64) -> u64 {
        match self {
            Self::Obvious => nodes / 2,
            Self::Usual => nodes,
            Self::Hard => nodes * 3 / 2,
        }
    }

    /// How long a person would be seen to think. A limited search is over in a blink.
    pub fn pause(request: &Request) -> Duration {
        let pause = Duration::from_millis(match Self::of(request) {
            _ if request.position().fullmoves().get() <= HABITUAL_MOVES => 0,
            Self::Obvious => 0,
            Self::Usual => 900,
            Self::Hard => 2_000,
        });
        (request.time_left()).map_or(pause, |left| pause.min(left / PAUSES_IN_A_CLOCK))
    }
}

fn forcing_moves(board: &Board) -> usize {
    let is_forcing = |&m: &Move| !board.is_quiet(m) || board.checks_directly(m);
    let moves = board.legal_moves().into_iter().filter(is_forcing);
    moves.filter(|&m| board.exchange_reaches(m, 0)).count()
}
