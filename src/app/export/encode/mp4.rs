//! An MP4, made by the `ffmpeg` program from frames that are piped to it.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use super::{Encoder, Frame};
use crate::options::Size;

const PROGRAM: &str = "ffmpeg";
/// H.264 in the colour space and the layout that browsers and phones expect.
const OUTPUT: &str = "-vf scale=out_color_matrix=bt709,format=yuv420p -c:v libx264 -preset fast -crf 18 \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -movflags +faststart -f mp4 -y";

pub fn find_ffmpeg() -> io::Result<()> {
    Command::new(PROGRAM)
        .arg("-version")
        .stdin(Stdio::null())
        .output()
        .map(drop)
}

pub struct Mp4 {
    ffmpeg: Child,
    /// A file rather than a pipe, which could fill up and stall it.
    complaints: File,
}

impl Mp4 {
    /// `path` is absolute, so it cannot be taken for an option or a protocol.
    pub fn new(path: &Path, size: Size, fps: u32) -> io::Result<Self> {
        let complaints = tempfile::tempfile()?;
        let input = format!(
            "-loglevel error -f rawvideo -pixel_format rgb24 -video_size {size} -framerate {fps} -i pipe:0"
        );
        let ffmpeg = Command::new(PROGRAM)
            .args(input.split_whitespace().chain(OUTPUT.split_whitespace()))
            .arg(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone()?)
            .spawn()?;
        Ok(Self { ffmpeg, complaints })
    }

    /// Waiting closes its input.
    fn wait(&mut self) -> io::Result<()> {
        let status = self.ffmpeg.wait()?;
        if status.success() {
            return Ok(());
        }
        let mut said = Vec::new();
        self.complaints.rewind()?;
        self.complaints.read_to_end(&mut said)?;
        let said = String::from_utf8_lossy(&said);
        let first_line = said.lines().next().map_or(status.to_string(), String::from);
        Err(io::Error::other(format!("ffmpeg failed ({first_line})")))
    }
}

impl Encoder for Mp4 {
    fn push(&mut self, frame: &Frame) -> io::Result<()> {
        let pipe = self
            .ffmpeg
            .stdin
            .as_mut()
            .ok_or(io::ErrorKind::BrokenPipe)?;
        let written = pipe.write_all(frame.pixels.as_flattened());
        written.or_else(|broken| self.wait().and(Err(broken)))
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.wait()
    }
}

impl Drop for Mp4 {
    fn drop(&mut self) {
        // It has usually ended already.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}
