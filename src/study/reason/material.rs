//! The material that changes hands along a line of play.

use shakmaty::{ByRole, Chess, Move, Position, Role};

use crate::{
    chess::{after, piece_value},
    study::facts::takes_for_profit,
};

/// What an engine's line says beyond this many plies is too far off to give as a reason.
const HORIZON: usize = 8;

/// What is won, as a player would put it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Material {
    One(Pieces),
    Two(Pieces, Pieces),
    Trade {
        won: Pieces,
        given: Pieces,
    },
    /// A rook for a knight or a bishop.
    Exchange,
    /// Too much to list.
    Mixed,
}

/// So many of a kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pieces(pub Role, pub i32);

/// What the side that starts a line has gained, against the other, at its end.
#[derive(Debug, Clone, Copy, Default)]
pub struct MaterialChange {
    /// How many more of each piece it has.
    pieces: ByRole<i32>,
    /// How many of those come from promotions.
    promoted: ByRole<i32>,
    /// How many moves of the line it takes, up to the last one that changes the material.
    pub plies: usize,
}

impl MaterialChange {
    /// The line is followed to its last position within the horizon that is not in the middle of
    /// an exchange.
    pub fn along(start: &Chess, line: &[Move]) -> Self {
        let (mut position, mut running, mut settled) =
            (start.clone(), Self::default(), Self::default());
        for (ply, &played) in line.iter().enumerate() {
            running.count(ply, played);
            position.play_unchecked(played);
            let goes_on = match line.get(ply + 1) {
                // A check may come between a capture and the one that answers it.
                Some(&next) => changes_material(next) || after(&position, next).is_check(),
                None => can_take_back(&position, line),
            };
            if !goes_on && !position.is_check() {
                settled = running;
                if ply + 1 >= HORIZON {
                    break;
                }
            }
        }
        settled
    }

    /// Of all these moves, whatever comes next.
    pub fn of(moves: &[Move]) -> Self {
        let mut material = Self::default();
        for (ply, &played) in moves.iter().enumerate() {
            material.count(ply, played);
        }
        material
    }

    fn count(&mut self, ply: usize, played: Move) {
        let sign = if ply.is_multiple_of(2) { 1 } else { -1 };
        if let Some(taken) = played.capture() {
            *self.pieces.get_mut(taken) += sign;
        }
        if let Some(made) = played.promotion() {
            *self.pieces.get_mut(made) += sign;
            *self.promoted.get_mut(made) += sign;
            self.pieces.pawn -= sign;
        }
        if changes_material(played) {
            self.plies = ply + 1;
        }
    }

    /// Whether such a piece is won, and not just traded.
    pub fn includes(self, role: Role) -> bool {
        *self.net().get(role) > 0
    }

    /// In pawns.
    pub fn gain(self) -> i32 {
        Role::ALL
            .into_iter()
            .map(|role| piece_value(role) * self.pieces.get(role))
            .sum()
    }

    pub fn reversed(self) -> Self {
        Self {
            pieces: self.pieces.map(|count| -count),
            promoted: self.promoted.map(|count| -count),
            ..self
        }
    }

    /// A bishop for a knight is an even trade.
    fn net(self) -> ByRole<i32> {
        let mut net = self.pieces;
        if net.knight * net.bishop < 0 {
            let even = net.knight.abs().min(net.bishop.abs()) * net.knight.signum();
            (net.knight, net.bishop) = (net.knight - even, net.bishop + even);
        }
        net
    }

    pub fn summary(self) -> Material {
        let net = self.net();
        // A new queen is taken from nobody.
        if (Role::ALL.into_iter()).any(|role| self.promoted.get(role) * net.get(role) > 0) {
            return Material::Mixed;
        }
        let side = |sign: i32| -> Vec<_> {
            let counts = Role::ALL
                .into_iter()
                .rev()
                .map(|role| Pieces(role, sign * net.get(role)));
            counts.filter(|&Pieces(_, count)| count > 0).collect()
        };
        match (&side(1)[..], &side(-1)[..]) {
            ([Pieces(Role::Rook, 1)], [Pieces(Role::Knight | Role::Bishop, 1)]) => {
                Material::Exchange
            }
            (&[won], []) => Material::One(won),
            (&[won, more], []) => Material::Two(won, more),
            (&[won], &[given]) => Material::Trade { won, given },
            _ => Material::Mixed,
        }
    }
}

pub fn changes_material(played: Move) -> bool {
    played.is_capture() || played.is_promotion()
}

/// Whether the piece that made the last move of `line`, or its last capture, can be won.
fn can_take_back(end: &Chess, line: &[Move]) -> bool {
    let last = [line.last(), line.iter().rfind(|played| played.is_capture())];
    (end.capture_moves().into_iter()).any(|capture| {
        last.iter()
            .flatten()
            .any(|played| played.to() == capture.to())
            && takes_for_profit(end, capture)
    })
}
