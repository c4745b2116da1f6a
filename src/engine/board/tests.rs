//! Holds the board to shakmaty's rules, over random games from awkward positions.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, zobrist::Zobrist64};

use super::*;
use crate::chess::Chess960;
use crate::engine::testing::{START, position};

const STARTS: [&str; 9] = [
    START,
    "r3k2r/1pp2ppp/8/2Bb4/2bB4/8/PPP2PP1/R3K2R w KQkq",
    "8/2p1p1p1/8/KP1P1P1r/R1p1p1pk/8/1P1P1P2/8 w",
    "r3k2r/1P4P1/2n2q2/8/8/2N2Q2/1p4p1/R3K2R b KQkq",
    "1b2k3/2pppp2/8/1q1PP1K1/3pp3/8/2PPPP2/4R2B w",
    "rk5r/8/8/8/8/8/8/RK5R w AHah",
    "1r4kr/2q5/8/8/8/8/2Q5/1R4KR w BHbh",
    "3rkr2/1p4p1/8/8/8/8/1P4P1/qR3KR1 w BGdf",
    "Q1rk2r1/8/8/8/8/8/8/2RK2Rq b CGcg",
];

/// Each position of many random games, with the board that was played to it.
fn random_positions(games: usize) -> Vec<(Chess, Board)> {
    let starts = STARTS.iter().cycle().take(games).copied().map(position);
    positions_from(starts, 60)
}

fn positions_from(starts: impl Iterator<Item = Chess>, plies: usize) -> Vec<(Chess, Board)> {
    let mut random = SmallRng::seed_from_u64(1);
    let mut visited = Vec::new();
    for mut position in starts {
        let mut board = Board::new(&position);
        for _ in 0..plies {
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
    assert_agree(random_positions(2000));
}

#[test]
fn they_are_from_every_start_of_chess960_too() {
    let starts = || Chess960::all().map(Chess960::position);
    assert_agree(positions_from(starts(), 60));
    // With only kings and rooks left on the back ranks, most games castle or are kept from it.
    let cleared = starts().map(|start| {
        let mut setup = start.to_setup(EnPassantMode::Legal);
        let others = setup.board.occupied() & !(setup.board.kings() | setup.board.rooks());
        let pawns =
            setup.board.pawns() & (setup.board.rooks().shift(8) | setup.board.rooks().shift(-8));
        (others & !pawns).for_each(|square| setup.board.discard_piece_at(square));
        setup.position(CastlingMode::Chess960).unwrap()
    });
    let positions = positions_from(cleared, 12);
    let may_castle = |(_, board): &&(Chess, Board)| board.castling_targets().any();
    assert!(positions.iter().filter(may_castle).count() > 2 * 960);
    assert_agree(positions);
}

fn assert_agree(positions: Vec<(Chess, Board)>) {
    for (position, board) in positions {
        for m in position.legal_moves().into_iter().filter(|m| m.is_castle()) {
            let castled = Board::new(&position.clone().play(m).unwrap());
            assert_eq!(board.after(Move::packed(m)), castled);
        }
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
        let patterns = (1..=u16::MAX).step_by(2).filter_map(Move::from_bits);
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
