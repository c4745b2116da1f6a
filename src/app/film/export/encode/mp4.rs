//! An MP4, made by the `ffmpeg` program from frames that are piped to it and a file of sound.

use std::{
    fs::File,
    io,
    io::{Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use bevy::prelude::*;
use tempfile::NamedTempFile;

use super::frame::{Encoder, Frame};
use crate::{app::common::SAMPLE_RATE, language::tr, options::Size, platform::background_command};

const PROGRAM: &str = "ffmpeg";
/// The colour space and the layout that browsers and phones expect.
const OUTPUT: &str = "-vf scale=out_color_matrix=bt709,format=yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 \
    -c:a aac -b:a 128k -movflags +faststart -f mp4 -y";

/// The best first. Fedora's, openSUSE's and conda's ffmpeg lack libx264, and every one has the last.
const CODECS: [Codec; 5] = [
    Codec("-c:v libx264 -preset fast -crf 18"),
    Codec("-c:v libopenh264 -b:v 12M"),
    Codec("-c:v h264_videotoolbox -b:v 12M"),
    Codec("-c:v h264_mf -b:v 12M"),
    Codec("-c:v mpeg4 -q:v 2"),
];

/// ffmpeg's options for one of its encoders.
#[derive(Debug, Clone, Copy)]
pub struct Codec(&'static str);

impl Codec {
    /// `None` if ffmpeg runs and has none of them.
    pub fn find() -> io::Result<Option<Self>> {
        for codec in CODECS {
            if codec.works()? {
                return Ok(Some(codec));
            }
        }
        Ok(None)
    }

    /// It is tried on a frame, since some systems list an encoder of which they ship only a stub.
    fn works(self) -> io::Result<bool> {
        let input = "-f rawvideo -pixel_format gray -video_size 64x64 -i pipe:0 -pix_fmt yuv420p";
        let mut frame = tempfile::tempfile()?;
        frame.write_all(&[0; 64 * 64])?;
        frame.rewind()?;
        let retry = ffmpeg([input, self.0, "-f null -"]).stdin(frame).output()?;
        Ok(retry.status.success())
    }
}

fn ffmpeg(options: [&str; 3]) -> Command {
    let mut command = background_command(PROGRAM);
    command.args(options.into_iter().flat_map(str::split_whitespace));
    command
}

pub struct Mp4 {
    ffmpeg: Child,
    /// A file rather than a pipe, which could fill up and stall it.
    complaints: File,
    _sound: NamedTempFile,
}

impl Mp4 {
    /// `path` is absolute, so it cannot be taken for an option or a protocol.
    pub fn new(
        path: &Path,
        codec: Codec,
        size: Size,
        fps: u32,
        sound: NamedTempFile,
    ) -> io::Result<Self> {
        let complaints = tempfile::tempfile()?;
        let input = format!(
            "-loglevel error -f rawvideo -pixel_format rgb24 -video_size {size} -framerate {fps} -i pipe:0"
        );
        let ffmpeg = ffmpeg([&input, &format!("-f s16le -ar {SAMPLE_RATE} -ac 1"), "-i"])
            .arg(sound.path())
            .args(
                [codec.0, OUTPUT]
                    .into_iter()
                    .flat_map(str::split_whitespace),
            )
            .arg(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone()?)
            .spawn()?;
        Ok(Self {
            ffmpeg,
            complaints,
            _sound: sound,
        })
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
        Err(io::Error::other(tr!(
            "render-ffmpeg-failed",
            cause = first_line
        )))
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
