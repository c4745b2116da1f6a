//! Which languages there are, and which one a person wants.

use std::{str::FromStr, sync::LazyLock};

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use super::pseudo;
use crate::embedded::LANGUAGES;

/// Known by the name of its folder, which is a language tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");
    /// For finding words that are not in the files. No list offers it.
    pub(super) const PSEUDO: Self = Self(pseudo::TAG);

    pub fn all() -> impl Iterator<Item = Self> {
        let mut folders: Vec<_> = LANGUAGES.iter().map(|file| file.folder()).collect();
        folders.dedup();
        folders.into_iter().map(Self)
    }

    /// The first of the system's or the browser's languages that there is, or else English.
    pub fn of_system() -> Self {
        static FOUND: LazyLock<Option<Language>> =
            LazyLock::new(|| Language::best_for(sys_locale::get_locales().collect()));
        // Tests share a process, and are to pass in any country.
        FOUND.filter(|_| !cfg!(test)).unwrap_or_default()
    }

    pub(super) fn best_for(wanted: Vec<String>) -> Option<Self> {
        let wanted = convert_vec_str_to_langids_lossy(wanted);
        let offered = convert_vec_str_to_langids_lossy(Self::all().map(Self::tag));
        let found = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Filtering);
        let best = found.first()?.to_string();
        Self::all().find(|language| language.0.eq_ignore_ascii_case(&best))
    }

    pub fn tag(self) -> &'static str {
        self.0
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the language can be: {}", Vec::from_iter(Language::all().map(Language::tag)).join(", "))]
pub struct UnknownLanguage;

/// Also as a system writes it: `it-CH` or `it_IT.UTF-8`.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().split('.').next().unwrap_or_default() {
            pseudo::TAG => Ok(Self::PSEUDO),
            tag => Self::best_for(vec![tag.into()]).ok_or(UnknownLanguage),
        }
    }
}
