//! The question that an engine is asked.

use std::time::Duration;

use shakmaty::{Chess, Move, Position};

use crate::chess::{Clock, Game, LeadIn, NodeId};

/// A game in which to choose the next move. It holds the whole history, since repetitions count.
///
/// ```
/// use arrocco::Request;
/// use arrocco::shakmaty::{Chess, Color, Position};
///
/// let first = Chess::new().legal_moves()[0];
/// // The same move cannot be played twice, so the game ends after one.
/// let request = Request::new(Chess::new(), vec![first, first]);
/// assert_eq!((request.start(), request.moves()), (&Chess::new(), &[first][..]));
/// assert_eq!(request.position().turn(), Color::Black);
/// assert_eq!(request.time_left(), None);
/// ```
#[derive(Debug, Clone)]
pub struct Request {
    start: Chess,
    moves: Vec<Move>,
    position: Chess,
    clock: Option<Clock>,
}

impl Request {
    /// The game after `moves` from `start`. It ends before the first illegal move, if any.
    pub fn new(start: Chess, mut moves: Vec<Move>) -> Self {
        let mut position = start.clone();
        let mut played = 0;
        for &m in &moves {
            if !position.is_legal(m) {
                break;
            }
            position.play_unchecked(m);
            played += 1;
        }
        moves.truncate(played);
        Self {
            start,
            moves,
            position,
            clock: None,
        }
    }

    /// The game up to a node.
    pub(crate) fn at(game: &Game, node: NodeId) -> Self {
        let LeadIn { start, moves } = LeadIn::to(game, node);
        Self::new(start, moves)
    }

    pub(crate) fn with_clock(self, clock: Option<Clock>) -> Self {
        Self { clock, ..self }
    }

    pub(crate) fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// What the engine's clock showed when it was asked, in a timed game.
    pub fn time_left(&self) -> Option<Duration> {
        Some(*self.clock?.left.get(self.position.turn()))
    }

    /// The position from which [`Self::moves`] were played.
    pub fn start(&self) -> &Chess {
        &self.start
    }

    /// The game so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position in which the engine is to move.
    pub fn position(&self) -> &Chess {
        &self.position
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_ends_before_an_illegal_move() {
        let first = Chess::new().legal_moves()[0];
        let request = Request::new(Chess::new(), vec![first, first]);
        assert_eq!(request.moves(), [first]);
        assert_eq!(request.position(), &Chess::new().play(first).unwrap());
    }

    #[test]
    fn the_time_left_is_that_of_the_side_to_move() {
        let mut clock = Clock::new("1+0".parse().unwrap());
        clock.left.black = Duration::from_secs(7);
        let request = Request::new(Chess::new(), vec![Chess::new().legal_moves()[0]]);
        assert_eq!(request.time_left(), None);
        assert_eq!(
            request.with_clock(Some(clock)).time_left(),
            Some(clock.left.black)
        );
    }
}
