//! What a list shows of a game, and what a search looks in.

use std::num::NonZeroU16;

use deunicode::deunicode;
use shakmaty::{ByColor, Color};

use super::edits::EDITS_TAG;
use crate::{
    chess::side_word,
    language::{Language, tr, translation_of},
};

/// No column is wider, and a tag can be as long as a whole game.
const LONGEST_FIELD: usize = 80;
const SEARCHED_TAGS: [&str; 10] = [
    "White",
    "Black",
    "Event",
    "Site",
    "Date",
    "Result",
    "ECO",
    "Opening",
    "ChapterName",
    "Title",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heading {
    pub white: Box<str>,
    pub black: Box<str>,
    /// What a game with no names goes by: its `Title`, or with no event either, how its text begins.
    pub title: Box<str>,
    /// Empty if it only repeats the title.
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
        let [white, black, event] = ["White", "Black", "Event"].map(value);
        let title = match value("Title") {
            _ if !white.is_empty() || !black.is_empty() => Box::default(),
            title if title.is_empty() && event.is_empty() => {
                let mut lines = text.lines().map(str::trim);
                let first = lines.find(|line| !line.is_empty() && !line.starts_with('['));
                field(first.unwrap_or_default())
            }
            title => title,
        };
        let event = Some(event).filter(|it| *it != title).unwrap_or_default();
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
            title,
            event,
        }
    }

    pub(super) fn matcher(query: &str) -> impl Fn(&Self) -> bool + use<> {
        let folded = fold(query);
        let words: Vec<String> = folded.split([' ', ',']).map(String::from).collect();
        let is_translated = Language::spoken() != Language::ENGLISH;
        move |heading| {
            let shown = is_translated.then(|| fold(&heading.translated_opening()));
            let has = |word: &String| {
                heading.folded.contains(word) || shown.iter().any(|it| it.contains(word))
            };
            words.iter().all(has)
        }
    }

    /// In the player's language.
    pub fn name(&self, side: Color) -> String {
        translated_name(side.fold_wb(&self.white, &self.black))
    }

    pub fn name_or_side(&self, side: Color) -> String {
        let name = Some(self.name(side)).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| side_word(side))
    }

    pub fn translated_title(&self) -> String {
        translation_of("famous", &self.title)
    }

    pub fn translated_event(&self) -> String {
        translation_of("famous", &self.event)
    }

    pub fn translated_opening(&self) -> String {
        match self.opening.split_once(' ') {
            Some((eco, name)) if eco.ends_with(|it: char| it.is_ascii_digit()) => {
                format!("{eco} {}", translation_of("opening", name))
            }
            _ => translation_of("opening", &self.opening),
        }
    }
}

/// The names that Arrocco has written itself are in English.
fn translated_name(name: &str) -> String {
    match name.strip_prefix("Arrocco level ") {
        Some(number) => tr!("player-arrocco", number),
        None => translation_of("seat", &translation_of("famous", name)),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_with_no_names_is_listed_and_found_by_its_title() {
        let tag = |name: &str, value: &str| (name.to_owned(), value.to_owned());
        let heading = Heading::of(&[tag("Title", "[1] Scholar's mate")], "1. e4 *");
        assert_eq!(&*heading.title, "[1] Scholar's mate");
        assert!(Heading::matcher("scholar")(&heading));

        let title = |tags: &[(String, String)]| Heading::of(tags, "1. e4 *").title;
        assert_eq!(&*title(&[]), "1. e4 *");
        assert_eq!(&*title(&[tag("Event", "Open")]), "");
        assert_eq!(&*title(&[tag("Event", "Open"), tag("Title", "Pin")]), "Pin");
        assert_eq!(&*title(&[tag("Black", "Tal"), tag("Title", "Pin")]), "");

        let twice = Heading::of(&[tag("Event", "Pin"), tag("Title", "Pin")], "");
        assert_eq!((&*twice.title, &*twice.event), ("Pin", ""));
    }
}
