//! Copying what is on the board, and pasting a game.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPreUpdateSet};

use super::wording::PanelNotice;
use crate::{
    app::{
        common::{BackgroundTask, Notice, Waker},
        platform::{clipboard_text, page_address},
        rules::ShownGame,
    },
    language::Letters,
    library::{GameExport, LinkKind, link_to},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ClipboardRequest>().add_systems(
        PreUpdate,
        (copy, paste).chain().before(EguiPreUpdateSet::ProcessInput),
    );
}

#[derive(Message, Debug, Clone)]
pub enum ClipboardRequest {
    /// Or the position, where the board holds no game.
    CopyGame,
    CopyExport(Box<GameExport>),
    CopyPosition,
    CopyLink(LinkKind),
    Paste,
}

/// Text that is to be opened as a game or a position.
#[derive(Message, Debug, Clone)]
pub struct Pasted(pub String);

fn copy(
    mut requests: MessageReader<ClipboardRequest>,
    shown: ShownGame,
    mut clipboard: ResMut<EguiClipboard>,
    mut notice: ResMut<Notice>,
) {
    let game_or_position = |pgn: Option<String>| match pgn {
        Some(pgn) => (Some(pgn), PanelNotice::GameCopied),
        None => (Some(shown.fen()), PanelNotice::PositionCopied),
    };
    for request in requests.read() {
        let (text, done) = match *request {
            ClipboardRequest::CopyGame => game_or_position(shown.export(Letters::En).pgn()),
            ClipboardRequest::CopyExport(ref export) => game_or_position(export.pgn()),
            ClipboardRequest::CopyPosition => game_or_position(None),
            ClipboardRequest::CopyLink(kind) => match link(&shown, kind) {
                Some(link) => (Some(link), PanelNotice::LinkCopied),
                None => (None, PanelNotice::TooLongForLink),
            },
            ClipboardRequest::Paste => continue,
        };
        if let Some(text) = text {
            clipboard.set_text(&text);
        }
        *notice = Notice::saying(done);
    }
}

fn link(shown: &ShownGame, kind: LinkKind) -> Option<String> {
    link_to(&page_address()?, &shown.export(Letters::En).pgn()?, kind)
}

/// A browser asks the player first.
fn paste(
    mut requests: MessageReader<ClipboardRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    waker: Res<Waker>,
    mut reading: Local<Option<BackgroundTask<Option<String>>>>,
    mut notice: ResMut<Notice>,
    mut pastes: MessageWriter<Pasted>,
) {
    for _ in requests
        .read()
        .filter(|it| matches!(it, ClipboardRequest::Paste))
    {
        *reading = Some(BackgroundTask::awaiting(
            &waker,
            clipboard_text(clipboard.get_text()),
        ));
    }
    match BackgroundTask::collect(&mut reading) {
        Some(Ok(Some(text))) if !text.trim().is_empty() => _ = pastes.write(Pasted(text)),
        Some(_) => *notice = Notice::saying(PanelNotice::NothingToPaste),
        None => {}
    }
}
