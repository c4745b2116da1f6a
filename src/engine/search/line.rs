//! The line that leads to the position being searched, and the draws that follow from it.

use std::ops::{Index, IndexMut};

use super::history::PieceTo;
use crate::engine::Request;
use crate::engine::board::{Board, Key, Move};
use crate::engine::score::{MAX_PLY, Score};

pub const FIFTY_MOVES_IN_PLIES: u8 = 100;

/// What the search keeps about the position at one ply.
#[derive(Clone, Default)]
pub struct Frame {
    /// The corrected static evaluation, unless in check.
    pub evaluation: Option<Score>,
    /// The move being searched, or none for a pass.
    pub playing: Option<PieceTo>,
    /// The last quiet move that refuted a line at this ply.
    pub killer: Option<Move>,
    /// How many positions at this ply lately had a refutation.
    pub cutoffs: u32,
    /// The best play from here, if this is on a principal variation.
    pub variation: Vec<Move>,
}

/// A [`Frame`] for each ply from the root.
pub struct Line {
    frames: Vec<Frame>,
    /// Those of the game's earlier positions, followed by those from the root down.
    keys: Vec<Key>,
    root_index: usize,
}

impl Line {
    pub fn of_game(request: &Request) -> Self {
        let mut board = Board::new(request.start());
        let mut keys = vec![board.key()];
        for &m in request.moves() {
            board = board.after(Move::packed(m));
            keys.push(board.key());
        }
        let root_index = request.moves().len();
        keys.resize(root_index + MAX_PLY + 1, Key::default());
        let frames = vec![Frame::default(); MAX_PLY + 2];
        Self {
            frames,
            keys,
            root_index,
        }
    }

    /// Puts `board` on the line, and says whether it is a draw other than by stalemate.
    #[inline]
    pub fn enter_is_draw(&mut self, board: &Board, key: Key, ply: usize) -> bool {
        self.keys[self.root_index + ply] = key;
        self.repeats(key, ply, board.halfmoves().into())
            || board.is_dead()
            || board.halfmoves() >= FIFTY_MOVES_IN_PLIES && board.has_legal_move()
    }

    /// Within the search one repetition is enough: whoever could force it once can force it
    /// again. A position of the game itself has to have been there twice.
    #[inline]
    fn repeats(&self, key: Key, ply: usize, reversible_plies: usize) -> bool {
        let here = self.root_index + ply;
        let mut distances = (4..reversible_plies.min(here) + 1)
            .step_by(2)
            .filter(|back| self.keys[here - back] == key);
        distances
            .next()
            .is_some_and(|back| back <= ply || distances.next().is_some())
    }

    /// The frame `plies` before the one at `ply`, unless that is before the root.
    #[inline]
    pub fn before(&self, ply: usize, plies: usize) -> Option<&Frame> {
        self.frames.get(ply.checked_sub(plies)?)
    }

    /// The moves one, two and four plies before `ply`.
    #[inline]
    pub fn recent_moves(&self, ply: usize) -> [Option<PieceTo>; 3] {
        let played = |plies| self.before(ply, plies)?.playing;
        [played(1), played(2), played(4)]
    }

    /// Makes `m`, and the variation found after it, the best play from `ply`.
    pub fn adopt(&mut self, ply: usize, m: Move) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.variation.clear();
            frame.variation.push(m);
            frame.variation.extend(&next.variation);
        }
    }
}

impl Index<usize> for Line {
    type Output = Frame;

    #[inline]
    fn index(&self, ply: usize) -> &Frame {
        &self.frames[ply]
    }
}

impl IndexMut<usize> for Line {
    #[inline]
    fn index_mut(&mut self, ply: usize) -> &mut Frame {
        &mut self.frames[ply]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{START, game, san};

    fn draws(request: &Request, text: &str) -> bool {
        let m = Move::packed(san(request.position(), text));
        let board = Board::new(request.position()).after(m);
        Line::of_game(request).enter_is_draw(&board, board.key(), 1)
    }

    #[test]
    fn a_position_of_the_game_is_a_draw_the_third_time() {
        assert!(!draws(&game(START, "Nf3 Nf6 Ng1"), "Ng8"));
        let request = game(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        assert!(draws(&request, "Ng8"));
        assert!(!draws(&request, "Nc6"));
    }

    #[test]
    fn the_fiftieth_move_draws_unless_it_mates_or_moves_a_pawn() {
        let request = game("7k/8/6K1/8/8/8/1P6/R7 w - - 99 90", "");
        assert!(draws(&request, "Ra2"));
        assert!(!draws(&request, "Ra8#"));
        assert!(!draws(&request, "b3"));
    }
}
