//! Tasks in which the learner clicks on squares.

use shakmaty::{Bitboard, Square};

use crate::{
    language::MessageId,
    study::course::message::{ClickNote, Message},
};

#[derive(Debug)]
pub struct Clicks {
    pub wanted: Vec<Square>,
    pub order: Order,
    /// Why certain squares are wrong.
    pub mistakes: Vec<(Bitboard, MessageId)>,
}

#[derive(Debug)]
pub enum Order {
    /// The task names one square after another.
    Named,
    /// The task describes them all. The sentence tells why any other `$square` is wrong.
    Any { otherwise: MessageId },
}

impl Clicks {
    /// The squares that are right now, given those that have been found.
    pub fn open(&self, found: Bitboard) -> Bitboard {
        let left = self
            .wanted
            .iter()
            .copied()
            .filter(|&square| !found.contains(square));
        match self.order {
            Order::Named => left.take(1).collect(),
            Order::Any { .. } => left.collect(),
        }
    }

    pub fn why_not(&self, clicked: Square, found: Bitboard) -> Message {
        let scripted = self
            .mistakes
            .iter()
            .find(|(squares, _)| squares.contains(clicked));
        match (scripted, &self.order) {
            (Some((_, why)), _) | (None, Order::Any { otherwise: why }) => {
                Message::about_square(why, clicked)
            }
            (None, Order::Named) => {
                let wanted = self.open(found).first().unwrap_or(clicked);
                Message::Click(ClickNote::Missed { clicked, wanted })
            }
        }
    }
}
