//! Finding moves that the lesson lists.

use shakmaty::{Chess, Move, Position};

use super::{Exercise, RightMove, WrongMove};
use crate::{
    chess::{after, after_all},
    language::MessageId,
    study::course::{
        analysis::{mating_move, winning_capture},
        message::{Message, Reply, TacticNote},
    },
};

#[derive(Debug)]
pub struct Puzzle {
    pub start: Chess,
    /// Every right way through, with the opponent's replies.
    pub lines: Vec<Vec<Move>>,
    /// Why another move is wrong: one sentence for each turn, of which the last serves the rest.
    /// Never empty.
    pub otherwise: Vec<MessageId>,
    /// Whether it is about good play, so that a blunder is named as one, rather than about a rule.
    pub punishes_blunders: bool,
}

impl Puzzle {
    /// What follows `played` in the first line that begins so.
    fn rest(&self, played: &[Move]) -> Option<&[Move]> {
        self.lines.iter().find_map(|line| line.strip_prefix(played))
    }

    fn fault(&self, played: &[Move], tried: Move) -> WrongMove {
        let position = after_all(&self.start, played);
        let blunder = self.punishes_blunders.then(|| blunder(&position, tried));
        blunder.flatten().unwrap_or_else(|| {
            let turn = (played.len() / 2).min(self.otherwise.len() - 1);
            WrongMove::new(Message::about_move(&self.otherwise[turn], tried))
        })
    }
}

impl Exercise for Puzzle {
    fn judge(&self, played: &[Move], tried: Move) -> Result<RightMove, WrongMove> {
        let rest = self.rest(&[played, &[tried]].concat());
        let rest = rest.ok_or_else(|| self.fault(played, tried))?;
        Ok(RightMove {
            reply: rest.first().copied(),
            is_final: rest.len() <= 1,
            remark: None,
        })
    }

    fn best(&self, played: &[Move]) -> Option<Move> {
        self.rest(played)?.first().copied()
    }
}

/// Stalemate, mate in reply, or material given away.
fn blunder(position: &Chess, tried: Move) -> Option<WrongMove> {
    let next = after(position, tried);
    if next.is_stalemate() {
        return Some(WrongMove::new(Message::Tactic(TacticNote::Stalemate(
            next.turn(),
        ))));
    }
    let (note, reply) = match mating_move(&next, 1) {
        Some(mate) => (TacticNote::AllowsMate(Reply(next.turn(), mate)), mate),
        None => {
            let capture = winning_capture(position, tried)?;
            (
                TacticNote::LosesMaterial(Reply(next.turn(), capture)),
                capture,
            )
        }
    };
    Some(WrongMove::refuted(Message::Tactic(note), [reply]))
}
