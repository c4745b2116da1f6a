//! What is left after a panic: a short report in the data folder, and a message that names it.
//! Nothing is sent anywhere. The game itself is saved by the stores, as they are dropped.

use std::{
    backtrace::Backtrace,
    panic,
    panic::PanicHookInfo,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

use super::wording::FileNotice;
use crate::{
    app::common::{Notice, StoreSystems, Waker},
    platform,
    platform::write_atomically,
};

const REPORT: &str = "crash-report.txt";
/// Lies beside a report that no window has told of. Who started by a click has no console to read.
const UNREAD: &str = "crash-report.unread";
const MOST_PANICS: usize = 4;
const MOST_LINES: usize = 60;

/// The panics of this run, on any thread.
#[derive(Resource, Clone)]
pub struct CrashReporter {
    folder: PathBuf,
    panics: Arc<Mutex<Panics>>,
}

#[derive(Default)]
struct Panics {
    descriptions: Vec<String>,
    /// Where they are on disk.
    report: Option<PathBuf>,
    is_news: bool,
    waker: Option<Waker>,
}

impl CrashReporter {
    pub fn new(data_folder: Option<PathBuf>) -> Self {
        Self {
            folder: data_folder.unwrap_or_else(platform::temporary_folder),
            panics: default(),
        }
    }

    /// Takes the place of the usual panic message.
    pub fn install(data_folder: Option<PathBuf>) -> Self {
        let reporter = Self::new(data_folder);
        let hooked = reporter.clone();
        panic::set_hook(Box::new(move |panic| {
            hooked.record(describe(panic), !is_in_wgpu(panic))
        }));
        reporter
    }

    /// `None` until there has been a panic, or if no folder would take it.
    pub fn report(&self) -> Option<PathBuf> {
        self.with_panics(|panics| panics.report.clone())
    }

    fn with_panics<T>(&self, work: impl FnOnce(&mut Panics) -> T) -> T {
        work(&mut self.panics.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn record(&self, description: String, is_news: bool) {
        self.with_panics(|panics| {
            if panics.descriptions.len() < MOST_PANICS {
                panics.descriptions.push(description);
            }
            let text = format!("{}\n\n{}", heading(), panics.descriptions.join("\n"));
            let folders = [self.folder.clone(), platform::temporary_folder()];
            panics.report = folders
                .iter()
                .find_map(|folder| write_report(folder, &text));
            panics.is_news |= is_news;
            panics.waker.iter().for_each(Waker::wake);
        });
    }

    fn mark_as_read(&self) -> bool {
        platform::remove(self.folder.join(UNREAD)).is_ok()
    }
}

impl Plugin for CrashReporter {
    fn build(&self, app: &mut App) {
        let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
        self.with_panics(|panics| panics.waker = Some(waker));
        if self.mark_as_read() {
            app.world_mut()
                .resource_mut::<Notice>()
                .warn(FileNotice::CrashedLastTime(self.folder.join(REPORT)));
        }
        app.insert_resource(self.clone())
            .add_systems(Update, tell_of_panics.in_set(StoreSystems::CrashReport));
    }
}

/// A frame still runs, so the panic was in the background and play goes on.
fn tell_of_panics(reporter: Res<CrashReporter>, mut notice: ResMut<Notice>) {
    if reporter.with_panics(|panics| std::mem::take(&mut panics.is_news)) {
        notice.warn(
            reporter
                .report()
                .map_or(FileNotice::TaskCrashedUnreported, FileNotice::TaskCrashed),
        );
    }
}

/// A run that ends well has shown its reports.
pub fn forget_reports(reporter: &CrashReporter) {
    if reporter.report().is_some() {
        reporter.mark_as_read();
    }
}

fn heading() -> String {
    format!(
        "Arrocco {} on {} {}, {:.0}",
        env!("CARGO_PKG_VERSION"),
        platform::SYSTEM_NAME,
        platform::PROCESSOR_NAME,
        jiff::Timestamp::now()
    )
}

/// That is how a lost device shows, and the player need not hear of one that was replaced.
fn is_in_wgpu(panic: &PanicHookInfo) -> bool {
    panic
        .location()
        .is_some_and(|place| place.file().contains("wgpu"))
}

fn describe(panic: &PanicHookInfo) -> String {
    let name = platform::thread_name().unwrap_or("background".into());
    let whole = format!("The {name} thread {panic}\n{}", Backtrace::force_capture());
    let lines = whole.lines().take(MOST_LINES);
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn write_report(folder: &Path, text: &str) -> Option<PathBuf> {
    let path = folder.join(REPORT);
    write_atomically(&path, text).ok()?;
    // Without it the next start is silent, and the report is there all the same.
    let _ = write_atomically(&folder.join(UNREAD), "");
    Some(path)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::app::common;

    fn start(folder: &TempDir) -> (App, CrashReporter) {
        let reporter = CrashReporter {
            folder: folder.path().into(),
            panics: default(),
        };
        let mut app = App::new();
        app.add_plugins((common::plugin, reporter.clone()));
        (app, reporter)
    }

    fn names_the_report(app: &mut App) -> bool {
        app.update();
        let notice = app.world().resource::<Notice>();
        notice.text().is_some_and(|text| text.contains(REPORT))
    }

    #[test]
    fn a_panic_in_the_background_is_told_at_once_and_not_again() {
        let folder = TempDir::new().unwrap();
        let (mut app, reporter) = start(&folder);
        assert!(!names_the_report(&mut app));
        reporter.record("The review panicked.".into(), true);
        assert!(names_the_report(&mut app));
        let report = platform::read_to_string(reporter.report().unwrap()).unwrap();
        assert!(report.contains("The review panicked."), "{report}");
        forget_reports(&reporter);
        assert!(!names_the_report(&mut start(&folder).0));
    }

    #[test]
    fn a_panic_that_ended_the_game_is_told_at_the_next_start_only() {
        let folder = TempDir::new().unwrap();
        start(&folder).1.record("A panel panicked.".into(), true);
        assert!(names_the_report(&mut start(&folder).0));
        assert!(!names_the_report(&mut start(&folder).0));
    }
}
