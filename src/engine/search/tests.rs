//! What the search finds, seen through the [`Analyst`].

use shakmaty::{Chess, Color, Position, Role};

use super::*;
use crate::engine::testing::{START, game, play_out, position, san};
use crate::engine::{Advantage, Analyst, Score};

const NODES: u64 = 60_000;

fn lines(request: &Request, nodes: u64, lines: usize) -> Vec<Variation> {
    Analyst::new().analyse(request, nodes, lines, &StopSignal::default())
}

fn best(request: &Request) -> Variation {
    lines(request, NODES, 1).remove(0)
}

fn plays(request: &Request, text: &str) -> bool {
    best(request).moves[0] == san(request.position(), text)
}

/// Panics if a move is illegal.
fn end_of(request: &Request, variation: &Variation) -> Chess {
    let start = request.position().clone();
    variation
        .moves
        .iter()
        .fold(start, |position, &m| position.play(m).unwrap())
}

/// Who wins when the search plays both sides.
fn winner(fen: &str, nodes: u64) -> Option<Color> {
    let mut analyst = Analyst::new();
    play_out(fen, |request| {
        analyst.analyse(request, nodes, 1, &StopSignal::default())[0].moves[0]
    })
}

#[test]
fn a_mate_comes_with_its_distance_and_all_its_moves() {
    for (request, moves) in [
        (game("6k1/5ppp/8/8/8/8/8/R3K3", ""), 1),
        (game("kbK5/pp6/1P6/8/8/8/8/R7", ""), 2),
        (game("r5k1/6pp/8/6N1/8/8/8/1Q5K", "Qb3+ Kh8 Nf7+ Kg8"), 3),
        (
            game("r5k1/6pp/8/6N1/8/8/8/1Q5K", "Qb3+ Kh8 Nf7+ Kg8 Nh6+"),
            -2,
        ),
    ] {
        let variation = best(&request);
        assert_eq!(variation.score.kind(), Advantage::Mate(moves));
        assert_eq!(
            Some(variation.moves.len() as i32),
            variation.score.plies_to_mate()
        );
        assert!(end_of(&request, &variation).is_checkmate());
    }
}

#[test]
fn follows_a_sacrifice_through_a_run_of_checks() {
    let request = game(
        "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ",
        "",
    );
    assert_eq!(lines(&request, 500_000, 1)[0].score, Score::mate_in(7));
}

#[test]
fn wins_material_by_a_fork_and_leaves_a_defended_pawn() {
    assert!(plays(&game("r3k3/7p/8/3N4/8/8/7P/4K3", ""), "Nc7+"));
    assert!(!plays(&game("6k1/2p5/3p4/8/3Q4/8/8/7K", ""), "Qxd6"));
}

#[test]
fn avoids_stalemate_even_by_promoting_to_a_rook() {
    assert!(!plays(&game("k7/2n5/8/8/8/8/7P/2Q4K", ""), "Qxc7"));
    assert!(plays(&game("8/k1P5/2K5/8/8/8/8/8", ""), "c8=R"));
}

#[test]
fn saves_a_lost_game_by_perpetual_check() {
    let request = game("6k1/6p1/8/7Q/8/7K/rq6/r7 w", "");
    assert!(plays(&request, "Qe8+"));
    assert_eq!(best(&request).score, Score::DRAW);
}

#[test]
fn claims_a_third_repetition_when_lost() {
    let request = game(
        "1n2k3/8/8/8/8/8/PPP5/QR2K1N1",
        "Nf3 Nd7 Ng1 Nb8 Nf3 Nd7 Ng1",
    );
    assert!(plays(&request, "Nb8"));
    assert_eq!(best(&request).score, Score::DRAW);
}

#[test]
fn moves_a_pawn_before_the_fifty_moves_run_out() {
    let request = game("8/8/8/3k4/8/8/7P/K6R w - - 99 90", "");
    assert_eq!(best(&request).moves[0].role(), Role::Pawn);
}

#[test]
fn several_lines_are_distinct_legal_and_best_first() {
    let request = game(START, "e4 e5 Nf3 Qh4");
    let found = lines(&request, NODES, 4);
    assert_eq!(found.len(), 4);
    assert_eq!(found[0].moves[0], san(request.position(), "Nxh4"));
    assert!(found.is_sorted_by_key(|variation| -variation.score));
    for (index, variation) in found.iter().enumerate() {
        assert!(
            found[..index]
                .iter()
                .all(|other| other.moves[0] != variation.moves[0])
        );
        assert!(variation.moves.len() >= 4);
        end_of(&request, variation);
    }
    assert_eq!(found, lines(&request, NODES, 4));
}

