//! The probe's file.

use std::{fs, io, path::PathBuf};

#[derive(Debug, Clone)]
pub struct ProbeOutput(PathBuf);

impl ProbeOutput {
    /// Fails now, rather than on every frame, if the file cannot be written.
    pub fn open(path: PathBuf) -> io::Result<Self> {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let output = Self(path);
        fs::write(output.partial(), "")?;
        fs::remove_file(output.partial())?;
        Ok(output)
    }

    /// Written beside the file and renamed, so that a reader never sees half a report.
    pub fn replace(&self, json: &str) -> io::Result<()> {
        fs::write(self.partial(), json)?;
        fs::rename(self.partial(), &self.0)
    }

    fn partial(&self) -> PathBuf {
        self.0.with_added_extension("part")
    }
}
