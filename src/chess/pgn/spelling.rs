//! What a written move says, before a position or a language gives it a meaning.

use shakmaty::{CastlingSide, File, Rank, Role, Square};

use super::characters::{SPACES, UNDECODED, ends_word, is_dash};
use crate::language::Letters;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Null,
    Castle(CastlingSide),
    Step(Step),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub piece: Option<PieceName>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub captures: bool,
    pub to_file: File,
    /// Left out of a short pawn capture such as `ed`.
    pub to_rank: Option<Rank>,
    pub promotion: Option<PieceName>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PieceName {
    /// An ASCII letter in either case, whose meaning depends on the language.
    Letter(u8),
    /// A figurine, or the letter of an engine's `e7e8q`.
    Universal(Role),
}

impl Step {
    /// From and to, if both are given whole.
    pub fn squares(self) -> Option<(Square, Square)> {
        let from = Square::from_coords(self.from_file?, self.from_rank?);
        Some((from, Square::from_coords(self.to_file, self.to_rank?)))
    }

    pub fn allows(self, from: Square, to: Square) -> bool {
        self.from_file.is_none_or(|file| file == from.file())
            && self.from_rank.is_none_or(|rank| rank == from.rank())
            && self.to_file == to.file()
            && self.to_rank.is_none_or(|rank| rank == to.rank())
    }

    pub fn promoting_to(self, role: Role) -> Self {
        let promotion = Some(PieceName::Universal(role));
        Self { promotion, ..self }
    }
}

impl Spelling {
    /// The move at the start of `text`, and what follows it.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        let (spelling, rest) = match text.as_bytes().first()? {
            b'O' | b'o' | b'0' | b'-' | b'Z' | 0xce | 0xd0 => {
                null(text).or_else(|| castle(text))?
            }
            _ => step(text, lower_file).or_else(|| step_in_capitals(text))?,
        };
        is_complete(rest).then_some((spelling, rest))
    }
}

/// A few abbreviations may touch the move; any other letter or digit makes it something else.
fn is_complete(rest: &str) -> bool {
    ends_word(rest)
        || rest.starts_with('½')
        || ["ep", "e.p", "ch", "N"]
            .iter()
            .any(|suffix| rest.strip_prefix(suffix).is_some_and(ends_word))
}

fn null(text: &str) -> Option<(Spelling, &str)> {
    let rest = ["--", "Z0", "0000"]
        .iter()
        .find_map(|null| text.strip_prefix(null))?;
    (!rest.starts_with(['-', '+'])).then_some((Spelling::Null, rest))
}

fn castle(text: &str) -> Option<(Spelling, &str)> {
    // The last two are Greek and Cyrillic.
    const RINGS: [char; 5] = ['O', 'o', '0', '\u{39f}', '\u{41e}'];
    fn another_ring(text: &str) -> Option<&str> {
        let joined = text.trim_start_matches(' ').strip_prefix(is_dash);
        // A line may break after a hyphen.
        let next = joined.map(str::trim_start);
        next.or(text.strip_prefix(UNDECODED))
            .unwrap_or(text)
            .strip_prefix(RINGS)
    }
    let rest = another_ring(text.strip_prefix(RINGS)?)?;
    Some(match another_ring(rest) {
        Some(rest) if is_complete(rest) => (Spelling::Castle(CastlingSide::QueenSide), rest),
        _ => (Spelling::Castle(CastlingSide::KingSide), rest),
    })
}

/// `E4`, `E2-E4` or `Exd5`, where the capital cannot be a piece's letter.
fn step_in_capitals(text: &str) -> Option<(Spelling, &str)> {
    let starts_with_file = matches!(
        text.as_bytes(),
        [b'A'..=b'H', b'1'..=b'8', ..] | [b'E' | b'G' | b'H', b'x', ..]
    );
    starts_with_file.then(|| step(text, |byte| lower_file(byte.to_ascii_lowercase())))?
}

