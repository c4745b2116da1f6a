//! Mate in so many moves. Every move that forces it in time is right.

use shakmaty::{Chess, Move, Position};

use super::{Exercise, RightMove, WrongMove, exercise::own_moves};
use crate::chess::{after, after_all};
use crate::study::course::analysis::{longest_defence, mating_move};
use crate::study::course::message::{Message, Reply, TacticNote};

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
            None => Err(WrongMove::new(Message::Tactic(TacticNote::Stalemate(
                next.turn(),
            )))),
            Some(reply) if mating_move(&after(&next, reply), left).is_some() => Ok(RightMove {
                reply: Some(reply),
                ..RightMove::default()
            }),
            Some(_) if left == 0 && !next.is_check() => {
                let (moved, opponent) = (tried.promotion().unwrap_or(tried.role()), next.turn());
                let note = TacticNote::NoCheck { moved, opponent };
                Err(WrongMove::new(Message::Tactic(note)))
            }
            Some(defence) => {
                let reply = Reply(next.turn(), defence);
                let note = match left {
                    0 => TacticNote::CheckAnswered(reply),
                    _ => TacticNote::NoMateInTime { reply, left },
                };
                Err(WrongMove::refuted(Message::Tactic(note), [defence]))
            }
        }
    }

    fn best(&self, played: &[Move]) -> Option<Move> {
        mating_move(&after_all(&self.start, played), self.moves)
    }
}
