//! A file of puzzles, which may have millions. Every row is checked, and a fair sample of each rating
//! is kept: more than anyone will solve, in memory that does not grow with the file.

use std::{
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Puzzle, PuzzleId, Row,
    row::{BadRow, HIGHEST_RATING, Rows},
    zstd::Unpacked,
};
use crate::{
    chess::{FileFault, decoded},
    platform,
};

const BAND_WIDTH: u16 = 50;
pub(super) const KEPT_IN_A_BAND: usize = 2000;

pub fn is_puzzle_file(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.ends_with(".csv") || name.contains(".csv") && is_packed(path)
}

fn is_packed(path: &Path) -> bool {
    (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("zst"))
}

#[derive(Debug)]
pub struct PuzzleFileError {
    pub path: PathBuf,
    pub fault: PuzzleFileFault,
}

#[derive(Debug)]
pub enum PuzzleFileFault {
    File(FileFault),
    /// Its packing is damaged, or its download was cut short.
    Damaged,
    /// With the first row, and its line.
    NoPuzzle(u64, BadRow),
    NoSuchId(PuzzleId),
}

impl From<io::Error> for PuzzleFileFault {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::InvalidData => Self::Damaged,
            _ => Self::File(cause.into()),
        }
    }
}

/// What has been read of a file so far.
#[derive(Debug)]
pub struct PuzzleFile {
    pub path: PathBuf,
    pub good_rows: usize,
    pub bad_rows: usize,
    /// With its line.
    pub first_bad_row: Option<(u64, BadRow)>,
    /// From 0 to 1.
    pub share_read: f32,
    /// With how many rows each has been offered.
    bands: Vec<(Vec<Row>, usize)>,
    luck: Xoshiro256PlusPlus,
}

impl PuzzleFile {
    pub fn new(path: PathBuf, seed: u64) -> Self {
        Self {
            path,
            good_rows: 0,
            bad_rows: 0,
            first_bad_row: None,
            share_read: 0.0,
            bands: vec![Default::default(); usize::from(HIGHEST_RATING / BAND_WIDTH) + 1],
            luck: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.bands.iter().flat_map(|(rows, _)| rows)
    }

    pub fn take(&mut self, batch: Batch) {
        self.share_read = batch.share_read;
        for row in batch.rows {
            match row {
                Ok(row) => self.offer(row),
                Err(bad) => {
                    self.bad_rows += 1;
                    self.first_bad_row.get_or_insert(bad);
                }
            }
        }
    }

    /// Reservoir sampling: every row of a band has the same chance to be there at the end.
    fn offer(&mut self, row: Row) {
        let (kept, offered) = &mut self.bands[usize::from(row.rating / BAND_WIDTH)];
        (self.good_rows, *offered) = (self.good_rows + 1, *offered + 1);
        if kept.len() < KEPT_IN_A_BAND {
            kept.push(row);
        } else if let Some(place) = kept.get_mut(self.luck.random_range(0..*offered)) {
            *place = row;
        }
    }

    /// For a file that has been read to its end.
    pub fn check(&self) -> Result<(), PuzzleFileError> {
        let fault = match self.first_bad_row.clone() {
            _ if self.good_rows > 0 => return Ok(()),
            Some((line, bad)) => PuzzleFileFault::NoPuzzle(line, bad),
            None => PuzzleFileFault::File(FileFault::Empty),
        };
        let path = self.path.clone();
        Err(PuzzleFileError { path, fault })
    }
}

/// Rows that have been checked. A bad one has its line.
#[derive(Debug)]
pub struct Batch {
    rows: Vec<Result<Row, (u64, BadRow)>>,
    share_read: f32,
}

/// Goes through a file a batch at a time, so that its reader can give way between them.
pub struct Reading {
    path: PathBuf,
    rows: Rows<Box<dyn BufRead>>,
    bytes_read: Arc<AtomicU64>,
    size: u64,
    /// It waits until the rows before it have been handed out.
    fault: Option<io::Error>,
}

impl Reading {
    /// A few milliseconds' work.
    const BATCH: usize = 2000;

    pub fn of(path: &Path) -> Result<Self, PuzzleFileError> {
        let bytes_read = Arc::<AtomicU64>::default();
        let open = || {
            let file = Counted(platform::open(path)?, bytes_read.clone());
            let text: Box<dyn BufRead> = if is_packed(path) {
                Box::new(decoded(Unpacked::new(BufReader::new(file)), None))
            } else {
                Box::new(decoded(file, None))
            };
            Rows::new(text)
        };
        Ok(Self {
            rows: open().map_err(|cause| error(path, cause))?,
            path: path.into(),
            bytes_read,
            size: platform::size_of_file(path),
            fault: None,
        })
    }

    /// `None` at the end.
    pub fn next_batch(&mut self) -> Result<Option<Batch>, PuzzleFileError> {
        let mut rows = Vec::new();
        while rows.len() < Self::BATCH && self.fault.is_none() {
            match self.rows.next() {
                Some(Ok(row)) => {
                    let checked = row.and_then(|row| row.of_file().map(|_| row));
                    rows.push(checked.map_err(|bad| (self.rows.line(), bad)));
                }
                Some(Err(cause)) => self.fault = Some(cause),
                None => break,
            }
        }
        if let Some(cause) = self.fault.take_if(|_| rows.is_empty()) {
            return Err(error(&self.path, cause));
        }
        let share_read = (self.bytes_read.load(Relaxed) as f32 / self.size.max(1) as f32).min(1.0);
        Ok((!rows.is_empty()).then_some(Batch { rows, share_read }))
    }

    /// Reads on until the file has shown one good row.
    pub fn check(mut self) -> Result<(), PuzzleFileError> {
        let mut file = PuzzleFile::new(self.path.clone(), 0);
        while file.good_rows == 0
            && let Some(batch) = self.next_batch()?
        {
            file.take(batch);
        }
        file.check()
    }

    pub fn find(mut self, id: &PuzzleId) -> Result<Puzzle, PuzzleFileError> {
        while let Some(row) = self.rows.next() {
            if let Ok(row) = row.map_err(|cause| error(&self.path, cause))?
                && row.id == *id
            {
                let fault = |bad| PuzzleFileFault::NoPuzzle(self.rows.line(), bad);
                return row.of_file().map_err(|bad| error(&self.path, fault(bad)));
            }
        }
        Err(error(&self.path, PuzzleFileFault::NoSuchId(id.clone())))
    }
}

fn error(path: &Path, fault: impl Into<PuzzleFileFault>) -> PuzzleFileError {
    PuzzleFileError {
        path: path.into(),
        fault: fault.into(),
    }
}

struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}
