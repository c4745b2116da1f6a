//! What comes before a game's moves: tags, comments among them, and the first position.

use shakmaty::Chess;

use super::{
    characters::{first_line, skip_spaces},
    error::{Blame, Fault},
    position_line::PositionLine,
    tag::Tag,
    tokens::{Kind, Token, Tokens},
};
use crate::chess::parse_fen;

/// What the `Variant` tag says of standard chess, in small letters and without spaces or signs.
const STANDARD_CHESS: [&str; 10] = [
    "",
    "standard",
    "standardchess",
    "chess",
    "normal",
    "classical",
    "orthodox",
    "fromposition",
    "setup",
    "oddschess",
];

#[derive(Default)]
pub struct Header<'a> {
    /// All but `SetUp` and `FEN`.
    pub tags: Vec<(String, String)>,
    pub comments: Vec<Token<'a>>,
    /// Where the moves start.
    pub end: usize,
    /// With its place in the text, as are the next two.
    fen: Option<(usize, String)>,
    variant: Option<(usize, String)>,
    broken_tag: Option<(usize, &'a str)>,
}

impl<'a> Header<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut header = Self::default();
        while let Some(end) = header.take_next(text) {
            header.end = end;
        }
        header
    }

    fn take_next(&mut self, text: &'a str) -> Option<usize> {
        let rest = skip_spaces(&text[self.end..]);
        let at = text.len() - rest.len();
        if let Some((tag, rest)) = Tag::starting(rest) {
            self.take_tag(at, tag.to_pair());
            return Some(text.len() - rest.len());
        }
        if let Some(position) = PositionLine::starting(rest) {
            self.fen = Some((at, position.fen.trim_end().into()));
            let (kind, text) = (Kind::Aside, position.operations);
            self.comments.push(Token { kind, text, at });
            return Some(at + position.length);
        }
        let token = Tokens::starting_at(text, at).next()?;
        match token.kind {
            Kind::Comment | Kind::LineComment => self.comments.push(token),
            Kind::Tag if token.at > at => return Some(token.at),
            Kind::Tag => {
                let line = first_line(rest);
                self.broken_tag.get_or_insert((at, line));
                return Some(at + line.len());
            }
            _ => return None,
        }
        Some(token.end())
    }

    fn take_tag(&mut self, at: usize, (name, value): (String, String)) {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("Variant") && !is_standard(&value) {
            self.variant = Some((at, value.clone()));
        }
        if is("FEN") {
            self.fen = (!matches!(value.trim(), "" | "?" | "-")).then_some((at, value));
        } else if !is("SetUp") {
            self.tags.push((name, value));
        }
    }

    /// The position that the game gives as its first, if it gives one and can be played at all.
    pub fn start(&self) -> Result<Option<Chess>, Blame<'_>> {
        let blame = |at, token, fault| Blame { at, token, fault };
        if let Some((at, name)) = &self.variant {
            return Err(blame(*at, name.as_str(), Fault::Variant));
        }
        if let Some((at, line)) = self.broken_tag {
            return Err(blame(at, line, Fault::NotATag));
        }
        let Some((at, fen)) = &self.fen else {
            return Ok(None);
        };
        (parse_fen(fen).map(Some)).map_err(|error| blame(*at, fen, Fault::Fen(error)))
    }
}

fn is_standard(variant: &str) -> bool {
    let name = variant.replace(|c: char| !c.is_alphanumeric(), "");
    STANDARD_CHESS.contains(&name.to_lowercase().as_str())
}
