//! Shorthand for positions and games in the engine's tests.

use shakmaty::{CastlingMode, Chess, Color, Move, Position, fen::Fen, san::SanPlus};

use super::Request;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn position(fen: &str) -> Chess {
    let fen: Fen = fen.parse().unwrap();
    let mode = CastlingMode::detect(fen.as_setup());
    fen.into_position(mode).unwrap()
}

pub fn san(position: &Chess, text: &str) -> Move {
    let SanPlus { san, .. } = text.parse().unwrap();
    san.to_move(position).unwrap()
}

/// The game from `fen` after `moves`, which are in SAN with spaces between.
pub fn game(fen: &str, moves: &str) -> Request {
    let mut current = position(fen);
    let play = |text| {
        let m = san(&current, text);
        current.play_unchecked(m);
        m
    };
    Request::new(position(fen), moves.split_whitespace().map(play).collect())
}

/// Who mates when `choose` plays both sides from `fen`, unless the game is drawn first.
pub fn play_out(fen: &str, mut choose: impl FnMut(&Request) -> Move) -> Option<Color> {
    let mut moves = Vec::new();
    loop {
        let request = Request::new(position(fen), moves.clone());
        let now = request.position();
        if now.is_game_over() || now.halfmoves() >= 100 {
            return now.is_checkmate().then_some(!now.turn());
        }
        moves.push(choose(&request));
    }
}
