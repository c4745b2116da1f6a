//! Mate in so many moves. Every move that forces it in time is right.

use shakmaty::{Chess, Move, Position, Role};

use super::{Exercise, RightMove, WrongMove, exercise::own_moves};
use crate::chess::{after, after_all, role_name, side_name};
use crate::study::course::analysis::{longest_defence, mating_move};
use crate::study::course::words::{count_of_moves, reply_in_words, stalemate};

#[derive(Debug)]
pub struct Mate {
    pub start: Chess,
    pub moves: usize,
}

impl Exercise for Mate {
    fn judge(&self, played: &[Move], tried: Move) -> Result<RightMove, WrongMove> {
        let next = after(&after_all(&self.start, played), tried);
        let left = self.moves.saturating_sub(own_moves(played) + 1);
        match longest_defence(&next, left) {
            None if next.is_check() => Ok(RightMove::FINAL),
            None => Err(WrongMove::new(stalemate(&next))),
            Some(reply) if mating_move(&after(&next, reply), left).is_some() => Ok(RightMove {
                reply: Some(reply),
                ..RightMove::default()
            }),
            Some(reply) if left == 0 => Err(why_no_mate(&next, tried, reply)),
            Some(reply) => {
                let (answer, left) = (reply_in_words(&next, reply), count_of_moves(left));
                let why = format!("{answer}, and then you cannot force mate in the {left} left.");
                Err(WrongMove::refuted(why, [reply]))
            }
        }
    }

    fn best(&self, played: &[Move]) -> Option<Move> {
        mating_move(&after_all(&self.start, played), self.moves)
    }
}

fn why_no_mate(position: &Chess, tried: Move, reply: Move) -> WrongMove {
    let side = side_name(position.turn());
    if !position.is_check() {
        let piece = role_name(tried.promotion().unwrap_or(tried.role()));
        return WrongMove::new(format!(
            "Mate must be a check, and after this {piece} move nothing attacks {side}'s king."
        ));
    }
    let way_out = match reply.role() {
        _ if reply.is_capture() => reply_in_words(position, reply),
        Role::King => format!("{side}'s king escapes to {}", reply.to()),
        role => format!("{side}'s {} blocks on {}", role_name(role), reply.to()),
    };
    WrongMove::refuted(format!("Check, but not mate: {way_out}."), [reply])
}
