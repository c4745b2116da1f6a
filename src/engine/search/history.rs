//! What the search has learned about which moves tend to refute a line.

use shakmaty::{Bitboard, Role, Square};

use crate::engine::board::{Board, Move};

const LANDINGS: usize = 12 * 64;

/// A piece and the square that it moves to.
#[derive(Debug, Clone, Copy)]
pub struct PieceTo(u16);

impl PieceTo {
    #[inline]
    pub fn of(board: &Board, m: Move) -> Self {
        let piece = 2 * (board.mover(m) as u16 - 1) + board.turn() as u16;
        Self(64 * piece + m.to() as u16)
    }

    #[inline]
    pub fn square(self) -> Square {
        Square::new(u32::from(self.0) % 64)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A running verdict that moves less the nearer it is to its `LIMIT`, so old news fades.
#[derive(Clone, Copy, Default)]
pub struct Rating<const LIMIT: i32>(i16);

impl<const LIMIT: i32> Rating<LIMIT> {
    #[inline]
    pub fn get(self) -> i32 {
        self.0.into()
    }

    /// The `change` must be within the limit.
    #[inline]
    pub fn adjust(&mut self, change: i32) {
        self.0 = (self.get() + change - self.get() * change.abs() / LIMIT) as i16;
    }
}

type Merit = Rating<16_384>;

/// The circumstances in which a move is rated.
pub struct Context<'a> {
    pub board: &'a Board,
    /// The squares that the opponent attacks.
    pub threats: Bitboard,
    pub recent_moves: [Option<PieceTo>; 3],
}

pub struct History {
    /// By side, squares, and whether each of them is under attack.
    quiet: Vec<Merit>,
    /// By an earlier move's landing, and this one's.
    follow_up: Vec<[Merit; LANDINGS]>,
    /// By landing and victim.
    tactical: Vec<[Merit; Role::ALL.len()]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            quiet: vec![Merit::default(); 8 * 64 * 64],
            follow_up: vec![[Merit::default(); LANDINGS]; LANDINGS],
            tactical: vec![Default::default(); LANDINGS],
        }
    }

    #[inline]
    pub fn of_quiet(&self, context: &Context, m: Move) -> i32 {
        let landing = PieceTo::of(context.board, m).index();
        let earlier = context.recent_moves.iter().flatten();
        let follow_ups = earlier.map(|earlier| self.follow_up[earlier.index()][landing].get());
        self.quiet[quiet_index(context, m)].get() + follow_ups.sum::<i32>()
    }

    #[inline]
    pub fn of_tactical(&self, board: &Board, m: Move) -> i32 {
        self.tactical[PieceTo::of(board, m).index()][victim_index(board, m)].get()
    }

    /// Rewards the move that refuted a line, at the cost of those that were `tried` before it.
    pub fn note_refutation(
        &mut self,
        context: &Context,
        refutation: Move,
        tried: impl Iterator<Item = Move>,
        depth: i32,
    ) {
        let reward = (260 * depth - 140).min(2_200);
        let was_quiet = context.board.is_quiet(refutation);
        self.adjust(context, refutation, reward);
        for m in tried.filter(|&m| was_quiet || !context.board.is_quiet(m)) {
            self.adjust(context, m, -reward);
        }
    }

    #[inline]
    fn adjust(&mut self, context: &Context, m: Move, change: i32) {
        let landing = PieceTo::of(context.board, m).index();
        if context.board.is_quiet(m) {
            self.quiet[quiet_index(context, m)].adjust(change);
            for earlier in context.recent_moves.iter().flatten() {
                self.follow_up[earlier.index()][landing].adjust(change);
            }
        } else {
            self.tactical[landing][victim_index(context.board, m)].adjust(change);
        }
    }
}

#[inline]
fn quiet_index(context: &Context, m: Move) -> usize {
    let threatened = |square| usize::from(context.threats.contains(square));
    let situation =
        4 * context.board.turn() as usize + 2 * threatened(m.from()) + threatened(m.to());
    (situation * 64 + m.from().to_usize()) * 64 + m.to().to_usize()
}

#[inline]
fn victim_index(board: &Board, m: Move) -> usize {
    board.role_at(m.to()).map_or(0, |role| role as usize)
}
