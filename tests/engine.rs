//! Drives `arrocco uci` and `arrocco bench`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

/// Changes with any change to the search or the evaluation. Update it when that is intended.
const BENCH_NODES: u64 = 2_014_275;

/// Turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

const MATE_IN_TWO: &str = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

struct Uci {
    process: Child,
    input: Option<ChildStdin>,
    output: Receiver<String>,
}

impl Uci {
    fn start() -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_arrocco"))
            .arg("uci")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, output) = mpsc::channel();
        let reader = BufReader::new(process.stdout.take().unwrap());
        thread::spawn(move || {
            reader
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| lines.send(line))
        });
        let input = process.stdin.take();
        Self {
            process,
            input,
            output,
        }
    }

    fn send(&mut self, commands: impl AsRef<[u8]>) {
        let input = self.input.as_mut().unwrap();
        input
            .write_all(&[commands.as_ref(), b"\n"].concat())
            .unwrap();
    }

    /// The lines up to the first that starts with `last`, and that one.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        self.send(commands);
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.output.recv_timeout(PATIENCE).unwrap());
        }
        lines
    }

    fn best(&mut self, commands: &str) -> String {
        field(self.ask(commands, "bestmove").last().unwrap(), "bestmove").into()
    }

    fn last_report(&mut self, commands: &str) -> String {
        self.ask(commands, "bestmove")
            .into_iter()
            .nth_back(1)
            .unwrap()
    }

    /// Whether it is ready without having given a move.
    fn withholds_move(&mut self) -> bool {
        !self
            .ask("isready", "readyok")
            .iter()
            .any(|line| line.starts_with("bestmove"))
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The word after `name`.
fn field<'a>(line: &'a str, name: &str) -> &'a str {
    let mut words = line.split(' ').skip_while(|&word| word != name);
    words
        .nth(1)
        .unwrap_or_else(|| panic!("no {name} in {line:?}"))
}

#[test]
fn the_bench_searches_a_fixed_number_of_nodes() {
    let output = Command::new(env!("CARGO_BIN_EXE_arrocco"))
        .arg("bench")
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(text.starts_with(&format!("{BENCH_NODES} nodes ")), "{text}");
}

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = Uci::start().ask("uci", "uciok");
    assert!(lines[0].starts_with("id name Arrocco"));
    assert!(lines.contains(&"option name Level type spin default 10 min 1 max 10".into()));
    for name in ["Hash", "Threads", "MultiPV"] {
        assert!(
            lines
                .iter()
                .any(|line| line.starts_with(&format!("option name {name} type spin")))
        );
    }
}

#[test]
fn every_form_of_go_ends_in_a_move() {
    let mut uci = Uci::start();
    uci.send("position startpos moves e2e4 f7f6 d2d4 g7g5");
    for limits in [
        "",
        "depth 0",
        "nodes 0",
        "mate 1",
        "movetime 0",
        "wtime 1000 btime 1000 winc 10 binc 10 movestogo 1",
        "wtime -50 btime -50",
        "wtime 99999999999999999999 winc 99999999999999999999 depth 9999999999",
    ] {
        assert_eq!(uci.best(&format!("go {limits}")), "d1h5", "{limits}");
    }
    assert_eq!(uci.best("go searchmoves a2a3 e1e8 depth 3"), "a2a3");
}

#[test]
fn depth_nodes_and_mate_are_kept_to() {
    let mut uci = Uci::start();
    assert_eq!(field(&uci.last_report("go depth 5"), "depth"), "5");
    assert_eq!(field(&uci.last_report("go nodes 5000"), "nodes"), "5000");
    let report = uci.last_report(&format!("{MATE_IN_TWO}\ngo mate 2"));
    assert_eq!(
        (field(&report, "mate"), field(&report, "pv")),
        ("2", "a1a6")
    );
}

#[test]
fn an_infinite_search_answers_isready_and_moves_only_at_stop() {
    let mut uci = Uci::start();
    for position in ["position startpos", MATE_IN_TWO] {
        uci.ask(&format!("{position}\ngo infinite"), "info depth 8");
        assert!(uci.withholds_move());
        assert_eq!(uci.best("stop").len(), 4);
        uci.send("stop");
        assert!(uci.withholds_move());
    }
}

