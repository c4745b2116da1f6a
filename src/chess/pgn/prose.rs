//! Tells a line of moves from a line of a title, a letter or a web page around the games.

use super::{
    tag::Tag,
    token::{Kind, Token},
    tokens::Tokens,
};

/// Enough of a line to judge it by. A whole file may be one line, so none is looked at in full.
const SAMPLE_TOKENS: usize = 64;
const SAMPLE_CHARACTERS: usize = 200;

fn sample(line: &str) -> impl Iterator<Item = Token<'_>> {
    Tokens::of(line).take(SAMPLE_TOKENS)
}

/// A mistyped move keeps its digit, or is little more than a piece and a file, as `Nxf` is.
pub fn is_word(token: &Token) -> bool {
    let after_piece = || token.text.chars().skip(1).filter(|c| c.is_alphabetic());
    token.kind == Kind::Unknown
        && (after_piece().count() > 3 || !token.text.contains(|c: char| c.is_ascii_digit()))
        && after_piece().any(|c| !matches!(c, 'a'..='h' | 'x' | 'O'))
}

/// Where the first move number stands that has a move after it.
pub fn first_numbered_move(line: &str) -> Option<usize> {
    let mut number = None;
    for token in sample(line) {
        number = match token.kind {
            Kind::Move(_) if number.is_some() => return number,
            Kind::Number { .. } => Some(token.at),
            _ => None,
        };
    }
    None
}

/// The number of White's move that `line` starts with.
pub fn starting_number(line: &str) -> Option<i64> {
    let (number, turn) = Tokens::of(line).next()?.number()?;
    turn.is_white().then_some(number)
}

/// Whether `line` starts with White's first move, or with its number alone. Some programs count
/// from zero.
pub fn starts_at_move_one(line: &str) -> bool {
    matches!(starting_number(line), Some(0 | 1))
}

/// Whether `line` has a number within its first move or two, and too late a one to start a game.
pub fn continues_a_game(line: &str) -> bool {
    let tokens = sample(line).filter(|token| token.is_move() || token.is_number());
    let number = tokens.take(2).find_map(|token| token.number());
    number.is_some_and(|(number, turn)| number > 1 || turn.is_black())
}

/// Whether the text up to the first result is moves, as opposed to a sentence that mentions some.
pub fn is_mostly_moves(line: &str) -> bool {
    let (mut moves, mut words) = (0, 0);
    for token in sample(line) {
        match token.kind {
            Kind::Result(_) | Kind::Tag => break,
            Kind::Move(_) => moves += 1,
            _ => words += usize::from(is_word(&token)),
        }
    }
    moves > 2 * words
}

/// Whether `line` starts with a first move by each side. Whatever words follow, skipping it could
/// lose a game.
pub fn opens_a_game(line: &str) -> bool {
    let mut depth = 0_usize;
    let in_main_line = sample(line).skip(1).filter(|token| {
        let is_odd_mark = token.kind == Kind::Unknown && !is_word(token);
        depth += usize::from(token.kind == Kind::Open);
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(token.kind == Kind::Close));
        is_outside && !is_odd_mark
    });
    starts_at_move_one(line) && in_main_line.take(2).filter(Token::is_move).count() == 2
}

/// Where a game without tags starts in a line that is outside any game.
pub fn start_of_moves(line: &str) -> Option<usize> {
    let mut tokens = sample(line);
    let first = tokens.next()?;
    let starts_here = match first.kind {
        Kind::Move(_) => first.text != "--" && is_mostly_moves(line),
        Kind::Number { number, .. } => {
            // The first move may be mistyped, or on the next line.
            let is_lone_start = number == Some(1)
                && first.text.ends_with('.')
                && tokens.all(|token| token.kind == Kind::Unknown && !is_word(&token));
            is_lone_start || opens_a_game(line) || is_mostly_moves(line)
        }
        _ => false,
    };
    let at = first_numbered_move(line);
    match at.filter(|&at| starts_at_move_one(&line[at..]) && is_mostly_moves(&line[at..])) {
        Some(at) if !matches!(first.kind, Kind::Move(_)) => Some(at),
        _ => starts_here.then_some(0),
    }
}

/// Where a tag starts after something else, as in a forum's `[pgn][Event "?"]`.
pub fn start_of_tag(line: &str) -> Option<usize> {
    (line.char_indices().take(SAMPLE_CHARACTERS))
        .map(|(at, _)| at)
        .find(|&at| Tag::opens(&line[at..]) && line[at..].chars().take(40).any(|c| c == '"'))
}

/// Whether a line in a game that has no result yet is surely no part of it. When in doubt it is
/// not, so that a bad move is reported instead of ending the game.
pub fn is_prose(line: &str, follows_gap: bool) -> bool {
    if line == "-- " || follows_gap && line == "--" || is_rule(line) || is_markup(line) {
        return true;
    }
    let Some(first) = Tokens::of(line).next() else {
        return false;
    };
    let may_start_prose = match first.kind {
        Kind::Unknown | Kind::Aside => true,
        Kind::Number { .. } | Kind::Open => follows_gap && !is_numbered_stranger(line),
        _ => false,
    };
    if !may_start_prose || first_numbered_move(line).is_some() || is_mostly_moves(line) {
        return false;
    }
    sample(line).filter(is_word).count() > usize::from(!follows_gap)
}

/// `12. castles`: what follows a move number is meant as a move.
fn is_numbered_stranger(line: &str) -> bool {
    (Tokens::of(line).next()).is_some_and(|first| first.text.ends_with(['.', '…', ')']))
}

/// What closes a game on a web page, in a forum or in Markdown.
fn is_markup(line: &str) -> bool {
    ["</", "[/", "```"]
        .iter()
        .any(|start| line.starts_with(start))
}

/// A row of dashes or the like, drawn between games.
fn is_rule(line: &str) -> bool {
    let line = line.trim_end();
    line.len() >= 3 && line.bytes().all(|byte| b"-=_*~#".contains(&byte))
}
