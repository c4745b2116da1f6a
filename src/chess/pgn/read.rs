//! Reads standard PGN. Whatever it does not understand is an error, never skipped. Of comments it
//! keeps only the clock times.

use std::time::Duration;

use shakmaty::san::SanPlus;
use thiserror::Error;

use super::{
    PgnGame, RESULTS,
    tokens::{Kind, Token, tokens},
};
use crate::chess::{FenError, Game, NodeId, parse_fen};

#[derive(Debug, Error)]
#[error("line {line}: {token:?} {fault}")]
pub struct PgnError {
    line: usize,
    token: String,
    fault: Fault,
}

#[derive(Debug, Error)]
enum Fault {
    #[error("is not a move")]
    NotAMove,
    #[error("is not a legal move here")]
    Illegal,
    #[error("is not a tag")]
    NotATag,
    #[error("is never closed")]
    Unclosed,
    #[error("is out of place")]
    OutOfPlace,
    #[error("is the last token, and no result follows it")]
    NoResult,
    #[error("is no position: {0}")]
    Fen(#[from] FenError),
}

impl PgnGame {
    pub fn read_all(text: &str) -> Result<Vec<Self>, PgnError> {
        let blame = |token: &Token, fault| PgnError {
            line: token.line,
            token: token.text.into(),
            fault,
        };
        let (mut games, mut reader, mut unfinished) = (Vec::new(), Reader::new(), None);
        for token in tokens(text) {
            let ends_game = reader.take(&token).map_err(|fault| blame(&token, fault))?;
            if ends_game {
                games.push(std::mem::replace(&mut reader, Reader::new()).pgn);
            }
            unfinished = (!ends_game).then_some(token);
        }
        unfinished.map_or(Ok(games), |last| Err(blame(&last, Fault::NoResult)))
    }
}

struct Reader {
    pgn: PgnGame,
    node: NodeId,
    /// Where each open variation returns to.
    outer: Vec<NodeId>,
}

impl Reader {
    fn new() -> Self {
        Self {
            pgn: PgnGame::default(),
            node: Game::ROOT,
            outer: Vec::new(),
        }
    }

    /// Returns whether the token ends the game.
    fn take(&mut self, token: &Token) -> Result<bool, Fault> {
        match &token.kind {
            Kind::BadTag => return Err(Fault::NotATag),
            Kind::UnclosedComment => return Err(Fault::Unclosed),
            Kind::Tag { .. } if self.pgn.game.next(Game::ROOT).is_some() => {
                return Err(Fault::OutOfPlace);
            }
            Kind::Tag { name, value } => match name.as_str() {
                "SetUp" => {}
                "FEN" => self.pgn.game = Game::new(parse_fen(value)?),
                _ => self.pgn.tags.push((name.clone(), value.clone())),
            },
            Kind::Comment => {
                if let Some(left) = clock_in(token.text) {
                    self.pgn.game.note_time_left(self.node, left);
                }
            }
            Kind::Open => {
                self.outer.push(self.node);
                self.node = self.pgn.game.parent(self.node).ok_or(Fault::OutOfPlace)?;
            }
            Kind::Close => self.node = self.outer.pop().ok_or(Fault::OutOfPlace)?,
            Kind::Word if RESULTS.contains(&token.text) => return self.finish(token.text),
            Kind::Word => self.word(token.text)?,
        }
        Ok(false)
    }

    fn finish(&mut self, result: &str) -> Result<bool, Fault> {
        if self.pgn.tag("Result").is_none() {
            self.pgn.tags.push(("Result".into(), result.into()));
        }
        self.outer
            .is_empty()
            .then_some(true)
            .ok_or(Fault::OutOfPlace)
    }

    fn word(&mut self, word: &str) -> Result<(), Fault> {
        let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '.');
        let unnumbered = word
            .rsplit_once('.')
            .filter(|(number, _)| is_number(number))
            .map_or(word, |(_, rest)| rest);
        let san = unnumbered.trim_end_matches(['!', '?']);
        if san.is_empty() || san.strip_prefix('$').is_some_and(is_number) {
            return Ok(());
        }
        let san: SanPlus = san.parse().map_err(|_| Fault::NotAMove)?;
        let game = &mut self.pgn.game;
        let played = san
            .san
            .to_move(game.position(self.node))
            .map_err(|_| Fault::Illegal)?;
        self.node = game.play(self.node, played).map_err(|_| Fault::Illegal)?;
        Ok(())
    }
}

/// The time in a comment's `[%clk 0:04:58.3]`.
fn clock_in(comment: &str) -> Option<Duration> {
    let (time, _) = comment.split_once("[%clk")?.1.split_once(']')?;
    let mut parts = time.trim().split(':').map(|part| part.parse::<f64>().ok());
    let seconds = parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part?))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}
