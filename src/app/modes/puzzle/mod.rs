//! Solving puzzles: the player's own mistakes, the built-in ones, or those of a file.

mod board;
mod open_file;
mod state;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use bevy::prelude::*;

use crate::app::{
    common::{
        Activity, ChangeMode, GameSystems, LastModeChange, Mode, Notice, PuzzleRecord,
        StoreSystems, Waker,
    },
    rules::{GameCommand, ShownRecord},
};
use crate::chess::Game;
use state::PuzzleRequest;
pub use state::Puzzles;
use wording::SavingNotice;

pub(super) fn plugin(app: &mut App) {
    let decide = (
        handle_requests,
        follow_reading,
        state::bring_on_next,
        board::play_attempts,
        board::weigh_other_move,
        board::reply,
        state::book_verdict,
        board::show_line,
    );
    app.init_resource::<Puzzles>()
        .add_message::<PuzzleRequest>()
        .add_plugins(ui::plugin)
        .add_systems(OnEnter(Mode::Puzzle), enter)
        .add_systems(OnEnter(Mode::Play), close)
        .add_systems(
            Update,
            (
                (decide.chain().in_set(GameSystems::Decide)).in_set(Mode::Puzzle),
                tell_of_saving.in_set(StoreSystems::Puzzles),
            ),
        );
}

/// `Back` from an analysis finds the puzzle as it was left.
fn enter(
    change: Res<LastModeChange>,
    waker: Res<Waker>,
    mut puzzles: ResMut<Puzzles>,
    mut commands: Commands,
) {
    if let ChangeMode::Puzzles(selection, first) = &**change {
        puzzles.select(selection.clone(), first.as_deref().cloned(), &waker);
    }
    puzzles.is_new = true;
    commands.insert_resource(ShownRecord::Line);
    commands.write_message(GameCommand::ShowGame(Box::default(), Game::ROOT));
}

/// A file's puzzles take memory, and reading it takes a core.
fn close(mut puzzles: ResMut<Puzzles>) {
    *puzzles = default();
}

fn handle_requests(
    mut requests: MessageReader<PuzzleRequest>,
    mut puzzles: ResMut<Puzzles>,
    mut notice: ResMut<Notice>,
) {
    for &request in requests.read() {
        *notice = default();
        puzzles.handle(request);
    }
}

fn follow_reading(
    time: Res<Time<Real>>,
    mut puzzles: ResMut<Puzzles>,
    mut notice: ResMut<Notice>,
    mut activity: ResMut<Activity>,
) {
    if let Some(file) = &mut puzzles.file {
        file.follow(time.elapsed(), &mut notice, &mut activity);
    }
}

fn tell_of_saving(record: Res<PuzzleRecord>, mut notice: ResMut<Notice>) {
    record.tell_of_saving(&mut notice, SavingNotice);
}
