//! The record under review, and its history of edits.

use std::collections::VecDeque;

use bevy::prelude::*;
use shakmaty::Move;

use super::report::Report;
use crate::{
    app::rules::{GameCommand, Rules},
    chess::{Edit, Game, NodeId, PgnGame},
    library::CopyName,
};

const UNDO_DEPTH: usize = 50;

/// All of the record but its moves, which are the other game in [`Rules`].
#[derive(Resource, Debug, Default)]
pub struct Review {
    /// The tags, beside a game with no moves.
    pub heading: PgnGame,
    /// The game as it was opened, while a copy with earlier edits is shown in its place.
    pub original: Option<PgnGame>,
    /// The reader had a doubt about it.
    pub was_remarked_on: bool,
    pub is_from_a_list: bool,
    /// It can be saved into the file that it was opened from.
    pub(super) is_from_a_file: bool,
    pub report: Report,
    /// Where edits are kept.
    pub(super) copy: CopyName,
    /// The game and the shown node, while another mode has the board.
    pub(super) parked: Option<(Game, NodeId)>,
    pub(super) has_news: bool,
    pub(super) earlier: VecDeque<(PgnGame, NodeId)>,
    /// Letters typed into one field are undone together.
    pub(super) typing_in: Option<Field>,
}

#[derive(Debug, PartialEq)]
pub enum Field {
    Comment(NodeId),
    Tag(String),
}

impl Review {
    pub fn record(&self, rules: &Rules) -> PgnGame {
        PgnGame {
            tags: self.heading.tags.clone(),
            game: rules.shown_game().clone(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// A game that was played to its end gets no more moves in its main line.
    pub(super) fn edit_for(&self, legal: Move) -> Edit {
        if self.heading.result() == "*" {
            Edit::Play(legal)
        } else {
            Edit::Vary(legal)
        }
    }

    /// Takes over a record, and returns the command that puts it on the board.
    pub(super) fn begin(&mut self, record: PgnGame, shown: NodeId, copy: CopyName) -> GameCommand {
        *self = Self { copy, ..default() };
        self.heading.tags = record.tags;
        GameCommand::ShowGame(Box::new(record.game), shown)
    }

    pub(super) fn before_edit(&mut self, game: &Game, node: NodeId, edit: &Edit) {
        if !game.holds(node) || !edit.changes(game, node) {
            return;
        }
        let field = matches!(edit, Edit::Comment(_)).then_some(Field::Comment(node));
        self.before_change(game, node, field);
    }

    pub(super) fn before_change(&mut self, game: &Game, node: NodeId, field: Option<Field>) {
        if field.is_none() || field != self.typing_in {
            if self.earlier.len() == UNDO_DEPTH {
                self.earlier.pop_front();
            }
            let (tags, game) = (self.heading.tags.clone(), game.clone());
            self.earlier.push_back((PgnGame { tags, game }, node));
        }
        (self.typing_in, self.has_news) = (field, true);
    }

    pub(super) fn add_report(&mut self, rules: &Rules) -> Option<GameCommand> {
        let mut record = self.record(rules);
        self.report.shown()?.annotate(&mut record);
        self.before_change(rules.shown_game(), rules.shown(), None);
        self.heading.tags = record.tags;
        Some(GameCommand::ShowGame(Box::new(record.game), rules.shown()))
    }
}
