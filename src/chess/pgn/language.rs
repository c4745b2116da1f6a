//! Settles the language of a game's piece letters, for the game as a whole.

use shakmaty::{Chess, Role};

use super::{
    Remark,
    error::{Blame, Fault},
    meaning::Dialect,
    spelling::{PieceName, Spelling},
    tokens::{Kind, Token},
    tree::Tree,
    write::movetext,
};
use crate::chess::Letters;

/// Reads the game in the given language, or else in the one in which it is legal.
pub fn read<'a>(
    start: Option<&Chess>,
    tokens: &[Token<'a>],
    given: Option<Letters>,
) -> Result<Tree, Blame<'a>> {
    let usage = Usage::of(tokens);
    let has_small_letters = usage.has_small_letters;
    let grow = |letters| {
        let dialect = Dialect {
            letters,
            has_small_letters,
        };
        Tree::grow(start, tokens, dialect)
    };
    if let Some(letters) = given {
        return grow(letters);
    }
    let (likely, unlikely): (Vec<_>, Vec<_>) =
        (usage.distinct_languages().into_iter()).partition(|&letters| usage.fits(letters));
    let could_be_english = likely.contains(&Letters::En);
    let mut failures = Vec::new();
    // The unlikely ones can only read a game that names its pawns, or else explain a fault better.
    for languages in [likely, unlikely] {
        let mut readings = languages.into_iter().filter_map(|letters| {
            let tree = grow(letters).map_err(|blame| failures.push(blame));
            Some((letters, tree.ok()?))
        });
        let Some((letters, mut tree)) = readings.next() else {
            continue;
        };
        let written = |tree: &Tree| movetext(&tree.game, Letters::En, "");
        match readings.find(|(_, other)| written(other) != written(&tree)) {
            Some((other, _)) if letters == Letters::En => {
                tree.remarks.push(Remark::AlsoLegalIn(other));
            }
            Some((other, _)) => return Err(undecided(tokens, letters, other)),
            None if could_be_english && letters != Letters::En => {
                tree.remarks.push(Remark::OnlyLegalIn(letters));
            }
            None => {}
        }
        return Ok(tree);
    }
    // An unclosed variation is found at the very end, but blamed on its bracket.
    let progress = |blame: &Blame| (matches!(blame.fault, Fault::UnclosedVariation), blame.at);
    let furthest = failures.into_iter().rev().max_by_key(progress);
    furthest.map_or_else(|| grow(Letters::En), Err)
}

/// Blames the first move on which the two languages disagree.
fn undecided<'a>(tokens: &[Token<'a>], one: Letters, other: Letters) -> Blame<'a> {
    let differs = |letter: u8| {
        let letter = letter.to_ascii_uppercase().into();
        one.role_of(letter) != other.role_of(letter)
    };
    let token = tokens.iter().find(|token| letters_of(token).any(differs));
    let (at, token) = token
        .or(tokens.first())
        .map_or((0, ""), |token| (token.at, token.text));
    let fault = Fault::SeveralLanguages(one, other);
    Blame { at, token, fault }
}

fn letters_of(token: &Token) -> impl Iterator<Item = u8> + use<> {
    let names = match token.kind {
        Kind::Move(Spelling::Step(step)) => [step.piece, step.promotion],
        _ => [None; 2],
    };
    names.into_iter().filter_map(|name| match name? {
        PieceName::Letter(letter) => Some(letter),
        PieceName::Universal(_) => None,
    })
}

/// The piece letters that a game uses.
struct Usage {
    capitals: Vec<char>,
    has_small_letters: bool,
}

impl Usage {
    fn of(tokens: &[Token]) -> Self {
        let mut is_used = [false; 256];
        for token in tokens {
            letters_of(token).for_each(|letter| is_used[usize::from(letter)] = true);
        }
        let is_used = |letter: u8| is_used[usize::from(letter)];
        let capitals = (b'A'..=b'Z').filter(|&c| is_used(c) || is_used(c.to_ascii_lowercase()));
        Self {
            capitals: capitals.map(char::from).collect(),
            has_small_letters: (b'a'..=b'z').any(is_used),
        }
    }

    /// Pawns are seldom named, so `Pf3` is a Dutch knight before it is an English pawn.
    fn fits(&self, letters: Letters) -> bool {
        let is_piece = |&letter| {
            letters
                .role_of(letter)
                .is_some_and(|role| role != Role::Pawn)
        };
        self.capitals.iter().all(is_piece)
    }

    /// English first, and none that would read the game just as an earlier one does.
    fn distinct_languages(&self) -> Vec<Letters> {
        let files = ('A'..='H').filter(|_| self.has_small_letters);
        let deciding = self.capitals.iter().copied().chain(files);
        let agree = |one: Letters, other: Letters| {
            (deciding.clone()).all(|letter| one.role_of(letter) == other.role_of(letter))
        };
        let mut distinct = Vec::new();
        for letters in Letters::ALL {
            if !distinct.iter().any(|&earlier| agree(earlier, letters)) {
                distinct.push(letters);
            }
        }
        distinct
    }
}
