//! No lesson leans on a word or on notation that is taught only later.

use shakmaty::san::SanPlus;

use super::*;

/// How words begin, and the lesson that teaches them. A space ends one that begins other words too.
const TERMS: &[(&str, &[&str])] = &[
    ("rook", &["captur", "attack"]),
    ("pawn", &["double step"]),
    ("king", &["defend"]),
    ("check", &["check"]),
    ("checkmate", &["checkmate", "mate ", "mated", "resign"]),
    ("stalemate", &["stalemate", "draw ", "drawn", "legal"]),
    ("promotion", &["promot"]),
    ("castling", &["castl"]),
    ("en-passant", &["en passant"]),
    ("back-rank", &["back rank"]),
    ("values", &["material", "trad", "exchange", "minor piece"]),
    ("fork", &["fork", "tactic"]),
    ("pins", &["pin ", "pins", "pinn"]),
    ("skewer", &["skewer"]),
    ("discovered-attack", &["discovered"]),
    ("combinations", &["combination", "sacrific"]),
    ("repetition", &["perpetual", "repetition"]),
    ("symbols", &["blunder"]),
    ("phases", &["opening", "middlegame", "endgame", "develop"]),
    ("open-files", &["strateg", "open file"]),
    ("doubled-pawns", &["doubled"]),
    ("passed-pawns", &["passed"]),
    ("opposition", &["opposition"]),
    ("zugzwang", &["zugzwang"]),
    ("triangulation", &["triangulat"]),
];

#[test]
fn no_word_is_used_before_its_lesson() {
    let mut faults = Vec::new();
    for (teacher, terms) in TERMS {
        for (lesson, sentence) in sentences_before(teacher) {
            let letters = sentence
                .to_lowercase()
                .replace(|c: char| !c.is_alphabetic(), " ");
            let is_used = |term: &&&str| format!(" {letters} ").contains(&format!(" {term}"));
            let used = terms.iter().filter(is_used);
            faults.extend(used.map(|term| format!("{lesson} says {term:?}: {sentence}")));
        }
    }
    assert_none(faults);
}

#[test]
fn no_move_is_written_in_notation_before_its_lesson() {
    let is_a_move = |word: &str| word.parse::<SanPlus>().is_ok() && word.parse::<Square>().is_err();
    let faults = sentences_before("notation").filter(|(_, sentence)| {
        sentence
            .split([' ', ',', '.', ':', '?', '!'])
            .any(is_a_move)
    });
    assert_none(faults.map(|(lesson, sentence)| format!("{lesson}: {sentence}")));
}

/// Each with the name of its lesson.
fn sentences_before(teacher: &str) -> impl Iterator<Item = (&str, String)> {
    assert!(course().named(teacher).is_some(), "{teacher}");
    let earlier = course().lessons().take_while(move |it| it.name != teacher);
    earlier.flat_map(|lesson| {
        let sentences = written_words(lesson).into_iter().map(|id| filled_in(&id));
        sentences.map(|sentence| (lesson.name.as_str(), sentence))
    })
}
