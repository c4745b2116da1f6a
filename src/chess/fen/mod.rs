//! Reads FEN as people type and paste it, and writes it clean.

pub(super) mod castling;

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Piece, Position, PositionError,
    PositionErrorKinds, Rank, Setup, Square, fen::Fen,
};

use crate::language::tr;

/// No game lasts this long, and counters cut down to it leave room for any arithmetic on them.
const LARGEST_COUNTER: u32 = 1_000_000;

/// Why a text is no position. Each displays as one line with the cause and the remedy.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("{}", tr!("fen-empty"))]
    Empty,
    #[error("{}", tr!("fen-rank-count", count = .0))]
    RankCount(usize),
    #[error("{}", tr!("fen-rank-length", rank = .0, count = .1))]
    RankLength(Rank, usize),
    #[error("{}", tr!("fen-unknown-piece", rank = .0, letter = quoted(.1)))]
    UnknownPiece(Rank, char),
    #[error("{}", tr!("fen-turn", field = quoted(.0)))]
    Turn(String),
    #[error("{}", tr!("fen-castling", field = quoted(.0)))]
    Castling(String),
    #[error("{}", tr!("fen-en-passant", field = quoted(.0)))]
    EnPassant(String),
    #[error("{}", tr!("fen-halfmove-clock", field = quoted(.0)))]
    HalfmoveClock(String),
    #[error("{}", tr!("fen-move-number", field = quoted(.0)))]
    MoveNumber(String),
    #[error("{}", tr!("fen-extra-field", field = quoted(.0)))]
    ExtraField(String),
    #[error("{}", tr!("fen-no-king", side = .0, letter = .0.king().char()))]
    NoKing(Color),
    #[error("{}", tr!("fen-too-many-kings", side = .0))]
    TooManyKings(Color),
    #[error("{}", tr!("fen-pawn-on-back-rank", square = .0))]
    PawnOnBackRank(Square),
    #[error("{}", tr!("fen-waiting-side-in-check", side = .0))]
    WaitingSideInCheck(Color),
    #[error("{}", tr!("fen-impossible-check", side = .0))]
    ImpossibleCheck(Color),
    #[error("{}", tr!("fen-too-much-material"))]
    TooMuchMaterial,
}

/// With any character that cannot be seen written as an escape.
fn quoted(field: &impl std::fmt::Debug) -> String {
    format!("{field:?}")
}

/// Reads a position of standard chess, or of Chess960 where the castling rights show that.
///
/// Only the board is required. Castling rights and an en passant square that the board
/// contradicts are dropped, because position editors often leave them behind.
pub fn parse_fen(text: &str) -> Result<Chess, FenError> {
    parse_fen_as(text, CastlingMode::Standard)
}

/// As [`parse_fen`], where a tag or an option may have said that the game is Chess960.
pub fn parse_fen_as(text: &str, mut mode: CastlingMode) -> Result<Chess, FenError> {
    let text: String = text.chars().map(plain_character).collect();
    let mut fields = text.split_whitespace().peekable();
    let mut setup = Setup::empty();
    setup.board = parse_board(fields.next().ok_or(FenError::Empty)?)?;

    // The counters begin at the first number, even if fields before it were left out.
    let mut next_word = || fields.next_if(|field| !is_number(field)).and_then(given);
    if let Some(field) = next_word() {
        setup.turn = parse_turn(field).ok_or_else(|| FenError::Turn(field.into()))?;
    }
    if let Some(field) = next_word() {
        (setup.castling_rights, mode) = castling::parse(field, &setup.board, mode)
            .ok_or_else(|| FenError::Castling(field.into()))?;
    }
    if let Some(field) = next_word() {
        let square = field.to_ascii_lowercase().parse();
        setup.ep_square = Some(square.map_err(|_| FenError::EnPassant(field.into()))?);
    }
    if let Some(field) = fields.next().and_then(given) {
        setup.halfmoves =
            parse_counter(field).ok_or_else(|| FenError::HalfmoveClock(field.into()))?;
    }
    if let Some(field) = fields.next().and_then(given) {
        let number = parse_counter(field).ok_or_else(|| FenError::MoveNumber(field.into()))?;
        setup.fullmoves = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    }
    match fields.next() {
        Some(field) => Err(FenError::ExtraField(field.into())),
        None => validate(setup, mode),
    }
}

