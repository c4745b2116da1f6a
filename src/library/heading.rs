//! What a list shows of a game, and what a search looks in.

use std::num::NonZeroU16;

use deunicode::deunicode;
use shakmaty::ByColor;

use super::edits::EDITS_TAG;

/// No column is wider, and a tag can be as long as a whole game.
const LONGEST_FIELD: usize = 80;
const SEARCHED_TAGS: [&str; 9] = [
    "White",
    "Black",
    "Event",
    "Site",
    "Date",
    "Result",
    "ECO",
    "Opening",
    "ChapterName",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heading {
    pub white: Box<str>,
    pub black: Box<str>,
    /// For a game with no names and no event, how its text begins.
    pub event: Box<str>,
    pub date: Box<str>,
    pub result: Box<str>,
    pub round: Box<str>,
    /// Its code, its name, or both.
    pub opening: Box<str>,
    pub ratings: ByColor<Option<NonZeroU16>>,
    pub is_edited: bool,
    folded: Box<str>,
}

impl Heading {
    /// A tag that is missing or holds only a placeholder gives an empty field.
    pub fn of(tags: &[(String, String)], text: &str) -> Self {
        let value = |name: &str| {
            let found = tags.iter().find(|(tag, _)| tag == name);
            let value = found.map_or("", |(_, value)| value.trim());
            field(if value.trim_matches(['?', '.', '-']).is_empty() {
                ""
            } else {
                value
            })
        };
        let (white, black, mut event) = (value("White"), value("Black"), value("Event"));
        if white.is_empty() && black.is_empty() && event.is_empty() {
            let mut lines = text.lines().map(str::trim);
            event = field(
                lines
                    .find(|line| !line.is_empty() && !line.starts_with('['))
                    .unwrap_or_default(),
            );
        }
        Self {
            date: value("Date").trim_end_matches(['?', '.']).into(),
            result: value("Result")
                .replace("1/2", "½")
                .replace('-', "–")
                .replace('*', "")
                .into(),
            round: value("Round"),
            opening: ["ECO", "Opening"].map(value).join(" ").trim().into(),
            ratings: ByColor::new_with(|side| {
                value(side.fold_wb("WhiteElo", "BlackElo")).parse().ok()
            }),
            is_edited: !value(EDITS_TAG).is_empty(),
            folded: fold(&SEARCHED_TAGS.map(value).join(" ")).into(),
            white,
            black,
            event,
        }
    }

    pub(super) fn matcher(query: &str) -> impl Fn(&Self) -> bool + use<> {
        let folded = fold(query);
        let words: Vec<String> = folded.split([' ', ',']).map(String::from).collect();
        move |heading| words.iter().all(|word| heading.folded.contains(word))
    }
}

fn field(text: &str) -> Box<str> {
    let mut letters = text.chars();
    let start: String = letters.by_ref().take(LONGEST_FIELD).collect();
    (start + letters.next().map_or("", |_| "…")).into()
}

/// People type Reti for Réti.
pub(super) fn fold(text: &str) -> String {
    deunicode(text).to_ascii_lowercase()
}
