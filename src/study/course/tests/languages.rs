//! A lesson is the same lesson in every language.

use super::*;
use crate::language::Language;

fn squares_in(words: &str) -> Vec<Square> {
    let is_named = |square: &Square| words.contains(&square.to_string());
    Square::ALL.into_iter().filter(is_named).collect()
}

/// In characters. A translation may be a little longer than the English.
fn longest(id: &MessageId) -> usize {
    match id.as_str().split_once('.') {
        None => 290,
        Some((_, name)) if name.starts_with("answer") => 34,
        Some(_) => 190,
    }
}

#[test]
fn each_sentence_fits_and_names_the_squares_of_the_english_one() {
    let mut faults = Vec::new();
    for id in course().lessons().flat_map(written_words) {
        let english = filled_in(&id);
        for language in Language::all() {
            let words = language.speaking(|| filled_in(&id));
            if squares_in(&words) != squares_in(&english) || words.chars().count() > longest(&id) {
                faults.push(format!("{}: {words}", id.as_str()));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn no_lesson_step_or_chapter_is_left_over_in_the_fluent_files() {
    let titles = course().chapters.iter().map(|it| it.title.clone());
    let used: Vec<_> = course()
        .lessons()
        .flat_map(written_words)
        .chain(titles)
        .collect();
    let written = ["lesson", "chapter"]
        .into_iter()
        .flat_map(MessageId::all_in);
    assert_none(
        written
            .filter(|id| !used.contains(id))
            .map(|id| id.as_str().into()),
    );
}

#[test]
fn the_glossary_has_each_word_once_with_its_meaning() {
    for language in Language::all() {
        let entries = language.speaking(glossary);
        let words: BTreeSet<_> = entries.iter().map(|it| &it.word).collect();
        assert_eq!(words.len(), MessageId::all_in("glossary").count());
    }
}
