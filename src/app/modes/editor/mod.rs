//! Setting up a position by hand.

mod state;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use bevy::prelude::*;
use shakmaty::Position;

use crate::{
    app::{
        common::{BoardPolicy, GameSystems, Mode, Notice, Pointing, Remembered},
        picking::Attempt,
        pieces::Arrangement,
        rules::{GameCommand, ShownGame, ShownRecord},
    },
    chess::{Game, Lineup, PositionSetup, SetupChange},
};
pub use state::Editor;
use state::{EditorRequest, Tool};
use wording::EditorNotice;

pub(super) fn plugin(app: &mut App) {
    let logic = (change_setup, publish_setup).chain();
    // Asking for the editor while it is open changes nothing.
    let is_from_another_mode = |kind: Res<ShownRecord>| !matches!(*kind, ShownRecord::Setup(_));
    app.init_resource::<Editor>()
        .add_message::<EditorRequest>()
        .add_plugins(ui::plugin)
        .add_systems(OnEnter(Mode::Editor), enter.run_if(is_from_another_mode))
        .add_systems(
            OnExit(Mode::Editor),
            leave.run_if(not(in_state(Mode::Editor))),
        )
        .add_systems(
            Update,
            logic.in_set(GameSystems::Decide).in_set(Mode::Editor),
        );
}

fn enter(
    shown: ShownGame,
    remembered: Res<Remembered>,
    mut editor: ResMut<Editor>,
    mut commands: MessageWriter<GameCommand>,
) {
    let last_runs = remembered
        .editor_fen
        .as_deref()
        .and_then(PositionSetup::from_fen);
    editor.begin(shown.setup(), last_runs);
    // A game with no moves parks the match, and has no check or last move to mark.
    commands.write(GameCommand::ShowGame(Box::default(), Game::ROOT));
}

fn leave(mut arrangement: ResMut<Arrangement>) {
    arrangement.0 = None;
}

fn change_setup(
    mut requests: MessageReader<EditorRequest>,
    mut attempts: MessageReader<Attempt>,
    mut editor: ResMut<Editor>,
    mut remembered: ResMut<Remembered>,
) {
    let before = editor.setup.clone();
    for &request in requests.read() {
        match request {
            EditorRequest::Change(change) => editor.change(change),
            EditorRequest::Tool(tool) => editor.tool = tool,
            EditorRequest::Undo => editor.undo(),
        }
    }
    for &attempt in attempts.read() {
        let change = match attempt {
            Attempt::Select(square) => editor.click(square),
            Attempt::Move { from, to, .. } => Some(SetupChange::Shift(from, to)),
            Attempt::Discard(square) => Some(SetupChange::Remove(square)),
            Attempt::Withdraw => None,
        };
        if let Some(change) = change {
            editor.change(change);
        }
    }
    if editor.setup != before {
        remembered.editor_fen = Some(editor.setup.fen());
    }
}

fn publish_setup(
    editor: Res<Editor>,
    mut arrangement: ResMut<Arrangement>,
    mut policy: ResMut<BoardPolicy>,
    mut shown: ResMut<ShownRecord>,
    mut notice: ResMut<Notice>,
) {
    if editor.is_changed() {
        arrangement.set_if_neq(Arrangement(Some(Lineup::set_out(editor.setup.board()))));
        *shown = ShownRecord::Setup(editor.setup.clone());
        let pointing = match editor.tool {
            Tool::Move => Pointing::Anywhere,
            Tool::Place(_) | Tool::Remove => Pointing::Squares,
        };
        policy.set_if_neq(BoardPolicy {
            pointing,
            ..default()
        });
        *notice = match editor.setup.position() {
            Ok(position) if position.is_checkmate() => Notice::saying(EditorNotice::Checkmate),
            Ok(position) if position.is_stalemate() => Notice::saying(EditorNotice::Stalemate),
            _ => default(),
        };
    }
    // Whatever else is said, the player must still see why the position cannot be played.
    if notice.is_changed()
        && let Err(error) = editor.setup.position()
    {
        notice.squares = error.culprits();
        notice.add(error);
    }
}
