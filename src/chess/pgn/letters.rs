//! Settles the language of a game's piece letters, for the game as a whole.

use shakmaty::{Chess, Role};

use super::{
    Remark,
    error::{Fault, LocatedFault},
    meaning::Lettering,
    outline::Outline,
    token::Token,
    tree::Tree,
    write::movetext,
};
use crate::language::Letters;

/// Reads the game in the given language, or else in the one in which it is legal.
pub fn read<'a>(
    start: Option<&Chess>,
    tokens: &[Token<'a>],
    given: Option<Letters>,
) -> Result<Tree, LocatedFault<'a>> {
    let usage = Usage::of(tokens.iter().copied());
    let build = |letters| Tree::build(start, tokens, usage.lettering(letters));
    match given {
        Some(letters) => build(letters),
        None => choose(usage.distinct_languages(), &usage, tokens, build),
    }
}

/// As [`read`], for a game with faults outside its main line. Of the languages in which that line
/// is legal, the one wins that plays most of the side lines.
pub fn mend<'a>(
    start: Option<&Chess>,
    outline: &Outline<'a>,
    given: Option<Letters>,
) -> Result<Tree, LocatedFault<'a>> {
    // A stray letter in a side line says nothing of how the game is written.
    let usage = Usage::of(outline.onward(0).map(|(_, token)| token));
    let build = |letters| Tree::mend(start, outline, usage.lettering(letters));
    let languages = || Usage::of(outline.tokens.iter().copied()).distinct_languages();
    match given {
        Some(letters) => build(letters),
        None => choose(languages(), &usage, &outline.tokens, build),
    }
}

fn choose<'a>(
    languages: Vec<Letters>,
    usage: &Usage,
    tokens: &[Token<'a>],
    build: impl Fn(Letters) -> Result<Tree, LocatedFault<'a>>,
) -> Result<Tree, LocatedFault<'a>> {
    let (likely, unlikely): (Vec<_>, Vec<_>) =
        (languages.into_iter()).partition(|&letters| usage.fits(letters));
    let could_be_english = likely.contains(&Letters::En);
    let mut failures = Vec::new();
    // The unlikely ones can only read a game that names its pawns, or else explain a fault better.
    for languages in [likely, unlikely] {
        let readings = languages.into_iter().filter_map(|letters| {
            let tree = build(letters).map_err(|error| failures.push(error));
            Some((letters, tree.ok()?))
        });
        let Some((letters, mut tree, rival)) = best_of(readings) else {
            continue;
        };
        match rival {
            Some(other) if letters == Letters::En => tree.remarks.push(Remark::AlsoLegalIn(other)),
            Some(other) => return Err(undecided(tokens, letters, other)),
            None if could_be_english && letters != Letters::En => {
                tree.remarks.push(Remark::OnlyLegalIn(letters));
            }
            None => {}
        }
        return Ok(tree);
    }
    let furthest = failures.into_iter().rev().max_by_key(|error| error.at);
    furthest.map_or_else(|| build(Letters::En), Err)
}

/// The first reading that leaves fewest moves unplayed, and a language that gives another as good.
fn best_of(
    mut readings: impl Iterator<Item = (Letters, Tree)>,
) -> Option<(Letters, Tree, Option<Letters>)> {
    let written = |tree: &Tree| movetext(&tree.game, Letters::En, "");
    let ((mut letters, mut best), mut rival) = (readings.next()?, None);
    for (other, tree) in readings {
        if tree.unplayed < best.unplayed {
            (letters, best, rival) = (other, tree, None);
        } else if tree.unplayed == best.unplayed && written(&tree) != written(&best) {
            rival.get_or_insert(other);
        }
    }
    Some((letters, best, rival))
}

/// Blames the first move on which the two languages disagree.
fn undecided<'a>(tokens: &[Token<'a>], one: Letters, other: Letters) -> LocatedFault<'a> {
    let differs = |letter: u8| {
        let letter = letter.to_ascii_uppercase().into();
        one.role_of(letter) != other.role_of(letter)
    };
    let token = tokens
        .iter()
        .find(|token| token.piece_letters().any(differs));
    let (at, token) = token
        .or(tokens.first())
        .map_or((0, ""), |token| (token.at, token.text));
    let fault = Fault::SeveralLanguages(one, other);
    LocatedFault { at, token, fault }
}

/// The piece letters that a game uses.
struct Usage {
    capitals: Vec<char>,
    has_small_letters: bool,
}

impl Usage {
    fn of<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Self {
        let mut is_used = [false; 256];
        for token in tokens {
            token
                .piece_letters()
                .for_each(|letter| is_used[usize::from(letter)] = true);
        }
        let is_used = |letter: u8| is_used[usize::from(letter)];
        let capitals = (b'A'..=b'Z').filter(|&c| is_used(c) || is_used(c.to_ascii_lowercase()));
        Self {
            capitals: capitals.map(char::from).collect(),
            has_small_letters: (b'a'..=b'z').any(is_used),
        }
    }

    fn lettering(&self, letters: Letters) -> Lettering {
        Lettering {
            letters,
            has_small_letters: self.has_small_letters,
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
