//! Tasks in which the learner clicks on squares.

use shakmaty::{Bitboard, Square};

#[derive(Debug)]
pub struct Clicks {
    pub wanted: Vec<Square>,
    pub order: Order,
    /// Why certain squares are wrong.
    pub mistakes: Vec<(Bitboard, String)>,
}

#[derive(Debug)]
pub enum Order {
    /// The task names one square after another.
    Named,
    /// The task describes them all. The sentence tells why any other `{square}` is wrong.
    Any { otherwise: String },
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

    pub fn why_not(&self, clicked: Square, found: Bitboard) -> String {
        let scripted = self
            .mistakes
            .iter()
            .find(|(squares, _)| squares.contains(clicked));
        match (scripted, &self.order) {
            (Some((_, why)), _) | (None, Order::Any { otherwise: why }) => {
                why.replace("{square}", &clicked.to_string())
            }
            (None, Order::Named) => {
                let wanted = self.open(found).first().unwrap_or(clicked);
                let (file, rank) = wanted.coords();
                format!(
                    "That is {clicked}. For {wanted}, find where file {file} meets rank {rank}."
                )
            }
        }
    }
}
