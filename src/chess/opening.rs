//! The names of openings. They belong to positions, so the order of the moves does not matter.

use std::{collections::HashMap, sync::LazyLock};

use serde::Serialize;
use shakmaty::{Chess, Position, san::San};

use super::{Game, NodeId, is_chess960};
use crate::language::translation_of;

const TABLE: &str = include_str!("../../assets/openings.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Opening {
    pub eco: &'static str,
    /// In English: the family, and after a colon the variation.
    pub name: &'static str,
}

impl Opening {
    /// Of the last position with a name on the way to `node`.
    pub fn at(game: &Game, node: NodeId) -> Option<Self> {
        static NAMED: LazyLock<HashMap<Chess, Opening>> =
            LazyLock::new(|| entries().filter_map(read_entry).collect());
        let positions = game.ancestry(node).map(|node| game.position(node));
        (positions.filter(|position| !is_chess960(position)))
            .find_map(|position| NAMED.get(position).copied())
    }

    pub fn translated_name(self) -> String {
        translation_of("opening", self.name)
    }

    pub fn of(game: &Game) -> Option<Self> {
        Self::at(game, game.end_of_main_line())
    }
}

fn entries() -> impl Iterator<Item = &'static str> {
    (TABLE.lines()).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn read_entry(line: &'static str) -> Option<(Chess, Opening)> {
    let (eco, rest) = line.split_once(' ')?;
    let (name, moves) = rest.split_once(" = ")?;
    let position = moves.split(' ').try_fold(Chess::new(), |position, word| {
        let legal = word.parse::<San>().ok()?.to_move(&position).ok()?;
        position.play(legal).ok()
    })?;
    Some((position, Opening { eco, name }))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::language::MessageId;

    fn name(fen: &str, moves: &str) -> Option<String> {
        let opening = Opening::of(&Game::of(fen, moves).0)?;
        Some(format!("{} {}", opening.eco, opening.name))
    }

    #[test]
    fn every_entry_is_legal_and_names_a_position_of_its_own() {
        let mut named = HashMap::new();
        for line in entries() {
            let (position, opening) = read_entry(line).expect(line);
            assert!(matches!(
                opening.eco.as_bytes(),
                [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']
            ));
            assert_eq!(named.insert(position, line), None, "{line}");
        }
        assert!(named.len() >= 300);
    }

    #[test]
    fn the_names_are_those_of_the_fluent_files() {
        let names: HashSet<_> = entries()
            .filter_map(read_entry)
            .map(|(_, it)| it.name.to_owned())
            .collect();
        assert_eq!(
            names,
            MessageId::all_in("opening")
                .map(|it| it.to_string())
                .collect()
        );
    }

    #[test]
    fn a_game_keeps_its_last_name_however_it_got_there() {
        let italian = Some("C50 Italian Game".into());
        assert_eq!(name("", "e4 e5 Nf3 Nc6 Bc4"), italian);
        assert_eq!(name("", "Nf3 Nc6 e4 e5 Bc4 a5 a4 Ra6"), italian);
        assert_eq!(name("", ""), None);
        assert_eq!(name("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e4"), None);
    }
}
