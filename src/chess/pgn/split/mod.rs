//! Cuts a stream into games, a line at a time and without playing a move.

mod partial_game;
mod splitter;
mod tags;

use std::io::{self, BufRead};

use super::{FileFault, GameText, lines::Lines};
use splitter::Splitter;

/// The games of a stream, in bounded memory.
///
/// An error is the last item. A stream without any game gives one, which converts to the
/// [`FileFault`] that says why.
pub struct GameTexts<R> {
    lines: Lines<R>,
    line: String,
    splitter: Splitter,
    has_game: bool,
    is_exhausted: bool,
}

impl<R: BufRead> GameTexts<R> {
    pub fn new(text: R) -> Self {
        Self {
            lines: Lines::new(text),
            line: String::new(),
            splitter: Splitter::default(),
            has_game: false,
            is_exhausted: false,
        }
    }

    /// The first line so far with text that belongs to no game, such as a title.
    pub fn first_skipped_line(&self) -> Option<usize> {
        self.splitter.first_skipped_line
    }

    fn next_game(&mut self) -> io::Result<Option<GameText>> {
        while self.splitter.games.is_empty() && !self.is_exhausted {
            if self.lines.next_into(&mut self.line)? {
                let lines = &mut self.lines;
                self.splitter
                    .take(&self.line, || lines.next_brace_closes())?;
            } else {
                self.is_exhausted = true;
                self.splitter.finish();
                if !self.has_game && self.splitter.games.is_empty() {
                    let has_text = self.splitter.has_text;
                    let fault = if has_text {
                        FileFault::NoGame
                    } else {
                        FileFault::Empty
                    };
                    return Err(fault.into());
                }
            }
        }
        self.has_game = true;
        Ok(self.splitter.games.pop_front())
    }
}

impl<R: BufRead> Iterator for GameTexts<R> {
    type Item = io::Result<GameText>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_game();
        self.is_exhausted |= next.is_err();
        next.transpose()
    }
}
