//! Holds the Fluent files to each other and to the code.

mod calls;
mod messages;

use std::{collections::BTreeSet, io};

use shakmaty::{Role, Square};

use super::{catalogue::Catalogue, *};
use calls::{project_text, tr_calls};
use messages::{Messages, messages_of};

/// Their messages are found by [`translation_of`].
const FOUND_BY_THEIR_WORDS: [&str; 5] = ["encoding", "famous", "seat", "tag", "theme"];
/// The course and the openings have their own tests that each of these is used.
const NAMED_BY_DATA: [&str; 4] = ["chapter", "glossary", "lesson", "opening"];

fn italian() -> Language {
    "it".parse().unwrap()
}

/// Each language has its own forms of a noun.
fn sentences(messages: &Messages) -> BTreeSet<&String> {
    let ids = messages.keys();
    ids.filter(|id| !id.starts_with("noun-") || !id.contains('.'))
        .collect()
}

#[test]
fn italian_has_every_message_of_english() {
    let (english, italian) = (messages_of(Language::ENGLISH), messages_of(italian()));
    let missing = &sentences(&english) - &sentences(&italian);
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn every_message_of_a_language_is_in_english_with_the_same_arguments() {
    let english = messages_of(Language::ENGLISH);
    for language in Language::all() {
        let own = messages_of(language);
        for id in sentences(&own) {
            let original = english.get(id).map(|it| &it.arguments);
            assert_eq!(Some(&own[id].arguments), original, "{language:?}: {id}");
        }
    }
}

#[test]
fn each_call_names_a_message_and_gives_its_arguments() {
    let (english, calls) = (messages_of(Language::ENGLISH), tr_calls());
    assert!(calls.len() > 500);
    for (id, given) in calls {
        assert_eq!(
            english.get(&id).map(|it| &it.arguments),
            Some(&given),
            "{id}"
        );
    }
}

#[test]
fn no_message_is_unused() {
    let (english, text) = (messages_of(Language::ENGLISH), project_text());
    let mut named: BTreeSet<_> = tr_calls().into_iter().map(|(id, _)| id).collect();
    named.extend(english.values().flat_map(|it| it.references.clone()));
    let is_used = |id: &str| match id.split_once('-').unwrap() {
        (group, _) if NAMED_BY_DATA.contains(&group) => true,
        (group, _) if FOUND_BY_THEIR_WORDS.contains(&group) => text.contains(&message(id, &[])),
        ("noun", key) => key.contains('.') || text.contains(&format!("\"{key}\"")),
        ("page" | "language", _) => text.contains(&format!("\"{id}\"")),
        _ => named.contains(id),
    };
    let unused: Vec<_> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn the_forms_of_nouns_are_those_that_the_sentences_ask_for() {
    for language in Language::all() {
        let messages = messages_of(language);
        let form_of = |id: &String| Some(id.strip_prefix("noun-")?.split_once('.')?.1.to_owned());
        let written: BTreeSet<_> = messages.keys().filter_map(form_of).collect();
        let mut asked: BTreeSet<_> = messages.values().flat_map(|it| it.forms.clone()).collect();
        // `NOUN($piece, $side)` asks for these.
        asked.extend(["white", "black"].map(String::from));
        assert_eq!(written, asked, "{language:?}");
    }
}

#[test]
fn italian_gives_each_piece_its_article_and_gender() {
    let pinned = |piece: Role, role| {
        let by = crate::chess::PieceAt {
            role,
            square: Square::B4,
        };
        italian().speaking(|| tr!("refusal-pinned", piece, by))
    };
    assert_eq!(
        pinned(Role::Knight, Role::Bishop),
        "Il tuo cavallo è inchiodato: se lo muovi, il tuo re resta esposto all'alfiere in b4."
    );
    assert_eq!(
        pinned(Role::Rook, Role::Queen),
        "La tua torre è inchiodata: se la muovi, il tuo re resta esposto alla donna in b4."
    );
}

#[test]
fn a_move_has_the_letters_of_the_language_except_for_a_file() {
    let play = || {
        tr!(
            "puzzle-play",
            best = "Rxe8=Q+".parse::<shakmaty::san::SanPlus>().unwrap()
        )
    };
    italian().speaking(|| {
        assert_eq!(in_english(play), "Play Rxe8=Q+.");
        assert_eq!(play(), "Gioca Txe8=D+.");
    });
}

#[test]
fn only_the_games_own_words_are_translated() {
    italian().speaking(|| {
        assert_eq!(
            translation_of("opening", "Italian Game"),
            "Partita Italiana"
        );
        assert_eq!(translation_of("seat", "Player 2"), "Giocatore 2");
        assert_eq!(translation_of("seat", "Wood"), "Wood");
        let cause = io::ErrorKind::PermissionDenied;
        assert!(tr!("file-fault-unreadable", cause).ends_with("manca il permesso"));
    });
}

#[test]
fn english_stands_in_for_a_message_that_is_missing_or_malformed() {
    let file =
        "common-button-yes = Ja\r\ncommon-button-no = { $nein }\r\ncommon-button-back = {\r\n";
    let german = Catalogue::read(Language::ENGLISH, [file].into_iter());
    let said = ["yes", "no", "back", "menu"]
        .map(|it| german.format_or_english(&format!("common-button-{it}"), None));
    assert_eq!(said, ["Ja", "No", "Back", "Menu"]);
}

#[test]
fn a_language_is_found_as_systems_and_people_write_it() {
    for tag in ["it", "IT", " it-CH", "it_IT.UTF-8"] {
        assert_eq!(tag.parse(), Ok(italian()), "{tag}");
    }
    for tag in ["", "tlh", "C", "../it", "und"] {
        assert!(tag.parse::<Language>().is_err(), "{tag}");
    }
    let best = |wanted: &[&str]| Language::best_for(wanted.iter().map(|&it| it.into()).collect());
    assert_eq!(best(&["tlh", "it-IT", "en-US"]), Some(italian()));
    assert_eq!(best(&["en-GB", "it"]), Some(Language::ENGLISH));
}
