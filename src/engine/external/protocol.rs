//! The lines of UCI that are written to an engine, and those that are read from it.

use std::time::Duration;

use shakmaty::{CastlingMode, Chess, Move, Position, uci::UciMove};

use crate::{
    chess::{Clock, to_fen},
    engine::{EngineError, Request, Score, Variation},
};

const LONGEST_MOVE: usize = 12;
const LONGEST_MESSAGE: usize = 160;
/// In moves. A longer mate counts as this long.
const LONGEST_MATE: i32 = 50;

pub fn position(request: &Request, mode: CastlingMode) -> String {
    let mut line = match to_fen(request.start()) {
        fen if fen == to_fen(&Chess::new()) => "position startpos".into(),
        fen => format!("position fen {fen}"),
    };
    if !request.moves().is_empty() {
        line += " moves";
    }
    for &played in request.moves() {
        line += &format!(" {}", played.to_uci(mode));
    }
    line
}

pub fn set_castling(mode: CastlingMode) -> String {
    format!("setoption name UCI_Chess960 value {}", mode.is_chess960())
}

pub fn go_for(time: Duration) -> String {
    format!("go movetime {}", time.as_millis())
}

/// UCI knows no delay, so one is passed off as an increment.
pub fn go_by(clock: &Clock) -> String {
    let [white, black, bonus] =
        [clock.left.white, clock.left.black, clock.control.bonus].map(|time| time.as_millis());
    format!("go wtime {white} btime {black} winc {bonus} binc {bonus}")
}

pub fn is_command(line: &str, command: &str) -> bool {
    line.split_whitespace().next() == Some(command)
}

/// The move of a `bestmove` line.
pub fn best_move(line: &str, position: &Chess) -> Result<Move, EngineError> {
    let word = line.split_whitespace().nth(1).unwrap_or("(none)");
    legal_move(word, position).ok_or_else(|| EngineError::IllegalMove(quote(word, LONGEST_MOVE)))
}

/// A line of an engine's standard error, made fit to be shown.
pub fn message(line: &str) -> String {
    quote(line.trim().trim_end_matches('.'), LONGEST_MESSAGE)
}

fn quote(text: &str, longest: usize) -> String {
    let printable = text.chars().filter(|c| !c.is_control());
    printable.take(longest).collect()
}

/// What an `info` line says of one variation.
pub struct Info {
    /// The best is 1.
    pub rank: usize,
    pub depth: u32,
    /// As much of it as is legal, which may be nothing.
    pub variation: Variation,
}

pub fn info(line: &str, position: &Chess) -> Option<Info> {
    let after = |key| {
        line.split_whitespace()
            .skip_while(move |&word| word != key)
            .skip(1)
    };
    let has = |key| line.split_whitespace().any(|word| word == key);
    let is_aside = has("string") || has("lowerbound") || has("upperbound");
    if !is_command(line, "info") || is_aside {
        return None;
    }
    let mut score = after("score");
    let score = match (score.next()?, score.next()?.parse::<i32>().ok()?) {
        ("cp", centipawns) => Score::centipawns(centipawns),
        ("mate", moves) => Score::mate_in(moves.clamp(-LONGEST_MATE, LONGEST_MATE)),
        _ => return None,
    };
    let mut reached = position.clone();
    let moves = after("pv").map_while(|word| {
        let next = legal_move(word, &reached)?;
        reached.play_unchecked(next);
        Some(next)
    });
    let moves = moves.collect();
    Some(Info {
        rank: after("multipv").next().map_or(Ok(1), str::parse).ok()?,
        depth: after("depth")
            .next()
            .and_then(|it| it.parse().ok())
            .unwrap_or(0),
        variation: Variation { score, moves },
    })
}

fn legal_move(word: &str, position: &Chess) -> Option<Move> {
    let parsed: UciMove = word.to_ascii_lowercase().parse().ok()?;
    parsed.to_move(position).ok()
}
