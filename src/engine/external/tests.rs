//! Each engine here is a shell script.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command, thread, time::Instant};

use shakmaty::{Chess, uci::UciMove};
use tempfile::TempDir;

use super::*;
use crate::chess::{Clock, Game};

/// Only a failing test waits this long.
const LONG: Duration = Duration::from_secs(60);
const SHORT: Duration = Duration::from_millis(100);

struct Script {
    engine: External,
    folder: TempDir,
}

impl Script {
    /// It notes its process and a child of its own, in `processes`.
    fn of(body: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let (text, path) = (folder.path().join("text"), folder.path().join("a b; $c"));
        let head = "#!/bin/sh\nsleep 600 >/dev/null &\necho $$ $! >>processes";
        fs::write(&text, format!("{head}\n{body}\n")).unwrap();
        fs::set_permissions(&text, PermissionsExt::from_mode(0o755)).unwrap();
        // A file that this process has had open for writing can be busy in another test's fork.
        let copied = Command::new("cp").args([&text, &path]).status();
        assert!(copied.unwrap().success());
        let mut engine = External::new(Program::at(&path));
        engine.timeouts = Timeouts {
            start: LONG,
            quiet: LONG,
            last: LONG,
        };
        Self { engine, folder }
    }

    /// An engine that starts properly, with its answers as the branches of a `case`.
    fn answering(branches: &str) -> Self {
        Self::of(&format!(
            "while read -r line; do echo \"$line\" >>heard; case $line in
             uci) printf 'id name Sc\\377ript\\r\\nuciok\\r\\n';; isready) echo readyok;;
             {branches} esac; done; sleep 600"
        ))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }

    fn choose(&mut self, request: &Request) -> Result<String, EngineError> {
        let chosen = self.engine.choose(request, &StopSignal::default())?;
        Ok(UciMove::from_standard(chosen).to_string())
    }

    /// Its fault in the first position, after which nothing of it may run.
    fn fault(mut self) -> EngineError {
        let fault = self.choose(&game("", "")).unwrap_err();
        self.assert_ended();
        fault
    }

    fn assert_ended(&self) {
        let is_running = |process: &str| {
            let stat = fs::read_to_string(format!("/proc/{process}/stat"));
            stat.is_ok_and(|stat| !stat.contains(") Z"))
        };
        eventually(|| !self.read("processes").split_whitespace().any(is_running));
    }
}

#[test]
fn chess960_is_switched_on_for_an_engine_that_offers_it_and_refused_for_another() {
    let castled = game("rk5r/8/8/8/8/8/8/RK5R w AHah", "O-O");
    let mut script = Script::of(
        "while read -r line; do echo \"$line\" >>heard; case $line in
         uci) echo option name UCI_Chess960 type check default false; echo uciok;;
         isready) echo readyok;; go*) echo bestmove b8a8;; esac; done",
    );
    assert_eq!(script.choose(&castled).unwrap(), "b8c8");
    let heard = script.read("heard");
    assert!(heard.contains("setoption name UCI_Chess960 value true\nposition fen rk5r"));
    assert!(heard.contains(" moves b1h1\n"));

    let refusal = Script::answering("").choose(&castled);
    assert_eq!(refusal, Err(EngineError::NoChess960));
}

fn eventually(holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < LONG);
        thread::sleep(Duration::from_millis(5));
    }
}

fn game(fen: &str, moves: &str) -> Request {
    let (game, end) = Game::of(fen, moves);
    Request::at(&game, end)
}

#[test]
fn it_is_told_the_game_and_the_clock_and_ends_when_dropped() {
    let mut script = Script::answering("go*) echo bestmove e8d8 ponder a2a4;;");
    let clock = Clock::new("5+3".parse().unwrap());
    let request = game("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O").with_clock(Some(clock));
    assert_eq!(script.choose(&request).as_deref(), Ok("e8d8"));
    assert!(script.read("heard").ends_with(
        "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1\n\
         go wtime 300000 btime 300000 winc 3000 binc 3000\n"
    ));
    assert_eq!(script.read("processes").split_whitespace().count(), 2);
    script.engine.session = None;
    script.assert_ended();
}

