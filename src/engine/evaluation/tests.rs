use shakmaty::{CastlingMode, Chess, EnPassantMode, FromSetup, Position, Setup, Square};

use super::*;
use crate::engine::Advantage;
use crate::engine::testing::{START, position};

fn centipawns(position: &Chess) -> i32 {
    match Evaluator::new().evaluate(&Board::new(position)).kind() {
        Advantage::Centipawns(value) => value,
        mate => panic!("{mate:?} without a search"),
    }
}

fn worth(fen: &str) -> i32 {
    centipawns(&position(fen))
}

#[test]
fn both_colours_are_judged_alike() {
    for fen in crate::engine::bench::POSITIONS {
        let mirrored = position(fen).to_setup(EnPassantMode::Legal).into_mirrored();
        let mirrored = Chess::from_setup(mirrored, CastlingMode::Standard).unwrap();
        assert_eq!(worth(fen), centipawns(&mirrored), "{fen}");
    }
}

#[test]
fn the_scale_is_the_conventional_one() {
    let level = worth(START);
    assert!((0..60).contains(&level), "{level}");
    let pawn = worth("rnbqkbnr/pp1ppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq") - level;
    assert!((50..150).contains(&pawn), "{pawn}");
    let knight = worth("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq") - level;
    assert!((270..430).contains(&knight), "{knight}");
}

#[test]
fn material_that_cannot_win_is_a_draw() {
    for fen in [
        "8/8/3k4/8/8/2NN4/8/4K3 w",
        "8/8/3k4/8/8/3B1B2/8/4K3 w",
        "7k/8/8/7P/8/3B4/8/4K3 w",
        "k7/8/8/P7/P7/8/8/4K3 w",
        "k7/2Q5/1K6/8/8/8/8/8 b",
    ] {
        assert_eq!(worth(fen), 0, "{fen}");
    }
    assert!(worth("8/8/3kb3/8/8/2R5/8/4K3 w") < 80);
    assert!(worth("7k/8/8/7P/8/4B3/8/4K3 w") > 300);
}

#[test]
fn the_opposition_decides_king_and_pawn() {
    assert_eq!(worth("8/4k3/8/4K3/4P3/8/8/8 w"), 0);
    assert!(worth("8/4k3/8/4K3/4P3/8/8/8 b") <= -500);
    assert_eq!(worth("8/8/8/3p4/3k4/8/3K4/8 b"), 0);
    assert!(worth("8/8/8/3p4/3k4/8/3K4/8 w") <= -500);
}

fn king_and_pawn_positions() -> impl Iterator<Item = Chess> {
    let kings = || {
        Square::ALL
            .into_iter()
            .flat_map(|white| Square::ALL.map(|black| (white, black)))
    };
    (!Bitboard::BACKRANKS).into_iter().flat_map(move |pawn| {
        kings().flat_map(move |(white, black)| {
            Color::ALL.into_iter().filter_map(move |turn| {
                let mut setup = Setup {
                    turn,
                    ..Setup::empty()
                };
                setup.board.set_piece_at(white, Color::White.king());
                setup.board.set_piece_at(black, Color::Black.king());
                setup.board.set_piece_at(pawn, Color::White.pawn());
                Chess::from_setup(setup, CastlingMode::Standard).ok()
            })
        })
    })
}

/// A rook or queen wins unless Black takes it at once or is stalemated.
fn white_wins(position: &Chess) -> bool {
    if position.board().pawns().any() {
        return known_score(&Board::new(position), true) != Some(Score::DRAW);
    }
    let is_taken = position.legal_moves().iter().any(|m| m.is_capture());
    position.board().rooks_and_queens().any() && !is_taken && !position.is_stalemate()
}

#[test]
fn every_king_and_pawn_verdict_follows_from_those_after_each_move() {
    for position in king_and_pawn_positions() {
        let moves = position.legal_moves();
        let mut results = moves
            .iter()
            .map(|&m| white_wins(&position.clone().play(m).unwrap()));
        let expected = match position.turn() {
            Color::White => results.any(|wins| wins),
            Color::Black => !moves.is_empty() && results.all(|wins| wins),
        };
        assert_eq!(white_wins(&position), expected, "{position:?}");
    }
}
