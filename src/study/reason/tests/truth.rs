//! Holds what a reason says of material to the board.

use shakmaty::{Chess, Color, Move, Position, Role};

use super::*;
use crate::{
    chess::{after, parse_fen, piece_value, role_name, to_fen},
    language::tr,
    study::{MoveEval, PositionEval},
};

/// In pawns, for one side.
fn material(position: &Chess, side: Color) -> i32 {
    let pieces = position.board().iter();
    pieces
        .map(|(_, piece)| piece_value(piece.role) * if piece.color == side { 1 } else { -1 })
        .sum()
}

/// What a phrase such as `a rook for two pawns` comes to, in pawns.
fn value_of(phrase: &str) -> Option<i32> {
    let (mut value, mut sign, mut count) = (0, 1, 1);
    for word in phrase.split(' ') {
        let is_named = |&role: &Role| word.starts_with(role_name(role));
        match word {
            "material" => return None,
            "exchange" => value = 2,
            "for" => sign = -1,
            _ => match Role::ALL.into_iter().find(is_named) {
                Some(role) => value += sign * count * piece_value(role),
                None => {
                    count = (2..10)
                        .find(|&it| tr!("number-in-words", count = it) == word)
                        .unwrap_or(1)
                }
            },
        }
    }
    Some(value)
}

/// Each side takes the most that it can, or else makes its first legal move.
fn greedy_line(start: &Chess) -> Vec<Move> {
    let mut position = start.clone();
    let next = || {
        let moves = position.legal_moves().into_iter().rev();
        let chosen = moves.max_by_key(|legal| legal.capture())?;
        position.play_unchecked(chosen);
        Some(chosen)
    };
    std::iter::from_fn(next).take(8).collect()
}

/// The loss that a reason states and the replies that it names, if it gives both.
fn stated_loss(reason: &str) -> Option<(i32, &str)> {
    let rest = reason.strip_prefix("Loses ")?.strip_suffix('.')?;
    let (phrase, replies) = (rest.split_once(", since ")).or(rest.split_once(" after "))?;
    Some((value_of(phrase)?, replies.trim_end_matches(" takes back")))
}

#[test]
fn a_stated_loss_is_what_the_named_moves_lose() {
    let mut checked = 0;
    for fen in [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w",
        "1r3rk1/p4ppp/1q2pn2/3p4/3P4/1Q2PN2/PP3PPP/R4RK1 w",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ",
    ] {
        let start = parse_fen(fen).unwrap();
        for from in start.legal_moves().into_iter().map(|it| after(&start, it)) {
            for played in from.capture_moves() {
                let to = after(&from, played);
                let before = PositionEval {
                    score: cp(0),
                    line: Vec::new(),
                };
                let after = PositionEval {
                    score: cp(300),
                    line: greedy_line(&to),
                };
                let reason = why_bad(&MoveEval {
                    from: &from,
                    played,
                    to: &to,
                    before: &before,
                    after: &after,
                })
                .to_string();
                let Some((stated, replies)) = stated_loss(&reason) else {
                    continue;
                };
                let (game, end) = Game::of(&to_fen(&to), replies);
                let lost = material(&from, from.turn()) - material(game.position(end), from.turn());
                assert_eq!(stated, lost, "{played} in {fen}: {reason}");
                checked += 1;
            }
        }
    }
    assert!(checked > 40, "{checked}");
}
