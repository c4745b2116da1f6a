//! What the showcase can show, and the famous games that come with it.

use std::sync::Arc;

use super::{Collection, Dialect, OpenError, Progress, Source};
use crate::{chess::PgnGame, embedded::SHOWCASE, language::Letters};

#[derive(Debug, Clone)]
pub enum ShowcaseSource {
    Famous,
    /// With the place of the first to show.
    Games(Arc<Collection>, usize),
    /// The computer plays itself.
    Computer,
}

impl ShowcaseSource {
    /// One game, over and over.
    pub fn of(record: &PgnGame) -> Option<Self> {
        Some(Self::Games(
            Arc::new(collection_of(record.to_string()).ok()?),
            0,
        ))
    }
}

pub fn famous_games() -> Collection {
    let games: Vec<_> = SHOWCASE.iter().map(|game| game.text).collect();
    collection_of(games.join("\n")).expect("the built-in games are tested")
}

fn collection_of(text: String) -> Result<Collection, OpenError> {
    let dialect = Dialect {
        letters: Some(Letters::En),
        encoding: None,
    };
    Collection::read(Source::Pasted(text), dialect, &Progress::default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chess::Game,
        language::{Language, translation_of},
    };

    #[test]
    fn every_title_and_caption_is_translated() {
        let italian: Language = "it".parse().unwrap();
        let games = famous_games();
        for record in (0..games.count()).map(|index| games.open(index).unwrap().record) {
            let nodes = record.game.onward(Game::ROOT);
            let captions = nodes.map(|node| record.game.notes(node).comment.clone());
            for words in captions.chain(record.tag("Title").map(String::from)) {
                let translated = italian.speaking(|| translation_of("famous", &words));
                assert!(words.is_empty() || translated != words, "{words}");
            }
        }
    }
}
