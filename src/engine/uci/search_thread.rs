//! One `go`, worked on by a thread of its own so that commands are still read.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use shakmaty::{CastlingMode, Move, Position};

use super::go::Go;
use super::output::Output;
use crate::engine::{BuiltIn, Request, StopSignal};

/// Everything that a `go` asks for.
#[derive(Clone)]
pub struct SearchRequest {
    /// `None` after a position that was refused, which has no move.
    pub request: Option<Request>,
    pub go: Go,
    pub lines: usize,
    /// How castling is written.
    pub mode: CastlingMode,
    pub uses_book: bool,
}

pub struct SearchThread {
    pub asked: SearchRequest,
    stop: StopSignal,
    /// Tells an open-ended search to give its answer. Dropping it instead keeps the search silent.
    release: Sender<()>,
    thread: JoinHandle<BuiltIn>,
}

impl SearchThread {
    pub fn start(mut engine: BuiltIn, asked: SearchRequest, output: Output) -> io::Result<Self> {
        let (stop, (release, released)) = (StopSignal::default(), mpsc::channel());
        let (copy, signal) = (asked.clone(), stop.clone());
        let thread = thread::Builder::new()
            .name("search".into())
            .spawn(move || {
                let line = copy.best_line(&mut engine, &signal, &output);
                if !copy.go.is_open_ended() || released.recv().is_ok() {
                    output.best_move(&line, copy.mode);
                }
                engine
            })?;
        Ok(Self {
            asked,
            stop,
            release,
            thread,
        })
    }

    pub fn is_over(&self) -> bool {
        self.thread.is_finished()
    }

    /// Has it answer now. Like the other ways to end it, this hands back the engine.
    pub fn stop(self) -> Option<BuiltIn> {
        // Nobody receives this if the answer is already out.
        let _ = self.release.send(());
        self.abandon()
    }

    /// Lets it reach its limits, if it has any.
    pub fn finish(self) -> Option<BuiltIn> {
        if self.asked.go.is_open_ended() {
            self.stop()
        } else {
            self.thread.join().ok()
        }
    }

    /// Ends an open-ended search without an answer.
    pub fn abandon(self) -> Option<BuiltIn> {
        self.stop.raise();
        drop(self.release);
        self.thread.join().ok()
    }
}

impl SearchRequest {
    fn best_line(&self, engine: &mut BuiltIn, stop: &StopSignal, output: &Output) -> Vec<Move> {
        let Some(request) = &self.request else {
            return Vec::new();
        };
        let task = self.go.task(request, self.lines);
        if self.uses_book
            && let Some(m) = engine.book_move(request)
        {
            output.info_string("book move");
            output.report(&engine.appraise(request, m, task.limits, stop), self.mode);
            return vec![m];
        }
        let mut nodes_reported = 0;
        let findings = engine.think(request, task, stop, &mut |findings| {
            nodes_reported = findings.nodes;
            output.report(findings, self.mode);
        });
        if findings.nodes != nodes_reported {
            output.report(&findings, self.mode);
        }
        let best = findings.variations.into_iter().next();
        if best.is_none() {
            output.report_no_move(request.position().is_check());
        }
        best.map(|variation| variation.moves).unwrap_or_default()
    }
}
