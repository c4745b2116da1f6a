//! One move as a player types it.

use shakmaty::{Chess, Move, Position, Role, Square};
use thiserror::Error;

use super::{
    error::Fault,
    meaning::{Lettering, castling_move},
    spelling::{Spelling, Step},
};
use crate::{
    chess::target_square,
    language::{Letters, tr},
};

/// What a pointer would have done to make the move. Whether that is allowed is not decided here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TypedMove {
    pub from: Square,
    pub to: Square,
    /// A pawn that reaches the last rank without one has yet to be asked.
    pub promotion: Option<Role>,
}

#[derive(Debug, Error)]
pub enum TypingError {
    #[error("{}", tr!("typing-not-a-move", text = .0, knight = .1.of(Role::Knight)))]
    NotAMove(String, Letters),
    #[error("{}.", .1.about(.0).trim_end_matches('.'))]
    Fault(String, Fault),
    #[error("{}", tr!("typing-not-offered", text = .0))]
    NotOffered(String),
}

impl TypedMove {
    /// In the player's language, or else in English. Piece letters may be small.
    pub fn read(text: &str, letters: Letters, position: &Chess) -> Result<Self, TypingError> {
        let found = match spelling_of(text, letters)? {
            Spelling::Castle(side) => castling_move(side, position).map(Self::of),
            Spelling::Step(step) => return Self::of_step(text, step, letters, position),
            Spelling::Null => return Err(TypingError::NotAMove(text.into(), letters)),
        };
        found.map_err(|fault| TypingError::Fault(text.into(), fault))
    }

    /// The same on a board that holds no position of a game, where only `offered` can be played.
    pub fn among(text: &str, letters: Letters, offered: &[Move]) -> Result<Self, TypingError> {
        let not_offered = || TypingError::NotOffered(text.into());
        let Spelling::Step(step) = spelling_of(text, letters)? else {
            return Err(not_offered());
        };
        let role = |name| letterings(letters).find_map(|lettering| lettering.role(name).ok());
        let (piece, promotion) = (
            step.piece.map_or(Some(Role::Pawn), role),
            step.promotion.and_then(role),
        );
        let mut fitting: Vec<_> = (offered.iter())
            .filter(|offer| Some(offer.role()) == piece)
            .map(|&offer| Self {
                promotion,
                ..Self::of(offer)
            })
            .filter(|it| step.allows(it.from, it.to))
            .collect();
        fitting.dedup();
        match (step.squares(), &fitting[..]) {
            (Some((from, to)), _) => Ok(Self {
                from,
                to,
                promotion,
            }),
            (None, &[only]) => Ok(only),
            _ => Err(not_offered()),
        }
    }

    fn of(legal: Move) -> Self {
        Self {
            from: legal.from().unwrap_or(legal.to()),
            to: target_square(legal),
            promotion: legal.promotion(),
        }
    }

    fn of_step(
        text: &str,
        step: Step,
        letters: Letters,
        position: &Chess,
    ) -> Result<Self, TypingError> {
        // The mode explains a refusal better, with marks on the board.
        if let (Some((from, to)), None, None) = (step.squares(), step.piece, step.promotion)
            && position.board().occupied().contains(from)
        {
            return Ok(Self {
                from,
                to,
                promotion: None,
            });
        }
        let mut faults = Vec::new();
        for lettering in letterings(letters) {
            match lettering.legal_move(step, position) {
                Ok(legal) => return Ok(Self::of(legal)),
                Err(Fault::NoPromotion) => {
                    let queen = lettering.legal_move(step.promoting_to(Role::Queen), position);
                    match queen.map(Self::of) {
                        Ok(queen) => {
                            return Ok(Self {
                                promotion: None,
                                ..queen
                            });
                        }
                        Err(fault) => faults.push(fault),
                    }
                }
                // A letter that means a piece in the player's language never means another.
                Err(fault)
                    if lettering.has_small_letters
                        && !matches!(fault, Fault::UnknownLetter { .. }) =>
                {
                    return Err(TypingError::Fault(text.into(), fault));
                }
                Err(fault) => faults.push(fault),
            }
        }
        let fault = faults.into_iter().next().unwrap_or(Fault::NotAMove);
        Err(TypingError::Fault(text.into(), fault))
    }
}

