//! The material that changes hands along a line of play.

use shakmaty::{ByRole, Chess, Move, Position, Role};

use crate::{
    chess::role_name,
    study::facts::{takes_for_profit, worth},
};

/// What an engine's line says beyond this many plies is too far off to give as a reason.
const HORIZON: usize = 8;

/// How many more of each piece the side that starts a line has, against the other, at its end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Spoils(ByRole<i32>);

impl Spoils {
    /// The line is followed to its last position within the horizon that is not in the middle of
    /// an exchange.
    pub fn along(start: &Chess, line: impl IntoIterator<Item = Move>) -> Self {
        let (mut position, mut running, mut settled) =
            (start.clone(), Self::default(), Self::default());
        let mut line = line.into_iter().peekable();
        for ply in 0.. {
            let Some(played) = line.next() else { break };
            running.count(
                played,
                if position.turn() == start.turn() {
                    1
                } else {
                    -1
                },
            );
            position.play_unchecked(played);
            let goes_on = match line.peek() {
                Some(next) => next.is_capture() || next.is_promotion() || position.is_check(),
                None => (position.capture_moves().into_iter()).any(|capture| {
                    capture.to() == played.to() && takes_for_profit(&position, capture)
                }),
            };
            if !goes_on {
                settled = running;
                if ply + 1 >= HORIZON {
                    break;
                }
            }
        }
        settled
    }

    fn count(&mut self, played: Move, sign: i32) {
        if let Some(taken) = played.capture() {
            *self.0.get_mut(taken) += sign;
        }
        if let Some(made) = played.promotion() {
            *self.0.get_mut(made) += sign;
            self.0.pawn -= sign;
        }
    }

    /// In pawns.
    pub fn gain(self) -> i32 {
        Role::ALL
            .into_iter()
            .map(|role| worth(role) * self.0.get(role))
            .sum()
    }

    pub fn reversed(self) -> Self {
        Self(self.0.map(|count| -count))
    }

    /// `a knight`, `the exchange`, `a queen for a rook`; `material` where that would be a list.
    pub fn words(self) -> String {
        let mut net = self.0;
        // A bishop for a knight is an even trade.
        if net.knight * net.bishop < 0 {
            let even = net.knight.abs().min(net.bishop.abs()) * net.knight.signum();
            (net.knight, net.bishop) = (net.knight - even, net.bishop + even);
        }
        let side = |sign: i32| -> Vec<_> {
            let counts = Role::ALL
                .into_iter()
                .rev()
                .map(|role| (role, sign * net.get(role)));
            counts.filter(|&(_, count)| count > 0).collect()
        };
        match (&side(1)[..], &side(-1)[..]) {
            ([(Role::Rook, 1)], [(Role::Knight | Role::Bishop, 1)]) => "the exchange".into(),
            (&[won], []) => some(won),
            (&[won, more], []) => format!("{} and {}", some(won), some(more)),
            (&[won], &[given]) => format!("{} for {}", some(won), some(given)),
            _ => "material".into(),
        }
    }
}

fn some((role, count): (Role, i32)) -> String {
    match count {
        1 => format!("a {}", role_name(role)),
        _ => format!("{} {}s", super::in_words(count), role_name(role)),
    }
}
