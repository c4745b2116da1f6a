//! A picture or clip that the window has asked for. On a desktop `arrocco render` makes it in another
//! process, so the window stays live and a failure there cannot harm the game. A page makes it between
//! its own frames.

use std::{
    env, io,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{ChildStdin, Stdio},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
    },
};

use clap::ValueEnum;
use tempfile::NamedTempFile;

use super::{draw::draw, error::RenderError};
use crate::{
    chess::PgnGame,
    language::{Language, Letters},
    options::{Look, Medium, Plies, RenderOptions, Size, View, line_to_show},
    platform::{IS_BROWSER, Replacement, background_command},
    storage::{PieceSet, Quality},
};

#[derive(Debug, Clone)]
pub struct RenderRequest {
    pub record: PgnGame,
    pub medium: Medium,
    pub plies: Plies,
    pub size: Size,
    pub view: View,
    pub theme: String,
    pub set: PieceSet,
    pub language: Language,
    /// Of the moves in its captions.
    pub letters: Letters,
    pub quality: Option<Quality>,
    pub is_directed: bool,
    pub has_captions: bool,
}

/// Shared between the window and the work.
#[derive(Debug, Default)]
pub struct Rendering {
    percent: AtomicU8,
    is_stopped: AtomicBool,
    lifeline: Mutex<Option<ChildStdin>>,
}

impl Rendering {
    pub fn percent(&self) -> u8 {
        self.percent.load(Relaxed)
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
        self.hold(None);
    }

    fn hold(&self, lifeline: Option<ChildStdin>) {
        *self.lifeline.lock().unwrap_or_else(PoisonError::into_inner) = lifeline;
    }
}

fn flag(name: &str, value: &impl ValueEnum) -> Option<String> {
    Some(format!(
        "--{name}={}",
        value.to_possible_value()?.get_name()
    ))
}

impl RenderRequest {
    pub fn complete(&self, path: &Path) -> PathBuf {
        if Medium::of(path).is_some() || path.is_dir() {
            path.into()
        } else {
            path.with_added_extension(self.medium.extension())
        }
    }

    pub async fn save(&self, path: &Path, rendering: &Rendering) -> io::Result<()> {
        if IS_BROWSER {
            self.save_here(path, rendering).await
        } else {
            self.save_by_process(path, rendering)
        }
    }

    async fn save_here(&self, path: &Path, rendering: &Rendering) -> io::Result<()> {
        let options = RenderOptions {
            line: line_to_show(&self.record.game, Some(self.plies), self.medium)
                .map_err(io::Error::other)?,
            record: self.record.clone(),
            medium: self.medium,
            output: path.into(),
            size: self.size,
            fps: self.medium.usual_fps(),
            look: Look {
                view: Some(self.view),
                quality: self.quality,
                theme: Some(self.theme.clone()),
                set: Some(self.set),
                language: Some(self.language),
            },
            letters: Some(self.letters),
            is_directed: self.is_directed,
            has_captions: self.has_captions,
            is_close_up: false,
            reports_progress: false,
        };
        let go_on = || {
            (!rendering.is_stopped.load(Relaxed))
                .then_some(())
                .ok_or(RenderError::Interrupted)
        };
        let progress = |done: u64, all: u64| {
            rendering
                .percent
                .store((100 * done / all.max(1)) as u8, Relaxed)
        };
        let output = Replacement::of(path)?;
        let drawn = draw(&options, None, &output, go_on, progress).await;
        drawn.and_then(|()| go_on()).map_err(io::Error::other)?;
        output.finish()
    }

    /// Blocks until the file is written.
    fn save_by_process(&self, path: &Path, rendering: &Rendering) -> io::Result<()> {
        let mut game = NamedTempFile::new()?;
        write!(game, "{}", self.record)?;
        let mut child = background_command(env::current_exe()?)
            .args(["render", "--errand", "--letters=en"])
            .args([
                format!("--ply={}", self.plies),
                format!("--size={}", self.size),
                format!("--theme={}", self.theme),
                format!("--language={}", self.language.tag()),
            ])
            .args(flag("view", &self.view))
            .args(flag("set", &self.set))
            .args(flag("out-letters", &self.letters))
            .args(self.quality.and_then(|quality| flag("quality", &quality)))
            .args(self.is_directed.then_some("--directed"))
            .args(self.has_captions.then_some("--captions"))
            .arg("--output")
            .args([&std::path::absolute(path)?, game.path()])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        rendering.hold(child.stdin.take());

        let mut complaint = None;
        let lines = child
            .stderr
            .take()
            .into_iter()
            .flat_map(|said| BufReader::new(said).lines());
        for line in lines.map_while(Result::ok) {
            match line.strip_suffix('%').map(str::parse) {
                Some(Ok(percent)) => rendering.percent.store(percent, Relaxed),
                _ => complaint = line.strip_prefix("error: ").map(String::from).or(complaint),
            }
        }
        let status = child.wait()?;
        status
            .success()
            .then_some(())
            .ok_or_else(|| io::Error::other(complaint.unwrap_or(status.to_string())))
    }
}
