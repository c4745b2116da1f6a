//! The order of a list of games.

use std::cmp::Reverse;

use shakmaty::Color;

use super::{Collection, Heading, heading::fold};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Column {
    /// The game's place in its file.
    #[default]
    Number,
    Name(Color),
    Rating(Color),
    Result,
    Event,
    Round,
    Date,
    Opening,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sorting {
    pub column: Column,
    pub is_descending: bool,
}

/// Numbers, and then the words.
type Key = (Vec<usize>, String);

impl Sorting {
    /// After a click on a column. A second one turns the order round, and ratings start with the best.
    pub fn by(self, column: Column) -> Self {
        let is_descending = if column == self.column {
            !self.is_descending
        } else {
            matches!(column, Column::Rating(_))
        };
        Self {
            column,
            is_descending,
        }
    }

    /// Games that lack the tag come last either way, and equals keep their order.
    pub fn sort(self, games: &Collection, places: &mut [usize]) {
        let key = |&place: &usize| self.key(place, games.heading(place)?);
        if self.is_descending {
            places.sort_by_cached_key(|place| Reverse(key(place)));
        } else if self.column != Column::Number {
            places.sort_by_cached_key(|place| key(place).ok_or(()));
        }
    }

    fn key(self, place: usize, heading: &Heading) -> Option<Key> {
        let words = heading.words(self.column);
        let numbers = match self.column {
            Column::Number => vec![place],
            Column::Rating(side) => vec![heading.ratings.get(side).as_ref()?.get().into()],
            _ if words.is_empty() => return None,
            // Round 10 follows round 9.
            Column::Round | Column::Date => words
                .split(['.', '-', '/'])
                .map_while(|part| part.parse().ok())
                .collect(),
            _ => Vec::new(),
        };
        Some((numbers, fold(&words)))
    }
}

impl Heading {
    /// In the player's language. Empty for a column of numbers. A title stands in for the names.
    pub fn words(&self, column: Column) -> String {
        match column {
            Column::Number | Column::Rating(_) => String::new(),
            Column::Name(Color::White) if !self.title.is_empty() => self.translated_title(),
            Column::Name(side) => self.name(side),
            Column::Result => self.result.to_string(),
            Column::Event => self.translated_event(),
            Column::Round => self.round.to_string(),
            Column::Date => self.date.to_string(),
            Column::Opening => self.translated_opening(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::{Dialect, Progress, Source};

    #[test]
    fn each_column_sorts_as_a_reader_expects_and_missing_tags_come_last() {
        let game = |tags: [&str; 4]| {
            let [white, elo, round, eco] = tags;
            format!(
                "[Event \"x\"]\n[White \"{white}\"]\n[WhiteElo \"{elo}\"]\n[Round \"{round}\"]\n[ECO \"{eco}\"]\n\n1. e4 *\n\n"
            )
        };
        let tags = [
            ["Zukertort", "950", "10.1", "C50"],
            ["?", "-", "?", "?"],
            ["Ångström", "2700", "9.12", "A00"],
            ["de Vere", "1800", "9.2", "B20"],
        ];
        let text = tags.map(game).concat();
        let games = Collection::read(
            Source::Pasted(text),
            Dialect::default(),
            &Progress::default(),
        )
        .unwrap();
        let order = |sorting: Sorting| {
            let mut places = games.search("");
            sorting.sort(&games, &mut places);
            places
        };
        let by = |column| Sorting::default().by(column);
        assert_eq!(order(by(Column::Name(Color::White))), [2, 3, 0, 1]);
        assert_eq!(order(by(Column::Rating(Color::White))), [2, 3, 0, 1]);
        assert_eq!(order(by(Column::Opening)), [2, 3, 0, 1]);
        assert_eq!(order(by(Column::Round)), [3, 2, 0, 1]);
        assert_eq!(order(by(Column::Round).by(Column::Round)), [0, 2, 3, 1]);
        assert_eq!(order(by(Column::Number)), [3, 2, 1, 0]);
    }

    #[test]
    fn a_list_is_searched_and_sorted_by_the_words_that_it_shows() {
        let game = |opening| {
            format!("[White \"Arrocco level 3\"]\n[Opening \"{opening}\"]\n\n1. e4 *\n\n")
        };
        let text = ["Italian Game", "Old Indian Defense"].map(game).concat();
        let games = Collection::read(
            Source::Pasted(text),
            Dialect::default(),
            &Progress::default(),
        )
        .unwrap();
        "it".parse::<crate::language::Language>()
            .unwrap()
            .speaking(|| {
                assert_eq!(games.search("partita italiana"), [0]);
                assert_eq!(
                    games.heading(0).unwrap().name(Color::White),
                    "Arrocco livello 3"
                );
                let mut places = [0, 1];
                Sorting::default()
                    .by(Column::Opening)
                    .sort(&games, &mut places);
                assert_eq!(places, [1, 0]);
            });
    }
}
