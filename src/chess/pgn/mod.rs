//! Portable Game Notation: tags, moves, variations and clock times.

mod read;
mod tokens;
mod write;

use super::Game;

pub use read::PgnError;

/// The results that end a game's moves.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

#[derive(Debug, Clone, Default)]
pub struct PgnGame {
    /// In order. `SetUp` and `FEN` are not among them, since the game holds its first position.
    pub tags: Vec<(String, String)>,
    pub game: Game,
}

impl PgnGame {
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(key, _)| key == name)?;
        Some(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str) -> String {
        let games: Vec<_> = PgnGame::read_all(text)
            .unwrap()
            .iter()
            .map(PgnGame::to_string)
            .collect();
        games.join("\n")
    }

    #[test]
    fn a_clean_file_is_written_as_it_was_read() {
        let text = r#"[White "Anna \"the Rook\" \\ {Ö}"]
[Result "0-1"]

1. f3 {[%clk 0:05:00]} 1... e5 {[%clk 1:04:58.3]} (1... d5 2. d4 (2. e3) 2...
c5) 2. g4 Qh4# 0-1

[Result "*"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/p7/4K2R b K - 0 41"]

41... a1=Q+ 42. Ke2 *
"#;
        assert_eq!(rewritten(text), text);
    }

    #[test]
    fn comments_marks_and_tight_numbers_do_not_disturb_the_moves() {
        let text = "1.e4! {best; by (test)} e5 $1 ; 2. d4\r\n2.Nf3?! 1/2-1/2";
        assert_eq!(
            rewritten(text),
            "[Result \"1/2-1/2\"]\n\n1. e4 e5 2. Nf3 1/2-1/2\n"
        );
    }

    #[test]
    fn a_line_break_in_a_name_cannot_start_another_tag() {
        let game = PgnGame {
            tags: vec![("White".into(), "A\"]\n[Result \"1-0".into())],
            ..PgnGame::default()
        };
        let read = PgnGame::read_all(&game.to_string()).unwrap().remove(0);
        assert_eq!(read.tag("White"), Some("A\"] [Result \"1-0"));
        assert_eq!(read.tag("Result"), Some("*"));
    }

    #[test]
    fn a_fault_is_reported_with_its_line_and_token() {
        for (text, expected) in [
            (
                "[Event \"x\"]\n\n1. e4 e5\n2. Ke3 *",
                "line 4: \"Ke3\" is not a legal move here",
            ),
            ("1. Cf3 *", "line 1: \"Cf3\" is not a move"),
            ("1. e4\n{never closed", "line 2: \"{\" is never closed"),
            ("1. e4 ) *", "line 1: \")\" is out of place"),
            ("1. e4 (1. d4 *", "line 1: \"*\" is out of place"),
            ("[Event x]", "line 1: \"[Event x]\" is not a tag"),
            (
                "1. e4 e5",
                "line 1: \"e5\" is the last token, and no result follows it",
            ),
        ] {
            assert_eq!(PgnGame::read_all(text).unwrap_err().to_string(), expected);
        }
    }
}
