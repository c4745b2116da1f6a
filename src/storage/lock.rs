//! Keeps two copies of the program from writing the same file.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

/// The system releases it if its process dies.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    pub fn try_take(path: &Path) -> Result<Self, TryLockError> {
        let file = create(path).map_err(TryLockError::Error)?;
        file.try_lock()?;
        Ok(Self(file))
    }

    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = create(path)?;
        file.lock()?;
        Ok(Self(file))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing it is not enough while a child process that is being started shares it.
        let _ = self.0.unlock();
    }
}

fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}
