//! The platform's file dialogs.

use std::path::PathBuf;

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::ConditionalSend};

use super::{
    opening::OpenRequest, save_job::SaveContent, saving::SaveRequest, sets::FileSystems,
    wording::FileNotice,
};
use crate::{
    app::{
        common::{BackgroundTask, ChangeMode, Notice, Waker},
        platform::{Choice, choose_any_file, choose_game_file, choose_where_to_save},
    },
    engine::Program,
    library::Source,
    study::puzzles::PuzzleSource,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Dialog>()
        .add_message::<EngineChosen>()
        .add_systems(Update, hold_dialogs.in_set(FileSystems::Dialogs));
}

#[derive(Message, Debug, Clone)]
pub enum Dialog {
    Open,
    Puzzles,
    Engine(EngineUse),
    /// Asks for a file of games.
    AddTo(SaveContent),
    /// With the path to suggest.
    Save(PathBuf, SaveContent),
}

#[derive(Message, Debug, Clone)]
pub struct EngineChosen(pub Program, pub EngineUse);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EngineUse {
    Opponent,
    Analysis,
}

/// macOS wants a dialog to be started from the main thread.
fn hold_dialogs(
    _main_thread: NonSendMarker,
    mut dialogs: MessageReader<Dialog>,
    mut on_screen: Local<Option<BackgroundTask<(Dialog, Choice)>>>,
    waker: Res<Waker>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if let Some(dialog) = dialogs.read().last().filter(|_| on_screen.is_none()) {
        *on_screen = Some(match dialog {
            Dialog::Open | Dialog::AddTo(_) => wait_for(choose_game_file(), dialog.clone(), &waker),
            Dialog::Engine(_) | Dialog::Puzzles => {
                wait_for(choose_any_file(), dialog.clone(), &waker)
            }
            Dialog::Save(suggested, _) => {
                wait_for(choose_where_to_save(suggested), dialog.clone(), &waker)
            }
        });
    }
    match BackgroundTask::collect(&mut on_screen).and_then(Result::ok) {
        Some((Dialog::Open, Choice::File(path))) => {
            _ = commands.write_message(OpenRequest::Read(Source::File(path)))
        }
        Some((Dialog::Save(_, content), Choice::File(path))) => {
            _ = commands.write_message(SaveRequest::Chosen(path, content))
        }
        Some((Dialog::AddTo(content), Choice::File(path))) => {
            _ = commands.write_message(SaveRequest::AddTo(path, content))
        }
        Some((Dialog::Puzzles, Choice::File(path))) => {
            _ = commands.write_message(ChangeMode::Puzzles(PuzzleSource::File(path).into(), None))
        }
        Some((Dialog::Engine(purpose), Choice::File(path))) => {
            _ = commands.write_message(EngineChosen(Program::at(&path), purpose))
        }
        Some((_, Choice::NoDialog)) => *notice = Notice::saying(FileNotice::NoDialog),
        Some((_, Choice::Cancelled)) | None => {}
    }
}

fn wait_for(
    choice: impl Future<Output = Choice> + ConditionalSend + 'static,
    dialog: Dialog,
    waker: &Waker,
) -> BackgroundTask<(Dialog, Choice)> {
    BackgroundTask::awaiting(waker, async move { (dialog, choice.await) })
}