/// A pawn's `bxc6` comes before a bishop's.
fn letterings(letters: Letters) -> impl Iterator<Item = Lettering> {
    [letters, Letters::En].into_iter().flat_map(|letters| {
        [false, true].map(|has_small_letters| Lettering {
            letters,
            has_small_letters,
        })
    })
}

fn spelling_of(text: &str, letters: Letters) -> Result<Spelling, TypingError> {
    let is_only_marks = |rest: &str| rest.chars().all(|sign| "+#!?".contains(sign));
    // With the caps lock on, only the first letter is meant to be a capital.
    let (first, others) = text.split_at(text.ceil_char_boundary(1));
    let uncapped = format!("{first}{}", others.to_lowercase());
    [text, &uncapped]
        .into_iter()
        .find_map(|text| {
            Spelling::starting(text)
                .filter(|(_, rest)| is_only_marks(rest))
                .map(|(spelling, _)| spelling)
        })
        .ok_or_else(|| TypingError::NotAMove(text.into(), letters))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::parse_fen;

    const BUSY: &str = "r3k3/1P6/2n5/1p6/B7/5N2/3P4/RN2K2R w KQ";

    fn read(text: &str, letters: Letters, fen: &str) -> String {
        match TypedMove::read(text, letters, &parse_fen(fen).unwrap()) {
            Ok(it) => format!(
                "{}{}{}",
                it.from,
                it.to,
                String::from_iter(it.promotion.map(Role::char))
            ),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_move_is_read_however_it_is_typed() {
        for (text, meant) in [
            ("Ne5", "f3e5"),
            ("ne5", "f3e5"),
            ("NE5", "f3e5"),
            ("f3e5", "f3e5"),
            ("Nf3-e5+", "f3e5"),
            ("d4", "d2d4"),
            ("D4", "d2d4"),
            ("O-O", "e1g1"),
            ("00", "e1g1"),
            ("bxb5", "a4b5"),
            ("bb3", "a4b3"),
            ("b8=N", "b7b8n"),
            ("b7a8q", "b7a8q"),
            ("bxa8", "b7a8"),
            ("b7b8", "b7b8"),
        ] {
            assert_eq!(read(text, Letters::En, BUSY), meant, "{text}");
        }
    }

    #[test]
    fn the_chosen_language_comes_first_and_english_after_it() {
        for (text, meant) in [
            ("Ce5", "f3e5"),
            ("Rf1", "e1f1"),
            ("Tf1", "h1f1"),
            ("Ne5", "f3e5"),
            ("b8D", "b7b8q"),
        ] {
            assert_eq!(read(text, Letters::It, BUSY), meant, "{text}");
        }
        assert!(read("Rh5", Letters::It, BUSY).contains("not a legal move"));
    }

    #[test]
    fn what_is_no_one_move_is_explained() {
        let knights = "4k3/8/8/8/8/5N2/8/1N2K3 w";
        assert_eq!(
            read("Nd2", Letters::En, knights),
            "Nd2 is ambiguous: the knight on b1 or the knight on f3 can make it."
        );
        for text in ["hello", "é", "--", "e4e", "N"] {
            assert!(
                read(text, Letters::De, knights).ends_with("e4, Sf3, O-O or g1f3."),
                "{text}"
            );
        }
    }

    #[test]
    fn in_a_drill_a_move_is_found_among_those_on_offer() {
        let offered = parse_fen(BUSY).unwrap().legal_moves();
        let found = TypedMove::among("Th5", Letters::It, &offered).unwrap();
        assert_eq!((found.from, found.to), (Square::H1, Square::H5));
        assert!(TypedMove::among("Qh5", Letters::En, &offered).is_err());
    }
}
