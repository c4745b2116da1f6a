//! A FEN's castling field: standard, X-FEN or Shredder-FEN.

use shakmaty::{Bitboard, Board, CastlingMode, CastlingSide, Color, File, Square};

/// One letter of the field.
#[derive(Clone, Copy)]
enum Right {
    /// `K` or `Q`: the outermost rook on that side of the king.
    Wing(Color, CastlingSide),
    Rook(Color, File),
}

impl Right {
    fn of(letter: char) -> Option<Self> {
        let side = Color::from_white(letter.is_ascii_uppercase());
        Some(match letter.to_ascii_lowercase() {
            'k' => Self::Wing(side, CastlingSide::KingSide),
            'q' => Self::Wing(side, CastlingSide::QueenSide),
            file => Self::Rook(side, File::from_char(file)?),
        })
    }

    /// Its square in standard chess, whatever stands there.
    fn corner(self) -> Option<Square> {
        match self {
            Self::Wing(side, wing) => Some(corner(side, wing)),
            Self::Rook(side, file) => matches!(file, File::A | File::H)
                .then(|| Square::from_coords(file, side.backrank())),
        }
    }

    /// Its rook in Chess960.
    fn rook(self, board: &Board) -> Option<Square> {
        match self {
            Self::Wing(side, wing) => rooks_on_wing(board, side, wing).next(),
            Self::Rook(side, file) => (CastlingSide::ALL.into_iter())
                .flat_map(|wing| rooks_on_wing(board, side, wing))
                .find(|rook| rook.file() == file),
        }
    }
}

/// The rooks that may castle, and by which rules. Where `mode` is not Chess960, the field itself can
/// still show that the game is.
pub fn parse(field: &str, board: &Board, mode: CastlingMode) -> Option<(Bitboard, CastlingMode)> {
    let letters = field.chars().filter(|&letter| letter != '-');
    let rights: Vec<Right> = letters.map(Right::of).collect::<Option<_>>()?;
    let rooks: Bitboard = rights
        .iter()
        .filter_map(|right| right.rook(board))
        .collect();
    let all_have_rooks = rights.iter().all(|right| right.rook(board).is_some());
    let names_files = rights.iter().any(|right| matches!(right, Right::Rook(..)));
    let is_shuffled =
        all_have_rooks && !is_standard(board, rooks) && (names_files || is_mirrored(board, rooks));
    if mode.is_chess960() || is_shuffled {
        return Some((rooks, CastlingMode::Chess960));
    }
    let corners = rights.iter().map(|right| right.corner());
    Some((corners.collect::<Option<_>>()?, CastlingMode::Standard))
}

/// Shredder-FEN's field, which names each rook's file.
pub fn by_files(rooks: Bitboard) -> String {
    let letters = Color::ALL.into_iter().flat_map(|side| {
        let own = (rooks & side.backrank()).into_iter().rev();
        own.map(move |rook| side.fold_wb(rook.file().upper_char(), rook.file().char()))
    });
    letters.collect()
}

/// Where a rook starts in standard chess.
pub fn corner(side: Color, wing: CastlingSide) -> Square {
    let file = if wing.is_king_side() {
        File::H
    } else {
        File::A
    };
    Square::from_coords(file, side.backrank())
}

/// Those that share the back rank with their king, the outermost first.
pub fn rooks_on_wing(
    board: &Board,
    side: Color,
    wing: CastlingSide,
) -> impl Iterator<Item = Square> {
    let king = (board.by_piece(side.king()) & side.backrank()).first();
    let is_on_wing = |&rook: &Square| king.is_some_and(|king| (rook > king) == wing.is_king_side());
    let rooks = (board.by_piece(side.rook()) & side.backrank()).into_iter();
    let mut rooks: Vec<_> = rooks.filter(is_on_wing).collect();
    rooks.sort_by_key(|rook| rook.distance(corner(side, wing)));
    rooks.into_iter()
}

fn is_standard(board: &Board, rooks: Bitboard) -> bool {
    let is_home = |side: Color| {
        rooks.is_disjoint(side.backrank())
            || board
                .king_of(side)
                .is_some_and(|king| king.file() == File::E)
    };
    rooks.is_subset(Bitboard::CORNERS) && Color::ALL.into_iter().all(is_home)
}

/// Both sides start alike in Chess960. Rights that an editor has left behind seldom agree so.
fn is_mirrored(board: &Board, rooks: Bitboard) -> bool {
    let [white, black] = Color::ALL.map(|side| {
        let own = (rooks | board.by_piece(side.king())) & side.backrank();
        side.fold_wb(own, own.flip_vertical())
    });
    let kings_face = board.kings().flip_vertical() == board.kings();
    kings_face && (white & black).more_than_one() && (white | black).count() <= 3
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;
    use crate::chess::{is_chess960, parse_fen, parse_fen_as, to_fen, to_unmistakable_fen};

    #[test]
    fn chess960_is_told_from_rights_that_were_left_behind() {
        for (fen, rights, is_shuffled) in [
            ("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq", "GBgb", true),
            ("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb", "GBgb", true),
            ("rk5r/8/8/8/8/8/8/RK5R w Kkq", "Hha", true),
            ("4k3/8/8/8/8/8/8/RK5R w HA", "HA", true),
            ("4k3/8/8/8/8/8/8/RRK5 w B", "B", true),
            ("r3k2r/8/8/8/8/8/8/R3K2R w HAha", "HAha", false),
            ("r3k2r/8/8/8/8/8/8/R2K3R w KQkq", "ha", false),
            ("r3k2r/8/8/8/8/8/8/1R2K2R w KQkq", "Hha", false),
            ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq", "", false),
        ] {
            let position = parse_fen(fen).unwrap();
            assert_eq!(
                by_files(position.castles().castling_rights()),
                rights,
                "{fen}"
            );
            assert_eq!(is_chess960(&position), is_shuffled, "{fen}");
        }
    }

    #[test]
    fn files_are_named_only_where_x_fen_alone_would_lose_a_right() {
        let position = parse_fen_as("4k3/8/8/8/8/8/8/RK5R w KQ", CastlingMode::Chess960).unwrap();
        assert!(to_fen(&position).contains(" KQ "));
        assert!(to_unmistakable_fen(&position).contains(" HA "));
        let both = parse_fen("rk5r/8/8/8/8/8/8/RK5R w HAha").unwrap();
        assert!(to_unmistakable_fen(&both).contains(" KQkq "));
    }
}
