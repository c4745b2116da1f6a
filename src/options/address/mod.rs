//! What a page's address asks for. It has the command line's values, and leaves out what is wrong.

#![allow(dead_code, reason = "only a browser has an address")]

mod bad_parameter;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::Arc};

use clap::ValueEnum;
use shakmaty::ByColor;
use url::form_urlencoded;

use super::{Look, NewGame, Options, StartMode, chess960_named};
use crate::{
    chess::{Chess960, parse_fen},
    embedded::THEMES,
    language::Language,
    library::{Collection, LONGEST_LINKED_GAME, OpenError, ShowcaseSource, Source},
    matches::{Computer, Player},
    study::{
        course::Course,
        puzzles::{PuzzleId, built_in_puzzle},
    },
};
pub use bad_parameter::BadParameter;

/// In bytes, for every value but a game.
const LONGEST_VALUE: usize = 200;

impl Options {
    /// Parameters may follow `?`, `#` or both. Unknown ones are ignored, since sites add their own.
    pub fn at_address(address: &str) -> Self {
        let mut asked = Parameters::of(address);
        let look = asked.look();
        let (game, start_mode) = asked.start();
        Self {
            game,
            start_mode,
            look,
            probe: asked.has("probe").then(Default::default),
            left_out: asked.left_out,
            ..Self::default()
        }
    }
}

struct Parameters {
    values: BTreeMap<String, String>,
    left_out: Vec<BadParameter>,
}

impl Parameters {
    fn of(address: &str) -> Self {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let query = page.split_once('?').unwrap_or_default().1;
        let parts = [query, fragment.trim_start_matches('?')].into_iter();
        let pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()).into_owned());
        Self {
            values: pairs.collect(),
            left_out: Vec::new(),
        }
    }

    fn has(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, BadParameter>,
    ) -> Option<T> {
        let longest = if name == "pgn" {
            LONGEST_LINKED_GAME
        } else {
            LONGEST_VALUE
        };
        let read = match self.values.get(name)? {
            value if value.len() > longest => Err(BadParameter::TooLong(name)),
            value => parse(value.trim()),
        };
        read.map_err(|bad| self.left_out.push(bad)).ok()
    }

    fn one_of(&mut self, name: &'static str, known: Vec<String>) -> Option<String> {
        self.read(name, |value| {
            let found = known
                .iter()
                .find(|it| it.eq_ignore_ascii_case(value))
                .cloned();
            found.ok_or(BadParameter::NotAmong(name, known))
        })
    }

    fn variant<T: ValueEnum>(&mut self, name: &'static str) -> Option<T> {
        let known = T::value_variants().iter().filter_map(T::to_possible_value);
        let value = self.one_of(name, known.map(|it| it.get_name().into()).collect())?;
        T::from_str(&value, false).ok()
    }

    fn look(&mut self) -> Look {
        let language = |tag: &str| {
            let known = || Language::all().map(|it| it.tag().into()).collect();
            tag.parse()
                .map_err(|_| BadParameter::NotAmong("language", known()))
        };
        let themes = THEMES
            .iter()
            .map(|it| it.name.trim_end_matches(".toml").into());
        Look {
            view: self.variant("view"),
            quality: self.variant("quality"),
            theme: self.one_of("theme", themes.collect()),
            set: self.variant("set"),
            language: self.read("language", language),
        }
    }

    fn player(&mut self, name: &'static str) -> Option<Player> {
        self.read(name, |value| match value.parse() {
            Ok(Player::Computer(Computer::External(_))) | Err(_) => Err(BadParameter::Player(name)),
            Ok(player) => Ok(player),
        })
    }

    fn game(&mut self) -> Option<NewGame> {
        let players = ByColor::new_with(|side| self.player(side.fold_wb("white", "black")));
        // In an address, a plus sign stands for a space.
        let clock = |value: &str| value.replace(' ', "+").parse().or(Err(BadParameter::Clock));
        let game = NewGame::asked_for(players, self.read("clock", clock), false);
        // Chess sites write a position's spaces as underscores.
        let fen = |value: &str| parse_fen(&value.replace('_', " ")).map_err(BadParameter::Fen);
        let shuffled = self.read("chess960", |value| {
            chess960_named(value).or(Err(BadParameter::Chess960))
        });
        match self.read("fen", fen).or(shuffled.map(Chess960::position)) {
            Some(position) => Some(game.unwrap_or_default().starting_from(position)),
            None => game,
        }
    }

    fn lesson(&mut self) -> Option<StartMode> {
        let lesson = self.read("lesson", |name| match Course::built_in() {
            _ if name.is_empty() => Ok(None),
            Ok(course) => course
                .named_loosely(name)
                .map(Some)
                .ok_or(BadParameter::Lesson),
            Err(_) => Err(BadParameter::Lesson),
        });
        self.has("lesson")
            .then(|| StartMode::Lesson(lesson.flatten()))
    }

    fn puzzles(&mut self) -> Option<StartMode> {
        let first = self.read("puzzle", |id| match built_in_puzzle(&PuzzleId(id.into())) {
            None if !id.is_empty() => Err(BadParameter::Puzzle),
            puzzle => Ok(puzzle.map(Box::new)),
        });
        (self.has("puzzle")).then(|| StartMode::Puzzles(Default::default(), first.flatten()))
    }

    fn start(&mut self) -> (Option<NewGame>, Option<StartMode>) {
        let (game, study) = (self.game(), self.lesson().or(self.puzzles()));
        let games = self.read("pgn", |text| {
            read_games(text).map_err(|it| BadParameter::Pgn(Arc::new(it)))
        });
        if self.has("showcase") {
            let source = games.map_or(ShowcaseSource::Famous, |games| {
                ShowcaseSource::Games(games, 0)
            });
            return (game, Some(StartMode::Showcase(source, Default::default())));
        }
        match (game, games) {
            (Some(game), Some(games)) if !self.has("fen") && !self.has("chess960") => {
                let record = games.open(0).unwrap_or_default().record;
                (Some(game.playing_on(&record.game)), study)
            }
            (game, games) => (game, games.map(StartMode::File).or(study)),
        }
    }
}

fn read_games(text: &str) -> Result<Arc<Collection>, OpenError> {
    let games = Collection::read(
        Source::Linked(text.into()),
        Default::default(),
        &Default::default(),
    )?;
    games.open(0)?;
    Ok(Arc::new(games))
}