/// Writes all six fields, with an en passant square only where the capture is legal.
pub fn to_fen(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// For a FEN that travels alone. X-FEN can pass for standard chess with stale rights, and then the
/// rooks' files are named.
pub fn to_unmistakable_fen(position: &Chess) -> String {
    let (fen, rights) = (to_fen(position), position.castles().castling_rights());
    if parse_fen(&fen).is_ok_and(|read| read.castles().castling_rights() != rights) {
        naming_rooks(&fen, rights)
    } else {
        fen
    }
}

/// The same FEN as Shredder-FEN. There must be a rook.
pub(super) fn naming_rooks(fen: &str, rooks: Bitboard) -> String {
    let (mut fields, files): (Vec<_>, _) = (fen.split(' ').collect(), castling::by_files(rooks));
    fields.splice(2..3, [files.as_str()]);
    fields.join(" ")
}

/// Undoes what word processors, shells and web addresses do to a FEN.
fn plain_character(character: char) -> char {
    match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '"' | '\'' | '`' | '\u{2018}'..='\u{201f}' | '«' | '»' => ' ',
        '_' | '\u{200b}' | '\u{feff}' => ' ',
        other => other,
    }
}

/// The field, unless it is a placeholder.
fn given(field: &str) -> Option<&str> {
    Some(field).filter(|field| !field.trim_matches(['-', '?']).is_empty())
}

fn is_number(field: &str) -> bool {
    field.bytes().all(|byte| byte.is_ascii_digit())
}

fn parse_board(field: &str) -> Result<Board, FenError> {
    let rows: Vec<&str> = field.trim_matches('/').split('/').collect();
    if rows.len() != Rank::ALL.len() {
        return Err(FenError::RankCount(rows.len()));
    }
    let mut board = Board::empty();
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        for (content, square) in parse_rank(row, rank)?.into_iter().zip(Bitboard::from(rank)) {
            if let Some(piece) = content {
                board.set_piece_at(square, piece);
            }
        }
    }
    Ok(board)
}

fn parse_rank(row: &str, rank: Rank) -> Result<[Option<Piece>; 8], FenError> {
    let mut squares = Vec::new();
    for character in row.chars() {
        match (character.to_digit(10), Piece::from_char(character)) {
            (Some(gap @ 1..=8), _) => squares.extend((0..gap).map(|_| None)),
            (_, Some(piece)) if character.is_ascii() => squares.push(Some(piece)),
            _ => return Err(FenError::UnknownPiece(rank, character)),
        }
    }
    let length = squares.len();
    squares
        .try_into()
        .or(Err(FenError::RankLength(rank, length)))
}

fn parse_turn(field: &str) -> Option<Color> {
    match field.to_ascii_lowercase().as_str() {
        "w" | "white" => Some(Color::White),
        "b" | "black" => Some(Color::Black),
        _ => None,
    }
}

fn parse_counter(field: &str) -> Option<u32> {
    is_number(field).then(|| field.parse().unwrap_or(u32::MAX).min(LARGEST_COUNTER))
}

