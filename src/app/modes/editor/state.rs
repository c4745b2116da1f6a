//! The position that is being set up, and its history.

use bevy::prelude::*;
use shakmaty::{Piece, Square};

use crate::chess::{PositionSetup, SetupChange};

#[derive(Resource, Debug, Default)]
pub struct Editor {
    pub setup: PositionSetup,
    pub tool: Tool,
    /// Whether the position on the board has just taken the place of one that was set up by hand.
    pub has_displaced_work: bool,
    /// It outlasts the mode, so a position that was left by mistake is one `Undo` away.
    earlier: Vec<PositionSetup>,
}

/// What a click on the board does.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Place(Piece),
    Remove,
}

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditorRequest {
    Change(SetupChange),
    Tool(Tool),
    Undo,
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Takes the position from the board. What was set up before, in this run or the last, is an
    /// `Undo` away.
    pub(super) fn begin(&mut self, shown: PositionSetup, last_runs: Option<PositionSetup>) {
        let has_worked = self.can_undo() || last_runs.is_some();
        if let Some(setup) = last_runs.filter(|_| !self.can_undo()) {
            self.setup = setup;
        }
        let displaces = has_worked && shown != self.setup;
        self.adopt(shown);
        (self.has_displaced_work, self.tool) = (displaces, Tool::Move);
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.setup, self.has_displaced_work) = (earlier, false);
        }
    }

    pub(super) fn change(&mut self, change: SetupChange) {
        let mut changed = self.setup.clone();
        changed.apply(change);
        self.adopt(changed);
    }

    fn adopt(&mut self, setup: PositionSetup) {
        if setup != self.setup {
            self.has_displaced_work = false;
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
        }
    }

    /// Placing a piece where the same one stands takes it away again.
    pub(super) fn click(&self, square: Square) -> Option<SetupChange> {
        match self.tool {
            Tool::Move => None,
            Tool::Place(piece) if self.setup.board().piece_at(square) != Some(piece) => {
                Some(SetupChange::Put(square, piece))
            }
            Tool::Place(_) | Tool::Remove => Some(SetupChange::Remove(square)),
        }
    }
}
