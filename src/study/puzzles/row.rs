//! A puzzle as a line of Lichess's file, which is also how the built-in ones are kept.

use std::io::{self, BufRead, Chain, Cursor, Read};

use csv::{ByteRecord, ReaderBuilder};

use super::{Origin, Puzzle, PuzzleId, Themes, puzzle::legal_line};
use crate::chess::{FenError, parse_fen};

/// The columns that are read, and their places in a file without a header.
const COLUMNS: [(&str, usize); 5] = [
    ("PuzzleId", 0),
    ("FEN", 1),
    ("Moves", 2),
    ("Rating", 3),
    ("Themes", 7),
];
/// A spreadsheet saves with the separator of its country.
const SEPARATORS: [u8; 3] = [b';', b'\t', b','];
pub(super) const HIGHEST_RATING: u16 = 4000;
/// In bytes, of an id, a FEN and the moves together. Lichess's stay under 300.
const LONGEST_ROW: usize = 1000;

/// It takes a fraction of a [`Puzzle`]'s memory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub id: PuzzleId,
    pub rating: u16,
    pub themes: Themes,
    pub(super) fen: Box<str>,
    /// The first is the opponent's.
    pub(super) moves: Box<str>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BadRow {
    TooFewColumns,
    TooLong,
    Rating,
    Fen(FenError),
    IllegalMove(String),
    /// It does not end with a move of the solver's.
    Unfinished,
}

impl Row {
    pub(super) fn puzzle(&self, origin: Origin) -> Result<Puzzle, BadRow> {
        let start = parse_fen(&self.fen).map_err(BadRow::Fen)?;
        let illegal = |word: &str| BadRow::IllegalMove(word.escape_debug().take(12).collect());
        let mut solution = legal_line(&start, &self.moves).map_err(illegal)?;
        if solution.is_empty() || !solution.len().is_multiple_of(2) {
            return Err(BadRow::Unfinished);
        }
        Ok(Puzzle {
            id: self.id.clone(),
            origin,
            themes: self.themes,
            start,
            intro: Some(solution.remove(0)),
            solution,
        })
    }

    pub fn of_file(&self) -> Result<Puzzle, BadRow> {
        self.puzzle(Origin::File {
            rating: self.rating,
        })
    }

    pub fn built_in(&self) -> Result<Puzzle, BadRow> {
        self.puzzle(Origin::BuiltIn {
            rating: self.rating,
        })
    }
}

/// The rows of a text. Their positions and moves have yet to be checked.
pub(super) struct Rows<R> {
    reader: csv::Reader<Chain<Cursor<Vec<u8>>, R>>,
    record: ByteRecord,
    places: [usize; COLUMNS.len()],
}

impl<R: BufRead> Rows<R> {
    pub fn new(mut text: R) -> io::Result<Self> {
        let mut start = Vec::new();
        (text.by_ref().take(LONGEST_ROW as u64)).read_to_end(&mut start)?;
        let count = |separator: &u8| start.iter().filter(|&byte| byte == separator).count();
        let separator = SEPARATORS.into_iter().max_by_key(count).unwrap_or(b',');
        let mut format = ReaderBuilder::new();
        // No field holds a separator, and a stray quote must not swallow the rows after it.
        (format.delimiter(separator).quoting(false))
            .flexible(true)
            .has_headers(false);
        Ok(Self {
            reader: format.from_reader(Cursor::new(start).chain(text)),
            record: ByteRecord::new(),
            places: COLUMNS.map(|(_, place)| place),
        })
    }

    /// Of the last row, counted from one.
    pub fn line(&self) -> u64 {
        self.record.position().map_or(0, csv::Position::line)
    }

    fn fields(&self) -> impl Iterator<Item = &str> {
        (0..self.record.len()).map(|place| self.field(place))
    }

    fn field(&self, place: usize) -> &str {
        let text = str::from_utf8(self.record.get(place).unwrap_or_default());
        (text.unwrap_or_default())
            .trim_matches(|c: char| c.is_whitespace() || "\"\u{feff}\u{1a}".contains(c))
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.fields().position(|it| it.eq_ignore_ascii_case(name))
    }

    fn row(&self) -> Result<Row, BadRow> {
        let [id, fen, moves, rating, themes] = self.places.map(|place| self.field(place));
        if [id, fen, moves].contains(&"") {
            return Err(BadRow::TooFewColumns);
        } else if id.len() + fen.len() + moves.len() > LONGEST_ROW {
            return Err(BadRow::TooLong);
        }
        let is_rating = |points: &f32| (0.0..=HIGHEST_RATING.into()).contains(points);
        let rating = rating.parse().ok().filter(is_rating);
        Ok(Row {
            id: PuzzleId(id.into()),
            rating: rating.ok_or(BadRow::Rating)? as u16,
            themes: Themes::of_keys(themes),
            fen: fen.into(),
            moves: moves.into(),
        })
    }
}

impl<R: BufRead> Iterator for Rows<R> {
    type Item = io::Result<Result<Row, BadRow>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.reader.read_byte_record(&mut self.record) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => {
                    return Some(Err(match error.into_kind() {
                        csv::ErrorKind::Io(cause) => cause,
                        _ => io::ErrorKind::InvalidData.into(),
                    }));
                }
            }
            let row = self.row();
            if row.is_err() && self.place_of("FEN").is_some() {
                self.places = COLUMNS.map(|(name, _)| self.place_of(name).unwrap_or(usize::MAX));
            } else if row.is_ok() || self.fields().any(|field| !field.is_empty()) {
                return Some(Ok(row));
            }
        }
    }
}
