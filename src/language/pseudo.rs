//! English with an accent on every letter, so that a word which is in no Fluent file stands out.

use std::borrow::Cow;

/// The usual tag for it.
pub const TAG: &str = "en-XA";

const SMALL: &str = "áƀçðéƒĝĥíĵķĺṁñóþɋŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

pub fn disguise(text: &str) -> Cow<'_, str> {
    let accented = |letter: char| {
        let (alphabet, first) = match letter {
            'a'..='z' => (SMALL, 'a'),
            'A'..='Z' => (CAPITAL, 'A'),
            _ => return None,
        };
        alphabet.chars().nth(letter as usize - first as usize)
    };
    text.chars().map(|it| accented(it).unwrap_or(it)).collect()
}
