//! One table of what each key does, which is both obeyed and shown.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::{
    app::{rules::Look, ui::outgoing::Outgoing},
    chess::Game,
    language::tr,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keystroke {
    Plain(Key),
    /// It works while a field has the keyboard too.
    Function(Key),
    Shift(Key),
    /// Cmd on a Mac, and Ctrl elsewhere.
    Command(Key),
    CommandShift(Key),
    /// Signs are on other keys in other countries, so they are known by what they type.
    Sign(char),
}

/// Written anew in each pass: first the usual keys, and then the mode's.
#[derive(Resource, Default)]
pub struct Shortcuts {
    pub(super) groups: Vec<KeyGroup>,
    /// The later of two wins.
    bindings: Vec<(Keystroke, Outgoing)>,
}

pub struct KeyGroup {
    pub column: SheetColumn,
    pub title: String,
    /// Keys or gestures, and what they do.
    pub rows: Vec<(String, String)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SheetColumn {
    Left,
    Right,
}

impl Shortcuts {
    /// Starts a group on the sheet.
    pub fn group(&mut self, column: SheetColumn, title: String) -> &mut Self {
        self.groups.push(KeyGroup {
            column,
            title,
            rows: Vec::new(),
        });
        self
    }

    /// Adds a line to that group.
    pub fn row(&mut self, keys: String, meaning: String) -> &mut Self {
        if let Some(group) = self.groups.last_mut() {
            group.rows.push((keys, meaning));
        }
        self
    }

    pub fn bind(&mut self, stroke: Keystroke, message: impl Into<Outgoing>) -> &mut Self {
        self.bindings.push((stroke, message.into()));
        self
    }

    pub fn bind_if(
        &mut self,
        holds: bool,
        stroke: Keystroke,
        message: impl Into<Outgoing>,
    ) -> &mut Self {
        if holds {
            self.bind(stroke, message)
        } else {
            self
        }
    }

    /// The row for the keys that step through a game.
    pub fn steps<M: Message + Clone>(&mut self, message: impl Fn(Look) -> M) -> &mut Self {
        for (key, look) in [
            (Key::ArrowLeft, Look::Back),
            (Key::ArrowRight, Look::Forward),
            (Key::ArrowUp, Look::At(Game::ROOT)),
            (Key::Home, Look::At(Game::ROOT)),
            (Key::ArrowDown, Look::Live),
            (Key::End, Look::Live),
        ] {
            self.bind(Keystroke::Plain(key), message(look));
        }
        self.row(tr!("keys-steps"), tr!("keys-steps-meaning"))
    }

    pub fn unbind_plain_keys(&mut self) -> &mut Self {
        self.bindings
            .retain(|(stroke, _)| !matches!(stroke, Keystroke::Plain(_)));
        self
    }

    /// For a mode that lists its keys itself. What is bound stays so.
    pub fn clear_sheet(&mut self) -> &mut Self {
        self.groups.clear();
        self
    }

    pub(super) fn get(&self, stroke: Keystroke) -> Option<Outgoing> {
        let (_, message) = self.bindings.iter().rfind(|(bound, _)| *bound == stroke)?;
        Some(message.clone())
    }
}
