//! Looking a message up: by an id in the code, by one that data gives, or by its English words.

use std::{
    collections::HashMap,
    fmt::{self, Display, Formatter},
    sync::LazyLock,
};

use super::{Argument, Arguments, Language, catalogue::Catalogue};

/// What [`tr!`](super::tr) calls.
pub fn message(id: &str, given: &[(&'static str, &dyn Argument)]) -> String {
    let mut arguments = Arguments::new();
    for (name, value) in given {
        value.add_to(name, &mut arguments);
    }
    Catalogue::of(Language::spoken()).format_or_english(id, Some(&arguments))
}

/// One of the words in `nouns.ftl`, standing alone.
pub fn noun(key: &str) -> String {
    message(&format!("noun-{key}"), &[])
}

/// For words that files hold in English, such as an opening's name. `group` is how the ids of such
/// messages begin. Any other words are someone's own, and stay as they are.
pub fn translation_of(group: &str, english: &str) -> String {
    static IDS: LazyLock<HashMap<(&str, &str), &str>> = LazyLock::new(|| {
        let all = Catalogue::of(Language::ENGLISH).plain.iter();
        all.filter_map(|(id, words)| Some(((id.split_once('-')?.0, &**words), &**id)))
            .collect()
    });
    // A PGN comment may be broken over lines.
    let words = Vec::from_iter(english.split_whitespace()).join(" ");
    (IDS.get(&(group, &words))).map_or_else(|| english.into(), |id| message(id, &[]))
}

/// A message that data names. It displays as its words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MessageId(String);

impl MessageId {
    /// `None` if English has no such message.
    pub fn find(id: String) -> Option<Self> {
        Catalogue::of(Language::ENGLISH)
            .has(&id)
            .then_some(Self(id))
    }

    /// The plain messages whose ids begin so.
    pub fn all_in(group: &str) -> impl Iterator<Item = Self> {
        let ids = Catalogue::of(Language::ENGLISH)
            .plain
            .iter()
            .map(|it| &it.0);
        ids.filter(move |id| id.split('-').next() == Some(group))
            .map(|id| Self(id.clone()))
    }

    pub fn attribute(&self, name: &str) -> Option<Self> {
        Self::find(format!("{}.{name}", self.0))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Display for MessageId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&message(&self.0, &[]))
    }
}
