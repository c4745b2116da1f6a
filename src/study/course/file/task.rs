//! Reads what a step asks.

use shakmaty::{Chess, Move};
use toml::Spanned;

use super::format::{Field, StepTable};
use super::{Flaw, notation};
use crate::study::course::analysis::after;
use crate::study::course::lesson::{Setting, Step};
use crate::study::course::task::{
    Answer, Clicks, Drill, Ending, Exercise, Fault, Goal, Kind, Mate, Order, Puzzle, Task,
};
use crate::study::course::words::about_move;

/// A deeper search for mate would keep the learner waiting.
const LONGEST_MATE: usize = 3;
const ONE_KIND: &str =
    "a task has exactly one of `name`, `pick`, `answers`, `reach`, `find`, `mate` and `play`";

pub fn read(spanned: &Spanned<StepTable>, step: &Step) -> Result<Option<Task>, Flaw> {
    let table = spanned.get_ref();
    let reader = Reader {
        spanned,
        table,
        step,
    };
    let mut kinds = reader.kinds()?;
    match (&table.task, &table.hint, &table.done) {
        (None, None, None) if kinds.is_empty() => Ok(None),
        (Some(order), Some(hint), Some(praise)) => {
            let kind = kinds.pop().filter(|_| kinds.is_empty());
            let kind = kind.ok_or_else(|| reader.flaw(ONE_KIND))?;
            let (order, hint, praise) = (order.clone(), hint.clone(), praise.clone());
            Ok(Some(Task {
                order,
                hint,
                praise,
                kind,
            }))
        }
        _ => Err(reader.flaw("a task needs `task`, `hint` and `done`")),
    }
}

struct Reader<'a> {
    spanned: &'a Spanned<StepTable>,
    table: &'a StepTable,
    step: &'a Step,
}

impl Reader<'_> {
    fn kinds(&self) -> Result<Vec<Kind>, Flaw> {
        let table = self.table;
        let kinds = [
            (table.name.as_ref()).map(|squares| self.clicks(squares, Order::Named)),
            table.pick.as_ref().map(|squares| self.picks(squares)),
            table.answers.as_ref().map(|answers| self.question(answers)),
            table.reach.as_ref().map(|targets| self.drill(targets)),
            table.find.as_ref().map(|lines| self.puzzle(lines)),
            table.mate.map(|moves| self.mate(moves)),
            table.play.map(|goal| self.ending(goal)),
        ];
        kinds.into_iter().flatten().collect()
    }

    fn picks(&self, squares: &Field) -> Result<Kind, Flaw> {
        let otherwise = self.otherwise()?.concat();
        self.clicks(squares, Order::Any { otherwise })
    }

    fn clicks(&self, squares: &Field, order: Order) -> Result<Kind, Flaw> {
        let wanted = notation::squares(squares)?;
        if wanted.is_empty() {
            return Err(Flaw::at(squares, "give at least one square"));
        }
        let mistakes = (self.table.wrong.iter())
            .map(|mistake| Ok((notation::area(&mistake.tries)?, mistake.why.clone())))
            .collect::<Result<_, Flaw>>()?;
        Ok(Kind::Clicks(Clicks {
            wanted,
            order,
            mistakes,
        }))
    }

    fn question(&self, answers: &[Answer]) -> Result<Kind, Flaw> {
        let right = answers.iter().filter(|answer| answer.but.is_none());
        if !(2..=4).contains(&answers.len()) || right.count() != 1 {
            return Err(self.flaw("give two to four answers, and just one with no `but`"));
        }
        Ok(Kind::Question(answers.to_vec()))
    }

    fn drill(&self, targets: &Field) -> Result<Kind, Flaw> {
        let Setting::Drill(board) = &self.step.setting else {
            return Err(Flaw::at(targets, "`reach` needs `pieces`"));
        };
        let with = self.table.with.as_ref();
        let role = with.and_then(|name| notation::role(name.get_ref()));
        let exercise = Box::new(Drill {
            role: role.ok_or_else(|| self.flaw("name the piece that moves in `with`"))?,
            start: board.clone(),
            mover: self.step.seat,
            targets: notation::area(targets)?,
            limit: self.table.within,
        });
        self.check_solvable(exercise.as_ref())?;
        let mistakes = Vec::new();
        Ok(Kind::Moves { exercise, mistakes })
    }

    fn puzzle(&self, fields: &[Field]) -> Result<Kind, Flaw> {
        let (start, mut lines) = (self.position()?, Vec::new());
        for field in fields {
            lines.extend(notation::lines(field, &start)?);
        }
        let otherwise = self.otherwise()?;
        let punishes_blunders = self.table.claim.is_some();
        let puzzle = Puzzle {
            start,
            lines,
            otherwise,
            punishes_blunders,
        };
        self.check_solvable(&puzzle)?;
        self.with_mistakes(puzzle)
    }

    fn mate(&self, moves: usize) -> Result<Kind, Flaw> {
        if moves > LONGEST_MATE {
            return Err(self.flaw(&format!("`mate` is at most {LONGEST_MATE}")));
        }
        let start = self.position()?;
        let mate = Mate { start, moves };
        self.check_solvable(&mate)?;
        self.with_mistakes(mate)
    }

    /// Solving it now would slow the start, so the tests see to it that its goal can be reached.
    fn ending(&self, goal: Goal) -> Result<Kind, Flaw> {
        let start = self.position()?;
        let guide = notation::line(self.table.guide.as_ref(), &start)?;
        let ending = Ending::new(start, goal, guide);
        let problem = "the ending is too big to solve, or its goal does not suit its pieces";
        self.with_mistakes(ending.ok_or_else(|| self.flaw(problem))?)
    }

    fn with_mistakes(&self, exercise: impl Exercise + 'static) -> Result<Kind, Flaw> {
        let (exercise, mistakes) = (Box::new(exercise), self.mistakes()?);
        Ok(Kind::Moves { exercise, mistakes })
    }

    fn mistakes(&self) -> Result<Vec<(Move, Fault)>, Flaw> {
        let (position, mut mistakes) = (self.position()?, Vec::new());
        for mistake in &self.table.wrong {
            for tried in notation::choices(&mistake.tries, &position)? {
                let refutation = notation::line(mistake.then.as_ref(), &after(&position, tried))?;
                mistakes.push((
                    tried,
                    Fault::shown(about_move(&mistake.why, tried), refutation),
                ));
            }
        }
        Ok(mistakes)
    }

    fn check_solvable(&self, exercise: &dyn Exercise) -> Result<(), Flaw> {
        match exercise.best(&[]).map(|best| exercise.judge(&[], best)) {
            Some(Ok(_)) => Ok(()),
            _ => Err(self.flaw("the task has no solution")),
        }
    }

    fn otherwise(&self) -> Result<Vec<String>, Flaw> {
        let sentences = Some(self.table.otherwise.clone()).filter(|all| !all.is_empty());
        sentences.ok_or_else(|| self.flaw("say in `otherwise` why other tries are wrong"))
    }

    /// Where the task begins.
    fn position(&self) -> Result<Chess, Flaw> {
        let position = self.step.setting.position_after(&self.step.prelude);
        position.ok_or_else(|| self.flaw("this task needs a legal position, not `pieces`"))
    }

    fn flaw(&self, problem: &str) -> Flaw {
        Flaw::at(self.spanned, problem)
    }
}
