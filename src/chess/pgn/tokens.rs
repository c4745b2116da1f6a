//! Cuts PGN into tokens, and drops none.

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    Tag {
        name: String,
        value: String,
    },
    Comment,
    Open,
    Close,
    /// A move, a move number, a mark or a result.
    Word,
    BadTag,
    UnclosedComment,
}

#[derive(Debug, Clone)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Counted from one.
    pub line: usize,
}

pub fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    let mut line = 1;
    std::iter::from_fn(move || {
        let trimmed = rest.trim_start();
        line += rest[..rest.len() - trimmed.len()].matches('\n').count();
        let (kind, length) = first_token(trimmed)?;
        let token = Token {
            kind,
            text: &trimmed[..length],
            line,
        };
        line += token.text.matches('\n').count();
        rest = &trimmed[length..];
        Some(token)
    })
}

fn first_token(text: &str) -> Option<(Kind, usize)> {
    let line_length = || text.find('\n').unwrap_or(text.len());
    Some(match text.chars().next()? {
        '[' => tag(text).unwrap_or_else(|| (Kind::BadTag, line_length())),
        '{' => text
            .find('}')
            .map_or((Kind::UnclosedComment, 1), |end| (Kind::Comment, end + 1)),
        ';' => (Kind::Comment, line_length()),
        '(' => (Kind::Open, 1),
        ')' => (Kind::Close, 1),
        _ => {
            let end = text.find(|c: char| c.is_whitespace() || "[{;()".contains(c));
            (Kind::Word, end.unwrap_or(text.len()))
        }
    })
}

fn tag(text: &str) -> Option<(Kind, usize)> {
    let (name, quoted) = text[1..].split_once('"')?;
    let name = name.trim();
    let (mut value, mut characters) = (String::new(), quoted.chars());
    loop {
        match characters.next().filter(|&c| c != '\n')? {
            '"' => break,
            '\\' => value.push(characters.next()?),
            other => value.push(other),
        }
    }
    let after = characters.as_str().trim_start().strip_prefix(']')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| {
        (
            Kind::Tag {
                name: name.into(),
                value,
            },
            text.len() - after.len(),
        )
    })
}
