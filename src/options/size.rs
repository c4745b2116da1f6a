//! The size of a window or a picture.

use std::{
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use thiserror::Error;

/// In physical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error(
    "give the size as WIDTHxHEIGHT, such as 1280x720, each from {shortest} to {}",
    Size::LONGEST_SIDE
)]
pub struct BadSize {
    shortest: u32,
}

impl Size {
    /// The largest texture that every graphics adapter supports.
    const LONGEST_SIDE: u32 = 8192;

    /// In a smaller one the panel would leave no room for the board.
    pub fn of_window(text: &str) -> Result<Self, BadSize> {
        Self::parse(text, 480)
    }

    fn parse(text: &str, shortest: u32) -> Result<Self, BadSize> {
        let side = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|pixels| (shortest..=Self::LONGEST_SIDE).contains(pixels))
        };
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| side(width).zip(side(height)));
        sides
            .map(|(width, height)| Self { width, height })
            .ok_or(BadSize { shortest })
    }
}

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, 16)
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        let expected = Size {
            width: 800,
            height: 600,
        };
        for text in ["800x600", "800X600", "800 × 600"] {
            assert_eq!(text.parse(), Ok(expected), "{text}");
        }
        for text in ["800", "0x0", "-800x600", "99999x600", "axb"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
