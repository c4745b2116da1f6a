//! What the panel says in every mode.

use std::fmt;

use derive_more::Display;
use shakmaty::{Piece, Square};

use super::page::{Page, Question};
use crate::{
    app::{
        common::{MarkKind, NoticeItem},
        rules::{CurrentMatch, PlayerName},
    },
    chess::role_name,
    library::ExistingFile,
};

#[derive(Debug, Display)]
pub enum PanelNotice {
    #[display("Reading the file: {_0} games so far…")]
    Reading(usize),
    #[display("Drawing…")]
    Drawing,
    #[display("Making the clip: {_0}%")]
    MakingClip(u8),
    #[display("The game is on the clipboard.")]
    GameCopied,
    #[display("The position is on the clipboard.")]
    PositionCopied,
    #[display("A link to this game is on the clipboard.")]
    LinkCopied,
    #[display("This game is too long for a link. Download it instead.")]
    TooLongForLink,
    #[display("There is no text on the clipboard.")]
    NothingToPaste,
    #[display("It is the computer's move. Type {_0} again when it has played.")]
    TypedTooEarly(String),
    #[display("No piece can be moved just now.")]
    NothingToMove,
}

impl NoticeItem for PanelNotice {}

/// On the home page's card.
#[derive(Debug, Display, Clone, Copy)]
pub enum PuzzlesLine {
    #[display("Find the winning move")]
    Usual,
    #[display("One of your mistakes is waiting")]
    OneMistake,
    #[display("{_0} of your mistakes are waiting")]
    Mistakes(usize),
}

impl PuzzlesLine {
    pub fn with_mistakes(due: usize) -> Self {
        match due {
            0 => Self::Usual,
            1 => Self::OneMistake,
            _ => Self::Mistakes(due),
        }
    }
}

impl Page {
    /// `None` where the mode gives it.
    pub fn title(&self) -> Option<&'static str> {
        Some(match self {
            Self::Game | Self::Question(_) => return None,
            Self::Menu => "Menu",
            Self::Settings => "Settings",
            Self::Terms => "Clock and players",
            Self::Engine => "Another engine",
            Self::Analyser => "Engine for analysis",
            Self::Puzzles => "Choose puzzles",
            Self::Rating => "Your rating",
            Self::Glossary => "Glossary",
            Self::Open => "Open a game",
            Self::Dialect => "Read it another way",
            Self::Save => "Save as",
            Self::Picture => "Save a picture",
            Self::Clip => "Save a clip",
            Self::Tags => "About this game",
            Self::PlayOn => "Play from here",
        })
    }
}

impl Question {
    /// The question, and what `Yes` would cost.
    pub fn words(&self, current_match: &CurrentMatch) -> (String, String) {
        let plain = |question: &str, cost: &str| (question.into(), cost.into());
        match self {
            Self::Resign(side) => match current_match.name_of(*side) {
                PlayerName::You => plain("Do you resign?", "That ends the game."),
                name => plain(&format!("Does {name} resign?"), "That ends the game."),
            },
            Self::TakeBack => plain("Take it back?", "The clocks go back too."),
            Self::AbandonGame(_) => {
                plain("Start a new game?", "Yours goes to the library unfinished.")
            }
            Self::NewMatch(_) => plain("Start a new match?", "The score starts again."),
            Self::Quit => plain("Quit without saving?", "The game could not be saved."),
            Self::ChangedFile(path) => (
                "Save into the changed file?".into(),
                format!(
                    "{} has changed since you opened it, though this game has not. Those changes would be kept.",
                    path.file_name().unwrap_or_default().display()
                ),
            ),
            Self::Replace { path, existing, .. } => {
                let name = path.file_name().unwrap_or_default().display();
                match existing {
                    ExistingFile::Other => (
                        "Replace the file?".into(),
                        format!("What {name} holds now will be lost."),
                    ),
                    ExistingFile::Games(count) => (
                        format!("Replace {count} games?"),
                        format!("{name} would hold only this one."),
                    ),
                }
            }
        }
    }
}

/// For a screen reader: "e5, black pawn, legal move".
pub struct SpokenSquare {
    pub square: Square,
    pub piece: Option<Piece>,
    pub is_selected: bool,
    pub is_legal_move: bool,
    pub marks: Vec<MarkKind>,
}

impl fmt::Display for SpokenSquare {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.piece {
            Some(Piece { color, role }) => write!(
                out,
                "{}, {} {}",
                self.square,
                color.fold_wb("white", "black"),
                role_name(role)
            )?,
            None => write!(out, "{}, empty", self.square)?,
        }
        let states = [
            (self.is_selected, "selected"),
            (self.is_legal_move, "legal move"),
        ];
        let states = states
            .into_iter()
            .filter_map(|(holds, state)| holds.then_some(state));
        let marks = self.marks.iter().map(|kind| match kind {
            MarkKind::Target => "star",
            _ => "marked",
        });
        states
            .chain(marks)
            .try_for_each(|part| write!(out, ", {part}"))
    }
}
