//! Holds the board to shakmaty's rules, over random games from awkward positions.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use shakmaty::{Chess, EnPassantMode, Position, zobrist::Zobrist64};

use super::*;
use crate::engine::testing::{START, position};

const STARTS: [&str; 5] = [
    START,
    "r3k2r/1pp2ppp/8/2Bb4/2bB4/8/PPP2PP1/R3K2R w KQkq",
    "8/2p1p1p1/8/KP1P1P1r/R1p1p1pk/8/1P1P1P2/8 w",
    "r3k2r/1P4P1/2n2q2/8/8/2N2Q2/1p4p1/R3K2R b KQkq",
    "1b2k3/2pppp2/8/1q1PP1K1/3pp3/8/2PPPP2/4R2B w",
];

/// Each position of many random games, with the board that was played to it.
fn random_positions(games: usize) -> Vec<(Chess, Board)> {
    let mut random = SmallRng::seed_from_u64(1);
    let mut visited = Vec::new();
    for fen in STARTS.iter().cycle().take(games) {
        let mut position = position(fen);
        let mut board = Board::new(&position);
        for _ in 0..60 {
            visited.push((position.clone(), board.clone()));
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }
            let m = moves[random.random_range(0..moves.len())];
            position.play_unchecked(m);
            board = board.after(Move::packed(m));
        }
    }
    visited
}

#[test]
fn moves_and_their_results_are_those_of_shakmaty() {
    for (position, board) in random_positions(2000) {
        assert_eq!(board, Board::new(&position));
        let ours = board.legal_moves();
        let unpacked: HashSet<_> = ours.iter().filter_map(|m| m.unpacked(&position)).collect();
        assert_eq!(unpacked, position.legal_moves().into_iter().collect());
        assert_eq!(ours.len(), unpacked.len(), "{position:?}");
        assert_eq!(board.has_legal_move(), !ours.is_empty());
        assert_eq!(board.is_check(), position.is_check());
    }
}

#[test]
fn of_all_bit_patterns_only_the_legal_moves_pass_as_legal() {
    for (position, board) in random_positions(60) {
        let patterns = (1..7 << 13).step_by(2).filter_map(Move::from_bits);
        let passed: Vec<_> = patterns.filter(|&m| board.is_legal(m)).collect();
        let legal = board.legal_moves();
        assert_eq!(passed.len(), legal.len(), "{position:?}");
        assert!(passed.iter().all(|m| legal.contains(m)));
    }
}

#[test]
fn keys_are_equal_exactly_when_positions_are() {
    let (mut by_ours, mut by_theirs) = (HashMap::new(), HashMap::new());
    for (position, board) in random_positions(2000) {
        let ours = board.key().0;
        let Zobrist64(theirs) = position.zobrist_hash(EnPassantMode::Legal);
        assert_eq!(*by_ours.entry(ours).or_insert(theirs), theirs);
        assert_eq!(*by_theirs.entry(theirs).or_insert(ours), ours);
    }
}

#[test]
fn the_quick_exchange_test_agrees_with_the_full_count() {
    for (position, board) in random_positions(500) {
        for m in board.legal_moves() {
            let outcome = board.exchange(m);
            assert!(board.exchange_reaches(m, outcome), "{position:?} {m:?}");
            assert!(
                !board.exchange_reaches(m, outcome + 1),
                "{position:?} {m:?}"
            );
        }
    }
}