#[test]
fn a_missing_file_and_a_folder_cannot_be_started() {
    let prepare =
        |path| External::new(Program::at(Path::new(path))).prepare(&StopSignal::default());
    assert_eq!(prepare("/no/such/engine"), Err(EngineError::Missing));
    assert_eq!(prepare("true; true"), Err(EngineError::Missing));
    assert!(matches!(prepare("/"), Err(EngineError::NotStarted(_))));
}

#[test]
fn a_program_that_says_nothing_is_no_engine() {
    let mut script = Script::of("sleep 600");
    script.engine.timeouts.start = SHORT;
    assert_eq!(script.fault(), EngineError::NotUci);
}

#[test]
fn an_engine_that_never_moves_is_silent() {
    let mut script = Script::answering("");
    (script.engine.timeouts.quiet, script.engine.timeouts.last) = (SHORT, SHORT);
    assert_eq!(script.fault(), EngineError::Silent);
}

#[test]
fn a_quiet_engine_is_told_to_move_before_it_is_given_up() {
    let mut script = Script::answering("stop) echo bestmove d2d4;;");
    script.engine.timeouts.quiet = SHORT;
    assert_eq!(script.choose(&game("", "")).as_deref(), Ok("d2d4"));
}

#[test]
fn a_flood_is_cut_off_with_or_without_line_breaks() {
    for flood in ["yes info depth 1", "yes ''", "cat /dev/zero"] {
        assert_eq!(Script::of(flood).fault(), EngineError::Flooding);
        let in_search = Script::answering(&format!("go*) {flood};;"));
        assert_eq!(in_search.fault(), EngineError::Flooding);
    }
}

#[test]
fn an_engine_that_dies_has_quit() {
    assert_eq!(Script::of("exit 3").fault(), EngineError::Quit);
    assert_eq!(
        Script::answering("go*) kill -9 $$;;").fault(),
        EngineError::Quit
    );
}

#[test]
fn the_last_line_of_its_standard_error_says_why_it_quit() {
    let script = Script::of("printf 'Loading\\nNo net.bin\\a here.\\r\\n\\n' >&2; exit 1");
    assert_eq!(
        script.fault().to_string(),
        "has quit unexpectedly, saying \"No net.bin here\""
    );
}

#[test]
fn it_finds_the_files_in_its_own_folder() {
    let mut script = Script::answering("go*) echo bestmove $(cat ./net.bin);;");
    fs::write(script.folder.path().join("net.bin"), "g1f3").unwrap();
    assert_eq!(script.choose(&game("", "")).as_deref(), Ok("g1f3"));
}

#[test]
fn an_installed_program_is_found_by_its_bare_name() {
    let program = Program::at(Path::new("sh"));
    assert!(program.path().is_absolute() && program.path().is_file());
}

/// It stops at the command `slow` until the file `loaded` is there.
fn loading_at(slow: &str) -> Script {
    Script::of(&format!(
        "while read -r line; do
         [ $line = {slow} ] && touch loading && until [ -e loaded ]; do sleep 0.01; done
         case $line in uci) echo uciok;; isready) echo readyok;; esac; done"
    ))
}

#[test]
fn a_slow_engine_shows_as_loading_until_it_is_ready_or_cancelled() {
    assert!(Timeouts::default().start >= Duration::from_secs(60));
    for slow in ["uci", "ucinewgame", "isready"] {
        for expected in [Ok(()), Err(EngineError::Stopped)] {
            let (mut script, stop) = (loading_at(slow), StopSignal::default());
            let folder = script.folder.path();
            thread::scope(|scope| {
                let prepared = scope.spawn(|| script.engine.prepare(&stop));
                eventually(|| folder.join("loading").exists());
                assert!(stop.is_loading());
                match expected {
                    Ok(()) => fs::write(folder.join("loaded"), "").unwrap(),
                    Err(_) => stop.raise(),
                }
                assert_eq!(prepared.join().unwrap(), expected);
            });
            assert!(!stop.is_loading());
        }
    }
}

#[test]
fn an_illegal_answer_is_quoted() {
    for answer in ["e2e5", "0000", "resign"] {
        let script = Script::answering(&format!("go*) echo bestmove {answer};;"));
        assert_eq!(script.fault(), EngineError::IllegalMove(answer.into()));
    }
}

