//! The letters by which each language names the pieces.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use shakmaty::{Role, san::SanPlus};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Letters {
    #[default]
    En,
    It,
    De,
    Fr,
    Es,
    Pt,
    Nl,
    Figurine,
}

impl Letters {
    pub const ALL: [Self; 8] = [
        Self::En,
        Self::It,
        Self::De,
        Self::Fr,
        Self::Es,
        Self::Pt,
        Self::Nl,
        Self::Figurine,
    ];

    /// Of its name, for `NOUN`.
    pub(super) fn noun_key(self) -> &'static str {
        match self {
            Self::En => "letters-en",
            Self::It => "letters-it",
            Self::De => "letters-de",
            Self::Fr => "letters-fr",
            Self::Es => "letters-es",
            Self::Pt => "letters-pt",
            Self::Nl => "letters-nl",
            Self::Figurine => "letters-figurine",
        }
    }

    pub fn of(self, role: Role) -> char {
        let pawn_to_king = match self {
            Self::En => ['P', 'N', 'B', 'R', 'Q', 'K'],
            Self::It | Self::Es => ['P', 'C', 'A', 'T', 'D', 'R'],
            Self::De => ['B', 'S', 'L', 'T', 'D', 'K'],
            Self::Fr => ['P', 'C', 'F', 'T', 'D', 'R'],
            Self::Pt => ['P', 'C', 'B', 'T', 'D', 'R'],
            Self::Nl => ['O', 'P', 'L', 'T', 'D', 'K'],
            Self::Figurine => ['♙', '♘', '♗', '♖', '♕', '♔'],
        };
        pawn_to_king[usize::from(role) - 1]
    }

    /// The piece that a capital letter names. `P` is a pawn wherever it is no other piece.
    pub fn role_of(self, letter: char) -> Option<Role> {
        let piece = Role::ALL[1..].iter().find(|&&role| self.of(role) == letter);
        piece.copied().or((letter == 'P').then_some(Role::Pawn))
    }

    /// Whether this names a piece in any language, as a capital or a small letter.
    pub fn is_letter(byte: u8) -> bool {
        b"NBRQKCATDSLFP".contains(&byte.to_ascii_uppercase())
    }

    /// The piece that a white or a black figurine shows.
    pub fn role_of_figurine(figurine: char) -> Option<Role> {
        const BLACK: [char; 6] = ['♟', '♞', '♝', '♜', '♛', '♚'];
        let shows = |&role: &Role| {
            figurine == Self::Figurine.of(role) || figurine == BLACK[usize::from(role) - 1]
        };
        Role::ALL.into_iter().find(shows)
    }

    pub fn spell(self, san: SanPlus) -> String {
        let translate = |letter: char| match Role::from_char(letter) {
            Some(role) if letter.is_ascii_uppercase() => self.of(role),
            _ => letter,
        };
        san.to_string().chars().map(translate).collect()
    }
}
