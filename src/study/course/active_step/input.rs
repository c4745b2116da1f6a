//! The learner's clicks, moves and answers.

use shakmaty::{Bitboard, Move, Position, Role, Square};

use super::{ActiveStep, Delay, Event, rings};
use crate::{
    chess::{DrawingColor, Refusal, legal_moves_between, why_illegal, why_stuck},
    study::course::{
        Tone,
        message::{ClickNote, Message},
        task::{Clicks, Kind, Task, drill_moves, why_not_in_drill},
    },
};

impl ActiveStep {
    pub(super) fn select(&mut self, task: &Task, square: Square) {
        match &task.kind {
            Kind::Clicks(clicks) => self.click(clicks, square),
            Kind::Moves { .. } => self.pick_up(square),
            Kind::Question(_) => {}
        }
    }

    pub(super) fn answer(&mut self, task: &Task, index: usize) {
        if let Kind::Question(answers) = &task.kind
            && let Some(answer) = answers.get(index)
        {
            match &answer.but {
                Some(why) => self.reject(Message::scripted(why), Bitboard::EMPTY),
                None => self.finish(None),
            }
        }
    }

    pub(super) fn try_move(&mut self, from: Square, to: Square, promotion: Option<Role>) {
        if self.exercise().is_none() {
            return;
        }
        let wanted = promotion.unwrap_or(Role::Queen);
        let is_meant = |m: &Move| m.promotion().is_none_or(|role| role == wanted);
        match self.moves_between(from, to).into_iter().find(is_meant) {
            Some(tried) => {
                self.moves.push(tried);
                self.say(None, []);
                self.queue.push_back((Delay::Short, Event::Judge(tried)));
            }
            None => self.explain_illegal(from, to),
        }
    }

    /// All that the rules allow the learner now.
    pub(super) fn legal_moves(&self) -> Vec<Move> {
        let step = self.definition();
        match step.start.position_after(&self.moves) {
            Some(position) => position.legal_moves().to_vec(),
            None => drill_moves(&step.start.board_after(&self.moves), step.seat),
        }
    }

    fn moves_between(&self, from: Square, to: Square) -> Vec<Move> {
        match self.definition().start.position_after(&self.moves) {
            Some(position) => legal_moves_between(&position, from, to),
            None => (self.legal_moves().into_iter())
                .filter(|m| m.from() == Some(from) && m.to() == to)
                .collect(),
        }
    }

    fn explain_illegal(&mut self, from: Square, to: Square) {
        let step = self.definition();
        if let Some(position) = step.start.position_after(&self.moves) {
            self.pass_on(why_illegal(&position, from, to));
        } else {
            let board = step.start.board_after(&self.moves);
            self.reject(
                why_not_in_drill(&board, step.seat, from, to),
                Bitboard::EMPTY,
            );
        }
    }

    fn pick_up(&mut self, square: Square) {
        if let Some(position) = self.definition().start.position_after(&self.moves)
            && position.board().occupied().contains(square)
        {
            self.pass_on(why_stuck(&position, square));
        }
    }

    fn click(&mut self, clicks: &Clicks, square: Square) {
        if clicks.open(self.found).contains(square) {
            self.found.add(square);
            self.was_hinted = false;
            self.say(
                Some(Tone::Right.says(Message::Click(ClickNote::Found(square)))),
                [],
            );
            if clicks.open(self.found).is_empty() {
                self.finish(None);
            }
        } else if self.found.contains(square) {
            self.say(
                Some(Tone::Hint.says(Message::Click(ClickNote::FoundAlready(square)))),
                [],
            );
        } else {
            self.reject(clicks.why_not(square, self.found), square.into());
        }
    }

    fn pass_on(&mut self, refusal: Option<Refusal>) {
        if let Some(refusal) = refusal {
            let culprits = refusal.culprits();
            self.reject(Message::Illegal(refusal), culprits);
        }
    }

    fn reject(&mut self, why: Message, culprits: Bitboard) {
        self.say(
            Some(Tone::Wrong.says(why)),
            rings(culprits, DrawingColor::Red),
        );
    }
}
