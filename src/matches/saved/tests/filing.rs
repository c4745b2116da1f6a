//! Which games reach the library, and which are resumed.

use super::*;

#[test]
fn a_finished_game_is_filed_once_and_an_undo_corrects_its_entry() {
    let (folder, mut game) = (TempDir::new().unwrap(), after("e4 e5"));
    let mut store = store(&folder);
    let live = game.arbiter.live();
    for (act, expected) in [
        (Act::Pause, &[][..]),
        (Act::Resign(Color::White), &["0-1"]),
        (Act::TakeBackTo(live), &["*"]),
        (Act::Resign(Color::Black), &["1-0"]),
    ] {
        game.arbiter.apply(act);
        game.state.seats.white.name.push('x');
        store.keep(&game).unwrap();
        assert_eq!(library(&folder), expected);
    }
    drop(store);
    let found = restart(&folder);
    assert!(found.resumed.is_none());
    assert_eq!(
        found.finished.unwrap().arbiter.outcome(),
        game.arbiter.outcome()
    );
}

#[test]
fn a_game_left_for_a_new_one_goes_to_the_library_and_a_blank_one_nowhere() {
    let folder = TempDir::new().unwrap();
    let saver = saver(&folder);
    for moves in ["", "e4", ""] {
        saver.save(after(moves));
    }
    drop(saver);
    assert_eq!(library(&folder), ["*"]);
    assert_eq!(files(folder.path(), "autosave"), [] as [PathBuf; 0]);
}

#[test]
fn a_start_with_another_game_files_the_unfinished_one_and_keeps_it_resumable() {
    let folder = TempDir::new().unwrap();
    store(&folder).keep(&after("e4 e5")).unwrap();
    assert!(store(&folder).recover::<SavedGame>(false).resumed.is_none());
    assert_eq!(library(&folder), ["*"]);
    assert_eq!(plies(&restart(&folder).resumed.unwrap()), 2);
}

#[test]
fn a_finished_match_is_remembered_while_an_older_game_is_resumed() {
    let folder = TempDir::new().unwrap();
    for moves in ["e4", FOOLS_MATE] {
        store(&folder).keep(&after(moves)).unwrap();
    }
    for _ in 0..2 {
        let found = restart(&folder);
        assert_eq!(plies(&found.finished.unwrap()), 4);
        store(&folder).keep(&found.resumed.unwrap()).unwrap();
    }
}

#[test]
fn a_game_that_was_taken_back_to_its_start_leaves_no_entry() {
    let (folder, mut game) = (TempDir::new().unwrap(), after(FOOLS_MATE));
    let mut store = store(&folder);
    store.keep(&game).unwrap();
    game.arbiter.apply(Act::TakeBackTo(Game::ROOT));
    store.retire(&game).unwrap();
    assert!(library(&folder).is_empty());
}

#[test]
fn two_copies_at_once_lose_neither_game() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut second) = (store(&folder), store(&folder));
    first.keep(&after("e4")).unwrap();
    assert!(
        second.recover::<SavedGame>(true).resumed.is_none(),
        "that game is being played"
    );
    second.keep(&after("d4 d5")).unwrap();
    drop((first, second));

    let mut copies = [store(&folder), store(&folder)];
    let mut resumed = copies
        .each_mut()
        .map(|copy| plies(&copy.recover(true).resumed.unwrap()));
    resumed.sort();
    assert_eq!(resumed, [1, 2]);
}

const NOTES: &str = "[Result \"*\"]\n\n1. e4 {My notes} e5 *\n";

/// Files the game as a start with another one does, and returns its entry.
fn filed(folder: &TempDir, game: &SavedGame) -> PathBuf {
    store(folder).keep(game).unwrap();
    store(folder).recover::<SavedGame>(false);
    files(folder.path(), "library").remove(0)
}

#[test]
fn an_annotated_entry_of_a_finished_game_is_left_alone() {
    let (folder, game) = (TempDir::new().unwrap(), after(FOOLS_MATE));
    let entry = filed(&folder, &game);
    fs::write(&entry, NOTES).unwrap();
    let mut store = store(&folder);
    store.recover::<SavedGame>(true);
    store.retire(&game).unwrap();
    assert_eq!(fs::read_to_string(entry).unwrap(), NOTES);
    assert_eq!(library(&folder), ["*"]);
}

#[test]
fn an_annotated_entry_survives_a_start_and_the_game_goes_on_in_one_other() {
    let folder = TempDir::new().unwrap();
    let entry = filed(&folder, &after("f3 e5"));
    fs::write(&entry, NOTES).unwrap();
    resume(&folder);
    assert_eq!(library(&folder), ["*"]);
    for next in ["g4", "Qh4"] {
        let (saver, mut game) = resume(&folder);
        game.arbiter.apply(Act::Resume);
        game.arbiter.play_all(next, THOUGHT);
        saver.save(game);
    }
    assert_eq!(library(&folder), ["*", "0-1"]);
    assert_eq!(fs::read_to_string(entry).unwrap(), NOTES);
}

#[test]
fn an_annotated_entry_stays_when_its_moves_are_taken_back() {
    let folder = TempDir::new().unwrap();
    let entry = filed(&folder, &after("e4 e5"));
    fs::write(&entry, NOTES).unwrap();
    let (saver, mut game) = resume(&folder);
    game.arbiter.apply(Act::TakeBackTo(Game::ROOT));
    saver.save(game);
    saver.save(after(""));
    drop(saver);
    assert_eq!(files(folder.path(), "library"), [entry]);
}

#[test]
fn an_entry_that_the_first_release_filed_is_still_kept_true() {
    let folder = TempDir::new().unwrap();
    filed(&folder, &after("e4 e5"));
    remove_key(&folder, "entry_fingerprint");
    let (saver, mut game) = resume(&folder);
    game.arbiter.apply(Act::Resign(Color::White));
    saver.save(game);
    drop(saver);
    assert_eq!(library(&folder), ["0-1"]);
}
