//! A small opening book, so that games start soundly and differently.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::{Rng, seq::IndexedRandom};
use shakmaty::{Chess, Move, Position, san::San};

use super::board::Board;

/// A line for each opening: its name, a colon, and its moves.
const OPENINGS: &str = include_str!("../../assets/engine/openings.txt");

/// By position, so that transpositions are found. A move is listed once for each opening that
/// plays it, which makes main lines the likeliest.
static MOVES: LazyLock<HashMap<u64, Vec<Move>>> = LazyLock::new(|| {
    let mut moves = HashMap::<_, Vec<_>>::new();
    for (position, m) in OPENINGS.lines().flat_map(replay) {
        moves.entry(key(&position)).or_default().push(m);
    }
    moves
});

pub(super) fn choose(position: &Chess, random: &mut impl Rng) -> Option<Move> {
    MOVES.get(&key(position))?.choose(random).copied()
}

fn key(position: &Chess) -> u64 {
    Board::new(position).key().0
}

fn words(opening: &str) -> impl Iterator<Item = &str> {
    opening
        .split_once(':')
        .into_iter()
        .flat_map(|(_name, moves)| moves.split_whitespace())
}

/// Each move of the `opening`, with the position in which it is played.
fn replay(opening: &str) -> impl Iterator<Item = (Chess, Move)> {
    words(opening).scan(Chess::new(), |position, word| {
        let m = word.parse::<San>().ok()?.to_move(position).ok()?;
        let before = position.clone();
        position.play_unchecked(m);
        Some((before, m))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::SmallRng};

    use super::*;
    use crate::engine::testing::{START, game};

    #[test]
    fn every_opening_is_legal_to_its_end() {
        for opening in OPENINGS.lines() {
            assert!(words(opening).count() >= 8, "{opening}");
            assert_eq!(replay(opening).count(), words(opening).count(), "{opening}");
        }
    }

    #[test]
    fn fifty_games_start_in_at_least_thirty_ways() {
        let mut random = SmallRng::seed_from_u64(0);
        let mut end_of_book = || {
            let mut position = Chess::new();
            while let Some(m) = choose(&position, &mut random) {
                position.play_unchecked(m);
                assert!(
                    position.fullmoves().get() < 100,
                    "the book runs in a circle"
                );
            }
            key(&position)
        };
        assert!((0..50).map(|_| end_of_book()).collect::<HashSet<_>>().len() >= 30);
    }

    #[test]
    fn a_transposition_is_found_and_an_oddity_is_not() {
        let mut random = SmallRng::seed_from_u64(0);
        assert!(choose(game(START, "Nf3 Nc6 e4 e5").position(), &mut random).is_some());
        assert!(choose(game(START, "h4").position(), &mut random).is_none());
    }
}
