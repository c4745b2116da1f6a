//! What is wrong with a move.

use shakmaty::Position;

use super::{in_words, mates_in, san, spoils::Spoils};
use crate::{
    chess::{landing_square, role_name, side_name, taken_square},
    study::{
        Assessment, WinChance,
        facts::{fork, named, takes_for_profit, worth},
    },
};

/// A sentence with no subject.
pub fn why_bad(it: &Assessment) -> String {
    let why = about_mate(it).or_else(|| about_material(it));
    why.unwrap_or_else(|| about_standing(it)) + "."
}

fn about_mate(it: &Assessment) -> Option<String> {
    if it.to.is_stalemate() {
        return Some("Gives stalemate, which is a draw".into());
    }
    let (verb, position, appraisal) = match mates_in(it.after.score) {
        Some(_) => ("Allows", it.to, it.after),
        None => ("Misses", it.from, it.before),
    };
    let (moves, first) = (mates_in(appraisal.score)?, san(position, appraisal.best()?));
    let how = if moves == 1 { "by" } else { "beginning with" };
    Some(format!("{verb} mate in {}, {how} {first}", in_words(moves)))
}

/// Whichever is more: what the move loses, or what the best one would have won.
fn about_material(it: &Assessment) -> Option<String> {
    let line = [it.played].into_iter().chain(it.after.line.iter().copied());
    let got = Spoils::along(it.from, line);
    let missed = Spoils::along(it.from, it.before.line.iter().copied());
    if got.gain() >= missed.gain() {
        None
    } else if -got.gain() >= missed.gain() {
        about_loss(it, got.reversed())
    } else {
        let best = san(it.from, it.before.best()?);
        Some(format!("Misses {best}, which wins {}", missed.words()))
    }
}

fn about_loss(it: &Assessment, lost: Spoils) -> Option<String> {
    let (reply, board) = (it.after.best()?, it.to.board());
    let victim = taken_square(reply)
        .zip(reply.capture())
        .filter(|&(_, role)| {
            // It must be most of the loss, and not a pawn on the way to something larger.
            takes_for_profit(it.to, reply) && 2 * worth(role) > lost.gain()
        });
    let (reply_san, spoils) = (san(it.to, reply), lost.words());
    Some(match (victim, fork(it.to, reply)) {
        (Some((square, _)), _) if square == landing_square(it.played) && it.played.is_capture() => {
            format!("Loses {spoils}, since {reply_san} takes back")
        }
        (Some((square, role)), _) if square == landing_square(it.played) => {
            format!(
                "Puts the {} on {square}, where it can be taken",
                role_name(role)
            )
        }
        (Some((square, _)), _) => format!("Leaves {} to be taken", named(board, square)),
        (None, Some(both)) => format!("Allows {reply_san}, which forks {both}"),
        (None, None) => format!("Allows {reply_san}, which wins {spoils}"),
    })
}

fn about_standing(it: &Assessment) -> String {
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
