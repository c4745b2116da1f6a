//! One game's text, and the reading of it.

use shakmaty::Position;

use super::{
    PgnError, PgnGame, Remark,
    characters::{UNDECODED, first_line},
    error::{Blame, Fault},
    header::Header,
    language,
    limits::MAX_BYTES,
    score::Score,
    tokens::Tokens,
    tree::Tree,
};
use crate::chess::Letters;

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
        let (tags, tree) = self.play(letters)?;
        Ok(with_result(tags, tree))
    }

    fn play(&self, letters: Option<Letters>) -> Result<(Vec<(String, String)>, Tree), PgnError> {
        if self.text.len() > MAX_BYTES {
            let (at, token, fault) = (0, first_line(&self.text), Fault::TooLarge);
            return Err(self.locate(Blame { at, token, fault }));
        }
        let header = Header::of(&self.text);
        let start = header.start().map_err(|blame| self.locate(blame))?;
        let mut tokens = header.comments;
        // A move, its share of a number and their spaces come to about four bytes a token.
        tokens.reserve((self.text.len() - header.end) / 4);
        tokens.extend(Tokens::starting_at(&self.text, header.end));
        let tree = language::read(start.as_ref(), &tokens, letters);
        Ok((header.tags, tree.map_err(|blame| self.locate(blame))?))
    }

    fn locate(&self, blame: Blame) -> PgnError {
        let line = self.line + self.text[..blame.at].matches('\n').count();
        blame.on_line(line)
    }
}

impl PgnGame {
    /// Reads back one game as it was written. It must end in a result, which shows that the text
    /// was not cut short.
    pub fn read_whole(text: &str) -> Result<Self, PgnError> {
        let text = GameText {
            line: 1,
            text: text.into(),
        };
        let (tags, tree) = text.play(Some(Letters::En))?;
        if tree.score.is_none() {
            let token = text.text.split_whitespace().next_back().unwrap_or_default();
            let (at, fault) = (text.text.trim_end().len(), Fault::NoResult);
            return Err(text.locate(Blame { at, token, fault }));
        }
        Ok(with_result(tags, tree).pgn)
    }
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
