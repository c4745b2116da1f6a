//! One game's text, and the reading of it.

use shakmaty::{Chess, Position};

use super::{
    PgnError, PgnGame, Remark,
    characters::{UNDECODED, first_line},
    error::{Fault, LocatedFault},
    header::Header,
    letters,
    limits::MAX_BYTES,
    outline::Outline,
    score::Score,
    token::Token,
    tokens::Tokens,
    tree::Tree,
};
use crate::language::Letters;

/// A game that has been cut out of a file, but not played through.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameText {
    /// Its first line in the file, counted from one.
    pub line: usize,
    pub text: String,
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub pgn: PgnGame,
    pub remarks: Vec<Remark>,
}

impl GameText {
    /// All but `SetUp` and `FEN`, without a look at the moves.
    pub fn tags(&self) -> Vec<(String, String)> {
        Header::of(&self.text).tags
    }

    /// Whether the file seems to be in another encoding than the one it was decoded from.
    pub fn has_undecoded_bytes(&self) -> bool {
        !self.text.is_ascii() && self.text.contains(UNDECODED)
    }

    /// Without `letters`, the language is the one in which the game is legal.
    pub fn read(&self, letters: Option<Letters>) -> Result<Reading, PgnError> {
        let (header, start, tokens) = self.parts()?;
        // Mending is kept off the path of a game that reads as it stands.
        let mut tree = match letters::read(start.as_ref(), &tokens, letters) {
            Ok(tree) if !is_double_forfeit(&header, &tree) => tree,
            _ => {
                let (before, moves) = tokens.split_at(header.comments.len());
                let outline = Outline::of(&self.text, before, moves, header.tag("Result"));
                let tree = outline.and_then(|it| letters::mend(start.as_ref(), &it, letters));
                tree.map_err(|error| self.locate(error))?
            }
        };
        tree.remarks.extend(header.remarks);
        Ok(with_result(header.tags, tree))
    }

    /// The tags, the first position if they give one, and all comments and moves.
    fn parts(&self) -> Result<(Header<'_>, Option<Chess>, Vec<Token<'_>>), PgnError> {
        if self.text.len() > MAX_BYTES {
            let (at, token, fault) = (0, first_line(&self.text), Fault::TooLarge);
            return Err(self.locate(LocatedFault { at, token, fault }));
        }
        let header = Header::of(&self.text);
        let start = header.start().map_err(|error| self.locate(error))?;
        let mut tokens = header.comments.clone();
        // A move, its share of a number and their spaces come to about four bytes a token.
        tokens.reserve((self.text.len() - header.end) / 4);
        tokens.extend(Tokens::starting_at(&self.text, header.end));
        Ok((header, start, tokens))
    }

    fn locate(&self, error: LocatedFault) -> PgnError {
        let line = self.line + self.text[..error.at].matches('\n').count();
        error.on_line(line)
    }
}

impl PgnGame {
    /// Reads back one game as it was written. Nothing is mended, and it must end in a result, which
    /// shows that the text was not cut short.
    pub fn read_whole(text: &str) -> Result<Self, PgnError> {
        let text = GameText {
            line: 1,
            text: text.into(),
        };
        let (header, start, tokens) = text.parts()?;
        let tree = header
            .check_tags()
            .and_then(|()| letters::read(start.as_ref(), &tokens, Some(Letters::En)));
        let tree = tree.map_err(|error| text.locate(error))?;
        if tree.score.is_none() {
            let token = text.text.split_whitespace().next_back().unwrap_or_default();
            let (at, fault) = (text.text.trim_end().len(), Fault::NoResult);
            return Err(text.locate(LocatedFault { at, token, fault }));
        }
        Ok(with_result(header.tags, tree).pgn)
    }
}

/// Its result, `0-0`, may have passed for castling.
fn is_double_forfeit(header: &Header, tree: &Tree) -> bool {
    tree.score.is_none() && header.tag("Result") == Some("0-0")
}

/// Makes the `Result` tag say what the tag and the end of the moves say between them. Where they
/// contradict each other a mate on the board decides, and otherwise the tag.
fn with_result(mut tags: Vec<(String, String)>, tree: Tree) -> Reading {
    let (game, mut remarks) = (tree.game, tree.remarks);
    let known = |score: Option<Score>| score.filter(|&score| score != Score::Open);
    let place = tags.iter().position(|(name, _)| name == "Result");
    let tagged = known(place.and_then(|place| Score::of_tag(&tags[place].1)));
    let mut kept = tagged.or(known(tree.score));
    if let Some((tag, after_moves)) = tagged.zip(known(tree.score))
        && tag != after_moves
    {
        let last = game.position(game.end_of_main_line());
        let if_mate = last.turn().fold_wb(Score::BlackWins, Score::WhiteWins);
        let score = if last.is_checkmate() { if_mate } else { tag };
        remarks.push(Remark::ResultsDiffer {
            tag: tag.as_str(),
            after_moves: after_moves.as_str(),
            kept: score.as_str(),
        });
        kept = Some(score);
    }
    match (place, kept) {
        (Some(place), Some(score)) => tags[place].1 = score.as_str().into(),
        // A tag such as `+/-`, for a forfeit, says more than `*` would.
        (Some(_), None) => {}
        (None, _) => tags.push(("Result".into(), kept.unwrap_or(Score::Open).as_str().into())),
    }
    let pgn = PgnGame { tags, game };
    Reading { pgn, remarks }
}
