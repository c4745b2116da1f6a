//! What a reader should know about a game that was read nonetheless.

use std::mem::discriminant;

use thiserror::Error;

use crate::language::{Letters, tr};

/// The text that one holds is an excerpt from the file.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Remark {
    /// The moves make another legal game in this language. They were read as English.
    #[error("{}", tr!("remark-also-legal-in", letters = .0))]
    AlsoLegalIn(Letters),
    /// The letters could be English, but the moves are legal only in this language.
    #[error("{}", tr!("remark-only-legal-in", letters = .0))]
    OnlyLegalIn(Letters),
    #[error("{}", tr!("remark-nothing-captured", text = .0))]
    NothingCaptured(String),
    #[error("{}", tr!("remark-doubtful-comment", text = .0))]
    DoubtfulComment(String),
    #[error("{}", tr!("remark-comment-closed", text = .0))]
    CommentClosed(String),
    #[error("{}", tr!("remark-results-differ", tag, after_moves, kept))]
    ResultsDiffer {
        tag: &'static str,
        after_moves: &'static str,
        kept: &'static str,
    },
    #[error("{}", tr!("remark-odd-result", text = .0))]
    OddResult(String),
    #[error("{}", tr!("remark-early-result", text = .0))]
    EarlyResult(String),
    #[error("{}", tr!("remark-odd-mark", text = .0))]
    OddMark(String),
    #[error("{}", tr!("remark-numbered-from", number = .0))]
    NumberedFrom(u32),
    #[error("{}", tr!("remark-king-in-the-centre", text = .0))]
    KingInTheCentre(String),
    #[error("{}", tr!("remark-variation-moved", text = .0))]
    VariationMoved(String),
    #[error("{}", tr!("remark-renumbered", text = .0))]
    Renumbered(String),
    #[error("{}", tr!("remark-kept-as-comment", text = .0))]
    KeptAsComment(String),
    #[error("{}", tr!("remark-variation-closed", text = .0))]
    VariationClosed(String),
    #[error("{}", tr!("remark-variation-opened", text = .0))]
    VariationOpened(String),
    #[error("{}", tr!("remark-stray-bracket"))]
    StrayBracket,
    #[error("{}", tr!("remark-broken-tag", text = .0))]
    BrokenTag(String),
    #[error("{}", tr!("remark-repeated-tag", text = .0))]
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
