//! Plays a game's tokens, in one language, into a tree with its notes.

mod mend;
mod notes;

use std::mem;

use shakmaty::{Chess, Color, Position};

use super::{
    Remark,
    characters::excerpt,
    error::{Fault, LocatedFault},
    limits::{MAX_DEPTH, MAX_MOVES},
    meaning::{Lettering, castling_move},
    score::Score,
    spelling::Spelling,
    token::{Kind, Token},
};
use crate::chess::{Game, NodeId, Notes};

pub struct Tree {
    pub game: Game,
    /// The one after the moves.
    pub score: Option<Score>,
    /// The first of each kind.
    pub remarks: Vec<Remark>,
    /// How many moves of side lines were kept as comments.
    pub unplayed: usize,
}

impl Tree {
    /// Stops at the first fault of any kind.
    pub fn build<'a>(
        start: Option<&Chess>,
        tokens: &[Token<'a>],
        lettering: Lettering,
    ) -> Result<Self, LocatedFault<'a>> {
        let mut builder = Builder::new(start, lettering);
        let moves = tokens.iter().filter(|token| token.is_move());
        builder.tree.game.reserve(moves.count().min(MAX_MOVES));
        for token in tokens {
            builder
                .take(token)
                .map_err(|fault| builder.located(token, fault))?;
        }
        if let Some((_, bracket)) = builder.outer.last() {
            return Err(LocatedFault::of(bracket, Fault::UnclosedVariation));
        }
        builder.settle_waiting_notes();
        Ok(builder.tree)
    }
}

/// Decides which move a note belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    AfterMove,
    /// After a move number, a variation or an empty comment: words here lead to the next move.
    BetweenMoves,
    StartOfVariation,
}

struct Builder<'a> {
    tree: Tree,
    lettering: Lettering,
    node: NodeId,
    /// For each open variation, where it returns to and its bracket.
    outer: Vec<(NodeId, Token<'a>)>,
    /// For the next move.
    waiting: Notes,
    place: Place,
    /// How far the text's move numbers are from the position's. They may start anywhere, so the
    /// first one sets it.
    number_offset: Option<i64>,
    has_fen: bool,
    /// The first number, if it is past one and no FEN says why.
    late_start: Option<Token<'a>>,
    is_black_announced: bool,
    moves: usize,
}

impl<'a> Builder<'a> {
    fn new(start: Option<&Chess>, lettering: Lettering) -> Self {
        Self {
            tree: Tree {
                game: Game::new(start.cloned().unwrap_or_default()),
                score: None,
                remarks: Vec::new(),
                unplayed: 0,
            },
            lettering,
            node: Game::ROOT,
            outer: Vec::new(),
            waiting: Notes::default(),
            place: Place::AfterMove,
            number_offset: None,
            has_fen: start.is_some(),
            late_start: None,
            is_black_announced: false,
            moves: 0,
        }
    }

    /// Moves that start late and are not legal from the first have lost their position.
    fn located(&self, token: &Token<'a>, fault: Fault) -> LocatedFault<'a> {
        match self.late_start.filter(|_| self.node == Game::ROOT) {
            Some(number) => LocatedFault::of(&number, Fault::NoStartingPosition),
            None => LocatedFault::of(token, fault),
        }
    }

    fn take(&mut self, token: &Token<'a>) -> Result<(), Fault> {
        let text = token.text;
        match token.kind {
            Kind::Comment | Kind::LineComment | Kind::Aside => self.take_note(token),
            Kind::UnclosedComment => return Err(Fault::UnclosedComment),
            _ if self.tree.score.is_some() => return Err(Fault::AfterResult),
            Kind::Number { number, is_black } => self.number(token, number, is_black)?,
            Kind::Move(spelling) => self.play(spelling, text)?,
            Kind::Mark(nag) => self.mark(nag),
            Kind::Open => self.open(*token)?,
            Kind::Close => self.close()?,
            Kind::Result(score) if self.outer.is_empty() => self.tree.score = Some(score),
            // A game that is quoted in a variation may come with its result.
            Kind::Result(_) => self.note(text),
            Kind::Tag | Kind::Unknown => return Err(Fault::NotAMove),
        }
        Ok(())
    }

    fn position(&self) -> &Chess {
        self.tree.game.position(self.node)
    }

    /// A number that does not fit is often the only sign that a pair of moves is missing.
    fn number(
        &mut self,
        token: &Token<'a>,
        number: Option<u32>,
        is_black: bool,
    ) -> Result<(), Fault> {
        self.is_black_announced = is_black;
        let Some(number) = number else {
            return Ok(());
        };
        let offset = i64::from(number) - i64::from(self.position().fullmoves().get());
        if self.number_offset.is_none() && (self.has_fen || self.moves == 0) {
            self.number_offset = Some(offset);
            if !self.has_fen && offset != 0 {
                self.late_start = Some(*token).filter(|_| offset > 0);
                self.remark(Remark::NumberedFrom(number));
            }
        }
        if offset != *self.number_offset.get_or_insert(0) {
            return Err(self.wrong_number());
        }
        self.leave_move();
        Ok(())
    }

    /// The number that the text should give a move from `node`.
    fn number_at(&self, node: NodeId) -> i64 {
        let position = self.tree.game.position(node);
        i64::from(position.fullmoves().get()) + self.number_offset.unwrap_or(0)
    }

    fn leave_move(&mut self) {
        if self.place == Place::AfterMove {
            self.place = Place::BetweenMoves;
        }
    }

    fn wrong_number(&self) -> Fault {
        Fault::WrongNumber {
            number: self.number_at(self.node),
            turn: self.position().turn(),
        }
    }

    fn play(&mut self, spelling: Spelling, text: &str) -> Result<(), Fault> {
        if mem::take(&mut self.is_black_announced) && self.position().turn() == Color::White {
            return Err(self.wrong_number());
        }
        self.moves += 1;
        if self.moves > MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        self.node = match spelling {
            Spelling::Null => self.tree.game.pass(self.node).or(Err(Fault::PassInCheck))?,
            Spelling::Castle(side) => {
                let legal = castling_move(side, self.position())?;
                self.tree.game.branch(self.node, legal)
            }
            Spelling::Step(step) => {
                let legal = self.lettering.legal_move(step, self.position())?;
                if step.captures && !legal.is_capture() {
                    self.remark(Remark::NothingCaptured(excerpt(text)));
                }
                self.tree.game.branch(self.node, legal)
            }
        };
        if self.waiting != Notes::default() {
            *self.tree.game.notes_mut(self.node) = mem::take(&mut self.waiting);
        }
        self.place = Place::AfterMove;
        Ok(())
    }

    fn open(&mut self, bracket: Token<'a>) -> Result<(), Fault> {
        if self.outer.len() == MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let parent = self.tree.game.parent(self.node);
        let parent = parent.filter(|_| self.place != Place::StartOfVariation);
        let parent = parent.ok_or(Fault::VariationWithoutMove)?;
        // Words between two variations introduce the second.
        self.outer
            .push((mem::replace(&mut self.node, parent), bracket));
        (self.place, self.is_black_announced) = (Place::StartOfVariation, false);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let (outer, _) = self.outer.pop().ok_or(Fault::NoOpenVariation)?;
        if self.place == Place::StartOfVariation {
            // Brackets without a move, as in `e4 (!)`, speak of the move before them.
            self.node = outer;
        }
        self.settle_waiting_notes();
        (self.node, self.place, self.is_black_announced) = (outer, Place::BetweenMoves, false);
        Ok(())
    }

    fn remark(&mut self, remark: Remark) {
        remark.add_to(&mut self.tree.remarks);
    }
}
