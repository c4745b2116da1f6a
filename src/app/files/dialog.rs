//! The platform's file dialogs.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{ecs::system::NonSendMarker, prelude::*};
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    opening::OpenRequest,
    saving::{SaveContent, SaveRequest},
    sets::FileSystems,
    wording::FileNotice,
};
use crate::{
    app::common::{BackgroundTask, Notice, Waker},
    engine::Program,
    library::Source,
    platform::Instant,
};

/// Where there is no dialog service the answer is Cancel, sooner than a person could give it.
const QUICKEST_PERSON: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Dialog>()
        .add_message::<EngineChosen>()
        .add_systems(Update, hold_dialogs.in_set(FileSystems::Dialogs));
}

#[derive(Message, Debug, Clone)]
pub enum Dialog {
    Open,
    Engine,
    /// With the path to suggest.
    Save(PathBuf, SaveContent),
}

#[derive(Message, Debug, Clone)]
pub struct EngineChosen(pub Program);

enum Answer {
    Chosen(Dialog, PathBuf),
    Cancelled,
    NoService,
}

/// macOS wants a dialog to be started from the main thread.
fn hold_dialogs(
    _main_thread: NonSendMarker,
    mut dialogs: MessageReader<Dialog>,
    mut on_screen: Local<Option<BackgroundTask<Answer>>>,
    waker: Res<Waker>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if let Some(dialog) = dialogs.read().last().filter(|_| on_screen.is_none()) {
        *on_screen = Some(match dialog {
            Dialog::Open => {
                let games = AsyncFileDialog::new()
                    .add_filter("Games and positions", &["pgn", "PGN", "fen", "epd", "txt"])
                    .add_filter("All files", &["*"]);
                wait_for(games.pick_file(), dialog.clone(), &waker)
            }
            Dialog::Engine => wait_for(AsyncFileDialog::new().pick_file(), dialog.clone(), &waker),
            Dialog::Save(suggested, _) => {
                wait_for(suggesting(suggested).save_file(), dialog.clone(), &waker)
            }
        });
    }
    match BackgroundTask::collect(&mut on_screen).and_then(Result::ok) {
        Some(Answer::Chosen(Dialog::Open, path)) => {
            _ = commands.write_message(OpenRequest::Read(Source::File(path)))
        }
        Some(Answer::Chosen(Dialog::Save(_, content), path)) => {
            _ = commands.write_message(SaveRequest::Chosen(path, content))
        }
        Some(Answer::Chosen(Dialog::Engine, path)) => {
            _ = commands.write_message(EngineChosen(Program::at(&path)))
        }
        Some(Answer::NoService) => *notice = Notice::saying(FileNotice::NoDialog),
        Some(Answer::Cancelled) | None => {}
    }
}

fn suggesting(path: &Path) -> AsyncFileDialog {
    AsyncFileDialog::new()
        .set_directory(path.parent().unwrap_or(path))
        .set_file_name(path.file_name().unwrap_or_default().to_string_lossy())
}

fn wait_for(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    dialog: Dialog,
    waker: &Waker,
) -> BackgroundTask<Answer> {
    let started = Instant::now();
    BackgroundTask::awaiting(waker, async move {
        match choice.await {
            Some(file) => Answer::Chosen(dialog, file.path().into()),
            None if started.elapsed() < QUICKEST_PERSON => Answer::NoService,
            None => Answer::Cancelled,
        }
    })
}
