//! One of a game's two files cannot be written.

use super::*;

fn block(folder: &TempDir, name: &str) {
    fs::write(folder.path().join(name), "in the way").unwrap();
}

#[test]
fn a_game_that_cannot_be_autosaved_is_safe_in_the_library() {
    let (folder, mut game) = (TempDir::new().unwrap(), after(""));
    block(&folder, "autosave");
    let saver = saver(&folder);
    for next in ["e4", "e5"] {
        game.arbiter.play_all(next, THOUGHT);
        saver.save(game.clone());
        assert!(!saver.flush().unwrap_err().is_at_risk);
    }
    let entries = files(folder.path(), "library").into_iter();
    let texts: Vec<_> = entries.flat_map(fs::read_to_string).collect();
    assert_eq!(texts, [game.library_entry()]);
}

#[test]
fn a_game_that_cannot_be_filed_keeps_its_autosave_until_it_can() {
    let folder = TempDir::new().unwrap();
    block(&folder, "library");
    let saver = saver(&folder);
    saver.save(after(FOOLS_MATE));
    saver.save(after(""));
    assert!(!saver.flush().unwrap_err().is_at_risk);
    drop(saver);
    fs::remove_file(folder.path().join("library")).unwrap();
    restart(&folder);
    assert_eq!(library(&folder), ["0-1"]);
}

#[test]
fn a_match_keeps_its_last_autosave_until_the_rematch_has_one() {
    let (folder, first) = (TempDir::new().unwrap(), after(FOOLS_MATE));
    let second = rematch(&first, "");
    let name = format!("autosave/{}.toml", second.id().as_str());
    fs::create_dir_all(folder.path().join(name)).unwrap();
    let saver = saver(&folder);
    saver.save(first.clone());
    saver.flush().unwrap();
    saver.save(second);
    drop(saver);
    assert_eq!(restart(&folder).finished.unwrap().state, first.state);
}
