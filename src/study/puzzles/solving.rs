//! One puzzle while it is being solved. It takes moves, and says what the board is to show.

use shakmaty::{Chess, Move, Position, san::SanPlus};

use super::{Feedback, Origin, Puzzle};
use crate::{
    chess::{Drawing, DrawingColor, LeadIn, PieceAt, after, after_all},
    study::{MoveEval, PositionEval, Subject},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Phase {
    /// The opponent's move is about to be played.
    Waiting,
    Trying,
    /// Another move than the solution's is on the board, and the engine has yet to give its view.
    Weighing(Move),
    /// With the reply that shows why.
    Missed(Move, Option<Move>),
    /// With the last move, if that was not the solution's own.
    Solved(Option<Move>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Piece,
    Move,
}

/// How the first try went. Later ones change nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Helped,
    Missed,
}

#[derive(Debug, Clone)]
pub struct Solving {
    pub puzzle: Puzzle,
    pub phase: Phase,
    pub feedback: Option<Feedback>,
    pub verdict: Option<Verdict>,
    /// For this turn.
    pub hint: Option<Hint>,
    was_helped: bool,
    /// The intro and the solution, as far as they are on the board.
    played: Vec<Move>,
}

impl Solving {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            phase: puzzle.intro.map_or(Phase::Trying, |_| Phase::Waiting),
            puzzle,
            feedback: None,
            verdict: None,
            hint: None,
            was_helped: false,
            played: Vec::new(),
        }
    }

    /// The way to what the board shows.
    pub fn line(&self) -> LeadIn {
        let other = match self.phase {
            Phase::Weighing(tried) | Phase::Missed(tried, _) => Some(tried),
            Phase::Solved(other) => other,
            Phase::Waiting | Phase::Trying => None,
        };
        LeadIn {
            start: self.puzzle.start.clone(),
            moves: self.played.iter().copied().chain(other).collect(),
        }
    }

    /// Before any move that is not the solution's.
    pub fn position(&self) -> Chess {
        after_all(&self.puzzle.start, &self.played)
    }

    /// What is left of the intro and the solution.
    fn to_come(&self) -> impl Iterator<Item = Move> {
        let all = self.puzzle.intro.iter().chain(&self.puzzle.solution);
        all.copied().skip(self.played.len())
    }

    pub fn reply(&mut self) {
        if self.phase == Phase::Waiting {
            let reply = self.to_come().next();
            self.played.extend(reply);
            self.phase = Phase::Trying;
        }
    }

    /// Any move that mates is right.
    pub fn play(&mut self, legal: Move) {
        if self.phase != Phase::Trying {
            return;
        }
        (self.hint, self.feedback) = (None, None);
        if self.to_come().next() == Some(legal) {
            self.played.push(legal);
            if self.to_come().next().is_some() {
                (self.phase, self.feedback) = (Phase::Waiting, Some(Feedback::GoOn));
            } else {
                self.finish(None, Feedback::Solved);
            }
        } else if after(&self.position(), legal).is_checkmate() {
            self.finish(Some(legal), Feedback::Solved);
        } else {
            self.phase = Phase::Weighing(legal);
            if !self.takes_other_moves() {
                self.verdict.get_or_insert(Verdict::Missed);
            }
        }
    }

    /// A game has no one right move, as a puzzle that was made for it has.
    fn takes_other_moves(&self) -> bool {
        matches!(self.puzzle.origin, Origin::Mistake { .. })
    }

    fn finish(&mut self, other: Option<Move>, feedback: Feedback) {
        (self.phase, self.feedback) = (Phase::Solved(other), Some(feedback));
        self.verdict.get_or_insert(if self.was_helped {
            Verdict::Helped
        } else {
            Verdict::Solved
        });
    }

    /// With the engine's view of the positions before the move and after it, if it has one.
    pub fn weigh(&mut self, evals: Option<[&PositionEval; 2]>) {
        let Phase::Weighing(tried) = self.phase else {
            return;
        };
        let from = self.position();
        let (to, san) = (after(&from, tried), SanPlus::from_move(from.clone(), tried));
        let fault = evals.and_then(|[before, after]| {
            let (from, played, to) = (&from, tried, &to);
            MoveEval {
                from,
                played,
                to,
                before,
                after,
            }
            .fault()
        });
        let is_repeated = self.puzzle.origin == Origin::Mistake { played: san };
        let best = self.to_come().next();
        if let Some(best) = best
            && self.takes_other_moves()
            && evals.is_some()
            && fault.is_none()
            && !is_repeated
        {
            let best = SanPlus::from_move(from, best);
            return self.finish(Some(tried), Feedback::AlsoGood { played: san, best });
        }
        let reply = evals.and_then(|[_, after]| after.best().filter(|_| fault.is_some()));
        self.phase = Phase::Missed(tried, reply);
        self.verdict.get_or_insert(Verdict::Missed);
        self.feedback = Some(match fault {
            Some(fault) => Feedback::Bad(fault.told_of(Subject::Move(san))),
            None => Feedback::NotTheBest(san),
        });
    }

    /// Takes back a miss, or begins a solved puzzle again.
    pub fn try_again(&mut self) {
        if let Phase::Solved(_) = self.phase {
            self.played = Vec::from_iter(self.puzzle.intro);
        } else if self.phase == Phase::Waiting {
            return;
        }
        (self.phase, self.feedback, self.hint) = (Phase::Trying, None, None);
    }

    /// The piece at first, and then the move.
    pub fn ask_for_hint(&mut self) {
        let (position, next) = (self.position(), self.to_come().next());
        let Some(next) = next.filter(|_| self.phase == Phase::Trying) else {
            return;
        };
        let piece = next.from().and_then(|it| PieceAt::on(position.board(), it));
        self.was_helped = true;
        (self.hint, self.feedback) = match piece.filter(|_| self.hint.is_none()) {
            Some(piece) => (Some(Hint::Piece), Some(Feedback::MoveThis(piece))),
            None => {
                let san = SanPlus::from_move(position, next);
                (Some(Hint::Move), Some(Feedback::Play(san)))
            }
        };
    }

    pub fn drawing(&self) -> Option<Drawing> {
        if let Phase::Missed(_, reply) = self.phase {
            return Some(Drawing::of_move(reply?, DrawingColor::Red));
        }
        let arrow = Drawing::of_move(self.to_come().next()?, DrawingColor::Green);
        Some(match self.hint? {
            Hint::Piece => Drawing {
                to: arrow.from,
                ..arrow
            },
            Hint::Move => arrow,
        })
    }
}
