//! Where a file of the course is malformed.

use toml::Spanned;

use crate::language::MessageId;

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

/// A message that the file at this place needs.
pub fn needed(offset: usize, id: String) -> Result<MessageId, ParseError> {
    let problem = format!("write `{id}` in assets/languages/en/lessons");
    MessageId::find(id).ok_or(ParseError { offset, problem })
}
