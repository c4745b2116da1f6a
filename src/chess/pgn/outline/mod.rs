//! A second look at the tokens of a game that does not read as it stands: what its odd signs are,
//! and which of its brackets belong together. No move is played here.

mod oddities;

use std::{iter::successors, ops::Range};

use super::{
    Remark,
    characters::is_space,
    error::{Fault, LocatedFault},
    limits::MAX_DEPTH,
    token::{Kind, Token},
};

pub struct Outline<'a> {
    text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// For each opening bracket that is closed, the index of the closing one.
    partners: Vec<Option<usize>>,
    /// The indices of the closing brackets that close nothing.
    strays: Vec<usize>,
    pub remarks: Vec<Remark>,
    /// Whether every piece letter is also an English one.
    pub could_be_english: bool,
    pub has_numbers: bool,
}

impl<'a> Outline<'a> {
    /// `comments` are those among the tags. `result_tag` helps to know a result that is none of the
    /// usual four.
    pub fn of(
        text: &'a str,
        comments: &[Token<'a>],
        tokens: &[Token<'a>],
        result_tag: Option<&str>,
    ) -> Result<Self, LocatedFault<'a>> {
        let mut outline = Self {
            text,
            tokens: comments.to_vec(),
            partners: Vec::new(),
            strays: Vec::new(),
            remarks: Vec::new(),
            could_be_english: tokens.iter().all(oddities::is_english),
            has_numbers: tokens.iter().any(Token::is_number),
        };
        outline.take_tokens(tokens);
        outline.take_odd_result(result_tag);
        outline.pair_brackets()?;
        Ok(outline)
    }

    fn pair_brackets(&mut self) -> Result<(), LocatedFault<'a>> {
        self.partners = vec![None; self.tokens.len()];
        let mut open = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            match token.kind {
                Kind::UnclosedComment => {
                    return Err(LocatedFault::of(token, Fault::UnclosedComment));
                }
                Kind::Open if open.len() == MAX_DEPTH => {
                    return Err(LocatedFault::of(token, Fault::TooDeep));
                }
                Kind::Open => open.push(index),
                Kind::Close => match open.pop() {
                    Some(bracket) => self.partners[bracket] = Some(index),
                    None => self.strays.push(index),
                },
                _ => {}
            }
        }
        Ok(())
    }

    pub fn partner(&self, bracket: usize) -> Option<usize> {
        self.partners[bracket]
    }

    pub fn is_unclosed(&self, index: usize) -> bool {
        self.tokens[index].kind == Kind::Open && self.partner(index).is_none()
    }

    /// The first closing bracket from `index` on that closes nothing.
    pub fn next_stray(&self, index: usize) -> Option<usize> {
        let place = self.strays.partition_point(|&stray| stray < index);
        self.strays.get(place).copied()
    }

    /// The tokens of a line, with their indices. A side line within it shows as its opening bracket.
    pub fn own(&self, line: Range<usize>) -> impl Iterator<Item = (usize, Token<'a>)> + Clone {
        let next = |&index: &usize| Some(self.partners.get(index)?.unwrap_or(index) + 1);
        successors(Some(line.start), next)
            .take_while(move |&index| index < line.end)
            .map(|index| (index, self.tokens[index]))
    }

    pub fn onward(&self, index: usize) -> impl Iterator<Item = (usize, Token<'a>)> + Clone {
        self.own(index..self.tokens.len())
    }

    /// Whether nothing but comments follows the token.
    pub fn is_last(&self, index: usize) -> bool {
        self.tokens[index + 1..].iter().all(Token::is_comment)
    }

    /// The text of these tokens, on one line and fit to stand in a comment.
    pub fn words(&self, tokens: Range<usize>) -> String {
        let start = |index| (self.tokens.get(index)).map_or(self.text.len(), |it: &Token| it.at);
        let text = &self.text[start(tokens.start)..start(tokens.end)];
        let words = text.split(|c| is_space(c) || matches!(c, '{' | '}'));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.join(" ")
    }
}
