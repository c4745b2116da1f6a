//! All the messages of one language, which are parsed when the first is needed.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, PatternElement};

use super::{Arguments, Language, pseudo};
use crate::embedded::LANGUAGES;

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each message that is plain text: its id and its words.
    pub plain: Vec<(String, String)>,
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<HashMap<Language, OnceLock<Catalogue>>> = LazyLock::new(|| {
            let all = Language::all().chain([Language::PSEUDO]);
            all.map(|language| (language, OnceLock::new())).collect()
        });
        ALL[&language].get_or_init(|| Self::embedded(language))
    }

    fn embedded(language: Language) -> Self {
        let is_pseudo = language == Language::PSEUDO;
        let folder = if is_pseudo {
            Language::ENGLISH
        } else {
            language
        }
        .tag();
        let files = LANGUAGES.iter().filter(|file| file.folder() == folder);
        let mut catalogue = Self::read(language, files.map(|file| file.text));
        if is_pseudo {
            catalogue.bundle.set_transform(Some(pseudo::disguise));
        }
        catalogue
    }

    /// A message that is malformed counts as missing. The tests name it.
    pub fn read<'a>(language: Language, files: impl Iterator<Item = &'a str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language.tag().parse().ok()));
        // The panel's fonts would draw the marks that isolate an argument.
        bundle.set_use_isolating(false);
        // It fails only for a name that is taken.
        let _ = bundle.add_function("NOUN", move |words, _| noun(language, words));
        let mut plain = Vec::new();
        for text in files {
            let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
            plain.extend(resource.entries().filter_map(plain_message));
            bundle.add_resource_overriding(resource);
        }
        Self { bundle, plain }
    }

    /// `id` may go on to an attribute, after a dot. `None` if it is missing or cannot be filled in.
    pub fn format(&self, id: &str, arguments: Option<&Arguments>) -> Option<String> {
        let (pattern, mut errors) = (self.pattern(id)?, Vec::new());
        let words = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| words.into())
    }

    /// Like [`Self::format`]. English stands in for what is missing, and then the id.
    pub fn format_or_english(&self, id: &str, arguments: Option<&Arguments>) -> String {
        (self.format(id, arguments))
            .or_else(|| Self::of(Language::ENGLISH).format(id, arguments))
            .unwrap_or_else(|| id.into())
    }

    pub fn has(&self, id: &str) -> bool {
        self.pattern(id).is_some()
    }

    fn pattern(&self, id: &str) -> Option<&fluent_syntax::ast::Pattern<&str>> {
        match id.split_once('.') {
            Some((id, name)) => Some(self.bundle.get_message(id)?.get_attribute(name)?.value()),
            None => self.bundle.get_message(id)?.value(),
        }
    }
}

/// Fluent's terms cannot be chosen by a variable, which a piece with its article must be.
fn noun<'a>(language: Language, words: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(key), form @ ..] = words else {
        return FluentValue::Error;
    };
    let catalogue = Catalogue::of(language);
    let inflected = match form {
        [FluentValue::String(form)] => catalogue.format(&format!("noun-{key}.{form}"), None),
        _ => None,
    };
    let bare = || catalogue.format_or_english(&format!("noun-{key}"), None);
    inflected.unwrap_or_else(bare).into()
}

fn plain_message(entry: &Entry<&str>) -> Option<(String, String)> {
    let Entry::Message(message) = entry else {
        return None;
    };
    match message.value.as_ref()?.elements[..] {
        [PatternElement::TextElement { value }] => Some((message.id.name.into(), value.into())),
        _ => None,
    }
}
