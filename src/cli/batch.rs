//! Goes through the games of a file one at a time, for the commands that print something of each.

use std::{
    fmt::Display,
    io::{self, BufRead, BufWriter, ErrorKind, StdoutLock, Write},
    path::PathBuf,
    process::ExitCode,
};

use encoding_rs::Encoding;
use thiserror::Error;

use super::{fail, input::BadInput, stream::Stream};
use crate::{
    chess::{FileFault, GameText, GameTexts, PgnGame, decoded, encoding_named},
    language::Letters,
};

const OUTPUT_BUFFER: usize = 1 << 16;

pub type Out = BufWriter<StdoutLock<'static>>;

#[derive(Debug, clap::Args)]
pub struct Batch {
    /// A PGN or FEN file, or - for standard input
    file: PathBuf,

    /// The language of the piece letters in the file [default: detected for each game]
    #[arg(long, value_name = "LANG")]
    letters: Option<Letters>,

    /// The file's encoding, such as windows-1252 [default: by a byte-order mark, or else UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
}

/// What ends a run early. A fault of the input does not.
#[derive(Debug, Error)]
pub enum Halt {
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Work(String),
}

impl Batch {
    /// Prints every game, or only the one with this number.
    pub fn run(
        &self,
        only: Option<u32>,
        print: impl FnMut(PgnGame, &mut Out) -> Result<(), Halt>,
    ) -> ExitCode {
        let stream = Stream::at(&self.file);
        let bytes = match stream.open() {
            Ok(bytes) => bytes,
            Err(error) => return fail(format!("{}: {}", stream.name, FileFault::from(error))),
        };
        let mut pass = Pass {
            letters: self.letters,
            stream,
            print,
            out: BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock()),
            has_failed: false,
            has_named_encoding: false,
        };
        let texts = GameTexts::new(decoded(bytes, self.encoding));
        match pass.over(texts, only.map(|number| number as usize)) {
            // A reader that has seen enough, such as `head`, is no failure.
            Err(Halt::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(halt) => {
                pass.has_failed = true;
                pass.stream.report(&format!("error: {halt}"));
            }
            Ok(()) => {}
        }
        ExitCode::from(u8::from(pass.has_failed))
    }
}

/// Faults of the input are reported as they come.
struct Pass<'a, Print> {
    letters: Option<Letters>,
    stream: Stream<'a>,
    print: Print,
    out: Out,
    has_failed: bool,
    has_named_encoding: bool,
}

impl<Print: FnMut(PgnGame, &mut Out) -> Result<(), Halt>> Pass<'_, Print> {
    fn over(
        &mut self,
        mut texts: GameTexts<impl BufRead>,
        only: Option<usize>,
    ) -> Result<(), Halt> {
        let mut count = 0;
        for text in &mut texts {
            count += 1;
            match text {
                Ok(_) if only.is_some_and(|asked| asked != count) => continue,
                Ok(text) => self.game(&text)?,
                Err(error) => {
                    self.error(FileFault::from(error));
                    return Ok(self.out.flush()?);
                }
            }
            if only.is_some() {
                return Ok(self.out.flush()?);
            }
        }
        if let Some(asked) = only {
            self.error(BadInput::NoSuchGame { asked, count });
        } else if let Some(line) = texts.first_skipped_line() {
            self.notice(
                line,
                "text that is no part of a game was skipped, first on this line",
            );
        }
        Ok(self.out.flush()?)
    }

    fn game(&mut self, text: &GameText) -> Result<(), Halt> {
        if !self.has_named_encoding && text.has_undecoded_bytes() {
            self.has_named_encoding = true;
            self.notice(
                text.line,
                "some characters could not be decoded; \
                 name the file's encoding, as in --encoding windows-1252",
            );
        }
        match text.read(self.letters) {
            Ok(reading) => {
                for remark in &reading.remarks {
                    self.notice(text.line, remark);
                }
                (self.print)(reading.pgn, &mut self.out)
            }
            Err(error) => {
                self.error(error);
                Ok(())
            }
        }
    }

    fn error(&mut self, error: impl Display) {
        self.has_failed = true;
        self.stream
            .report(&format!("error: {}: {error}", self.stream.name));
    }

    fn notice(&self, line: usize, notice: impl Display) {
        self.stream.report(&format!(
            "notice: {}: line {line}: {notice}",
            self.stream.name
        ));
    }
}