fn step(text: &str, file: impl Fn(u8) -> Option<File>) -> Option<(Spelling, &str)> {
    let mut rest = text;
    let piece = match file(*text.as_bytes().first()?) {
        Some(_) => None,
        None => Some(take_piece(&mut rest)?),
    };
    if matches!(piece, Some(PieceName::Universal(_))) {
        rest = rest.trim_start_matches(SPACES);
    }
    let first = (take(&mut rest, &file), take(&mut rest, rank));
    let after_first = rest;
    let mut captures = take_link(&mut rest, first.1.is_some());
    let (from, to) = match take(&mut rest, &file) {
        // The `e` of a touching `ep` is no file.
        Some(to_file) if !rest.starts_with(['p', '.', 'h']) || first.1.is_none() => {
            (first, (to_file, take(&mut rest, rank)))
        }
        _ => {
            (rest, captures) = (after_first, false);
            ((None, None), (first.0?, Some(first.1?)))
        }
    };
    let is_short_capture =
        piece.is_none() && from.1.is_none() && from.0.is_some_and(|file| file.distance(to.0) == 1);
    if to.1.is_none() && !is_short_capture {
        return None;
    }
    if let Some(after) = rest.strip_prefix(':') {
        (rest, captures) = (after, true);
    }
    let may_promote = matches!(to.1, None | Some(Rank::First | Rank::Eighth))
        && matches!(
            piece,
            None | Some(PieceName::Letter(b'P') | PieceName::Universal(Role::Pawn))
        );
    let promotion = may_promote.then(|| take_promotion(&mut rest, from.1.is_some()));
    let step = Step {
        piece,
        from_file: from.0,
        from_rank: from.1,
        captures,
        to_file: to.0,
        to_rank: to.1,
        promotion: promotion.flatten(),
    };
    Some((Spelling::Step(step), rest))
}

fn lower_file(byte: u8) -> Option<File> {
    File::from_char(byte.into())
}

fn rank(byte: u8) -> Option<Rank> {
    Rank::from_char(byte.into())
}

/// `meaning` must know ASCII bytes only.
fn take<T>(rest: &mut &str, meaning: impl Fn(u8) -> Option<T>) -> Option<T> {
    let found = meaning(*rest.as_bytes().first()?)?;
    *rest = &rest[1..];
    Some(found)
}

fn take_piece(rest: &mut &str) -> Option<PieceName> {
    if let Some(letter) = take(rest, |byte| Letters::is_letter(byte).then_some(byte)) {
        return Some(PieceName::Letter(letter));
    }
    let mut characters = rest.chars();
    let role = Letters::role_of_figurine(characters.next()?)?;
    // A variation selector chooses between the text and the emoji form.
    *rest = characters
        .as_str()
        .trim_start_matches(['\u{fe0e}', '\u{fe0f}']);
    Some(PieceName::Universal(role))
}

/// Takes what joins the two halves of a move, and returns whether it is a capture sign.
fn take_link(rest: &mut &str, follows_rank: bool) -> bool {
    let is_capture_sign = |c| matches!(c, 'x' | 'X' | ':' | '×') || c == UNDECODED && !follows_rank;
    let spaced = || rest.strip_prefix(" x ").or(rest.strip_prefix(" × "));
    if let Some(after) = rest.strip_prefix(is_capture_sign).or_else(spaced) {
        *rest = after;
        return true;
    }
    if let Some(after) = rest.strip_prefix(is_dash) {
        *rest = after.strip_prefix('\n').unwrap_or(after);
    }
    false
}

fn take_promotion(rest: &mut &str, has_origin: bool) -> Option<PieceName> {
    let spaced = rest.trim_start_matches(SPACES);
    let signed = spaced.strip_prefix(['=', '/', '(']);
    let mut after = signed.map_or(spaced, |text| text.trim_start_matches(SPACES));
    let touches = after.len() == rest.len();
    let piece = take_piece(&mut after)?;
    // Otherwise the letter begins the next move.
    let stands_alone = ends_word(after) && !after.starts_with([':', '×']);
    let is_figurine = matches!(piece, PieceName::Universal(_));
    if !(stands_alone || is_figurine && (touches || rest.starts_with('='))) {
        return None;
    }
    if spaced.starts_with('(') {
        after = after.strip_prefix(')')?;
    }
    *rest = after;
    Some(match piece {
        PieceName::Letter(letter @ (b'q' | b'r' | b'b' | b'n')) if has_origin && touches => {
            Role::from_char(letter.into()).map_or(piece, PieceName::Universal)
        }
        PieceName::Letter(letter) => PieceName::Letter(letter.to_ascii_uppercase()),
        PieceName::Universal(_) => piece,
    })
}