#[test]
fn there_is_a_line_for_any_budget_unless_the_game_is_over() {
    assert_eq!(lines(&game(START, ""), 0, 0).len(), 1);
    assert_eq!(lines(&game(START, ""), 1, usize::MAX).len(), 20);
    assert_eq!(lines(&game(START, "f3 e5 g4 Qh4#"), NODES, 1), []);
}

#[test]
fn a_stopped_search_of_a_wild_position_still_has_a_line() {
    let (request, stop) = (
        game("qqqqkqqq/1q4q1/8/8/8/8/1Q4Q1/QQQQKQQQ", ""),
        StopSignal::default(),
    );
    stop.raise();
    let found = Analyst::new().analyse(&request, u64::MAX, 3, &stop);
    assert_eq!(found.len(), 3);
    end_of(&request, &found[0]);
}

#[test]
fn the_deepest_search_fits_a_small_stack() {
    let search = || {
        // White wins by a long walk, which no repetition cuts short.
        let request = game("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w", "");
        let task = Task::impartial(
            &request,
            1,
            Limits {
                nodes: 1_000_000,
                ..Limits::NONE
            },
        );
        Searcher::new(Table::new(4), 1).search(&request, &task, &StopSignal::default(), &mut |_| {})
    };
    let small = std::thread::Builder::new().stack_size(512 << 10);
    assert!(small.spawn(search).unwrap().join().unwrap().deepest_ply > 30);
}

#[test]
fn several_threads_agree_on_a_mate() {
    let request = game("r5k1/6pp/8/6N1/8/8/8/1Q5K", "Qb3+ Kh8 Nf7+ Kg8");
    let task = Task::impartial(
        &request,
        1,
        Limits {
            depth: 16,
            ..Limits::NONE
        },
    );
    let findings = Searcher::new(Table::new(1), 3).search(
        &request,
        &task,
        &StopSignal::default(),
        &mut |_| {},
    );
    assert_eq!(findings.variations[0].score, Score::mate_in(3));
}

#[test]
fn mates_a_bare_king_within_the_fifty_moves() {
    for fen in [
        "8/8/8/3k4/8/8/8/K6Q b",
        "8/8/8/3k4/8/8/8/K6R w",
        "8/8/8/3k4/8/8/8/K4BB1 w",
        "8/8/8/3k4/8/8/8/K4BN1 w",
        "7k/8/8/8/8/8/8/KB5N w",
    ] {
        assert_eq!(winner(fen, NODES), Some(Color::White), "{fen}");
    }
}

/// The classic pawn endings, each with its winner and the moves that keep the result.
const ENDINGS: [(&str, Option<Color>, &str); 5] = [
    ("8/8/8/8/P7/5k2/8/7K b", None, "Ke4"),
    ("8/4k3/8/1p5p/1P5P/8/4K3/8 w", Some(Color::White), "Ke3"),
    ("8/8/p7/1p1k4/8/3K4/1P6/8 w", None, "b4"),
    (
        "8/1k6/8/pPK5/P7/8/8/8 b",
        Some(Color::White),
        "Ka7 Ka8 Kb8 Kc7 Kc8",
    ),
    (
        "8/1k6/8/pPK5/P7/8/8/8 w",
        Some(Color::White),
        "Kd5 Kd6 Kd4 Kc4",
    ),
];

#[test]
fn plays_the_classic_pawn_endings_rightly_for_both_sides() {
    for (fen, result, keeping) in ENDINGS {
        let first = lines(&game(fen, ""), 200_000, 1)[0].moves[0];
        assert!(
            keeping
                .split(' ')
                .any(|text| san(&position(fen), text) == first),
            "{fen}: {first}"
        );
        assert_eq!(winner(fen, 100_000), result, "{fen}");
    }
}

#[test]
fn punishes_the_natural_mistakes_in_those_endings() {
    for fen in ["8/8/8/8/P4k2/8/8/7K w", "8/8/p7/1p1k4/8/2K5/1P6/8 b"] {
        assert_eq!(winner(fen, 100_000), Some(position(fen).turn()), "{fen}");
    }
    assert_eq!(winner("8/4k3/8/1p5p/1P5P/8/8/4K3 b", 100_000), None);
}
