//! Where a file of the course is malformed.

use toml::Spanned;

/// A problem at a byte of the file.
pub struct ParseError {
    pub offset: usize,
    pub problem: String,
}

impl ParseError {
    pub fn at<T>(place: &Spanned<T>, problem: impl ToString) -> Self {
        let (offset, problem) = (place.span().start, problem.to_string());
        Self { offset, problem }
    }
}
