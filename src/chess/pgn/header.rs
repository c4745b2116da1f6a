//! What comes before a game's moves: tags, comments among them, and the first position.

use fnv::FnvHashMap;
use shakmaty::{CastlingMode, Chess};

use super::{
    Remark,
    broken_tag::BrokenTag,
    characters::{excerpt, skip_spaces},
    error::{Fault, LocatedFault},
    position_line::PositionLine,
    tag::Tag,
    token::{Kind, Token},
    tokens::Tokens,
    variant::rules_named,
};
use crate::chess::{Chess960, parse_fen_as};

#[derive(Default)]
pub struct Header<'a> {
    /// All but `SetUp` and `FEN`.
    pub tags: Vec<(String, String)>,
    pub comments: Vec<Token<'a>>,
    pub remarks: Vec<Remark>,
    /// Where the moves start.
    pub end: usize,
    /// With its place in the text, as are the next two.
    fen: Option<(usize, String)>,
    variant: Option<(usize, String)>,
    broken_tag: Option<(usize, &'a str)>,
    /// Each name's index among the tags.
    places: FnvHashMap<&'a str, usize>,
}

impl<'a> Header<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut header = Self::default();
        while let Some(end) = header.take_next(text) {
            header.end = end;
        }
        header
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        Some(&self.tags[*self.places.get(name)?].1)
    }

    fn take_next(&mut self, text: &'a str) -> Option<usize> {
        let rest = skip_spaces(&text[self.end..]);
        let at = text.len() - rest.len();
        if let Some((tag, after)) = Tag::starting(rest) {
            self.take_tag(&tag, aside(&rest[..rest.len() - after.len()], at));
            return Some(text.len() - after.len());
        }
        if let Some(position) = PositionLine::starting(rest) {
            self.fen = Some((at, position.fen_with_counters()));
            self.comments.push(aside(position.operations, at));
            return Some(at + position.length);
        }
        let token = Tokens::starting_at(text, at).next()?;
        match token.kind {
            Kind::Comment | Kind::LineComment => self.comments.push(token),
            Kind::Tag if token.at > at => return Some(token.at),
            Kind::Number { .. } | Kind::Move(_) => return None,
            _ => return self.take_broken_tag(rest, at),
        }
        Some(token.end())
    }

    fn take_broken_tag(&mut self, text: &'a str, at: usize) -> Option<usize> {
        let (broken, _) = BrokenTag::starting(text).filter(|_| at > 0 || Tag::opens(text))?;
        let whole = aside(broken.text.trim_end(), at);
        self.broken_tag.get_or_insert((at, whole.text));
        Remark::BrokenTag(excerpt(whole.text)).add_to(&mut self.remarks);
        match broken.name_and_value() {
            Some((name, value)) => self.take_tag(&Tag::new(name, value), whole),
            None if whole.text.contains(char::is_alphanumeric) => self.comments.push(whole),
            None => {}
        }
        Some(at + broken.text.len())
    }

    fn take_tag(&mut self, tag: &Tag<'a>, whole: Token<'a>) {
        let (name, value) = tag.to_pair();
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("Variant") && rules_named(&value) != Some(CastlingMode::Standard) {
            self.variant = Some((whole.at, value.clone()));
        }
        if is("FEN") {
            self.fen = (!is_unknown(&value)).then_some((whole.at, value));
        } else if !is("SetUp") {
            let place = *self.places.entry(tag.name).or_insert(self.tags.len());
            match self.tags.get_mut(place) {
                None => self.tags.push((name, value)),
                Some((_, first)) if *first == value || is_unknown(&value) => {}
                Some((_, first)) if is_unknown(first) => *first = value,
                Some(_) => {
                    self.comments.push(whole);
                    Remark::RepeatedTag(excerpt(&name)).add_to(&mut self.remarks);
                }
            }
        }
    }

    /// Fails if any tag had to be mended.
    pub fn check_tags(&self) -> Result<(), LocatedFault<'a>> {
        let fault = Fault::NotATag;
        (self.broken_tag).map_or(Ok(()), |(at, token)| Err(LocatedFault { at, token, fault }))
    }

    /// The position that the game gives as its first, if it gives one and can be played at all.
    pub fn start(&self) -> Result<Option<Chess>, LocatedFault<'_>> {
        let located = |at, token, fault| LocatedFault { at, token, fault };
        let mode = match &self.variant {
            Some((at, name)) => rules_named(name).ok_or(located(*at, name, Fault::Variant))?,
            None => CastlingMode::Standard,
        };
        let Some((at, fen)) = &self.fen else {
            return Ok(mode.is_chess960().then(|| Chess960::USUAL.position()));
        };
        (parse_fen_as(fen, mode).map(Some)).map_err(|error| located(*at, fen, Fault::Fen(error)))
    }
}

fn aside(text: &str, at: usize) -> Token<'_> {
    let kind = Kind::Aside;
    Token { kind, text, at }
}

fn is_unknown(value: &str) -> bool {
    matches!(value.trim(), "" | "?" | "-" | "*" | "????.??.??")
}
