//! An ending played out against the best defence, with every move judged by its solution.

use std::{cmp::Reverse, sync::OnceLock};

use shakmaty::{Chess, Move, Position, Role};

use super::{
    Exercise, Goal, RightMove, WrongMove,
    ending_mistake::{EndingMistake, underpromotion},
    exercise::own_moves,
};
use crate::chess::{after, after_all};
use crate::study::course::analysis::{Plan, Solution, Solve, Verdict};
use crate::study::course::message::{EndingNote, Message, Progress};
use crate::study::course::{Feedback, Tone};

const MOVES_TO_HOLD: usize = 6;
/// A learner who only blocks the pawn for this long has saved the game all the same.
const MOVES_TO_CATCH: usize = 12;
/// After this many moves that bring the win no nearer, the learner is told.
const IDLE_MOVES: usize = 3;
/// Fifty moves by each side.
const QUIET_PLIES: u32 = 100;

#[derive(Debug)]
pub struct Ending {
    start: Chess,
    goal: Goal,
    /// The line that help follows for as long as the play does, where it teaches more than the
    /// quickest one.
    guide: Vec<Move>,
    solution: OnceLock<Solution>,
}

impl Ending {
    /// `None` if the position is too big to solve, or the goal does not suit its material.
    pub fn new(start: Chess, goal: Goal, guide: Vec<Move>) -> Option<Self> {
        let suits = (goal == Goal::Mate) == start.board().pawns().is_empty();
        let solution = OnceLock::new();
        (suits && Solution::is_feasible(&start)).then_some(Self {
            start,
            goal,
            guide,
            solution,
        })
    }

    fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| Solution::of(&self.start))
    }

    /// The position before each of the moves.
    fn positions(&self, played: &[Move]) -> Vec<Chess> {
        (0..played.len())
            .map(|ply| after_all(&self.start, &played[..ply]))
            .collect()
    }

    fn choose(&self, played: &[Move], plan: Plan) -> Option<Move> {
        let position = after_all(&self.start, played);
        self.solution()
            .best(&position, &self.positions(played), plan)
    }

    /// For a move that keeps a win, `plies` away.
    fn judge_winning_move(
        &self,
        played: &[Move],
        tried: Move,
        plies: u8,
    ) -> Result<RightMove, WrongMove> {
        let (solution, position) = (self.solution(), after_all(&self.start, played));
        if solution.is_decisive(&position, tried) {
            return Ok(RightMove::FINAL);
        }
        let verdict = |m| solution.verdict(&position, m);
        let is_quickest = position
            .legal_moves()
            .into_iter()
            .all(|m| verdict(m) <= verdict(tried));
        let played = [played, &[tried]].concat();
        if !is_quickest {
            self.check_pace(&played, plies)?;
        }
        let reply = self.choose(&played, Plan::Probe);
        let remark = (!is_quickest && self.is_idling(&played)).then(|| self.nudge(plies));
        Ok(RightMove {
            reply,
            is_final: false,
            remark,
        })
    }

    /// Refuses a move that would let the opponent claim a draw. The quickest move is never asked
    /// this, so there is always a way on.
    fn check_pace(&self, played: &[Move], plies: u8) -> Result<(), WrongMove> {
        let now = after_all(&self.start, played);
        let earlier = self.positions(played);
        if earlier.iter().filter(|&position| *position == now).count() >= 2 {
            return Err(WrongMove::new(Message::Ending(EndingNote::Repetition)));
        }
        if now.halfmoves() + u32::from(plies) > QUIET_PLIES {
            return Err(WrongMove::new(Message::Ending(EndingNote::FiftyMoves)));
        }
        Ok(())
    }

    /// Whether the win was as near some moves ago as it is now.
    fn is_idling(&self, played: &[Move]) -> bool {
        let positions = self.positions(played);
        let own = positions.iter().zip(played).step_by(2).rev();
        let mut verdicts = own.map(|(position, &m)| self.solution().verdict(position, m));
        let latest = verdicts.next();
        verdicts.nth(IDLE_MOVES - 1) >= latest
    }

    fn nudge(&self, plies: u8) -> Feedback {
        let moves = usize::from(plies / 2);
        Tone::Hint.says(Message::Ending(match self.goal {
            Goal::Mate => EndingNote::MateNoCloser { moves },
            _ => EndingNote::PromotionNoCloser { moves },
        }))
    }

    /// For a move that keeps the draw.
    fn judge_drawing_move(&self, played: &[Move]) -> RightMove {
        let (plan, enough) = match self.goal {
            Goal::Catch => (Plan::Race, MOVES_TO_CATCH),
            _ => (Plan::Probe, MOVES_TO_HOLD),
        };
        let position = after_all(&self.start, played);
        let is_harmless = !position.us().more_than_one();
        if is_harmless {
            return RightMove::FINAL;
        }
        let reply = self
            .choose(played, plan)
            .filter(|_| own_moves(played) < enough);
        let is_final = reply.is_none_or(|reply| {
            let next = after(&position, reply);
            next.is_game_over() || have_both_queened(&next)
        });
        let remark = (is_final && self.goal == Goal::Catch)
            .then(|| Tone::Right.says(Message::Ending(EndingNote::PawnStopped)));
        RightMove {
            reply,
            is_final,
            remark,
        }
    }
}

