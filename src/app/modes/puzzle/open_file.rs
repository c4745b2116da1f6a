//! A file of puzzles, whose first rows can be solved while the rest are read.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use bevy::prelude::*;

use super::wording::SkippedRows;
use crate::{
    app::common::{Activity, BackgroundTask, Notice, Waker},
    platform,
    study::puzzles::{PuzzleFile, PuzzleFileError, Reading},
};

/// How often the progress bar is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(500);

/// Dropping it ends the reading.
#[derive(Debug)]
pub struct OpenFile {
    file: Arc<Mutex<PuzzleFile>>,
    task: Option<BackgroundTask<Result<(), PuzzleFileError>>>,
    pub has_failed: bool,
}

impl OpenFile {
    pub fn start(path: PathBuf, waker: &Waker) -> Self {
        let file = Arc::new(Mutex::new(PuzzleFile::new(
            path.clone(),
            platform::random_seed(),
        )));
        let (shared, alarm) = (Arc::downgrade(&file), waker.clone());
        let read = async move || read_into(shared, Reading::of(&path)?, alarm).await;
        Self {
            file,
            task: Some(BackgroundTask::start_async(waker, read)),
            has_failed: false,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.task.is_some()
    }

    /// Tells how the reading has ended, or asks for the frame that shows its progress.
    pub fn follow(&mut self, now: Duration, notice: &mut ResMut<Notice>, activity: &mut Activity) {
        match BackgroundTask::collect(&mut self.task) {
            Some(Ok(Ok(()))) => SkippedRows::of(&self.read())
                .into_iter()
                .for_each(|it| notice.add(it)),
            Some(Ok(Err(error))) => {
                self.has_failed = true;
                notice.add(error);
            }
            None if self.is_reading() => activity.wake_at(now + PROGRESS_TICK),
            Some(Err(_)) | None => {}
        }
    }

    /// What has been read so far.
    pub fn read(&self) -> MutexGuard<'_, PuzzleFile> {
        lock(&self.file)
    }
}

fn lock(file: &Mutex<PuzzleFile>) -> MutexGuard<'_, PuzzleFile> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn read_into(
    file: Weak<Mutex<PuzzleFile>>,
    mut reading: Reading,
    waker: Waker,
) -> Result<(), PuzzleFileError> {
    let mut is_first = true;
    while let Some((batch, file)) = reading.next_batch()?.zip(file.upgrade()) {
        lock(&file).take(batch);
        if std::mem::take(&mut is_first) {
            waker.wake();
            platform::lower_thread_priority();
        }
        // A page draws meanwhile.
        platform::pause(Duration::ZERO).await;
    }
    file.upgrade().map_or(Ok(()), |file| lock(&file).check())
}
