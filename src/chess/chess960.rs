//! The starting positions of Chess960, by their standard numbers.

use std::{
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use shakmaty::{CastlingMode, Chess, Color, File, Position, Role, Setup, Square};

const COUNT: u16 = 960;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chess960(u16);

impl Chess960 {
    /// The arrangement of standard chess.
    pub const USUAL: Self = Self(518);
    pub const LAST: Self = Self(COUNT - 1);

    pub fn new(number: u16) -> Option<Self> {
        (number < COUNT).then_some(Self(number))
    }

    pub fn drawn_by(seed: u64) -> Self {
        Self((seed % u64::from(COUNT)) as u16)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// The start that a game of Chess960 is at, if it is at one.
    pub fn of(position: &Chess) -> Option<Self> {
        let role_on = |file| {
            position
                .board()
                .role_at(Square::from_coords(file, Color::White.backrank()))
        };
        let first_rank = File::ALL.map(role_on);
        Self::all()
            .filter(|_| is_chess960(position))
            .find(|start| start.back_rank().map(Some) == first_rank)
            .filter(|start| start.position() == *position)
    }

    pub fn number(self) -> u16 {
        self.0
    }

    pub fn position(self) -> Chess {
        let mut setup = Setup::initial();
        for side in Color::ALL {
            for (file, role) in File::ALL.into_iter().zip(self.back_rank()) {
                let square = Square::from_coords(file, side.backrank());
                setup.board.set_piece_at(square, role.of(side));
            }
        }
        setup.castling_rights = setup.board.rooks();
        // Each of them is legal, as a test shows.
        setup.position(CastlingMode::Chess960).unwrap_or_default()
    }

    /// Scharnagl's numbering: the number's digits, in mixed bases, place the bishops, the queen and
    /// the knights. The king stands between the rooks on the three files that are left.
    fn back_rank(self) -> [Role; 8] {
        let number = usize::from(self.0);
        let mut roles = [Role::Rook; 8];
        roles[number % 4 * 2 + 1] = Role::Bishop;
        roles[number / 4 % 4 * 2] = Role::Bishop;
        let mut pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
        let (left, right) = pairs.nth(number / 96).unwrap_or_default();
        for (role, skipped) in [
            (Role::Queen, number / 16 % 6),
            (Role::Knight, right),
            (Role::Knight, left),
            (Role::King, 1),
        ] {
            let mut free = roles.iter_mut().filter(|role| **role == Role::Rook);
            if let Some(place) = free.nth(skipped) {
                *place = role;
            }
        }
        roles
    }
}

impl FromStr for Chess960 {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (text.trim().parse().ok().and_then(Self::new))
            .ok_or("give a number from 0 to 959, or random")
    }
}

impl Display for Chess960 {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Every position of a game knows by which rules it castles.
pub fn is_chess960(position: &Chess) -> bool {
    position.castles().mode().is_chess960()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{parse_fen, to_fen};

    #[test]
    fn the_numbers_are_the_standard_ones() {
        for (number, rank) in [
            (0, "bbqnnrkr"),
            (1, "bqnbnrkr"),
            (100, "qbbnrnkr"),
            (518, "rnbqkbnr"),
            (959, "rkrnnqbb"),
        ] {
            let fen = to_fen(&Chess960::new(number).unwrap().position());
            assert!(
                fen.starts_with(rank) && fen.ends_with(" w KQkq - 0 1"),
                "{fen}"
            );
        }
        assert_eq!(Chess960::new(960), None);
    }

    #[test]
    fn each_start_has_its_number_and_keeps_its_rights_as_a_bare_fen() {
        for start in Chess960::all() {
            assert_eq!(Chess960::of(&start.position()), Some(start));
            let read = parse_fen(&to_fen(&start.position())).unwrap();
            assert_eq!(read, start.position());
        }
    }
}
