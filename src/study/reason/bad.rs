//! What is wrong with a move.

use shakmaty::{Chess, Color, Move, Position, san::SanPlus};

use super::material::{Material, MaterialChange, changes_material};
use crate::{
    chess::{PieceAt, landing_square, piece_value},
    study::{
        MoveEval, WinChance,
        facts::{fork, takes_for_profit, victim},
    },
};

/// It displays as a sentence with no subject: "Leaves the knight on f6 to be taken." It never
/// names the best move, which is shown beside it or is the player's to find.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum WhyBad {
    Stalemates,
    MissesMate {
        moves: i32,
    },
    AllowsMate {
        moves: i32,
        reply: SanPlus,
    },
    MissesMaterial(Material),
    BadTrade {
        lost: Material,
        reply: SanPlus,
    },
    LosesAfter {
        lost: Material,
        line: Vec<SanPlus>,
    },
    AllowsWin {
        lost: Material,
        reply: SanPlus,
    },
    AllowsFork {
        reply: SanPlus,
        targets: [PieceAt; 2],
    },
    PutsEnPrise(PieceAt),
    LeavesEnPrise(PieceAt),
    Worsens {
        change: Decline,
        reply: Option<SanPlus>,
    },
}

/// Of the mover's standing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decline {
    pub(super) before: Standing,
    pub(super) after: Standing,
    pub(super) opponent: Color,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Winning,
    Better,
    Level,
    Worse,
    Lost,
}

/// It displays as a sentence about the move: "Nf6 leaves the pawn on e5 to be taken."
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Criticism {
    pub subject: Subject,
    pub why: WhyBad,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Move(SanPlus),
    /// For a move that has just been named.
    It,
}

pub fn why_bad(it: &MoveEval) -> WhyBad {
    let why = about_mate(it).or_else(|| about_material(it));
    why.unwrap_or_else(|| about_standing(it))
}

fn about_mate(it: &MoveEval) -> Option<WhyBad> {
    if it.to.is_stalemate() {
        return Some(WhyBad::Stalemates);
    }
    match it.after.mate_in() {
        Some(moves) => best_reply(it).map(|reply| WhyBad::AllowsMate { moves, reply }),
        None => (it.before.mate_in()).map(|moves| WhyBad::MissesMate { moves }),
    }
}

/// Whichever is more: what the move loses, or what the best one would have won.
fn about_material(it: &MoveEval) -> Option<WhyBad> {
    let line = [&[it.played], &it.after.line[..]].concat();
    let got = MaterialChange::along(it.from, &line);
    let missed = MaterialChange::along(it.from, &it.before.line);
    if got.gain() >= missed.gain() {
        None
    } else if -got.gain() >= missed.gain() {
        about_loss(it, &line[..got.plies], got.reversed())
    } else {
        Some(WhyBad::MissesMaterial(missed.summary()))
    }
}

/// `line` starts with the move, and ends when the loss is complete.
fn about_loss(it: &MoveEval, line: &[Move], loss: MaterialChange) -> Option<WhyBad> {
    let (&answer, reply, lost) = (line.get(1)?, best_reply(it)?, loss.summary());
    if it.played.is_capture() && answer.to() == it.played.to() {
        // The trade may be even, and the loss come later.
        let trade = MaterialChange::of(&line[..2]).reversed();
        if trade.gain() == loss.gain() && trade.summary() == lost {
            return Some(WhyBad::BadTrade { lost, reply });
        }
    } else if let Some(why) = about_hanging_piece(it, answer, loss) {
        return Some(why);
    }
    Some(match fork(it.to, answer) {
        Some(targets) => WhyBad::AllowsFork { reply, targets },
        // What the move itself took is no part of what the reply wins.
        None if changes_material(it.played) => {
            let line = in_san(it.to, &line[1..]);
            WhyBad::LosesAfter { lost, line }
        }
        None => WhyBad::AllowsWin { lost, reply },
    })
}

fn about_hanging_piece(it: &MoveEval, reply: Move, loss: MaterialChange) -> Option<WhyBad> {
    let piece = victim(reply)?;
    // It must be most of the loss, and not a pawn on the way to something larger.
    let is_the_loss = loss.includes(piece.role) && 2 * piece_value(piece.role) > loss.gain();
    (is_the_loss && takes_for_profit(it.to, reply)).then(|| {
        if piece.square == landing_square(it.played) {
            WhyBad::PutsEnPrise(piece)
        } else {
            WhyBad::LeavesEnPrise(piece)
        }
    })
}

fn best_reply(it: &MoveEval) -> Option<SanPlus> {
    Some(SanPlus::from_move(it.to.clone(), it.after.best()?))
}

fn in_san(start: &Chess, line: &[Move]) -> Vec<SanPlus> {
    let mut position = start.clone();
    let name = |&legal| SanPlus::from_move_and_play_unchecked(&mut position, legal);
    line.iter().map(name).collect()
}

fn about_standing(it: &MoveEval) -> WhyBad {
    let change = Decline {
        before: standing(WinChance::of(it.before.score)),
        after: standing(WinChance::of(-it.after.score)),
        opponent: it.to.turn(),
    };
    let reply = best_reply(it);
    WhyBad::Worsens { change, reply }
}

fn standing(chance: WinChance) -> Standing {
    match chance.percent() {
        73.0.. => Standing::Winning,
        56.0.. => Standing::Better,
        44.0.. => Standing::Level,
        27.0.. => Standing::Worse,
        _ => Standing::Lost,
    }
}
