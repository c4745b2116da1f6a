//! A move in words, for a screen reader.

use shakmaty::{CastlingSide, Move, Position, san::Suffix};

use super::{Game, NodeId, role_name, side_name};

/// The move that led to `node`: "White knight from f3 takes pawn on e5, check".
pub fn spoken_move(game: &Game, node: NodeId) -> Option<String> {
    let ply = game.ply(node)?;
    let side = side_name(game.position(ply.from).turn());
    let deed = ply.played.map_or("passes".into(), deed);
    let effect = match ply.san.suffix {
        Some(Suffix::Checkmate) => ", checkmate",
        Some(Suffix::Check) => ", check",
        None => "",
    };
    Some(format!("{side} {deed}{effect}"))
}

fn deed(played: Move) -> String {
    let (piece, from, to) = (
        role_name(played.role()),
        played.from().unwrap_or(played.to()),
        played.to(),
    );
    let mut words = match (played.castling_side(), played.capture()) {
        (Some(CastlingSide::KingSide), _) => "castles kingside".into(),
        (Some(CastlingSide::QueenSide), _) => "castles queenside".into(),
        _ if played.is_en_passant() => format!("pawn from {from} to {to}, takes pawn en passant"),
        (None, Some(taken)) => format!("{piece} from {from} takes {} on {to}", role_name(taken)),
        (None, None) => format!("{piece} from {from} to {to}"),
    };
    words.extend(
        played
            .promotion()
            .map(|role| format!(", becomes a {}", role_name(role))),
    );
    words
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
            assert_eq!(spoken_move(&game, last).as_deref(), Some(words));
        }
    }
}
