//! Saved games on a real shelf, and what can go wrong with one.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::mpsc::channel,
    thread::sleep,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tempfile::TempDir;

use super::*;
use crate::storage::{Recovered, Saver, Shelf};

const SAMPLE: &str = include_str!("../../../tests/samples/autosave-v1.toml");
const SAMPLE_NAME: &str = "autosave/2026-03-14-193005-5f3a9c1e.toml";
const THOUGHT: Duration = Duration::from_millis(1500);

fn after(moves: &str) -> SavedGame {
    let mut contest = Match::default();
    contest.terms.time = "5+3".parse().ok();
    let mut arbiter = Arbiter::new(Default::default(), contest.terms.time);
    arbiter.play_all(moves, THOUGHT);
    SavedGame { contest, arbiter }
}

fn plies(game: &SavedGame) -> usize {
    game.movers().count()
}

fn shelf(folder: &TempDir) -> Shelf {
    Shelf::new(folder.path().into())
}

fn restart(folder: &TempDir) -> Recovered<SavedGame> {
    shelf(folder).recover(true)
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

fn with_autosave(contents: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("autosave")).unwrap();
    fs::write(folder.path().join(SAMPLE_NAME), contents).unwrap();
    folder
}

#[test]
fn version_1_opens_whole_and_is_written_the_same() {
    let folder = with_autosave(SAMPLE.as_bytes());
    let saved = restart(&folder).resumed.unwrap();
    let (contest, arbiter) = (&saved.contest, &saved.arbiter);
    assert_eq!(contest.seats.white.name, "Zoë \"Z\"");
    assert_eq!(
        Color::ALL.map(|side| contest.score(side, None)),
        ["½", "1½"]
    );
    assert_eq!(
        (contest.view, contest.terms.touch_move),
        (SharedView::Turning, true)
    );
    assert_eq!(contest.terms.time.unwrap().to_string(), "10/5 d3");
    assert_eq!(
        arbiter.clock().unwrap().left.black,
        Duration::from_millis(287_654)
    );
    assert_eq!(
        (plies(&saved), arbiter.offer(), arbiter.is_paused()),
        (3, Some(Color::White), true)
    );

    assert_eq!(
        arbiter.obligation().moves.len(),
        2,
        "the knight was touched"
    );

    shelf(&folder).keep(&saved).unwrap();
    let parsed = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_eq!(
        parsed(&fs::read_to_string(folder.path().join(SAMPLE_NAME)).unwrap()),
        parsed(SAMPLE)
    );
}

#[test]
fn a_finished_game_is_filed_once_and_an_undo_corrects_its_entry() {
    let (folder, mut game) = (TempDir::new().unwrap(), after("e4 e5"));
    let mut shelf = shelf(&folder);
    let live = game.arbiter.live();
    for (act, expected) in [
        (Act::Pause, &[][..]),
        (Act::Resign(Color::White), &["0-1"]),
        (Act::TakeBackTo(live), &["*"]),
        (Act::Resign(Color::Black), &["1-0"]),
    ] {
        game.arbiter.apply(act);
        game.contest.seats.white.name.push('x');
        shelf.keep(&game).unwrap();
        assert_eq!(library(&folder), expected);
    }
    drop(shelf);
    let found = restart(&folder);
    assert!(found.resumed.is_none());
    assert_eq!(
        found.finished.unwrap().arbiter.outcome(),
        game.arbiter.outcome()
    );
}

#[test]
fn an_entry_that_the_player_has_annotated_is_left_alone() {
    let (folder, game) = (TempDir::new().unwrap(), after("f3 e5 g4 Qh4"));
    shelf(&folder).keep(&game).unwrap();
    let entry = &files(folder.path(), "library")[0];
    fs::write(entry, "my notes").unwrap();
    restart(&folder);
    shelf(&folder).retire(&game).unwrap();
    assert_eq!(fs::read_to_string(entry).unwrap(), "my notes");
}

#[test]
fn a_game_left_for_a_new_one_goes_to_the_library_and_a_blank_one_nowhere() {
    let folder = TempDir::new().unwrap();
    let saver = Saver::spawn(shelf(&folder), |result| result.unwrap());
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
    shelf(&folder).keep(&after("e4 e5")).unwrap();
    assert!(shelf(&folder).recover::<SavedGame>(false).resumed.is_none());
    assert_eq!(library(&folder), ["*"]);
    assert_eq!(plies(&restart(&folder).resumed.unwrap()), 2);
}

#[test]
fn a_finished_match_is_remembered_while_an_older_game_is_resumed() {
    let folder = TempDir::new().unwrap();
    for moves in ["e4", "f3 e5 g4 Qh4"] {
        shelf(&folder).keep(&after(moves)).unwrap();
    }
    for _ in 0..2 {
        let found = restart(&folder);
        assert_eq!(plies(&found.finished.unwrap()), 4);
        shelf(&folder).keep(&found.resumed.unwrap()).unwrap();
    }
}

#[test]
fn a_game_that_was_taken_back_to_its_start_leaves_no_entry() {
    let (folder, mut game) = (TempDir::new().unwrap(), after("f3 e5 g4 Qh4"));
    shelf(&folder).keep(&game).unwrap();
    game.arbiter.apply(Act::TakeBackTo(Game::ROOT));
    shelf(&folder).retire(&game).unwrap();
    assert!(library(&folder).is_empty());
}

