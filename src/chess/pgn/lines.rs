//! The lines of a stream, however they end, in bounded memory.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

use super::{FileFault, limits::MAX_BYTES};

pub struct Lines<R> {
    source: R,
    /// Read already, to look ahead.
    ahead: VecDeque<String>,
    bytes: Vec<u8>,
    place: Place,
    bytes_before: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    StartOfLine,
    /// A line feed here belongs to the line before.
    AfterReturn,
    /// In a line that was handed out cut short.
    InOverlongLine,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            ahead: VecDeque::new(),
            bytes: Vec::new(),
            place: Place::StartOfLine,
            bytes_before: 0,
        }
    }

    /// Replaces `line` with the next one, if there is one. A line of more than [`MAX_BYTES`] is cut
    /// short, to a length that is still over the limit.
    pub fn next_into(&mut self, line: &mut String) -> io::Result<bool> {
        match self.ahead.pop_front() {
            Some(next) => *line = next,
            None => return self.read_into(line),
        }
        Ok(true)
    }

    /// Whether the next brace in the lines to come, if one is near, is a closing one.
    pub fn next_brace_closes(&mut self) -> io::Result<bool> {
        const NEAR_LINES: usize = 200;
        let mut bytes = 0;
        for index in 0..NEAR_LINES {
            if index == self.ahead.len() {
                let mut line = String::new();
                if bytes > MAX_BYTES || !self.read_into(&mut line)? {
                    break;
                }
                self.ahead.push_back(line);
            }
            let line = &self.ahead[index];
            if let Some(brace) = line.matches(['{', '}']).next() {
                return Ok(brace == "}");
            }
            bytes += line.len();
        }
        Ok(false)
    }

    fn read_into(&mut self, line: &mut String) -> io::Result<bool> {
        self.bytes.clear();
        let is_line = self.read_bytes()?;
        if self.is_binary() {
            return Err(FileFault::Binary.into());
        }
        self.bytes_before = self.bytes_before.saturating_add(self.bytes.len() + 1);
        line.clear();
        match str::from_utf8(&self.bytes) {
            Ok(text) => line.push_str(text),
            Err(_) => line.push_str(&String::from_utf8_lossy(&self.bytes)),
        }
        Ok(is_line)
    }

    /// Text has no zero bytes, except as padding at its end. The start of a file is enough to tell.
    fn is_binary(&self) -> bool {
        const START_OF_FILE: usize = 4096;
        let is_padding = |at: usize| {
            self.bytes_before + at > 0 && self.bytes[at..].iter().all(|&byte| byte == 0)
        };
        self.bytes_before < START_OF_FILE
            && (self.bytes.iter().position(|&byte| byte == 0)).is_some_and(|at| !is_padding(at))
    }

    fn read_bytes(&mut self) -> io::Result<bool> {
        loop {
            let chunk = self.source.fill_buf()?;
            if chunk.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let is_stale = match self.place {
                Place::AfterReturn => chunk[0] == b'\n',
                place => place == Place::InOverlongLine,
            };
            if !is_stale {
                self.bytes.extend(&chunk[..end.unwrap_or(chunk.len())]);
            }
            self.place = match end {
                Some(end) if chunk[end] == b'\r' => Place::AfterReturn,
                None if is_stale || self.bytes.len() > MAX_BYTES => Place::InOverlongLine,
                _ => Place::StartOfLine,
            };
            let used = end.map_or(chunk.len(), |end| end + 1);
            self.source.consume(used);
            if !is_stale && (end.is_some() || self.place == Place::InOverlongLine) {
                return Ok(true);
            }
        }
    }
}
