//! The player's own files, of which a page gets only a name and bytes, and which it can only
//! offer as downloads.

use std::{
    cell::RefCell,
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
};

use js_sys::Uint8Array;
use url::Url;
use wasm_bindgen::prelude::*;

use super::storage;

#[wasm_bindgen(js_namespace = ["arrocco", "host", "files"])]
extern "C" {
    /// Of a file that was lately chosen, dropped or downloaded.
    #[wasm_bindgen(js_name = bytesOf)]
    fn bytes_of(name: &str) -> Option<Uint8Array>;
    fn download(name: &str, bytes: &[u8]);
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    let stored = || storage::read(path).map(|bytes| bytes[..].into());
    let bytes = bytes_of(&path.to_string_lossy()).map_or_else(stored, Ok)?;
    Ok(Unread(bytes))
}

/// It is copied a piece at a time, since the game's memory never shrinks.
struct Unread(Uint8Array);

impl Read for Unread {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.0.length() as usize);
        (self.0.subarray(0, count as u32)).copy_to(&mut buffer[..count]);
        self.0 = self.0.subarray(count as u32, self.0.length());
        Ok(count)
    }
}

pub fn size_of_file(path: &Path) -> u64 {
    bytes_of(&path.to_string_lossy()).map_or(0, |bytes| bytes.length().into())
}

/// A download, which begins at [`Self::finish`]. The browser keeps it from replacing anything.
#[derive(Debug)]
pub struct Replacement {
    name: PathBuf,
    bytes: RefCell<Vec<u8>>,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        Ok(Self {
            name: path.into(),
            bytes: RefCell::default(),
        })
    }

    pub fn writer(&self) -> impl Write + '_ {
        self
    }

    pub fn draft_path(&self) -> &Path {
        &self.name
    }

    pub fn finish(self) -> io::Result<()> {
        download(&self.name.to_string_lossy(), &self.bytes.borrow());
        Ok(())
    }
}

impl Write for &Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub type ScratchFile = Cursor<Vec<u8>>;

pub fn scratch_file() -> ScratchFile {
    ScratchFile::default()
}

pub fn is_file(_: &Path) -> bool {
    false
}

pub use {is_file as is_folder, is_file as is_read_only};

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
}

pub fn linked_path(_: &Url) -> Option<PathBuf> {
    None
}

pub fn home_folder() -> Option<PathBuf> {
    None
}

/// A download has only a name.
pub fn documents_folder() -> PathBuf {
    PathBuf::new()
}