#[test]
fn pondering_gives_one_move_after_ponderhit_or_stop() {
    let mut uci = Uci::start();
    for ending in ["ponderhit", "stop"] {
        uci.ask(
            &format!("{MATE_IN_TWO}\ngo ponder depth 12"),
            "info depth 10",
        );
        assert!(uci.withholds_move());
        assert_eq!(uci.best(ending), "a1a6");
        assert!(uci.withholds_move());
    }
}

#[test]
fn a_position_without_a_legal_move_has_a_score_and_no_move() {
    let mut uci = Uci::start();
    let mated = uci.ask(
        "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3",
        "bestmove",
    );
    assert_eq!(mated, ["info depth 0 score mate 0", "bestmove (none)"]);
    let stalemated = uci.ask(
        "position fen k7/2Q5/8/8/8/8/8/7K b - - 0 1\ngo wtime 9 btime 9",
        "bestmove",
    );
    assert_eq!(stalemated, ["info depth 0 score cp 0", "bestmove (none)"]);
}

#[test]
fn bad_lines_are_remarked_on_and_change_nothing() {
    let mut uci = Uci::start();
    uci.send(MATE_IN_TWO);
    for line in [
        &b"\xff\xfe nonsense"[..],
        b"position",
        b"position fen 8/8/8/8/8/8/8/8 w - - 0 1",
        b"position startpos moves e2e4 e2e4",
        b"go depth",
        b"go depth many",
        b"go sideways",
        b"setoption",
        b"setoption name Colour value blue",
        b"setoption name Level value 11",
        b"setoption name Hash value -1",
        b"setoption name OwnBook value 2",
    ] {
        uci.send(line);
        let lines = uci.ask("isready\r", "readyok");
        assert!(
            lines.len() == 2 && lines[0].starts_with("info string ignored: "),
            "{lines:?}"
        );
    }
    assert_eq!(uci.best("go depth 12"), "a1a6");
}

#[test]
fn several_lines_on_several_threads_start_with_different_moves() {
    let mut uci = Uci::start();
    uci.send("setoption name multipv value 3\nsetoption name Threads value 2\nsetoption name Hash value 1");
    let lines = uci.ask("go depth 6", "bestmove");
    let [first, second, third, answer] = lines.last_chunk().unwrap();
    assert_eq!(
        [first, second, third].map(|line| field(line, "multipv")),
        ["1", "2", "3"]
    );
    let [first, second, third] = [first, second, third].map(|line| field(line, "pv"));
    assert!(first != second && second != third && first != third);
    assert_eq!(field(answer, "bestmove"), first);
}

#[test]
fn a_low_level_keeps_to_its_own_limits_and_its_seed() {
    let mut uci = Uci::start();
    uci.send(
        "setoption name Level value 3\nsetoption name Seed value 5\nposition startpos moves h2h4",
    );
    let mut five_answers = || {
        uci.send("ucinewgame");
        [(); 5].map(|()| uci.best("go depth 99"))
    };
    assert_eq!(five_answers(), five_answers());
}

#[test]
fn the_book_is_for_games_and_can_be_turned_off() {
    let mut uci = Uci::start();
    let timed = "go wtime 60000 btime 60000 depth 2";
    assert_eq!(uci.ask(timed, "bestmove").len(), 1);
    assert!(uci.ask("go depth 2", "bestmove").len() > 1);
    uci.send("setoption name OwnBook value false");
    assert!(uci.ask(timed, "bestmove").len() > 1);
}

#[test]
fn quit_or_the_end_of_input_ends_any_search() {
    for commands in [
        "go infinite\nquit",
        "go depth 99\nquit",
        "go infinite",
        "go depth 8",
    ] {
        let mut uci = Uci::start();
        uci.send(commands);
        uci.input = None;
        let lines = std::iter::from_fn(|| uci.output.recv_timeout(PATIENCE).ok());
        assert!(lines.last().unwrap().starts_with("bestmove"), "{commands}");
        assert!(uci.process.wait().unwrap().success());
    }
}
