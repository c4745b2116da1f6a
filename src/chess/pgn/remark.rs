//! What a reader should know about a game that was read nonetheless.

use std::mem::discriminant;

use thiserror::Error;

use crate::chess::Letters;

/// The text that one holds is an excerpt from the file.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Remark {
    /// The moves make another legal game in this language. They were read as English.
    #[error(
        "read with English piece letters, but {} ones give another legal game; \
         choose with --letters",
        .0.name()
    )]
    AlsoLegalIn(Letters),
    /// The letters could be English, but the moves are legal only in this language.
    #[error(
        "read with {} piece letters, since English ones give no legal game; choose with --letters",
        .0.name()
    )]
    OnlyLegalIn(Letters),
    #[error("\"{0}\" is written as a capture but takes nothing")]
    NothingCaptured(String),
    #[error("\"{0}\" was read as one comment, but may hold moves of the game")]
    DoubtfulComment(String),
    #[error("the comment \"{0}\" is never closed, and was ended with its variation")]
    CommentClosed(String),
    #[error("the Result tag says {tag} but the moves end in {after_moves}; {kept} was kept")]
    ResultsDiffer {
        tag: &'static str,
        after_moves: &'static str,
        kept: &'static str,
    },
    #[error("\"{0}\" was read as the end of the game, though it is no usual result")]
    OddResult(String),
    #[error("the moves go on after the result {0}, which was kept as a comment")]
    EarlyResult(String),
    #[error("\"{0}\" is no known mark, and was kept as a comment")]
    OddMark(String),
    #[error("the moves are numbered from {0}, and were played from the usual starting position")]
    NumberedFrom(u32),
    #[error(
        "the illegal last move \"{0}\" was dropped; an electronic board records one when the \
         kings are put in the centre"
    )]
    KingInTheCentre(String),
    #[error("the variation \"{0}\" was moved to where it fits")]
    VariationMoved(String),
    #[error("\"{0}\" in a variation has the wrong number, and was renumbered")]
    Renumbered(String),
    #[error("\"{0}\" cannot be played as a variation, and was kept as a comment")]
    KeptAsComment(String),
    #[error("a bracket is never closed; \"{0}\" was taken to be all that it holds")]
    VariationClosed(String),
    #[error("a bracket is never opened; \"{0}\" was taken to be no part of the main line")]
    VariationOpened(String),
    #[error("a bracket that closes nothing was passed over")]
    StrayBracket,
    #[error("\"{0}\" is not of the form [Name \"value\"]; what could be read of it was kept")]
    BrokenTag(String),
    #[error("the tag {0} is given twice; a second value is kept as a comment")]
    RepeatedTag(String),
}

impl Remark {
    /// A game keeps the first of each kind.
    pub(super) fn add_to(self, remarks: &mut Vec<Self>) {
        if (remarks.iter()).all(|made| discriminant(made) != discriminant(&self)) {
            remarks.push(self);
        }
    }
}