fn validate(setup: Setup, mode: CastlingMode) -> Result<Chess, FenError> {
    for color in Color::ALL {
        match setup.board.by_piece(color.king()).count() {
            0 => return Err(FenError::NoKing(color)),
            1 => {}
            _ => return Err(FenError::TooManyKings(color)),
        }
    }
    if let Some(square) = (setup.board.pawns() & Bitboard::BACKRANKS).first() {
        return Err(FenError::PawnOnBackRank(square));
    }
    let position = setup.clone().position(mode);
    let faults = match position.or_else(PositionError::ignore_invalid_castling_rights) {
        Ok(position) => return Ok(position),
        Err(error) => error.kinds(),
    };
    if setup.ep_square.is_some() {
        // A stale square can also make a real check look impossible.
        let ep_square = None;
        validate(Setup { ep_square, ..setup }, mode)
    } else if faults.contains(PositionErrorKinds::OPPOSITE_CHECK) {
        Err(FenError::WaitingSideInCheck(!setup.turn))
    } else if faults.contains(PositionErrorKinds::IMPOSSIBLE_CHECK) {
        Err(FenError::ImpossibleCheck(setup.turn))
    } else {
        Err(FenError::TooMuchMaterial)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const BOARD: &str = "r3k3/8/8/3pP3/8/8/8/4K2R";

    fn cleaned(text: &str) -> String {
        to_fen(&parse_fen(text).unwrap())
    }

    #[test]
    fn untidy_fields_are_cleaned() {
        for (typed, clean) in [
            ("w Kq d6 0 12", "w Kq d6 0 12"),
            ("", "w - - 0 1"),
            ("b Kq -", "b Kq - 0 1"),
            ("b Kq 3 9", "b Kq - 3 9"),
            ("W K--q D6 - ?", "w Kq d6 0 1"),
            ("w – — 0 0", "w - - 0 1"),
            ("w Ha - 0 1", "w Kq - 0 1"),
            ("w KQkq e6 0 1", "w Kq - 0 1"),
            ("w - - 4294967295 99999999999999", "w - - 1000000 1000000"),
        ] {
            let typed = format!("{BOARD} {typed}");
            assert_eq!(cleaned(&typed), format!("{BOARD} {clean}"));
        }
    }

    #[test]
    fn quotes_and_odd_spaces_are_ignored() {
        let typed = format!("\u{feff} “{BOARD}\u{a0}b \t Kq_-  0 7”\r\n");
        assert_eq!(cleaned(&typed), format!("{BOARD} b Kq - 0 7"));
    }

    #[test]
    fn an_en_passant_square_that_cannot_be_used_is_dropped() {
        for board in ["4k3/8/8/3p4/8/8/8/4K3", "4k3/8/8/3pP3/8/8/8/r3K3"] {
            let typed = format!("{board} w - d6 0 1");
            assert_eq!(cleaned(&typed), format!("{board} w - - 0 1"));
        }
    }

    #[test]
    fn an_error_names_its_cause() {
        for (text, cause) in [
            (" ", "empty"),
            ("k7/8/K7 w", "8 ranks but has 3"),
            ("k7/8/8/8/8/8/PP7/K7", "rank 2 of the FEN has 9 squares"),
            ("k7/8/8/8/8/8/8/K6T", "rank 1 of the FEN holds 'T'"),
            ("k7/8/8/8/8/8/8/K7 x", "side to move"),
            ("k7/8/8/8/8/8/8/K7 w Gg", "castling"),
            ("k7/8/8/8/8/8/8/K7 w - e9", "en passant"),
            ("k7/8/8/8/8/8/8/K7 w - - -1", "halfmove clock"),
            ("k7/8/8/8/8/8/8/K7 w - - 0 one", "move number"),
            ("k7/8/8/8/8/8/8/K7 w - - 0 1 e4", "remove \"e4\""),
            ("8/5ppp/8/8/8/8/5PPP/2R3K1", "no black king; add a 'k'"),
            ("k7/8/8/8/8/8/8/K6K", "more than one white king"),
            ("k6P/8/8/8/8/8/8/K7", "pawn on h8"),
            ("k6R/8/8/8/8/8/8/K7 w", "black in check but not to move"),
            ("k7/2N5/1N6/8/8/8/8/K7 b", "black in an impossible check"),
            ("k7/8/8/8/8/P7/PPPPPPPP/K7", "more pieces"),
        ] {
            let message = parse_fen(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    proptest! {
        #[test]
        fn a_damaged_fen_gives_a_position_or_one_line(at in 0..56usize, damage in "(?s).{0,3}") {
            let mut text = to_fen(&Chess::new());
            text.replace_range(at..=at, &damage);
            if let Err(error) = parse_fen(&text) {
                prop_assert_eq!(error.to_string().lines().count(), 1);
            }
        }
    }
}