#[test]
fn two_copies_at_once_lose_neither_game() {
    let folder = TempDir::new().unwrap();
    let (mut first, mut second) = (shelf(&folder), shelf(&folder));
    first.keep(&after("e4")).unwrap();
    assert!(
        second.recover::<SavedGame>(true).resumed.is_none(),
        "that game is being played"
    );
    second.keep(&after("d4 d5")).unwrap();
    drop((first, second));

    let mut copies = [shelf(&folder), shelf(&folder)];
    let mut resumed = copies
        .each_mut()
        .map(|copy| plies(&copy.recover(true).resumed.unwrap()));
    resumed.sort();
    assert_eq!(resumed, [1, 2]);
}

#[test]
fn a_truncated_or_garbled_autosave_is_set_aside_whole() {
    let whole = SAMPLE.trim_end();
    let truncated = (0..whole.len()).map(|length| whole.as_bytes()[..length].to_vec());
    let garbled = [
        ("Nf3", "Nf4"),
        ("human", "hum4n"),
        ("5f3a", "5f3b"),
        ("287654", "-1"),
        ("\"2026-03-14-", "\"../"),
    ];
    for damaged in
        truncated.chain(garbled.map(|(good, bad)| SAMPLE.replace(good, bad).into_bytes()))
    {
        let folder = with_autosave(&damaged);
        let found = restart(&folder);
        assert!(
            found.resumed.is_none(),
            "{}",
            String::from_utf8_lossy(&damaged)
        );
        assert!(found.problems[0].to_string().contains("damaged"));
        assert_eq!(
            fs::read(folder.path().join(format!("{SAMPLE_NAME}.damaged-1"))).unwrap(),
            damaged
        );
    }
}

#[test]
fn an_autosave_from_a_newer_version_is_left_untouched() {
    let newer = SAMPLE.replace("version = 1", "version = 2");
    let folder = with_autosave(newer.as_bytes());
    let found = restart(&folder);
    assert!(found.resumed.is_none() && found.problems[0].to_string().contains("newer"));
    assert_eq!(
        fs::read_to_string(folder.path().join(SAMPLE_NAME)).unwrap(),
        newer
    );
}

#[test]
fn a_failing_write_is_reported_and_tried_again_until_nothing_is_lost() {
    let folder = TempDir::new().unwrap();
    let obstacles = ["autosave", "library"].map(|name| folder.path().join(name));
    obstacles
        .iter()
        .for_each(|path| fs::write(path, "in the way").unwrap());
    let (reporter, reports) = channel();
    let saver = Saver::spawn(shelf(&folder), move |result| {
        reporter.send(result.is_ok()).unwrap()
    });
    for moves in ["f3 e5 g4 Qh4", "e4"] {
        saver.save(after(moves));
        assert_eq!(reports.recv(), Ok(false));
    }
    obstacles
        .iter()
        .for_each(|path| fs::remove_file(path).unwrap());
    assert_eq!(reports.recv(), Ok(true));
    drop(saver);
    assert_eq!(library(&folder), ["0-1"]);
    assert_eq!(plies(&restart(&folder).resumed.unwrap()), 1);
}

const VICTIM_FOLDER: &str = "ARROCCO_TEST_VICTIM_FOLDER";
const LONG_GAME: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8";

/// Plays as fast as it can save, and prints the number of each move before saving it.
fn play_until_killed(folder: PathBuf) {
    let (reporter, reports) = channel();
    let saver = Saver::spawn(Shelf::new(folder), move |result| {
        reporter.send(result).unwrap()
    });
    let mut game = after("");
    for san in LONG_GAME.split_whitespace() {
        game.arbiter.play_all(san, THOUGHT);
        println!("played {}", plies(&game));
        saver.save(game.clone());
        reports.recv().unwrap().unwrap();
    }
}

#[test]
fn a_process_killed_at_any_moment_leaves_its_last_move_or_the_one_before() {
    // The process that gets killed is this same test, started again.
    if let Some(folder) = env::var_os(VICTIM_FOLDER) {
        return play_until_killed(folder.into());
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    for _ in 0..200 {
        let folder = TempDir::new().unwrap();
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["a_process_killed_at_any_moment", "--nocapture"])
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut played =
            lines.filter_map(|line| line.split_once("played ")?.1.parse::<usize>().ok());
        let reached = played.nth(random.random_range(0..33)).unwrap();
        sleep(Duration::from_micros(random.random_range(0..2000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let last = played.last().unwrap_or(reached);
        let found = restart(&folder);
        assert!(found.problems.is_empty(), "{:?}", found.problems);
        let opened = found
            .resumed
            .or(found.finished)
            .map_or(0, |game| plies(&game));
        assert!(
            opened == last || opened + 1 == last,
            "played {last}, opened {opened}"
        );
    }
}

#[test]
fn a_game_that_was_taken_up_is_resumed_with_its_clock_still_to_start() {
    let sample = include_str!("../../../tests/samples/autosave-v1-taken-up.toml");
    let folder = with_autosave(sample.as_bytes());
    let saved = restart(&folder).resumed.unwrap();
    assert_eq!(
        (saved.arbiter.inherited_plies(), plies(&saved)),
        (Some(3), 0)
    );
    assert!(!saved.arbiter.is_paused() && saved.arbiter.on_the_clock().is_none());
    shelf(&folder).keep(&saved).unwrap();
    assert_eq!(
        restart(&folder).resumed.unwrap().arbiter.inherited_plies(),
        Some(3)
    );
}
