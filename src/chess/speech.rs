//! A move in words, for a screen reader.

mod wording;

use shakmaty::{Color, Move, Position, san::Suffix};

use super::{Game, NodeId};

/// It displays as "White knight from f3 takes pawn on e5, check".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SpokenMove {
    side: Color,
    /// A null move has none.
    played: Option<Move>,
    suffix: Option<Suffix>,
}

/// The move that led to `node`.
pub fn spoken_move(game: &Game, node: NodeId) -> Option<SpokenMove> {
    let ply = game.ply(node)?;
    Some(SpokenMove {
        side: game.position(ply.from).turn(),
        played: ply.played,
        suffix: ply.san.suffix,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_move_has_its_words() {
        for (fen, moves, words) in [
            ("", "Nf3", "White knight from g1 to f3"),
            ("", "f3 e5 g4 Qh4", "Black queen from d8 to h4, checkmate"),
            (
                "",
                "e4 a6 e5 d5 exd6",
                "White pawn from e5 to d6, takes pawn en passant",
            ),
            (
                "r3k3/8/8/8/8/8/8/4K3 b q",
                "O-O-O",
                "Black castles queenside",
            ),
            (
                "r3k3/1P6/8/8/8/8/8/4K3 w",
                "bxa8=Q",
                "White pawn from b7 takes rook on a8, becomes a queen, check",
            ),
        ] {
            let (game, last) = Game::of(fen, moves);
            assert_eq!(spoken_move(&game, last).unwrap().to_string(), words);
        }
    }
}
