//! Saved games on a real store, and what can go wrong with one.

mod failures;
mod filing;
mod format;
mod killing;
mod names;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use shakmaty::Color;
use tempfile::TempDir;

use super::*;
use crate::{
    chess::{Act, Arbiter, Game, PgnGame},
    matches::Match,
    storage::{GameSaver, GameStore, Recovered, StoredGame},
};

const FOOLS_MATE: &str = "f3 e5 g4 Qh4";
const THOUGHT: Duration = Duration::from_millis(1500);

fn after(moves: &str) -> SavedGame {
    let mut state = Match::default();
    state.terms.time = "5+3".parse().ok();
    let mut arbiter = Arbiter::new(Default::default(), state.terms.time);
    arbiter.play_all(moves, THOUGHT);
    SavedGame { state, arbiter }
}

fn rematch(last: &SavedGame, moves: &str) -> SavedGame {
    let mut state = last.state.clone();
    state.next_game(&last.arbiter);
    state.swap_colors();
    SavedGame {
        state,
        ..after(moves)
    }
}

fn plies(game: &SavedGame) -> usize {
    game.movers().count()
}

fn store(folder: &TempDir) -> GameStore {
    GameStore::new(folder.path().into())
}

fn saver(folder: &TempDir) -> GameSaver<SavedGame> {
    GameSaver::spawn(store(folder), || {})
}

/// A plain start, which saves the game that it resumes.
fn resume(folder: &TempDir) -> (GameSaver<SavedGame>, SavedGame) {
    let mut store = store(folder);
    let game: SavedGame = store.recover(true).resumed.unwrap();
    let saver = GameSaver::spawn(store, || {});
    saver.save(game.clone());
    saver.flush().unwrap();
    (saver, game)
}

fn restart(folder: &TempDir) -> Recovered<SavedGame> {
    store(folder).recover(true)
}

fn files(folder: &Path, name: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join(name)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// The result of each game in the library, sorted.
fn library(folder: &TempDir) -> Vec<String> {
    let result = |path| {
        PgnGame::read_whole(&fs::read_to_string(path).unwrap())
            .unwrap()
            .tag("Result")
            .unwrap()
            .to_owned()
    };
    let mut results: Vec<_> = files(folder.path(), "library")
        .into_iter()
        .map(result)
        .collect();
    results.sort();
    results
}

/// Makes the autosaves look as they did before the key was added.
fn remove_key(folder: &TempDir, key: &str) {
    for path in files(folder.path(), "autosave") {
        let mut table: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
        table.remove(key);
        fs::write(path, toml::to_string(&table).unwrap()).unwrap();
    }
}
