//! A conversation with a running engine, in which every wait has an end.

use std::time::{Duration, Instant};

use shakmaty::{CastlingMode, Move, Position};

use super::{EngineOption, EngineSetup, process::Process, protocol, protocol::Info};
use crate::engine::{EngineError, Request, StopSignal, Variation};

/// How often a wait looks at its stop signal.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A talkative engine writes about a megabyte in a long search.
const FLOOD_BYTES: usize = 8 << 20;
const USUAL_LINE: usize = 64;

/// How long an engine is waited for.
#[derive(Debug, Clone, Copy)]
pub struct Timeouts {
    /// For each answer while it starts. The protocol sets no limit, and a large network is slow
    /// to load.
    pub start: Duration,
    /// For any line during a search. Then it is told to move.
    pub quiet: Duration,
    /// For the move, once it has been told.
    pub last: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            start: Duration::from_secs(120),
            quiet: Duration::from_secs(10),
            last: Duration::from_secs(4),
        }
    }
}

/// A `go` command, and how long it may take before the engine is told to move.
pub struct Search {
    pub go: String,
    pub allowance: Duration,
    /// An engine that cannot give so many gives one.
    pub lines: usize,
}

pub struct SearchResult {
    pub best: Move,
    /// The last one that it reported.
    pub variation: Option<Variation>,
}

pub struct Session {
    process: Process,
    timeouts: Timeouts,
    /// A search was called off, and its move must not be taken for the next one's.
    owes_a_move: bool,
    /// What it is set to, if it can play Chess960 at all.
    castling: Option<CastlingMode>,
    /// How many variations it is set to give.
    lines: usize,
    pub options: Vec<EngineOption>,
}

impl Session {
    pub fn open(
        setup: &EngineSetup,
        timeouts: Timeouts,
        stop: &StopSignal,
    ) -> Result<Self, EngineError> {
        let mut session = Self {
            process: Process::start(&setup.program)?,
            timeouts,
            owes_a_move: false,
            castling: None,
            lines: 1,
            options: Vec::new(),
        };
        session.process.send("uci");
        let mut options = Vec::new();
        let note = |line: &str| options.extend(EngineOption::declared_by(line));
        session.await_loading("uciok", EngineError::NotUci, stop, note)?;
        let plays_chess960 = options.iter().any(|it| it.is_named("UCI_Chess960"));
        session.castling = plays_chess960.then_some(CastlingMode::Standard);
        let settings = (options.iter().filter(|it| it.is_the_players()))
            .filter_map(|it| it.setting(setup.values.get(&it.name)?));
        settings.for_each(|line| session.process.send(&line));
        session.options = options;
        session.process.send("ucinewgame");
        session.process.send("isready");
        session.await_loading("readyok", EngineError::Silent, stop, |_| {})?;
        Ok(session)
    }

    fn await_loading(
        &mut self,
        answer: &str,
        if_late: EngineError,
        stop: &StopSignal,
        note: impl FnMut(&str),
    ) -> Result<(), EngineError> {
        let line = self.wait_for(answer, Wait::of(self.timeouts.start), stop, note)?;
        line.map(drop).ok_or(if_late)
    }

    pub fn search(
        &mut self,
        request: &Request,
        search: &Search,
        stop: &StopSignal,
        report: &mut dyn FnMut(Info),
    ) -> Result<SearchResult, EngineError> {
        if self.owes_a_move {
            self.await_best_move(stop, |_| {})?;
        }
        let mode = request.start().castles().mode();
        self.set_castling(mode)?;
        self.set_lines(search.lines);
        self.process.send(&protocol::position(request, mode));
        self.process.send(&search.go);
        self.owes_a_move = true;

        let (position, mut variation) = (request.position(), None);
        let mut note = |line: &str| {
            if let Some(info) = protocol::info(line, position) {
                if info.rank == 1 {
                    variation = Some(info.variation.clone());
                }
                report(info);
            }
        };
        let wait = Wait {
            in_all: search.allowance,
            per_line: self.timeouts.quiet,
        };
        let line = match self.wait_for("bestmove", wait, stop, &mut note) {
            Ok(Some(line)) => line,
            unanswered => {
                self.process.send("stop");
                unanswered?;
                self.await_best_move(stop, &mut note)?
            }
        };
        self.owes_a_move = false;
        let best = protocol::best_move(&line, position)?;
        Ok(SearchResult { best, variation })
    }

    fn set_lines(&mut self, lines: usize) {
        let option = self.options.iter().find(|it| it.is_named("MultiPV"));
        if std::mem::replace(&mut self.lines, lines) != lines
            && let Some(line) = option.and_then(|it| it.setting(&lines.to_string()))
        {
            self.process.send(&line);
        }
    }

    fn set_castling(&mut self, mode: CastlingMode) -> Result<(), EngineError> {
        match self.castling {
            None if mode.is_chess960() => return Err(EngineError::NoChess960),
            Some(set) if set != mode => {
                self.process.send(&protocol::set_castling(mode));
                self.castling = Some(mode);
            }
            _ => {}
        }
        Ok(())
    }

    /// The `bestmove` line of an engine that has been told to stop.
    fn await_best_move(
        &mut self,
        stop: &StopSignal,
        note: impl FnMut(&str),
    ) -> Result<String, EngineError> {
        self.wait_for("bestmove", Wait::of(self.timeouts.last), stop, note)?
            .ok_or(EngineError::Silent)
    }

    /// The line with this command, or `None` if it is late. Other lines go to `note`.
    fn wait_for(
        &mut self,
        command: &str,
        wait: Wait,
        stop: &StopSignal,
        mut note: impl FnMut(&str),
    ) -> Result<Option<String>, EngineError> {
        let began = Instant::now();
        let (mut last_heard, mut bytes) = (began, 0);
        while began.elapsed() < wait.in_all && last_heard.elapsed() < wait.per_line {
            if stop.is_raised() {
                return Err(EngineError::Stopped);
            }
            let Some(line) = self.process.receive(POLL_INTERVAL)? else {
                continue;
            };
            if protocol::is_command(&line, command) {
                return Ok(Some(line));
            }
            note(&line);
            // A short line costs as much to pass on as a usual one.
            (last_heard, bytes) = (Instant::now(), bytes + line.len().max(USUAL_LINE));
            if bytes > FLOOD_BYTES {
                return Err(EngineError::Flooding);
            }
        }
        Ok(None)
    }
}

#[derive(Clone, Copy)]
struct Wait {
    in_all: Duration,
    per_line: Duration,
}

impl Wait {
    fn of(time: Duration) -> Self {
        Self {
            in_all: time,
            per_line: time,
        }
    }
}
