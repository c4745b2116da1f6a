//! Unpacks a `.zst` file. Lichess's has many frames, and ruzstd's own reader ends after one.

use std::io::{self, BufRead, Read};

use ruzstd::decoding::{
    BlockDecodingStrategy, FrameDecoder,
    errors::{FrameDecoderError, ReadFrameHeaderError},
};

pub struct Unpacked<R> {
    packed: R,
    frame: FrameDecoder,
}

impl<R: BufRead> Unpacked<R> {
    pub fn new(packed: R) -> Self {
        let frame = FrameDecoder::new();
        Self { packed, frame }
    }

    fn start_frame(&mut self) -> io::Result<()> {
        match self.frame.reset(&mut self.packed) {
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => io::copy(&mut (&mut self.packed).take(length.into()), &mut io::sink()).map(drop),
            started => started.map_err(damaged),
        }
    }
}

fn damaged(cause: FrameDecoderError) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}

impl<R: BufRead> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if !self.frame.is_finished() {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                (self.frame.decode_blocks(&mut self.packed, one_block)).map_err(damaged)?;
            } else if self.packed.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                self.start_frame()?;
            }
        }
        self.frame.read(buffer)
    }
}
