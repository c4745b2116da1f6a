//! What is wrong with a move.

use shakmaty::{Chess, Move, Position, san::SanPlus};

use super::{
    in_words,
    material::{MaterialChange, changes_material},
    san,
};
use crate::{
    chess::{landing_square, piece_value, role_name, side_name, taken_square},
    study::{
        MoveEval, WinChance,
        facts::{fork, named, takes_for_profit},
    },
};

/// A sentence with no subject. It never names the best move, which is shown beside it or is the
/// player's to find.
pub fn why_bad(it: &MoveEval) -> String {
    let why = about_mate(it).or_else(|| about_material(it));
    why.unwrap_or_else(|| about_standing(it)) + "."
}

fn about_mate(it: &MoveEval) -> Option<String> {
    if it.to.is_stalemate() {
        return Some("Gives stalemate, which is a draw".into());
    }
    let Some(moves) = it.after.mate_in() else {
        let moves = it.before.mate_in()?;
        return Some(format!("Misses mate in {}", in_words(moves)));
    };
    let reply = san(it.to, it.after.best()?);
    Some(match moves {
        1 => format!("Allows mate in one, by {reply}"),
        _ => format!("Allows mate in {}, beginning with {reply}", in_words(moves)),
    })
}

/// Whichever is more: what the move loses, or what the best one would have won.
fn about_material(it: &MoveEval) -> Option<String> {
    let line = [&[it.played], &it.after.line[..]].concat();
    let got = MaterialChange::along(it.from, &line);
    let missed = MaterialChange::along(it.from, &it.before.line);
    if got.gain() >= missed.gain() {
        None
    } else if -got.gain() >= missed.gain() {
        about_loss(it, &line[..got.plies], got.reversed())
    } else {
        Some(format!("Misses a chance to win {}", missed.words()))
    }
}

/// `line` starts with the move, and ends when the loss is complete.
fn about_loss(it: &MoveEval, line: &[Move], lost: MaterialChange) -> Option<String> {
    let (&reply, material) = (line.get(1)?, lost.words());
    let reply_san = san(it.to, reply);
    if it.played.is_capture() && reply.to() == it.played.to() {
        // The trade may be even, and the loss come later.
        let trade = MaterialChange::of(&line[..2]).reversed();
        if trade.gain() == lost.gain() && trade.words() == material {
            return Some(format!("Loses {material}, since {reply_san} takes back"));
        }
    } else if let Some(words) = about_hanging_piece(it, reply, lost) {
        return Some(words);
    }
    Some(match fork(it.to, reply) {
        Some(both) => format!("Allows {reply_san}, which forks {both}"),
        // What the move itself took is no part of what the reply wins.
        None if changes_material(it.played) => {
            format!("Loses {material} after {}", written(it.to, &line[1..]))
        }
        None => format!("Allows {reply_san}, which wins {material}"),
    })
}

fn about_hanging_piece(it: &MoveEval, reply: Move, lost: MaterialChange) -> Option<String> {
    let (square, role) = taken_square(reply).zip(reply.capture())?;
    // It must be most of the loss, and not a pawn on the way to something larger.
    let is_the_loss = lost.includes(role) && 2 * piece_value(role) > lost.gain();
    (is_the_loss && takes_for_profit(it.to, reply)).then(|| {
        if square == landing_square(it.played) {
            let piece = role_name(role);
            format!("Puts the {piece} on {square}, where it can be taken")
        } else {
            format!("Leaves {} to be taken", named(it.to.board(), square))
        }
    })
}

fn written(start: &Chess, line: &[Move]) -> String {
    let mut position = start.clone();
    let name = |&legal| SanPlus::from_move_and_play_unchecked(&mut position, legal).to_string();
    line.iter().map(name).collect::<Vec<_>>().join(" ")
}

fn about_standing(it: &MoveEval) -> String {
    let [before, after] =
        [it.before.score, -it.after.score].map(|score| standing(WinChance::of(score)));
    let other = side_name(it.to.turn());
    let change = match before {
        _ if before != after => format!("Turns {before} position into {after} one"),
        "a winning" | "a better" => "Gives up part of the advantage".into(),
        _ => format!("Makes things easier for {other}"),
    };
    match it.after.best() {
        Some(reply) => format!("{change}: {other} can answer {}", san(it.to, reply)),
        None => change,
    }
}

fn standing(chance: WinChance) -> &'static str {
    match chance.percent() {
        73.0.. => "a winning",
        56.0.. => "a better",
        44.0.. => "a level",
        27.0.. => "a worse",
        _ => "a lost",
    }
}
