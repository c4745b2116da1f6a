//! The `position` command. It takes more than a game does, since analysts set up what no game
//! reaches.

use shakmaty::{CastlingMode, Chess, Move, Position, PositionError, Setup, fen::Fen, uci::UciMove};

use super::syntax::{BadLine, excerpt};
use crate::chess::{FenError, parse_fen_as};
use crate::engine::Request;

/// Board, side to move, castling and en passant.
const EPD_FIELDS: usize = 4;
const COUNTERS: usize = 2;

pub fn parse_position(words: &[&str], mode: CastlingMode) -> Result<Request, BadLine> {
    let (setup, words) = split_at_moves(words);
    let first_known = (setup.iter()).position(|word| ["startpos", "fen"].contains(word));
    let mut start = match &setup[first_known.ok_or(BadLine::Position)?..] {
        ["fen", record @ ..] => parse_any_material(&fen_of(record), mode)?,
        _ => Chess::new(),
    };
    let (mut position, mut moves) = (start.clone(), Vec::<Move>::new());
    for word in words {
        let illegal = || BadLine::IllegalMove(excerpt(word));
        match word.parse().map_err(|_| illegal())? {
            // Nothing before a null move counts towards a repetition.
            UciMove::Null => {
                position = after_null_move(position).ok_or_else(illegal)?;
                (start, moves) = (position.clone(), Vec::new());
            }
            written => {
                let legal = written.to_move(&position).map_err(|_| illegal())?;
                position.play_unchecked(legal);
                moves.push(legal);
            }
        }
    }
    Ok(Request::new(start, moves))
}

/// The word `moves` may also stand in an EPD operation's quoted text.
fn split_at_moves<'a>(words: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let mut is_quoted = false;
    let keyword = words.iter().position(|&word| {
        is_quoted ^= word.matches('"').count() % 2 == 1;
        word == "moves" && !is_quoted
    });
    keyword.map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

/// Leaves out any EPD operations, but for the halfmove clock's.
fn fen_of(record: &[&str]) -> String {
    let words: Vec<_> = record.iter().map(|it| it.trim_end_matches(';')).collect();
    let (fields, rest) = words.split_at(words.len().min(EPD_FIELDS));
    let is_number = |word: &&&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let counters = match rest.iter().position(|&word| word == "hmvc") {
        Some(at) => &rest[at + 1..],
        None => rest,
    };
    let counters = counters.iter().take_while(is_number).take(COUNTERS);
    let fen: Vec<_> = fields.iter().chain(counters).copied().collect();
    fen.join(" ")
}

fn parse_any_material(fen: &str, mode: CastlingMode) -> Result<Chess, FenError> {
    parse_fen_as(fen, mode).or_else(|fault| {
        let setup = fen.parse().ok().map(Fen::into_setup);
        let setup = setup.filter(|_| fault == FenError::TooMuchMaterial);
        setup
            .and_then(|setup| with_any_material(setup, mode))
            .ok_or(fault)
    })
}

fn with_any_material(setup: Setup, mode: CastlingMode) -> Option<Chess> {
    (setup.position(mode))
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .ok()
}

/// There is none in check.
fn after_null_move(position: Chess) -> Option<Chess> {
    let passed = position.swap_turn();
    passed.or_else(PositionError::ignore_too_much_material).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::to_fen;

    const ROOKS: &str = "r3k3/8/8/8/8/8/8/4K2R";
    const TWO_QUEENS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKQNR";

    fn reached(line: &str) -> Result<String, BadLine> {
        let words: Vec<_> = line.split_whitespace().collect();
        parse_position(&words, CastlingMode::Standard).map(|request| to_fen(request.position()))
    }

    #[test]
    fn epd_operations_after_the_fen_are_passed_over() {
        for (written, fields) in [
            ("w Kq - bm O-O; id \"two moves 7\";", "w Kq - 0 1"),
            ("w Kq - 3 9 bm O-O;", "w Kq - 3 9"),
            ("w Kq - 3 9;", "w Kq - 3 9"),
            ("w Kq - acd 5; hmvc 97; ce 3;", "w Kq - 97 1"),
        ] {
            let fen = reached(&format!("fen {ROOKS} {written}"));
            assert_eq!(fen, Ok(format!("{ROOKS} {fields}")));
        }
        let castled = reached(&format!("fen {ROOKS} w K - id \"7\"; moves e1g1"));
        assert_eq!(castled.unwrap(), "r3k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    }

    #[test]
    fn extra_material_and_null_moves_are_played() {
        let fen = reached(&format!(
            "fen {TWO_QUEENS} w KQkq - 0 1 moves e2e4 0000 d2d4"
        ));
        assert_eq!(
            fen.unwrap(),
            "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKQNR b KQkq - 0 1"
        );
    }

    #[test]
    fn a_null_move_does_not_answer_a_check() {
        assert_eq!(
            reached("startpos moves e2e4 f7f6 d1h5 0000"),
            Err(BadLine::IllegalMove("0000".into()))
        );
    }

    #[test]
    fn unknown_words_around_startpos_are_skipped() {
        assert_eq!(
            reached("joho startpos foo moves e2e4"),
            reached("startpos moves e2e4")
        );
    }
}
