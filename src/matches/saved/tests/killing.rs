//! A process that dies while it saves.

use std::{
    env,
    io::{BufRead, BufReader},
    iter,
    process::{Command, Stdio},
    sync::mpsc::channel,
    thread::{self, sleep},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

/// Turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);
const VICTIM_FOLDER: &str = "ARROCCO_TEST_VICTIM_FOLDER";
const LONG_GAME: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8";

/// Plays as fast as it can save, and prints the number of each move before saving it.
fn play_until_killed(folder: PathBuf) {
    let saver = GameSaver::spawn(GameStore::new(folder), || {});
    let mut game = after("");
    for san in LONG_GAME.split_whitespace() {
        game.arbiter.play_all(san, THOUGHT);
        println!("played {}", plies(&game));
        saver.save(game.clone());
        saver.flush().unwrap();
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
        let mut numbers =
            lines.filter_map(|line| line.split_once("played ")?.1.parse::<usize>().ok());
        let (report, reports) = channel();
        thread::spawn(move || numbers.try_for_each(|number| report.send(number)));
        let mut played = iter::from_fn(|| reports.recv_timeout(PATIENCE).ok());
        let reached = played.nth(random.random_range(0..33));
        sleep(Duration::from_micros(random.random_range(0..2000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let reached = reached.expect("it plays on until it is killed");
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
