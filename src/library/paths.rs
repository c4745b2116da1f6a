//! Paths as people type them, and file names made from a game's tags.

use std::path::{Path, PathBuf};

use url::Url;

use super::Heading;
use crate::{
    chess::PgnGame,
    platform::{home_folder, linked_path},
};

/// Two names and a date fit into the 255 bytes that file systems allow, in any script.
const LONGEST_PART: usize = 28;

/// Undoes what file managers add when they copy a path, and expands `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    let text = unquoted.unwrap_or(text);
    let link = Url::parse(text).ok().filter(|url| url.scheme() == "file");
    if let Some(path) = link.as_ref().and_then(linked_path) {
        return path;
    }
    let at_home = text.strip_prefix("~/").zip(home_folder());
    at_home.map_or(text.into(), |(rest, home)| home.join(rest))
}

/// Such as `Morphy - Allies 1858`. Whatever the tags hold, it is one plain name on every platform.
pub fn file_name_for(record: &PgnGame) -> String {
    let plain = |value: &str| {
        let words: Vec<_> = value
            .split(|c: char| !c.is_alphanumeric() && !"-,'".contains(c))
            .filter(|word| word.contains(char::is_alphanumeric))
            .collect();
        let cut: String = words.join(" ").chars().take(LONGEST_PART).collect();
        cut.trim_matches([' ', '-']).to_owned()
    };
    let part = |tag: &str| plain(record.tag(tag).unwrap_or_default());
    let or = |part: String, other: &str| if part.is_empty() { other.into() } else { part };
    let date: String = part("Date")
        .replace(' ', "-")
        .chars()
        .take("2026-03-14".len())
        .collect();
    let [white, black] = ["White", "Black"].map(|side| or(part(side), side));
    let title = plain(&Heading::of(&record.tags, "").title);
    let subject = or(title, &format!("{white} - {black}"));
    format!("{subject} {date}").trim_end().into()
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(white: &str, date: &str) -> String {
        let tags = [("White", white), ("Black", "Réti"), ("Date", date)];
        file_name_for(&PgnGame {
            tags: tags.map(|(tag, value)| (tag.into(), value.into())).into(),
            ..PgnGame::default()
        })
    }

    #[test]
    fn a_name_stays_one_file_name() {
        assert_eq!(name("Tal, M.", "1960.03.15"), "Tal, M - Réti 1960-03-15");
        assert_eq!(
            name("../../a\\b\n\"c\":*", "1858.??.??"),
            "a b c - Réti 1858"
        );
        assert_eq!(name("?", "????.??.??"), "White - Réti");
        assert_eq!(name("-rf", ""), "rf - Réti");
        assert!(name(&"棋".repeat(500), "").len() < 128);
    }

    #[test]
    fn a_game_with_no_players_is_named_by_its_title() {
        let record = PgnGame {
            tags: vec![("Title".into(), "Scholar's mate: why?".into())],
            ..PgnGame::default()
        };
        assert_eq!(file_name_for(&record), "Scholar's mate why");
    }

    #[test]
    #[cfg(windows)]
    fn a_link_to_a_drive_loses_its_first_slash() {
        assert_eq!(typed_path("file:///C:/x.pgn"), PathBuf::from(r"C:\x.pgn"));
    }

    #[test]
    #[cfg(unix)]
    fn a_copied_path_is_the_same_as_a_typed_one() {
        for text in [
            " /a b/è.pgn\n",
            "\"/a b/è.pgn\"",
            "'/a b/è.pgn'",
            "file:///a%20b/%C3%A8.pgn",
            "file://localhost/a%20b/%C3%A8.pgn",
        ] {
            assert_eq!(typed_path(text), PathBuf::from("/a b/è.pgn"), "{text}");
        }
    }
}
