//! A mistake from one of the player's games, which comes back as a puzzle.

use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use super::{Origin, Puzzle, PuzzleId, Themes, puzzle::legal_line};
use crate::{
    chess::{Game, parse_fen, to_unmistakable_fen},
    engine::Score,
    study::{Judgement, ReviewedMove},
};

/// Where even the best move leaves the player this far behind, there is little to learn.
const HOPELESS_CENTIPAWNS: i32 = -600;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub id: PuzzleId,
    fen: String,
    /// The opponent's move if there was one, and then the best one, in UCI's notation.
    moves: String,
    /// In SAN.
    played: String,
}

impl Mistake {
    /// `None` unless the move was a fault.
    pub fn of(game: &Game, reviewed: &ReviewedMove) -> Option<Self> {
        reviewed.fault.as_ref()?;
        let turn = game.parent(reviewed.node)?;
        let intro = game.ply(turn).and_then(|ply| Some((ply.from, ply.played?)));
        let (start, intro) = intro.unzip();
        let moves = intro.into_iter().chain([reviewed.before.best()?]);
        let moves: Vec<_> = (moves.map(|it| UciMove::from_chess960(it).to_string())).collect();
        Some(Self {
            id: PuzzleId::of(game.position(turn)),
            fen: to_unmistakable_fen(game.position(start.unwrap_or(turn))),
            moves: moves.join(" "),
            played: reviewed.san.to_string(),
        })
    }

    /// Whether it is kept without being asked for.
    pub fn is_instructive(reviewed: &ReviewedMove) -> bool {
        reviewed.judgement() >= Some(Judgement::Mistake)
            && reviewed.before.score > Score::centipawns(HOPELESS_CENTIPAWNS)
    }

    /// `None` if its file was spoiled by hand.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let start = parse_fen(&self.fen).ok()?;
        let (intro, best) = match legal_line(&start, &self.moves).ok()?[..] {
            [best] => (None, best),
            [intro, best] => (Some(intro), best),
            _ => return None,
        };
        let played = self.played.parse().ok()?;
        Some(Puzzle {
            id: self.id.clone(),
            origin: Origin::Mistake { played },
            themes: Themes::default(),
            start,
            intro,
            solution: vec![best],
        })
    }
}
