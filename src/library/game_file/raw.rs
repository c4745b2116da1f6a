//! A file's lines as bytes, so that they can be copied without being decoded.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{chess::GameText, library::messages::Obstacle};

pub struct RawLines<R> {
    source: BufReader<R>,
    encoding: &'static Encoding,
    /// A line feed and a carriage return.
    breaks: [Vec<u8>; 2],
    /// How the last line that had an end ended.
    line_end: &'static str,
}

impl<R: Read> RawLines<R> {
    pub fn of(bytes: R, given: Option<&'static Encoding>) -> io::Result<Self> {
        let mut source = BufReader::new(bytes);
        let marked = Encoding::for_bom(source.fill_buf()?).map(|(encoding, _)| encoding);
        let encoding = marked.or(given).unwrap_or(UTF_8);
        Ok(Self {
            source,
            encoding,
            breaks: [encode("\n", encoding)?, encode("\r", encoding)?],
            line_end: "\n",
        })
    }

    /// With its end. It is empty after the last.
    fn next_line(&mut self) -> io::Result<Vec<u8>> {
        let ([feed, back], mut line) = (&self.breaks, Vec::new());
        while !self.source.fill_buf()?.is_empty() {
            (self.source.by_ref().take(feed.len() as u64)).read_to_end(&mut line)?;
            if line.ends_with(feed) {
                let is_pair = line[..line.len() - feed.len()].ends_with(back);
                self.line_end = if is_pair { "\r\n" } else { "\n" };
                break;
            } else if line.ends_with(back) && !self.source.fill_buf()?.starts_with(feed) {
                self.line_end = "\r";
                break;
            }
        }
        Ok(line)
    }

    /// As the file has its own.
    fn encoded(&self, text: &str) -> io::Result<Vec<u8>> {
        encode(&text.replace('\n', self.line_end), self.encoding)
    }

    /// What shares a line with the game's start or its end stays too.
    pub fn copy_replacing(
        mut self,
        game: &GameText,
        new: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for _ in 1..game.line {
            out.write_all(&self.next_line()?)?;
        }
        let mut rest = Vec::new();
        for (index, text) in game.text.trim_end().split('\n').enumerate() {
            let (line, words) = (self.next_line()?, encode(text.trim(), self.encoding)?);
            let mut places = (0..=line.len()).filter(|&at| line[at..].starts_with(&words));
            // Where the reader left something out of a line, all of the line is the game's.
            let place = places
                .next()
                .map_or(0..line.len(), |at| at..at + words.len());
            if index == 0 {
                out.write_all(&line[..place.start])?;
            }
            rest = line[place.end..].to_vec();
        }
        out.write_all(&self.encoded(new.trim_end())?)?;
        if rest.is_empty() {
            rest = self.encoded("\n")?;
        }
        out.write_all(&rest)?;
        io::copy(&mut self.source, out).map(drop)
    }

    /// An empty line comes between.
    pub fn copy_adding(mut self, new: &str, out: &mut impl Write) -> io::Result<()> {
        let mut gap = "";
        while let line = self.next_line()?
            && !line.is_empty()
        {
            out.write_all(&line)?;
            gap = match self.breaks.iter().any(|it| line.ends_with(it)) {
                true if line == self.encoded("\n")? => "",
                true => "\n",
                false => "\n\n",
            };
        }
        out.write_all(&self.encoded(&format!("{gap}{new}"))?)
    }
}

/// encoding_rs writes no UTF-16.
fn encode(text: &str, encoding: &'static Encoding) -> io::Result<Vec<u8>> {
    if encoding == UTF_16LE {
        return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    } else if encoding == UTF_16BE {
        return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let fits = |letter: char| !encoding.encode(letter.encode_utf8(&mut [0; 4])).2;
    match text.chars().find(|&letter| !fits(letter)) {
        Some(letter) => Err(Obstacle::NotInEncoding(letter, encoding.name()).into()),
        None => Ok(encoding.encode(text).0.into()),
    }
}
