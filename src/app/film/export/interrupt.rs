//! Ctrl+C, and its like, while a file is half written.

use std::{
    fs, io,
    io::Write,
    path::{Path, PathBuf},
    process,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::error::RenderError;
use crate::platform::on_interrupt;

/// One large frame can take minutes in software, which nobody should have to wait for.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Debug, Default, Clone)]
pub struct Interrupt {
    is_raised: Arc<AtomicBool>,
    partial: Arc<OnceLock<PathBuf>>,
}

impl Interrupt {
    /// A process that a window started is stopped by closing its standard input, which works on
    /// every platform and also happens when the window dies.
    pub fn watch(heeds_input: bool) -> Self {
        let interrupt = Self::default();
        let (on_signal, on_closing) = (interrupt.clone(), interrupt.clone());
        if let Err(cause) = on_interrupt(move || on_signal.raise()) {
            _ = writeln!(
                io::stderr(),
                "warning: Ctrl+C will leave a half-written file behind: {cause}"
            );
        }
        if heeds_input {
            thread::spawn(move || {
                let _ = io::copy(&mut io::stdin(), &mut io::sink());
                on_closing.raise();
            });
        }
        interrupt
    }

    pub fn removes(&self, partial: &Path) {
        self.partial.get_or_init(|| partial.into());
    }

    pub fn check(&self) -> Result<(), RenderError> {
        if self.is_raised.load(Relaxed) {
            Err(RenderError::Interrupted)
        } else {
            Ok(())
        }
    }

    /// Usually the main thread notices, tidies up and ends the process before this wakes.
    fn raise(&self) {
        self.is_raised.store(true, Relaxed);
        thread::sleep(PATIENCE);
        // With no partial file left, the file was finished after all.
        if self
            .partial
            .get()
            .is_none_or(|partial| fs::remove_file(partial).is_ok())
        {
            _ = writeln!(io::stderr(), "error: {}", RenderError::Interrupted);
            process::exit(1);
        }
    }
}
