//! The games of a match, and the names in them.

use super::*;

/// Two finished games and one begun. The first player has White, Black and White.
fn third_game(folder: &TempDir) {
    let first = after(FOOLS_MATE);
    let second = rematch(&first, FOOLS_MATE);
    let third = rematch(&second, "e4");
    let saver = saver(folder);
    for game in [first, second, third] {
        saver.save(game);
    }
}

fn pairing(game: &PgnGame) -> String {
    let [round, white, black] = ["Round", "White", "Black"].map(|name| game.tag(name).unwrap());
    format!("{round}: {white} - {black}")
}

fn pairings(game: &SavedGame) -> Vec<String> {
    game.match_games().iter().map(pairing).collect()
}

const RENAMED: [&str; 3] = [
    "1: Anna - Player 2",
    "2: Player 2 - Anna",
    "3: Anna - Player 2",
];

#[test]
fn a_new_name_reaches_every_game_of_the_match_and_its_entry() {
    let folder = TempDir::new().unwrap();
    third_game(&folder);
    let (saver, mut game) = resume(&folder);
    for name in ["", "Player 2", "Anna"] {
        game.state.rename(Color::White, name.into());
        saver.save(game.clone());
    }
    drop(saver);
    assert_eq!(pairings(&resume(&folder).1), RENAMED);
    let read = |path| PgnGame::read_whole(&fs::read_to_string(path).unwrap()).unwrap();
    let entries = files(folder.path(), "library").into_iter();
    let mut filed: Vec<_> = entries.map(|path| pairing(&read(path))).collect();
    filed.sort();
    assert_eq!(filed, RENAMED[..2]);
}

#[test]
fn a_new_name_reaches_the_games_of_a_match_from_the_first_release() {
    let folder = TempDir::new().unwrap();
    third_game(&folder);
    remove_key(&folder, "earlier_details");
    let (_, mut game) = resume(&folder);
    game.state.rename(Color::White, "Anna".into());
    assert_eq!(pairings(&game), RENAMED);
}

#[test]
fn a_match_that_has_ended_has_all_its_games_after_a_restart() {
    let folder = TempDir::new().unwrap();
    saver(&folder).save(rematch(&after(FOOLS_MATE), FOOLS_MATE));
    assert_eq!(
        pairings(&restart(&folder).finished.unwrap()),
        ["1: Player 1 - Player 2", "2: Player 2 - Player 1"]
    );
}
