//! The language that is being spoken. It belongs to the process and is no resource, since
//! `Display` takes no context and threads that have no `World` word messages too.

use std::{
    cell::Cell,
    sync::{PoisonError, RwLock},
};

use clap::ValueEnum;

use super::{Language, Letters, catalogue::Catalogue};

/// With the letters in which a sentence writes a move.
type Voice = (Language, Letters);

static CHOSEN: RwLock<Voice> = RwLock::new((Language::ENGLISH, Letters::En));

thread_local! {
    static BORROWED: Cell<Option<Voice>> = const { Cell::new(None) };
}

/// From now on, in every thread. With no letters, or figurines, sentences have the language's own.
pub fn speak(language: Language, letters: Option<Letters>) {
    let letters = letters.filter(|&letters| letters != Letters::Figurine);
    let voice = (language, letters.unwrap_or_else(|| language.letters()));
    *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = voice;
}

/// For words that go into a file or to a script, and so are the same for every player.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    with_voice((Language::ENGLISH, Letters::En), work)
}

fn with_voice<T>(voice: Voice, work: impl FnOnce() -> T) -> T {
    let before = BORROWED.replace(Some(voice));
    let result = work();
    BORROWED.set(before);
    result
}

fn voice() -> Voice {
    let chosen = || *CHOSEN.read().unwrap_or_else(PoisonError::into_inner);
    BORROWED.get().unwrap_or_else(chosen)
}

impl Language {
    pub fn spoken() -> Self {
        voice().0
    }

    /// What it calls itself.
    pub fn own_name(self) -> String {
        let name = Catalogue::of(self).format("language-name", None);
        name.unwrap_or_else(|| self.tag().into())
    }

    /// Those that its players write.
    pub fn letters(self) -> Letters {
        let name = Catalogue::of(self).format_or_english("language-letters", None);
        Letters::from_str(&name, true).unwrap_or_default()
    }

    /// On this thread alone.
    #[cfg(test)]
    pub fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        with_voice((self, self.letters()), work)
    }
}

impl Letters {
    /// For a move in a sentence or a caption, and for one that is typed. Never figurines.
    pub fn spoken() -> Self {
        voice().1
    }
}
