//! Explains a move that throws away the win or the draw of a solved ending.

use shakmaty::{Chess, Move, Position, Role};

use super::{Goal, WrongMove};
use crate::chess::after;
use crate::study::course::analysis::{Plan, Solution, Verdict, kings_face};
use crate::study::course::message::{Cause, Effect, EndingNote, Message, TacticNote};
use crate::study::course::zone::pawn_square;

/// A refutation is played to its end if that takes no more plies than this.
const LONGEST_REFUTATION: usize = 11;

pub struct EndingMistake<'a> {
    solution: &'a Solution,
    tried: Move,
    verdict: Verdict,
    /// After the move.
    position: Chess,
}

impl<'a> EndingMistake<'a> {
    pub fn new(solution: &'a Solution, before: &Chess, tried: Move) -> Self {
        let (verdict, position) = (solution.verdict(before, tried), after(before, tried));
        Self {
            solution,
            tried,
            verdict,
            position,
        }
    }

    pub fn fault(&self, goal: Goal) -> WrongMove {
        let opponent = self.position.turn();
        if let Some(role) = underpromotion(self.tried).filter(|_| !self.position.is_stalemate()) {
            return WrongMove::new(Message::Ending(EndingNote::Underpromotion(role)));
        }
        let line = self.refutation();
        // A mate is no mistake, so only stalemate leaves no reply.
        let Some(&reply) = line.first() else {
            return WrongMove::new(Message::Tactic(TacticNote::Stalemate(opponent)));
        };
        let note = EndingNote::Spoiled {
            cause: self.cause(reply, &line),
            effect: self.effect(goal, &line),
            opponent,
        };
        WrongMove::refuted(Message::Ending(note), line)
    }

    /// Best play up to a promotion or the loss of the last man. If that is far off, just the reply.
    fn refutation(&self) -> Vec<Move> {
        let plan = if self.tried.role() == Role::Pawn {
            Plan::Race
        } else {
            Plan::Probe
        };
        let (mut position, mut line) = (self.position.clone(), Vec::new());
        while line.len() < LONGEST_REFUTATION
            && let Some(best) = self.solution.best(&position, &[], plan)
        {
            let is_decisive = self.solution.is_decisive(&position, best);
            line.push(best);
            position.play_unchecked(best);
            if is_decisive || position.is_game_over() {
                return line;
            }
            // The solution ends where a new piece has survived the reply.
            if position.board().sliders().intersects(position.us()) {
                break;
            }
        }
        line.truncate(1);
        line
    }

    fn cause(&self, reply: Move, line: &[Move]) -> Cause {
        let is_king_step = reply.role() == Role::King && !reply.is_capture();
        if self.is_outrun(line) {
            Cause::OutsideTheSquare
        } else if is_king_step && kings_face(after(&self.position, reply).board()) {
            Cause::Opposition(reply.to())
        } else {
            Cause::Reply(reply)
        }
    }

    /// Whether a lone pawn wins by running, with the learner's king outside its square.
    fn is_outrun(&self, line: &[Move]) -> bool {
        let king = self.position.their(Role::King);
        pawn_square(self.position.board()).is_some_and(|square| square.is_disjoint(king))
            && line.last().is_some_and(|last| last.is_promotion())
            && line.iter().step_by(2).all(|m| m.role() == Role::Pawn)
    }

    fn effect(&self, goal: Goal, line: &[Move]) -> Effect {
        let is_bare =
            matches!(line, &[reply] if after(&self.position, reply).is_insufficient_material());
        match self.verdict {
            Verdict::Loses(0) => Effect::QueenSurvives,
            Verdict::Loses(plies) => {
                let queens_in = usize::from(plies.div_ceil(2));
                if goal.is_to_win() {
                    Effect::WinIsLost { queens_in }
                } else {
                    Effect::DrawIsLost { queens_in }
                }
            }
            _ if is_bare => Effect::NoMatingMaterial,
            _ => Effect::WinIsDrawn,
        }
    }
}

/// The piece that a move promotes to, if that is not a queen.
pub fn underpromotion(played: Move) -> Option<Role> {
    played.promotion().filter(|&role| role != Role::Queen)
}
