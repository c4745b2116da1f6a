//! `arrocco convert`: the games of a file, one at a time, as PGN, FEN or JSON.

mod format;
mod input;

use std::{
    fmt::Display,
    io::{self, BufRead, BufWriter, ErrorKind, Write},
    path::PathBuf,
    process::ExitCode,
};

use encoding_rs::Encoding;

use super::fail;
use crate::chess::{FileFault, GameText, GameTexts, Letters, decoded, encoding_named};
use format::Format;
use input::Input;

const OUTPUT_BUFFER: usize = 1 << 16;

#[derive(Debug, clap::Args)]
pub struct Convert {
    /// A PGN or FEN file, or - for standard input
    file: PathBuf,

    /// What to print for each game
    #[arg(long, value_name = "FORMAT")]
    to: Format,

    /// The language of the piece letters in the file [default: detected for each game]
    #[arg(long, value_name = "LANG")]
    letters: Option<Letters>,

    /// The language of the piece letters in the PGN that is printed
    #[arg(long, value_name = "LANG", default_value = "en")]
    out_letters: Letters,

    /// The file's encoding, such as windows-1252 [default: by a byte-order mark, or else UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
}

impl Convert {
    pub fn run(&self) -> ExitCode {
        let input = Input::at(&self.file);
        let bytes = match input.open() {
            Ok(bytes) => bytes,
            Err(error) => return fail(format!("{}: {}", input.name, FileFault::from(error))),
        };
        let mut conversion = Conversion {
            options: self,
            input,
            out: BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout().lock()),
            has_failed: false,
            has_named_encoding: false,
        };
        let written = conversion.all(GameTexts::new(decoded(bytes, self.encoding)));
        match written {
            // A reader that has seen enough, such as `head`, is no failure.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                conversion
                    .input
                    .report(&format!("error: cannot write the output: {error}"));
                ExitCode::FAILURE
            }
            _ if conversion.has_failed => ExitCode::FAILURE,
            _ => ExitCode::SUCCESS,
        }
    }
}

/// Faults of the input are reported as they come. The errors of its methods are the output's.
struct Conversion<'a, W> {
    options: &'a Convert,
    input: Input<'a>,
    out: W,
    has_failed: bool,
    has_named_encoding: bool,
}

impl<W: Write> Conversion<'_, W> {
    fn all(&mut self, mut texts: GameTexts<impl BufRead>) -> io::Result<()> {
        for text in &mut texts {
            match text {
                Ok(text) => self.game(&text)?,
                Err(error) => {
                    self.error(FileFault::from(error));
                    return self.out.flush();
                }
            }
        }
        if let Some(line) = texts.first_skipped_line() {
            self.notice(
                line,
                "text that is no part of a game was skipped, first on this line",
            );
        }
        self.out.flush()
    }

    fn game(&mut self, text: &GameText) -> io::Result<()> {
        if !self.has_named_encoding && text.has_undecoded_bytes() {
            self.has_named_encoding = true;
            self.notice(
                text.line,
                "some characters could not be decoded; \
                 name the file's encoding, as in --encoding windows-1252",
            );
        }
        match text.read(self.options.letters) {
            Ok(reading) => {
                for remark in &reading.remarks {
                    self.notice(text.line, remark);
                }
                let Convert {
                    to, out_letters, ..
                } = *self.options;
                to.write(&reading.pgn, out_letters, &mut self.out)
            }
            Err(error) => {
                self.error(error);
                Ok(())
            }
        }
    }

    fn error(&mut self, error: impl Display) {
        self.has_failed = true;
        self.input
            .report(&format!("error: {}: {error}", self.input.name));
    }

    fn notice(&self, line: usize, notice: impl Display) {
        self.input.report(&format!(
            "notice: {}: line {line}: {notice}",
            self.input.name
        ));
    }
}
