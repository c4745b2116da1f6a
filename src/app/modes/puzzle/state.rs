//! The puzzle on the board, and the choice of the next.

use std::{collections::HashSet, time::Duration};

use bevy::prelude::*;

use super::open_file::OpenFile;
use crate::{
    app::common::{PuzzleRecord, Waker},
    platform::random_seed,
    study::puzzles::{Puzzle, PuzzleId, PuzzleSource, Row, Selection, Solving, built_in},
};

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleRequest {
    Hint,
    TryAgain,
    Next,
}

#[derive(Resource, Debug, Default)]
pub struct Puzzles {
    pub(super) selection: Selection,
    pub(super) file: Option<OpenFile>,
    pub(super) current: Option<Current>,
    /// The next is yet to be found.
    pub(super) is_looking: bool,
    /// The board and the camera have yet to be set for it.
    pub(super) is_new: bool,
    /// Those that were left untried, and so have no place in the record.
    skipped: HashSet<PuzzleId>,
}

#[derive(Debug)]
pub struct Current {
    pub solving: Solving,
    /// By how much the player's rating has changed, once the first try is in the record.
    pub rating_change: Option<i32>,
    /// When the opponent's move is to be played.
    pub reply_due: Option<Duration>,
}

impl Puzzles {
    pub fn solving(&self) -> Option<&Solving> {
        self.current.as_ref().map(|current| &current.solving)
    }

    /// From 0 to 1, while a file is being read.
    pub fn share_read(&self) -> Option<f32> {
        let file = self.file.as_ref().filter(|file| file.is_reading())?;
        Some(file.read().share_read)
    }

    pub(super) fn select(&mut self, selection: Selection, first: Option<Puzzle>, waker: &Waker) {
        // One that has failed may have been mended.
        let is_open = |file: &OpenFile, path| file.read().path == path && !file.has_failed;
        if let PuzzleSource::File(path) = &selection.source
            && !self
                .file
                .as_ref()
                .is_some_and(|file| is_open(file, path.clone()))
        {
            self.file = Some(OpenFile::start(path.clone(), waker));
        }
        (self.selection, self.is_looking) = (selection, first.is_none());
        self.skipped.clear();
        self.show(first);
    }

    fn show(&mut self, puzzle: Option<Puzzle>) {
        self.is_new = true;
        self.current = puzzle.map(|puzzle| Current {
            solving: Solving::new(puzzle),
            rating_change: None,
            reply_due: None,
        });
    }

    pub(super) fn handle(&mut self, request: PuzzleRequest) {
        let Some(Current { solving, .. }) = &mut self.current else {
            return;
        };
        match request {
            PuzzleRequest::Hint => solving.ask_for_hint(),
            PuzzleRequest::TryAgain => solving.try_again(),
            PuzzleRequest::Next => {
                (self.skipped).extend(solving.verdict.is_none().then(|| solving.puzzle.id.clone()));
                self.is_looking = true;
            }
        }
    }

    fn next(&self, record: &PuzzleRecord) -> Option<Puzzle> {
        let Selection { source, theme } = &self.selection;
        let is_wanted = |row: &&Row| {
            theme.is_none_or(|theme| row.themes.contains(theme)) && !self.skipped.contains(&row.id)
        };
        let mut due = record.due_mistakes(PuzzleRecord::now());
        match source {
            PuzzleSource::Mistakes => due.find(|it| !self.skipped.contains(&it.id)),
            PuzzleSource::BuiltIn => {
                (due.find(|it| theme.is_none() && !self.skipped.contains(&it.id))).or_else(|| {
                    record
                        .choose(built_in().iter().filter(is_wanted), random_seed())?
                        .built_in()
                        .ok()
                })
            }
            PuzzleSource::File(_) => {
                let file = self.file.as_ref()?.read();
                record
                    .choose(file.rows().filter(is_wanted), random_seed())?
                    .of_file()
                    .ok()
            }
        }
    }
}

pub fn bring_on_next(record: Res<PuzzleRecord>, mut puzzles: ResMut<Puzzles>) {
    if !puzzles.is_looking {
        return;
    }
    // Asked first, since the last rows may come in while the others are looked through.
    let may_get_more =
        matches!(puzzles.selection.source, PuzzleSource::File(_)) && puzzles.share_read().is_some();
    let next = puzzles.next(&record).or_else(|| {
        puzzles.skipped.clear();
        puzzles.next(&record)
    });
    puzzles.is_looking = next.is_none() && may_get_more;
    puzzles.show(next);
}

pub fn book_verdict(mut puzzles: ResMut<Puzzles>, mut record: ResMut<PuzzleRecord>) {
    if let Some(current) = &mut puzzles.current
        && let (Some(verdict), None) = (current.solving.verdict, current.rating_change)
    {
        let before = record.rating().points;
        record.change(|it| it.note(&current.solving.puzzle, verdict, PuzzleRecord::now()));
        current.rating_change = Some(record.rating().points - before);
    }
}
