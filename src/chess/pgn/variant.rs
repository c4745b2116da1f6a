//! What a `Variant` tag says of the rules.

use shakmaty::CastlingMode;

/// As it is written.
pub const CHESS960: &str = "Chess960";

/// In small letters and without spaces or signs, as are the next.
const STANDARD_NAMES: [&str; 10] = [
    "",
    "standard",
    "standardchess",
    "chess",
    "normal",
    "classical",
    "orthodox",
    "fromposition",
    "setup",
    "oddschess",
];

/// A name is made of these alone, such as `Fischer Random Chess` or `Chess960 (FRC)`.
const CHESS960_WORDS: [&str; 11] = [
    "schach960",
    "fischerrandom",
    "fischerandom",
    "fisherrandom",
    "fischer",
    "freestyle",
    "wildfr",
    "dfrc",
    "frc",
    "960",
    "9lx",
];

/// `None` for a variant that is not played here.
pub fn rules_named(variant: &str) -> Option<CastlingMode> {
    let name = (variant.replace(|c: char| !c.is_alphanumeric(), "")).to_lowercase();
    if STANDARD_NAMES.contains(&name.as_str()) {
        return Some(CastlingMode::Standard);
    }
    let rest = (CHESS960_WORDS.iter()).fold(name.clone(), |rest, word| rest.replace(word, ""));
    let is_chess960 = rest != name && rest.replace("chess", "").is_empty();
    is_chess960.then_some(CastlingMode::Chess960)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{PgnGame, to_fen};

    #[test]
    fn each_usual_spelling_is_chess960_and_other_variants_are_not() {
        let spellings = "Chess960|chess 960|Chess-960|960|Fischerandom|Fischer Random|FRC|wild/fr|\
                         Fischer Random Chess|Chess960 (FRC)|Freestyle Chess|Chess 9LX|Schach960";
        for name in spellings.split('|') {
            assert_eq!(rules_named(name), Some(CastlingMode::Chess960), "{name}");
        }
        for name in [
            "Atomic",
            "Crazyhouse960",
            "Atomic 960",
            "wild/0",
            "chess chess",
        ] {
            assert_eq!(rules_named(name), None, "{name}");
        }
    }

    #[test]
    fn a_game_is_written_with_one_spelling_and_x_fen() {
        let board = "4k3/8/8/8/8/8/8/RK5R w";
        for tags in [
            format!("[Variant \"FRC\"][FEN \"{board} KQ - 0 1\"]"),
            format!("[FEN \"{board} HA - 0 1\"][variant \"From Position\"]"),
            format!("[FEN \"{board} HA - 0 1\"]"),
        ] {
            let read = PgnGame::read_whole(&format!("{tags}\n1. O-O-O *")).unwrap();
            let written = read.to_string();
            assert!(written.contains("[Variant \"Chess960\"]\n") && written.contains(" w KQ - "));
            assert_eq!(written.matches("ariant").count(), 1);
            let game = PgnGame::read_whole(&written).unwrap().game;
            let last = to_fen(game.position(game.end_of_main_line()));
            assert_eq!(last, "4k3/8/8/8/8/8/8/2KR3R b - - 1 1");
        }
    }

    #[test]
    fn without_a_fen_it_starts_as_usual_and_stays_chess960() {
        let read = PgnGame::read_whole("[Variant \"Chess960\"]\n1. e4 *").unwrap();
        assert!(read.to_string().contains("[FEN \"rnbqkbnr/"));
    }
}
