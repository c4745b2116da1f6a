//! How a file of games is to be read.

use encoding_rs::Encoding;

use crate::language::Letters;

/// What is not given is UTF-8, and the letters in which each game is legal.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    pub letters: Option<Letters>,
    pub encoding: Option<&'static Encoding>,
}
