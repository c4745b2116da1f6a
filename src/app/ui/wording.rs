//! What the panel says in every mode.

use std::{fmt, path::Path};

use derive_more::Display;
use shakmaty::{Piece, Square};

use super::page::{Page, Question};
use crate::{
    app::{
        common::{MarkKind, NoticeItem},
        rules::CurrentMatch,
    },
    language::tr,
    library::ExistingFile,
};

#[derive(Debug, Display)]
pub enum PanelNotice {
    #[display("{}", tr!("notice-reading", games = _0))]
    Reading(usize),
    #[display("{}", tr!("notice-drawing"))]
    Drawing,
    #[display("{}", tr!("notice-making-clip", percent = _0))]
    MakingClip(u8),
    #[display("{}", tr!("notice-game-copied"))]
    GameCopied,
    #[display("{}", tr!("notice-position-copied"))]
    PositionCopied,
    #[display("{}", tr!("notice-link-copied"))]
    LinkCopied,
    #[display("{}", tr!("notice-too-long-for-link"))]
    TooLongForLink,
    #[display("{}", tr!("notice-nothing-to-paste"))]
    NothingToPaste,
    #[display("{}", tr!("notice-typed-too-early", text = _0))]
    TypedTooEarly(String),
    #[display("{}", tr!("notice-nothing-to-move"))]
    NothingToMove,
}

impl NoticeItem for PanelNotice {}

impl Page {
    /// `None` where the mode gives it.
    pub fn title(&self) -> Option<String> {
        Some(match self {
            Self::Game | Self::Question(_) => return None,
            Self::Menu => tr!("title-menu"),
            Self::Settings => tr!("title-settings"),
            Self::Terms => tr!("title-terms"),
            Self::Engine => tr!("title-engine"),
            Self::Analyser => tr!("title-analyser"),
            Self::Puzzles => tr!("title-puzzles"),
            Self::Rating => tr!("title-rating"),
            Self::Glossary => tr!("title-glossary"),
            Self::Open => tr!("title-open"),
            Self::Dialect => tr!("title-dialect"),
            Self::Save => tr!("title-save"),
            Self::Picture => tr!("title-picture"),
            Self::Clip => tr!("title-clip"),
            Self::Tags => tr!("title-tags"),
            Self::PlayOn => tr!("title-play-on"),
        })
    }
}

impl Question {
    /// The question, and what `Yes` would cost.
    pub fn words(&self, current_match: &CurrentMatch) -> (String, String) {
        let name_of = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        match self {
            Self::Resign(side) => (
                tr!("question-resign", player = current_match.name_of(*side)),
                tr!("question-resign-cost"),
            ),
            Self::TakeBack => (tr!("question-take-back"), tr!("question-take-back-cost")),
            Self::AbandonGame(_) => (tr!("question-new-game"), tr!("question-new-game-cost")),
            Self::NewMatch(_) => (tr!("question-new-match"), tr!("question-new-match-cost")),
            Self::Quit => (tr!("question-quit"), tr!("question-quit-cost")),
            Self::ChangedFile(path) => (
                tr!("question-changed-file"),
                tr!("question-changed-file-cost", name = name_of(path)),
            ),
            Self::Replace { path, existing, .. } => match existing {
                ExistingFile::Other => (
                    tr!("question-replace"),
                    tr!("question-replace-cost", name = name_of(path)),
                ),
                ExistingFile::Games(count) => (
                    tr!("question-replace-games", count),
                    tr!("question-replace-games-cost", name = name_of(path)),
                ),
            },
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
        let square = self.square;
        out.write_str(&match self.piece {
            Some(Piece { color, role }) => tr!("square-piece", square, piece = role, side = color),
            None => tr!("square-empty", square),
        })?;
        let states = [
            self.is_selected.then(|| tr!("square-selected")),
            self.is_legal_move.then(|| tr!("square-legal-move")),
        ];
        let marks = self.marks.iter().map(|kind| match kind {
            MarkKind::Target => tr!("square-star"),
            _ => tr!("square-marked"),
        });
        (states.into_iter().flatten().chain(marks)).try_for_each(|part| write!(out, ", {part}"))
    }
}
