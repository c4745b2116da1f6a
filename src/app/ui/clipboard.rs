//! Copying what is on the board, and pasting a game.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPreUpdateSet};

use super::wording::PanelNotice;
use crate::{
    app::{common::Notice, rules::ShownGame},
    chess::Letters,
    library::GameExport,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ClipboardRequest>().add_systems(
        PreUpdate,
        use_clipboard.before(EguiPreUpdateSet::ProcessInput),
    );
}

#[derive(Message, Debug, Clone)]
pub enum ClipboardRequest {
    /// Or the position, where the board holds no game.
    CopyGame,
    CopyExport(Box<GameExport>),
    CopyPosition,
    Paste,
}

/// Text that is to be opened as a game or a position.
#[derive(Message, Debug, Clone)]
pub struct Pasted(pub String);

fn use_clipboard(
    mut requests: MessageReader<ClipboardRequest>,
    shown: ShownGame,
    mut clipboard: ResMut<EguiClipboard>,
    mut notice: ResMut<Notice>,
    mut pastes: MessageWriter<Pasted>,
) {
    for request in requests.read() {
        let pgn = match request {
            ClipboardRequest::CopyGame => shown.export(Letters::En).pgn(),
            ClipboardRequest::CopyExport(export) => export.pgn(),
            ClipboardRequest::CopyPosition => None,
            ClipboardRequest::Paste => {
                match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
                    Some(text) => _ = pastes.write(Pasted(text)),
                    None => *notice = Notice::saying(PanelNotice::NothingToPaste),
                }
                continue;
            }
        };
        let (text, done) = match pgn {
            Some(pgn) => (pgn, PanelNotice::GameCopied),
            None => (shown.fen(), PanelNotice::PositionCopied),
        };
        clipboard.set_text(&text);
        *notice = Notice::saying(done);
    }
}
