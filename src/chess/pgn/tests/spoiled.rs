//! One fault anywhere outside the main line leaves that line as it was.

use proptest::{prelude::*, sample::Index};

use super::{properties::seeded, *};

const TAGS: [&str; 5] = [
    "[Event \"Opera\"]",
    "[White \"Morphy, Paul\"]",
    "[WhiteElo \"2690\"]",
    "[Black \"Duke and Count\"]",
    "[Result \"1-0\"]",
];

/// Each stretch of the main line, and the side line that follows it.
const MOVES: [(&str, &str); 6] = [
    (
        "1. e4 e5",
        "( 1... c5 2. Nf3 d6 ( 2... Nc6 3. Bb5 ) 3. d4 )",
    ),
    ("2. Nf3 d6 3. d4", "( 3. Bc4 {quiet} 3... Be7 $10 )"),
    (
        "3... Bg4 4. dxe5 Bxf3",
        "( 4... dxe5 5. Qxd8+ Kxd8 6. Nxe5 )",
    ),
    ("5. Qxf3 dxe5 6. Bc4 Nf6", "( {Or} 6... Qd7 )"),
    ("7. Qb3 Qe7 8. Nc3", "( 8. Qxb7 Qb4+ 9. Qxb4 Bxb4+ )"),
    (
        "8... c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O",
        "( 12. Rd1 Rd8 )",
    ),
];

const JUNK: [&str; 20] = [
    "", "(", ")", "()", "(())", "[", "]", "Ke5", "Qz9", "Cf3", "ne4", "17.", "2...", "--", "1-0",
    "word", "$902", "}", "\"", "[%eval",
];
const MARKS: [&str; 12] = [
    "$256",
    "$",
    "$-1",
    "D",
    "©",
    "!!?",
    "(D",
    "()",
    ")",
    "{[%clk}",
    "[%clk 0:01",
    "(+0.3)",
];
const TAG_SIGNS: [&str; 7] = ["", "[", "]", "\"", "\n", "\\", "]\n[]\n["];

fn text(tags: &[String], side_lines: &[String]) -> String {
    let moves = MOVES.iter().zip(side_lines);
    let moves: Vec<_> = moves
        .map(|((main, _), side)| format!("{main} {side}"))
        .collect();
    format!("{}\n\n{} 1-0\n", tags.join("\n"), moves.join("\n"))
}

fn good_parts() -> ([String; 5], [String; 6]) {
    (TAGS.map(String::from), MOVES.map(|(_, side)| side.into()))
}

fn main_line(pgn: &PgnGame) -> Vec<String> {
    let line = pgn.game.line(pgn.game.end_of_main_line());
    line.iter().map(|(_, ply)| ply.san.to_string()).collect()
}

fn check(spoiled: &str) -> Result<(), TestCaseError> {
    let (tags, side_lines) = good_parts();
    let good = reading(&text(&tags, &side_lines)).pgn;
    let texts = texts(spoiled);
    prop_assert_eq!(texts.len(), 1, "{}", spoiled);
    let read = texts[0]
        .read(None)
        .map_err(|error| TestCaseError::fail(format!("{error}\n{spoiled}")))?;
    prop_assert_eq!(main_line(&read.pgn), main_line(&good), "{}", spoiled);
    let written = read.pgn.to_string();
    prop_assert_eq!(reading(&written).pgn.to_string(), written);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_spoiled_side_line_leaves_the_main_line(
        line in 0..MOVES.len() - 1,
        place: Index,
        junk in prop::sample::select(&JUNK[..]),
        replaces: bool,
    ) {
        let (tags, mut side_lines) = good_parts();
        let mut words: Vec<_> = MOVES[line].1.split(' ').collect();
        // Anything but a bracket that came before the first one would be in the main line.
        let place = place.index(words.len()).max((!junk.is_empty()).into());
        words.splice(place..place + usize::from(replaces), [junk]);
        side_lines[line] = words.join(" ");
        check(&text(&tags, &side_lines))?;
    }

    #[test]
    fn a_spoiled_mark_leaves_the_main_line(
        line in 0..MOVES.len(),
        mark in prop::sample::select(&MARKS[..]),
    ) {
        let (tags, mut side_lines) = good_parts();
        side_lines[line] = format!("{mark} {}", side_lines[line]);
        check(&text(&tags, &side_lines))?;
    }

    #[test]
    fn a_spoiled_tag_leaves_the_main_line(
        tag in 0..TAGS.len(),
        place: Index,
        sign in prop::sample::select(&TAG_SIGNS[..]),
        replaces: bool,
    ) {
        let (mut tags, side_lines) = good_parts();
        let place = place.index(tags[tag].len());
        tags[tag].replace_range(place..place + usize::from(replaces), sign);
        check(&text(&tags, &side_lines))?;
    }
}
