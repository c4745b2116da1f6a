//! Hands out a position's moves, likeliest first, because alpha-beta then prunes most. Each stage
//! is generated only if the earlier ones have not refuted the line.

use std::ops::Range;

use shakmaty::{ByRole, Role};

use super::history::{Context, History};
use crate::engine::board::Move;

/// Outweighs a fair history, since a safe check is seldom idle.
const CHECK_BONUS: i32 = 6_000;

/// The generated moves of every position on the line, each position's after its parent's.
pub type MoveStack = Vec<Ranked>;

#[derive(Clone, Copy)]
pub struct Ranked {
    m: Move,
    promise: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListTactical,
    GoodTactical,
    Killer,
    ListQuiet,
    Quiet,
    BadTactical,
}

pub struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    wants_quiet: bool,
    /// The part of the stack that the stage has yet to hand out.
    waiting: Range<usize>,
    /// Captures that lose material, put aside in slots already handed out.
    deferred: Range<usize>,
}

impl Picker {
    /// The moves that are `remembered` from the table or a `killer` elsewhere need not be legal.
    #[inline]
    pub fn new(stack: &MoveStack, remembered: Option<Move>, killer: Option<Move>) -> Self {
        let top = stack.len();
        Self {
            stage: Stage::Remembered,
            remembered,
            killer: killer.filter(|_| killer != remembered),
            wants_quiet: true,
            waiting: top..top,
            deferred: top..top,
        }
    }

    #[inline]
    pub fn skip_quiet_moves(&mut self) {
        self.wants_quiet = false;
    }

    /// Whether only captures that lose material are left.
    #[inline]
    pub fn is_at_bad_captures(&self) -> bool {
        self.stage == Stage::BadTactical
    }

    pub fn next(
        &mut self,
        stack: &mut MoveStack,
        history: &History,
        context: &Context,
    ) -> Option<Move> {
        let board = context.board;
        loop {
            let (found, following) = match self.stage {
                Stage::Remembered => (
                    self.remembered.filter(|&m| board.is_legal(m)),
                    Stage::ListTactical,
                ),
                Stage::ListTactical => {
                    self.list_tactical(stack, history, context);
                    (None, Stage::GoodTactical)
                }
                Stage::GoodTactical => match self.next_good_tactical(stack, context) {
                    None => (None, Stage::Killer),
                    found => return found,
                },
                Stage::Killer | Stage::ListQuiet | Stage::Quiet if !self.wants_quiet => {
                    (None, Stage::BadTactical)
                }
                Stage::Killer => {
                    self.killer = self
                        .killer
                        .filter(|&m| board.is_quiet(m) && board.is_legal(m));
                    (self.killer, Stage::ListQuiet)
                }
                Stage::ListQuiet => {
                    self.list_quiet(stack, history, context);
                    (None, Stage::Quiet)
                }
                Stage::Quiet => match self.take_best(stack) {
                    None => (None, Stage::BadTactical),
                    found => return found,
                },
                Stage::BadTactical => return self.deferred.next().map(|index| stack[index].m),
            };
            self.stage = following;
            if found.is_some() {
                return found;
            }
        }
    }

    fn list_tactical(&mut self, stack: &mut MoveStack, history: &History, context: &Context) {
        let board = context.board;
        stack.truncate(self.waiting.end);
        board.for_each_tactical_move(|m| {
            if Some(m) != self.remembered {
                let promise = 16 * board.gain(m) + history.of_tactical(board, m) / 2;
                stack.push(Ranked { m, promise });
            }
        });
        self.waiting.end = stack.len();
    }

    fn list_quiet(&mut self, stack: &mut MoveStack, history: &History, context: &Context) {
        let board = context.board;
        stack.truncate(self.waiting.end);
        let safe_checks = ByRole::new_with(|role| board.checking_squares(role) & !context.threats);
        board.for_each_quiet_move(|m| {
            if Some(m) != self.remembered && Some(m) != self.killer {
                let is_safe_check = safe_checks[board.mover(m)].contains(m.to());
                let promise = history.of_quiet(context, m) + CHECK_BONUS * i32::from(is_safe_check);
                stack.push(Ranked { m, promise });
            }
        });
        self.waiting.end = stack.len();
    }

    #[inline]
    fn next_good_tactical(&mut self, stack: &mut MoveStack, context: &Context) -> Option<Move> {
        loop {
            let m = self.take_best(stack)?;
            let underpromotes = m.promotion().is_some_and(|role| role != Role::Queen);
            if !underpromotes && context.board.exchange_reaches(m, 0) {
                return Some(m);
            }
            stack[self.deferred.end].m = m;
            self.deferred.end += 1;
        }
    }

    /// Most lists are dropped after a few moves, so selecting beats sorting.
    #[inline]
    fn take_best(&mut self, stack: &mut MoveStack) -> Option<Move> {
        let waiting = &mut stack[self.waiting.clone()];
        let ranks = waiting
            .iter()
            .enumerate()
            .map(|(index, ranked)| ranked.promise << 8 | index as i32);
        let best = usize::from(ranks.max()? as u8);
        waiting.swap(0, best);
        self.waiting.start += 1;
        Some(waiting[0].m)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Board;
    use crate::engine::testing::{position, san};

    #[test]
    fn memory_then_good_captures_then_the_killer_lead_and_bad_captures_trail() {
        let position = position("6k1/2p5/3p4/8/n2Q4/8/8/7K");
        let [remembered, good, killer, bad] =
            ["Kh2", "Qxa4", "Qd1", "Qxd6"].map(|text| Move::packed(san(&position, text)));
        let board = &Board::new(&position);
        let context = Context {
            board,
            threats: board.threats(),
            recent_moves: [None; 3],
        };
        let (mut stack, history) = (MoveStack::new(), History::new());

        let mut picker = Picker::new(&stack, Some(remembered), Some(killer));
        let moves: Vec<_> =
            std::iter::from_fn(|| picker.next(&mut stack, &history, &context)).collect();
        assert_eq!(moves[..3], [remembered, good, killer]);
        assert_eq!(moves.last(), Some(&bad));
        assert_eq!(moves.len(), board.legal_moves().len());
    }
}
