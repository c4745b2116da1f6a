//! The signs and the few words that stand between moves outside a comment.

use super::characters::{ends_word, is_dash, leading_number, skip_spaces};
use crate::chess::Nag;

/// Typewriter forms of the signs in [`Nag::SYMBOLS`], and variants of them.
const TYPED: [(&str, u8); 24] = [
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("~", 13),
    ("+=", 14),
    ("+/=", 14),
    ("=+", 15),
    ("=/+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+-", 18),
    ("+ -", 18),
    ("-+", 19),
    ("- +", 19),
    ("+--", 20),
    ("--+", 21),
    ("=∞", 44),
    ("∞/=", 44),
    ("Δ", 140),
    (">=", 142),
    ("≥", 142),
    ("<=", 143),
    ("TN", 146),
];

/// The mark at the start of `text`, and what follows it.
pub fn mark_starting(text: &str) -> Option<(Nag, &str)> {
    if let Some(number) = text.strip_prefix('$') {
        let (number, rest) = leading_number(number)?;
        return Some((Nag(number.try_into().ok()?), rest));
    }
    (Nag::SYMBOLS.iter().chain(&TYPED))
        .filter_map(|&(sign, number)| Some((Nag(number), after_sign(text, sign)?)))
        .min_by_key(|(_, rest)| rest.len())
}

/// Any dash stands for any other.
fn after_sign<'a>(text: &'a str, sign: &str) -> Option<&'a str> {
    let mut characters = text.chars();
    let matches = sign.chars().all(|wanted| {
        (characters.next()).is_some_and(|c| c == wanted || is_dash(c) && is_dash(wanted))
    });
    let rest = characters.as_str();
    // `N f3` may be a knight's move as well as a novelty before a pawn's.
    let is_piece = || {
        sign.ends_with('N')
            && (!ends_word(rest) || skip_spaces(rest).starts_with(|c| matches!(c, 'a'..='h' | 'x')))
    };
    (matches && !is_piece()).then_some(rest)
}

/// What follows a sign that only repeats what the board shows: check, mate or en passant.
pub fn after_redundant_sign(text: &str) -> Option<&str> {
    const WORDS: [&str; 8] = ["e.p", "e. p", "ep", "(ep)", "(e.p.)", "E.P", "a.p", "ch"];
    text.strip_prefix(['+', '#', '†', '‡', '≠']).or_else(|| {
        (WORDS.iter()).find_map(|word| text.strip_prefix(word).filter(|rest| ends_word(rest)))
    })
}

/// Whether `word` is one of those with which books end a game, as in "and Black resigns". They are
/// listed because any other word might be a move that is spelled out or mistyped.
pub fn is_closing_word(word: &str) -> bool {
    const WORDS: &str = "and white black resigns resigned wins won mate checkmate stalemate draw \
        drawn agreed etc e il bianco nero abbandona abbandono vince scacco matto patta stallo ecc \
        und weiß weiss schwarz gibt gab auf aufgegeben gewinnt matt remis patt usw abandon mat \
        nulle abandonan rinden tablas";
    const LONGEST: usize = 12;
    word.len() <= LONGEST && {
        let word = word.trim_end_matches(['.', '!']).to_lowercase();
        WORDS.split(' ').any(|known| known == word)
    }
}
