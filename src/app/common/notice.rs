//! What the game has to say to the player.

use std::fmt::{Debug, Display};

use bevy::prelude::*;
use shakmaty::Bitboard;

use crate::{
    chess::{Refusal, SetupError, TouchReminder, TypingError},
    engine::EngineFailure,
    library::{NotSaved, OpenError, OpenRemark},
    options::BadParameter,
    storage::LoadProblem,
    study::{course::CourseError, puzzles::PuzzleFileError},
};

/// A value that displays as whole sentences. Strings are none, so that all wording can be found.
pub trait NoticeItem: Display + Debug + Send + Sync + 'static {}

impl NoticeItem for &'static CourseError {}
impl NoticeItem for BadParameter {}
impl NoticeItem for EngineFailure {}
impl NoticeItem for LoadProblem {}
impl NoticeItem for NotSaved {}
impl NoticeItem for OpenError {}
impl NoticeItem for OpenRemark {}
impl NoticeItem for PuzzleFileError {}
impl NoticeItem for Refusal {}
impl NoticeItem for SetupError {}
impl NoticeItem for TouchReminder {}
impl NoticeItem for TypingError {}

/// A remark to the player, until they select a piece or the board changes.
#[derive(Resource, Debug, Default)]
pub struct Notice {
    items: Vec<Box<dyn NoticeItem>>,
    /// The squares that it speaks of.
    pub squares: Bitboard,
    /// It stays until a person acts, whatever the computer plays meanwhile.
    is_warning: bool,
}

impl Notice {
    pub fn saying(item: impl NoticeItem) -> Self {
        Self {
            items: vec![Box::new(item)],
            ..default()
        }
    }

    pub fn warning(item: impl NoticeItem) -> Self {
        Self {
            is_warning: true,
            ..Self::saying(item)
        }
    }

    pub fn pointing_at(self, squares: Bitboard) -> Self {
        Self { squares, ..self }
    }

    /// Says something more, where the first must not be lost.
    pub fn add(&mut self, item: impl NoticeItem) {
        let words = item.to_string();
        if !self.items.iter().any(|said| said.to_string() == words) {
            self.items.push(Box::new(item));
        }
    }

    pub fn warn(&mut self, item: impl NoticeItem) {
        self.add(item);
        self.is_warning = true;
    }

    pub fn clear_unless_warning(&mut self) {
        if !self.is_warning {
            *self = default();
        }
    }

    pub fn text(&self) -> Option<String> {
        let sentences: Vec<_> = self.items.iter().map(ToString::to_string).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        let culprits = refusal.culprits();
        Self::saying(refusal).pointing_at(culprits)
    }
}
