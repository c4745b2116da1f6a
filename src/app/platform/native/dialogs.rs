//! The desktop's file dialogs. macOS wants each to be started from the main thread.

use std::{path::Path, time::Duration};

use rfd::{AsyncFileDialog, FileHandle};

use crate::{app::platform::choice::Choice, language::tr, platform::Instant};

/// Where there is no dialog service the answer is Cancel, sooner than a person could give it.
const QUICKEST_PERSON: Duration = Duration::from_millis(900);

pub fn choose_game_file() -> impl Future<Output = Choice> {
    let games = AsyncFileDialog::new()
        .add_filter(tr!("dialog-games"), &["pgn", "PGN", "fen", "epd", "txt"])
        .add_filter(tr!("dialog-puzzles"), &["csv", "zst"])
        .add_filter(tr!("dialog-all-files"), &["*"]);
    choice_of(games.pick_file())
}

pub fn choose_any_file() -> impl Future<Output = Choice> {
    choice_of(AsyncFileDialog::new().pick_file())
}

pub fn choose_where_to_save(suggested: &Path) -> impl Future<Output = Choice> + use<> {
    let dialog = AsyncFileDialog::new()
        .set_directory(suggested.parent().unwrap_or(suggested))
        .set_file_name(suggested.file_name().unwrap_or_default().to_string_lossy());
    choice_of(dialog.save_file())
}

fn choice_of(dialog: impl Future<Output = Option<FileHandle>>) -> impl Future<Output = Choice> {
    let started = Instant::now();
    async move {
        match dialog.await {
            Some(file) => Choice::File(file.path().into()),
            None if started.elapsed() < QUICKEST_PERSON => Choice::NoDialog,
            None => Choice::Cancelled,
        }
    }
}
