//! The chess terms and their meanings.

use crate::language::MessageId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub word: String,
    pub meaning: String,
}

/// In the player's language, and in the order of its alphabet.
pub fn glossary() -> Vec<Entry> {
    let entry = |id: MessageId| {
        Some(Entry {
            meaning: id.attribute("meaning")?.to_string(),
            word: id.to_string(),
        })
    };
    let mut entries: Vec<_> = MessageId::all_in("glossary").filter_map(entry).collect();
    entries.sort_by_cached_key(|entry| deunicode::deunicode(&entry.word).to_lowercase());
    entries
}