#[test]
fn the_move_of_a_cancelled_search_is_not_taken_for_the_next() {
    let mut script =
        Script::answering("'go wtime'*) ;; go*) echo bestmove c2c4;; stop) echo bestmove a2a3;;");
    let (stop, heard) = (StopSignal::default(), script.folder.path().join("heard"));
    let timed = game("", "").with_clock(Some(Clock::new("60+0".parse().unwrap())));
    thread::scope(|scope| {
        scope.spawn(|| {
            eventually(|| fs::read_to_string(&heard).is_ok_and(|text| text.contains("go w")));
            stop.raise();
        });
        assert_eq!(
            script.engine.choose(&timed, &stop),
            Err(EngineError::Stopped)
        );
    });
    assert_eq!(script.choose(&game("", "")).as_deref(), Ok("c2c4"));
}

#[test]
fn its_own_last_score_is_its_assessment() {
    let mut script = Script::answering(
        "go*) echo info score cp 5 pv e2e4; echo info depth 2 score cp -120 pv d2d4
         echo info multipv 2 score cp -300; echo info score cp 9 lowerbound; echo bestmove d2d4;;",
    );
    let score = script.engine.assess(&game("", ""), &StopSignal::default());
    assert_eq!(score, Ok(Score::centipawns(-120)));
}

#[test]
fn a_variation_ends_before_an_illegal_move() {
    let line = protocol::info("info score mate -3 pv e2e4 e7e5 e4e5 a7a6", &Chess::new())
        .unwrap()
        .variation;
    assert_eq!((line.score, line.moves.len()), (Score::mate_in(-3), 2));
    let absurd = protocol::info("info score mate -2147483648", &Chess::new())
        .unwrap()
        .variation;
    assert!(absurd.score < Score::centipawns(i32::MIN));
}

#[test]
fn options_are_listed_and_set_and_three_lines_are_reported_in_order() {
    let mut script = Script::of(
        "while read -r line; do echo \"$line\" >>heard; case $line in
         uci) echo 'option name Syzygy Path type string default <empty>'
              echo 'option name Clear Hash type button'
              echo 'option name Style type combo default Very solid var Very solid var Wild'
              echo 'option name MultiPV type spin default 1 min 1 max 9'
              echo 'option name Hash type spin default 16 min 1 max 64'
              echo 'option name Threads type spin default 1 min 1 max 8'; echo uciok;;
         isready) echo readyok;;
         go*) echo 'info depth 1 multipv 1 score cp 30 pv e2e4'
              echo 'info depth 1 multipv 2 score cp 20 pv d2d4'
              echo 'info depth 1 multipv 3 score cp 10 pv c2c4'
              echo 'info depth 2 multipv 1 score cp 40 pv d2d4 d7d5'; echo 'bestmove d2d4';;
         esac; done",
    );
    let values = [
        ("Threads", "2"),
        ("Hash", "999"),
        ("Style", "Wild"),
        ("Syzygy Path", "a\nquit"),
    ];
    script.engine.setup.values = values
        .map(|(name, value)| (name.into(), value.into()))
        .into();
    let (stop, mut last) = (StopSignal::default(), None);
    let options = script.engine.options(&stop).unwrap();
    let listed: Vec<_> = options.iter().map(|it| (&*it.name, &*it.default)).collect();
    assert_eq!(
        listed,
        [
            ("Threads", "1"),
            ("Hash", "16"),
            ("Syzygy Path", ""),
            ("Style", "Very solid")
        ]
    );

    let mut report = |analysis| last = Some(analysis);
    (script
        .engine
        .deepen(&game("", ""), 3, LONG, &stop, &mut report))
    .unwrap();
    let Analysis { depth, variations } = last.unwrap();
    let firsts: Vec<_> = variations
        .iter()
        .map(|it| it.moves[0].to().to_string())
        .collect();
    assert_eq!((depth, firsts.join(" ")), (2, "d4 e4 c4".into()));
    let heard = script.read("heard");
    let set: Vec<_> = heard
        .lines()
        .filter_map(|it| it.strip_prefix("setoption name "))
        .collect();
    assert_eq!(
        set,
        ["Style value Wild", "Threads value 2", "MultiPV value 3"]
    );
}
