//! The lines that the engine writes, from whichever thread.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use shakmaty::{CastlingMode, Move};

use crate::engine::search::{Findings, nodes_per_second};
use crate::engine::{Advantage, Score};

#[derive(Clone)]
pub struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    pub fn new(output: impl Write + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(output)))
    }

    /// A client that has stopped listening is no reason to fail: its input will end too.
    pub fn send(&self, line: impl Display) {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = output
            .write_all(format!("{line}\n").as_bytes())
            .and_then(|()| output.flush());
    }

    pub fn info_string(&self, text: impl Display) {
        self.send(format_args!("info string {text}"));
    }

    pub fn report(&self, findings: &Findings, mode: CastlingMode) {
        let Findings {
            variations,
            depth,
            deepest_ply,
            nodes,
            elapsed,
        } = findings;
        let (speed, time) = (nodes_per_second(*nodes, *elapsed), elapsed.as_millis());
        for (rank, variation) in (1..).zip(variations) {
            let moves: Vec<_> = variation
                .moves
                .iter()
                .map(|m| m.to_uci(mode).to_string())
                .collect();
            self.send(format_args!(
                "info depth {depth} seldepth {deepest_ply} multipv {rank} score {} nodes {nodes} nps {speed} time {time} pv {}",
                score_words(variation.score),
                moves.join(" "),
            ));
        }
    }

    pub fn report_no_move(&self, is_check: bool) {
        let score = if is_check {
            Score::mate_in(0)
        } else {
            Score::DRAW
        };
        self.send(format_args!("info depth 0 score {}", score_words(score)));
    }

    /// The first move of `line`, and the reply to ponder on.
    pub fn best_move(&self, line: &[Move], mode: CastlingMode) {
        self.send(match *line {
            [] => "bestmove (none)".into(),
            [best] => format!("bestmove {}", best.to_uci(mode)),
            [best, reply, ..] => format!(
                "bestmove {} ponder {}",
                best.to_uci(mode),
                reply.to_uci(mode)
            ),
        });
    }
}

fn score_words(score: Score) -> String {
    match score.kind() {
        Advantage::Centipawns(value) => format!("cp {value}"),
        Advantage::Mate(moves) => format!("mate {moves}"),
    }
}
