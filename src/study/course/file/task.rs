//! Reads what a step asks.

use shakmaty::{Chess, Move};
use toml::Spanned;

use super::format::{Field, StepTable};
use super::{
    error::{ParseError, needed},
    notation,
};
use crate::{
    chess::after,
    language::MessageId,
    study::course::{
        lesson::{StartPosition, Step},
        message::Message,
        task::{
            Answer, Clicks, Drill, Ending, Exercise, Goal, Kind, Mate, Order, Puzzle, Task,
            WrongMove,
        },
    },
};

/// A deeper search for mate would keep the learner waiting.
const LONGEST_MATE: usize = 3;
const ONE_KIND: &str =
    "a task has exactly one of `name`, `pick`, `answer`, `reach`, `find`, `mate` and `play`";

pub fn read(spanned: &Spanned<StepTable>, step: &Step) -> Result<Option<Task>, ParseError> {
    let table = spanned.get_ref();
    let reader = Reader {
        spanned,
        table,
        step,
    };
    let mut kinds = reader.kinds()?;
    if kinds.is_empty() && step.text.attribute("task").is_none() {
        return Ok(None);
    }
    let kind = kinds.pop().filter(|_| kinds.is_empty());
    Ok(Some(Task {
        kind: kind.ok_or_else(|| reader.error(ONE_KIND))?,
        instruction: reader.words("task")?,
        hint: reader.words("hint")?,
        praise: reader.words("done")?,
    }))
}

struct Reader<'a> {
    spanned: &'a Spanned<StepTable>,
    table: &'a StepTable,
    step: &'a Step,
}

impl Reader<'_> {
    fn kinds(&self) -> Result<Vec<Kind>, ParseError> {
        let table = self.table;
        let kinds = [
            (table.name.as_ref()).map(|squares| self.clicks(squares, Order::Named)),
            table.pick.as_ref().map(|squares| self.picks(squares)),
            table.answer.map(|right| self.question(right)),
            table.reach.as_ref().map(|targets| self.drill(targets)),
            table.find.as_ref().map(|lines| self.puzzle(lines)),
            table.mate.map(|moves| self.mate(moves)),
            table.play.map(|goal| self.ending(goal)),
        ];
        kinds.into_iter().flatten().collect()
    }

    fn picks(&self, squares: &Field) -> Result<Kind, ParseError> {
        let otherwise = self.words("otherwise-1")?;
        self.clicks(squares, Order::Any { otherwise })
    }

    fn clicks(&self, squares: &Field, order: Order) -> Result<Kind, ParseError> {
        let wanted = notation::squares(squares)?;
        if wanted.is_empty() {
            return Err(ParseError::at(squares, "give at least one square"));
        }
        let mistakes = (1..)
            .zip(&self.table.wrong)
            .map(|(number, mistake)| Ok((notation::area(&mistake.tries)?, self.why_wrong(number)?)))
            .collect::<Result<_, ParseError>>()?;
        Ok(Kind::Clicks(Clicks {
            wanted,
            order,
            mistakes,
        }))
    }

    fn question(&self, right: usize) -> Result<Kind, ParseError> {
        let texts = self.numbered("answer");
        if !(2..=4).contains(&texts.len()) || !(1..=texts.len()).contains(&right) {
            return Err(self.error("write two to four answers, and give the right one's number"));
        }
        let answer = |(number, text)| {
            let but = (number != right).then(|| self.words(&format!("but-{number}")));
            Ok(Answer {
                text,
                but: but.transpose()?,
            })
        };
        let answers: Result<_, ParseError> = (1..).zip(texts).map(answer).collect();
        answers.map(Kind::Question)
    }

    fn drill(&self, targets: &Field) -> Result<Kind, ParseError> {
        let StartPosition::Drill(board) = &self.step.start else {
            return Err(ParseError::at(targets, "`reach` needs `pieces`"));
        };
        let with = self.table.with.as_ref();
        let role = with.and_then(|name| notation::role(name.get_ref()));
        let exercise = Box::new(Drill {
            role: role.ok_or_else(|| self.error("name the piece that moves in `with`"))?,
            start: board.clone(),
            mover: self.step.seat,
            targets: notation::area(targets)?,
            limit: self.table.within,
        });
        self.check_solvable(exercise.as_ref())?;
        let mistakes = Vec::new();
        Ok(Kind::Moves { exercise, mistakes })
    }

    fn puzzle(&self, fields: &[Field]) -> Result<Kind, ParseError> {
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

    fn mate(&self, moves: usize) -> Result<Kind, ParseError> {
        if moves > LONGEST_MATE {
            return Err(self.error(&format!("`mate` is at most {LONGEST_MATE}")));
        }
        let start = self.position()?;
        let mate = Mate { start, moves };
        self.check_solvable(&mate)?;
        self.with_mistakes(mate)
    }

    /// Solving it now would slow the start, so the tests see to it that its goal can be reached.
    fn ending(&self, goal: Goal) -> Result<Kind, ParseError> {
        let start = self.position()?;
        let guide = notation::line(self.table.guide.as_ref(), &start)?;
        let ending = Ending::new(start, goal, guide);
        let problem = "the ending is too big to solve, or its goal does not suit its pieces";
        self.with_mistakes(ending.ok_or_else(|| self.error(problem))?)
    }

    fn with_mistakes(&self, exercise: impl Exercise + 'static) -> Result<Kind, ParseError> {
        let (exercise, mistakes) = (Box::new(exercise), self.mistakes()?);
        Ok(Kind::Moves { exercise, mistakes })
    }

    fn mistakes(&self) -> Result<Vec<(Move, WrongMove)>, ParseError> {
        let (position, mut mistakes) = (self.position()?, Vec::new());
        for (number, mistake) in (1..).zip(&self.table.wrong) {
            let why = self.why_wrong(number)?;
            for tried in notation::choices(&mistake.tries, &position)? {
                let refutation = notation::line(mistake.then.as_ref(), &after(&position, tried))?;
                mistakes.push((
                    tried,
                    WrongMove::refuted(Message::about_move(&why, tried), refutation),
                ));
            }
        }
        Ok(mistakes)
    }

    fn check_solvable(&self, exercise: &dyn Exercise) -> Result<(), ParseError> {
        match exercise.best(&[]).map(|best| exercise.judge(&[], best)) {
            Some(Ok(_)) => Ok(()),
            _ => Err(self.error("the task has no solution")),
        }
    }

    fn otherwise(&self) -> Result<Vec<MessageId>, ParseError> {
        self.words("otherwise-1")?;
        Ok(self.numbered("otherwise"))
    }

    fn why_wrong(&self, number: usize) -> Result<MessageId, ParseError> {
        self.words(&format!("wrong-{number}"))
    }

    /// An attribute of the step's message.
    fn words(&self, name: &str) -> Result<MessageId, ParseError> {
        let id = format!("{}.{name}", self.step.text.as_str());
        needed(self.spanned.span().start, id)
    }

    /// The attributes `name-1`, `name-2` and so on, as far as they go.
    fn numbered(&self, name: &str) -> Vec<MessageId> {
        let attribute = |number: usize| self.step.text.attribute(&format!("{name}-{number}"));
        (1..).map_while(attribute).collect()
    }

    /// Where the task begins.
    fn position(&self) -> Result<Chess, ParseError> {
        let position = self.step.start.position_after(&self.step.prelude);
        position.ok_or_else(|| self.error("this task needs a legal position, not `pieces`"))
    }

    fn error(&self, problem: &str) -> ParseError {
        ParseError::at(self.spanned, problem)
    }
}
