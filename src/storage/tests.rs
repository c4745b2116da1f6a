//! The rules of storage, held against each kind of stored file.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use tempfile::TempDir;

use super::{
    saver::{Backlog, Saver},
    *,
};
use crate::{
    chess::{Arbiter, Game},
    matches::{Match, SavedGame},
};

/// Turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// One of two things that a player can do, neither of which undoes the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Deed {
    First,
    Second,
}

/// One run of the program, as far as one kind of file goes.
trait Window {
    fn open(folder: &Path, wake: impl Fn() + Send + 'static) -> Self;
    fn saver(&self) -> &Saver<impl Backlog>;
    fn perform(&mut self, deed: Deed);
    /// Whether a later run finds it done.
    fn is_stored(folder: &Path, deed: Deed) -> bool;
}

struct Playing(GameSaver<SavedGame>);

impl Playing {
    fn moves(deed: Deed) -> &'static str {
        match deed {
            Deed::First => "e4",
            Deed::Second => "d4",
        }
    }
}

impl Window for Playing {
    fn open(folder: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let mut store = GameStore::new(folder.into());
        store.recover::<SavedGame>(false);
        Self(GameSaver::spawn(store, wake))
    }

    fn saver(&self) -> &Saver<impl Backlog> {
        &self.0
    }

    fn perform(&mut self, deed: Deed) {
        let (game, _) = Game::of("", Self::moves(deed));
        self.0.save(SavedGame {
            state: Match::default(),
            arbiter: Arbiter::resuming(game, None, None, None),
        });
    }

    fn is_stored(folder: &Path, deed: Deed) -> bool {
        let files = ["autosave", "library"].map(|name| fs::read_dir(folder.join(name)));
        let texts = (files.into_iter().flatten().flatten().flatten())
            .flat_map(|file| fs::read_to_string(file.path()));
        let wanted = format!("1. {} *", Self::moves(deed));
        texts.into_iter().any(|text| text.contains(&wanted))
    }
}

trait Sample: Document {
    fn perform(&mut self, deed: Deed);
}

impl Sample for Settings {
    fn perform(&mut self, deed: Deed) {
        match deed {
            Deed::First => self.quality = Some(Quality::High),
            Deed::Second => self.marks = false,
        }
    }
}

impl Sample for Progress {
    fn perform(&mut self, deed: Deed) {
        self.solve("rook", deed as usize, 3);
    }
}

struct Editing<T: Sample>(StoredFile<T>, T);

impl<T: Sample> Window for Editing<T> {
    fn open(folder: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let (file, loaded) = StoredFile::open(folder.join("sample.toml"), wake);
        Self(file, loaded.unwrap_or_default())
    }

    fn saver(&self) -> &Saver<impl Backlog> {
        &self.0
    }

    fn perform(&mut self, deed: Deed) {
        self.1.perform(deed);
        self.0.save(self.1.clone());
    }

    fn is_stored(folder: &Path, deed: Deed) -> bool {
        let Self(_, stored) = Self::open(folder, || {});
        let mut done_again = stored.clone();
        done_again.perform(deed);
        done_again == stored
    }
}

/// A data folder that can go away. A file then takes its place, which stops even root.
struct Folder {
    path: PathBuf,
    hideout: PathBuf,
    _parent: TempDir,
}

impl Folder {
    fn new() -> Self {
        let parent = TempDir::new().unwrap();
        let path = parent.path().join("data");
        fs::create_dir(&path).unwrap();
        Self {
            path,
            hideout: parent.path().join("hideout"),
            _parent: parent,
        }
    }

    fn go_away(&self) {
        fs::rename(&self.path, &self.hideout).unwrap();
        fs::write(&self.path, "in the way").unwrap();
    }

    fn come_back(&self) {
        fs::remove_file(&self.path).unwrap();
        fs::rename(&self.hideout, &self.path).unwrap();
    }

    fn open<W: Window>(&self) -> (W, Receiver<()>) {
        let (wake, woken) = channel();
        (W::open(&self.path, move || _ = wake.send(())), woken)
    }

    fn has_both<W: Window>(&self) -> bool {
        W::is_stored(&self.path, Deed::First) && W::is_stored(&self.path, Deed::Second)
    }
}

fn a_save_that_works_is_no_news<W: Window>() {
    let folder = Folder::new();
    let (mut window, woken) = folder.open::<W>();
    window.perform(Deed::First);
    assert_eq!(window.saver().flush(), Ok(()));
    assert!(W::is_stored(&folder.path, Deed::First) && !W::is_stored(&folder.path, Deed::Second));
    assert!(woken.try_recv().is_err() && window.saver().news().is_none());
}

fn a_failed_write_is_told_and_tried_again_by_itself<W: Window>() {
    let folder = Folder::new();
    let (mut window, woken) = folder.open::<W>();
    folder.go_away();
    window.perform(Deed::First);
    woken.recv_timeout(PATIENCE).unwrap();
    let failed = SaveNews::Failed(SaveFault::Unwritable);
    assert_eq!(window.saver().news(), Some(failed));
    folder.come_back();
    woken.recv_timeout(PATIENCE).unwrap();
    assert_eq!(window.saver().news(), Some(SaveNews::SavedAgain));
    assert!(W::is_stored(&folder.path, Deed::First));
}

fn a_failed_write_is_at_risk_and_tried_once_more_at_exit<W: Window>() {
    let folder = Folder::new();
    let (mut window, _) = folder.open::<W>();
    folder.go_away();
    window.perform(Deed::First);
    window.perform(Deed::Second);
    assert!(window.saver().flush().unwrap_err().is_at_risk);
    folder.come_back();
    drop(window);
    assert!(folder.has_both::<W>());
}

fn a_folder_that_was_away_at_the_start_is_added_to<W: Window>() {
    let folder = Folder::new();
    folder.open::<W>().0.perform(Deed::First);
    folder.go_away();
    let (mut window, _) = folder.open::<W>();
    folder.come_back();
    window.perform(Deed::Second);
    drop(window);
    assert!(folder.has_both::<W>());
}

fn two_windows_lose_nothing_of_each_other<W: Window>() {
    let folder = Folder::new();
    let [mut one, mut other] = [(); 2].map(|()| folder.open::<W>().0);
    one.perform(Deed::First);
    other.perform(Deed::Second);
    drop((one, other));
    assert!(folder.has_both::<W>());
}

macro_rules! hold_to_the_rules {
    ($kind:ident: $window:ty) => {
        hold_to_the_rules!($kind: $window,
            a_save_that_works_is_no_news,
            a_failed_write_is_told_and_tried_again_by_itself,
            a_failed_write_is_at_risk_and_tried_once_more_at_exit,
            a_folder_that_was_away_at_the_start_is_added_to,
            two_windows_lose_nothing_of_each_other
        );
    };
    ($kind:ident: $window:ty, $($rule:ident),+) => {
        mod $kind {
            use super::*;
            $(#[test]
            fn $rule() {
                super::$rule::<$window>();
            })+
        }
    };
}

hold_to_the_rules!(games: Playing);
hold_to_the_rules!(settings: Editing<Settings>);
hold_to_the_rules!(progress: Editing<Progress>);

#[test]
fn savers_can_be_shared_between_threads() {
    fn shareable<T: Send + Sync>() {}
    fn printable<T: std::fmt::Debug>() {}
    shareable::<(GameSaver<SavedGame>, StoredFile<Settings>)>();
    printable::<StoredFile<Progress>>();
}
