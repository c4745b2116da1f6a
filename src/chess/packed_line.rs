//! A line of play as plain text, to be sent to a Web Worker and back.

use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, Move, PositionError, fen::Fen, uci::UciMove};

use super::{Game, LeadIn, NodeId, is_chess960, to_fen};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PackedLine {
    fen: String,
    is_chess960: bool,
    moves: Vec<String>,
}

impl PackedLine {
    pub fn new(start: &Chess, moves: &[Move]) -> Self {
        Self::with_null_moves(start, moves.iter().copied().map(Some))
    }

    /// From a game's start to one of its positions.
    pub fn to(game: &Game, node: NodeId) -> Self {
        let moves = game.line(node).into_iter().map(|(_, ply)| ply.played);
        Self::with_null_moves(game.position(Game::ROOT), moves)
    }

    fn with_null_moves(start: &Chess, moves: impl Iterator<Item = Option<Move>>) -> Self {
        let uci = |played: Option<Move>| played.map_or(UciMove::Null, UciMove::from_chess960);
        Self {
            fen: to_fen(start),
            is_chess960: is_chess960(start),
            moves: moves.map(|played| uci(played).to_string()).collect(),
        }
    }

    /// `None` only if it was spoiled on its way.
    pub fn game(&self) -> Option<Game> {
        let start = self
            .fen
            .parse::<Fen>()
            .ok()?
            .into_position(CastlingMode::from_chess960(self.is_chess960));
        let start = (start.or_else(PositionError::ignore_too_much_material))
            .or_else(PositionError::ignore_impossible_check);
        let (mut game, mut node) = (Game::new(start.ok()?), Game::ROOT);
        for text in &self.moves {
            node = match text.parse().ok()? {
                UciMove::Null => game.pass(node).ok()?,
                uci => game.branch(node, uci.to_move(game.position(node)).ok()?),
            };
        }
        Some(game)
    }

    pub fn lead_in(&self) -> Option<LeadIn> {
        let game = self.game()?;
        Some(LeadIn::to(&game, game.end_of_main_line()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::PgnGame;

    #[test]
    fn every_kind_of_move_arrives() {
        let pgn = "[FEN \"r3k3/6P1/8/8/3p4/8/4P3/4K2R w Kq - 3 20\"]\n\n\
                   20. e4 dxe3 21. O-O O-O-O 22. -- Kb7 23. g8=N *";
        let game = PgnGame::read_whole(pgn).unwrap().game;
        let arrived = PackedLine::to(&game, game.end_of_main_line())
            .game()
            .unwrap();
        let fens = |game: &Game| -> Vec<_> {
            let line = game.onward(Game::ROOT);
            line.map(|node| to_fen(game.position(node))).collect()
        };
        assert_eq!((fens(&arrived), fens(&game).len()), (fens(&game), 8));
    }

    #[test]
    fn a_castling_of_chess960_is_not_taken_for_the_kings_step() {
        let (game, castled) = Game::of("5k1r/8/8/8/8/8/8/5K1R w Hh", "O-O+ Kg8");
        let arrived = PackedLine::to(&game, castled).lead_in().unwrap();
        assert_eq!(arrived, LeadIn::to(&game, castled));
        assert!(is_chess960(&arrived.start) && arrived.moves[0].is_castle());
    }
}