/// The race is over, and the solution cannot judge the moves of queen against queen.
fn have_both_queened(position: &Chess) -> bool {
    position.our(Role::Queen).any() && position.their(Role::Queen).any()
}

impl Exercise for Ending {
    fn judge(&self, played: &[Move], tried: Move) -> Result<RightMove, WrongMove> {
        let (solution, position) = (self.solution(), after_all(&self.start, played));
        match solution.verdict(&position, tried) {
            Verdict::Wins(Reverse(plies)) if self.goal.is_to_win() => {
                self.judge_winning_move(played, tried, plies)
            }
            // The solution does not follow a smaller piece far enough to vouch for a draw.
            Verdict::Wins(_) | Verdict::Draws
                if !self.goal.is_to_win() && underpromotion(tried).is_none() =>
            {
                Ok(self.judge_drawing_move(&[played, &[tried]].concat()))
            }
            _ => Err(EndingMistake::new(solution, &position, tried).fault(self.goal)),
        }
    }

    fn best(&self, played: &[Move]) -> Option<Move> {
        let guided = self.guide.strip_prefix(played).and_then(<[Move]>::first);
        guided.copied().or_else(|| self.choose(played, Plan::Probe))
    }

    fn unsolved(&self) -> Option<Solve> {
        self.solution
            .get()
            .is_none()
            .then(|| Solve::new(&self.start))
    }

    fn learn(&self, solution: Solution) {
        self.solution.get_or_init(|| solution);
    }

    fn has_lasting_hint(&self) -> bool {
        true
    }

    fn progress(&self, played: &[Move]) -> Option<Progress> {
        (self.goal == Goal::Hold).then(|| Progress {
            done: own_moves(played),
            all: MOVES_TO_HOLD,
        })
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::san::San;

    use super::*;
    use crate::chess::parse_fen;

    #[test]
    fn a_draw_is_held_once_both_sides_have_queened() {
        let start = parse_fen("8/P7/8/4k3/8/4K3/1p6/8 w").unwrap();
        let ending = Ending::new(start.clone(), Goal::Hold, Vec::new()).unwrap();
        let queens = "a8=Q".parse::<San>().unwrap().to_move(&start).unwrap();
        assert!(ending.judge(&[], queens).is_ok_and(|it| it.is_final));
    }

    #[test]
    fn a_draw_that_needs_a_queens_check_is_not_held_with_a_rook() {
        let start = parse_fen("8/Pk6/8/8/4K3/1p6/8/8 w").unwrap();
        let ending = Ending::new(start.clone(), Goal::Hold, Vec::new()).unwrap();
        let judge =
            |san: &str| ending.judge(&[], san.parse::<San>().unwrap().to_move(&start).unwrap());
        assert!(judge("a8=Q").is_ok());
        assert!(judge("a8=R").is_err());
    }
}
