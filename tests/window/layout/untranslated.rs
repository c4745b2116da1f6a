//! In the pseudo-language every letter of a message has an accent, so a plain word came another way.

use crate::harness::Probe;

/// What the tour has typed or opened, and names that are the same in every language.
const THE_SAME: &str = "Francesca Bianchi Conti Ferrari Greco Paul Morphy Marino Club Too early but it has threat \
    WhiteElo BlackElo ECO Arrocco English Italiano UTF Latin KOI stockfish Stockfish";

pub fn words(probe: &Probe) -> Vec<String> {
    let is_path = |text: &&String| text.starts_with('/') || text.contains(".csv");
    let texts = probe.texts.iter().filter(|text| !is_path(text));
    let words = texts.flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && it != '.'));
    // A move, a square, a code and a file's name have a digit or a dot in them.
    let is_plain = |word: &&str| word.len() > 1 && word.chars().all(|it| it.is_ascii_alphabetic());
    let words = words.map(|word| word.trim_matches('.')).filter(is_plain);
    words
        .filter(|word| !THE_SAME.split(' ').any(|it| it == *word))
        .map(String::from)
        .collect()
}
