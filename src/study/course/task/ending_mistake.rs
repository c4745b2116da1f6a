//! Explains a move that throws away the win or the draw of a solved ending.

use shakmaty::{Chess, Move, Position, Role};

use super::{Goal, WrongMove};
use crate::chess::{after, role_name, side_name};
use crate::study::course::analysis::{Plan, Solution, Verdict, kings_face};
use crate::study::course::words::{count_of_moves, reply_in_words, stalemate};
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
        if self.position.is_stalemate() {
            return WrongMove::new(stalemate(&self.position));
        }
        if let Some(role) = underpromotion(self.tried) {
            return WrongMove::new(format!(
                "A {} is too weak to be sure of the result. Choose a queen.",
                role_name(role)
            ));
        }
        let line = self.refutation();
        let cause = line
            .first()
            .map(|&reply| self.cause(reply, &line))
            .unwrap_or_default();
        WrongMove::refuted(format!("{cause}. {}", self.effect(goal, &line)), line)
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

    fn cause(&self, reply: Move, line: &[Move]) -> String {
        let (position, next) = (&self.position, after(&self.position, reply));
        let side = side_name(position.turn());
        let is_king_step = reply.role() == Role::King && !reply.is_capture();
        if self.is_outrun(line) {
            "Your king is outside the pawn's square, so the pawn runs".into()
        } else if is_king_step && kings_face(next.board()) {
            let square = reply.to();
            format!("{side}'s king faces yours from {square}, which is taking the opposition")
        } else {
            reply_in_words(position, reply)
        }
    }

    /// Whether a lone pawn wins by running, with the learner's king outside its square.
    fn is_outrun(&self, line: &[Move]) -> bool {
        let king = self.position.their(Role::King);
        pawn_square(self.position.board()).is_some_and(|square| square.is_disjoint(king))
            && line.last().is_some_and(|last| last.is_promotion())
            && line.iter().step_by(2).all(|m| m.role() == Role::Pawn)
    }

    fn effect(&self, goal: Goal, line: &[Move]) -> String {
        let side = side_name(self.position.turn());
        let is_bare =
            matches!(line, &[reply] if after(&self.position, reply).is_insufficient_material());
        match self.verdict {
            Verdict::Loses(0) => format!("You have let {side} keep the new queen, and that loses."),
            Verdict::Loses(plies) => {
                let moves = count_of_moves(usize::from(plies.div_ceil(2)));
                let even = if goal.is_to_win() { "even " } else { "" };
                format!("That {even}loses: {side} can force a new queen in {moves}.")
            }
            _ if is_bare => "You are left with nothing to mate with, so it is a draw.".into(),
            _ => format!("{side} can now hold the draw, so the win is gone."),
        }
    }
}

/// The piece that a move promotes to, if that is not a queen.
pub fn underpromotion(played: Move) -> Option<Role> {
    played.promotion().filter(|&role| role != Role::Queen)
}
