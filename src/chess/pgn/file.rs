//! A file as a whole: its bytes as text, and why it may give no game at all.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use thiserror::Error;

use crate::language::tr;

/// Text in the encoding that a byte-order mark names, or else the given one, or else UTF-8.
pub fn decoded<R: Read>(bytes: R, encoding: Option<&'static Encoding>) -> impl BufRead + use<R> {
    BufReader::new(
        DecodeReaderBytesBuilder::new()
            .encoding(encoding.or(Some(UTF_8)))
            .bom_override(true)
            .build(bytes),
    )
}

#[derive(Debug, Error)]
#[error("no encoding has this label; try utf-8, windows-1252, windows-1251 or utf-16")]
pub struct UnknownEncoding;

/// By any of the labels that web pages use.
pub fn encoding_named(label: &str) -> Result<&'static Encoding, UnknownEncoding> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(UnknownEncoding)
}

/// Each displays as what follows a file's name and a colon.
#[derive(Debug, Error)]
pub enum FileFault {
    #[error("{}", tr!("file-fault-missing"))]
    Missing,
    #[error("{}", tr!("file-fault-folder"))]
    Folder,
    #[error("{}", tr!("file-fault-empty"))]
    Empty,
    #[error("{}", tr!("file-fault-binary"))]
    Binary,
    #[error("{}", tr!("file-fault-no-game"))]
    NoGame,
    #[error("{}", tr!("file-fault-unreadable", cause = .0))]
    Unreadable(io::Error),
}

/// Also unwraps the faults that [`GameTexts`](super::GameTexts) gives as I/O errors.
impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::IsADirectory => Self::Folder,
            _ => error.downcast().unwrap_or_else(Self::Unreadable),
        }
    }
}

impl From<FileFault> for io::Error {
    fn from(fault: FileFault) -> Self {
        Self::new(ErrorKind::InvalidData, fault)
    }
}
