//! A small file that all windows share, such as the settings.

use std::path::PathBuf;

use toml::Table;

use super::{
    Format, LoadProblem,
    file::{load, save},
    saver::{Backlog, SaveFailure, SaveFault, Saver},
};
use crate::platform::Lock;

/// A struct that is stored in a [`StoredFile`]. A missing file holds its default.
pub trait Document: Format + Default + Clone + PartialEq + Send + 'static {
    /// What to write, when this window has changed `before` into `self` and the file holds `stored`.
    /// Unless a document knows better, each field that was changed here replaces the stored one.
    fn merged(&self, before: &Self, stored: Self) -> Self {
        merge_fields(self, before, &stored).unwrap_or_else(|| self.clone())
    }
}

fn merge_fields<T: Format>(ours: &T, before: &T, stored: &T) -> Option<T> {
    let fields = |value| Table::try_from(value).ok();
    let (ours, before, mut merged) = (fields(ours)?, fields(before)?, fields(stored)?);
    // A field that has become `None` has no key.
    merged.retain(|key, _| ours.contains_key(key) || !before.contains_key(key));
    let changed = ours
        .into_iter()
        .filter(|(key, value)| before.get(key) != Some(value));
    merged.extend(changed);
    merged.try_into().ok()
}

/// A [`Document`]'s file, with the thread that saves it.
pub type StoredFile<T> = Saver<Changes<T>>;

impl<T: Document> StoredFile<T> {
    /// Reads the file at `path`. After a problem, go on from the default: what is saved then is
    /// merged with the file once that can be read. `wake` is called whenever there is news.
    pub fn open(path: PathBuf, wake: impl Fn() + Send + 'static) -> (Self, Result<T, LoadProblem>) {
        let loaded = load::<T>(&path).map(Option::unwrap_or_default);
        let start = loaded.as_ref().cloned().unwrap_or_default();
        let changes = Changes {
            path,
            written: start.clone(),
            latest: start,
        };
        (Self::with_backlog(changes, wake), loaded)
    }

    /// Returns at once.
    pub fn save(&self, value: T) {
        self.enqueue(value);
    }
}

/// Both values are this window's own. Only their difference reaches the file.
#[derive(Debug)]
pub struct Changes<T> {
    path: PathBuf,
    written: T,
    latest: T,
}

impl<T: Document> Changes<T> {
    fn write(&self) -> Result<(), SaveFault> {
        // Some file systems have no locks, and saving matters more.
        let _lock = Lock::wait_for(&self.path.with_extension("lock"));
        let merged = match load(&self.path) {
            Ok(Some(stored)) => self.latest.merged(&self.written, stored),
            // A damaged file has been set aside.
            Ok(None) | Err(LoadProblem::Damaged { .. }) => self.latest.clone(),
            Err(LoadProblem::Newer { .. }) => return Err(SaveFault::Newer),
            Err(LoadProblem::Unreadable { cause, .. }) => return Err(cause.into()),
        };
        Ok(save(&self.path, &merged)?)
    }
}

impl<T: Document> Backlog for Changes<T> {
    type Change = T;

    fn add(&mut self, latest: T) {
        self.latest = latest;
    }

    fn write_pending(&mut self) -> Result<(), SaveFailure> {
        if self.latest != self.written {
            self.write()?;
            self.written = self.latest.clone();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde::{Deserialize, Serialize};
    use tempfile::TempDir;

    use super::*;
    use crate::storage::FileKind;

    #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
    struct Tally {
        wins: u32,
        rival: Option<String>,
    }

    impl Format for Tally {
        const VERSION: u32 = 1;
        const KIND: FileKind = FileKind::Settings;
    }

    impl Document for Tally {}

    fn tally(wins: u32, rival: Option<&str>) -> Tally {
        let rival = rival.map(Into::into);
        Tally { wins, rival }
    }

    fn open(folder: &TempDir) -> (StoredFile<Tally>, Result<Tally, LoadProblem>) {
        StoredFile::open(folder.path().join("tally.toml"), || {})
    }

    fn write(folder: &TempDir, contents: &[u8]) {
        fs::write(folder.path().join("tally.toml"), contents).unwrap();
    }

    #[test]
    fn a_missing_file_holds_the_default_and_is_made_only_by_a_change() {
        let folder = TempDir::new().unwrap();
        let (file, value) = open(&folder);
        file.save(value.unwrap());
        drop(file);
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn only_the_fields_that_were_changed_here_are_written() {
        let (before, stored) = (tally(1, Some("Ada")), tally(2, Some("Bea")));
        for (ours, merged) in [
            (tally(3, Some("Ada")), tally(3, Some("Bea"))),
            (tally(1, Some("Cy")), tally(2, Some("Cy"))),
            (tally(1, None), tally(2, None)),
        ] {
            assert_eq!(ours.merged(&before, stored.clone()), merged);
        }
    }

    #[test]
    fn a_file_saved_by_a_windows_editor_reads_the_same() {
        let folder = TempDir::new().unwrap();
        write(&folder, b"\xEF\xBB\xBFversion = 1\r\nwins = 2\r\n");
        assert_eq!(open(&folder).1.unwrap(), tally(2, None));
    }

    #[test]
    fn each_damaged_file_is_kept_under_a_name_of_its_own() {
        let folder = TempDir::new().unwrap();
        let damages: [&[u8]; 3] = [b"version = 1\nwins = ", b"\xFF\x00\x01", b""];
        let kept = damages.map(|damage| {
            write(&folder, damage);
            let (file, value) = open(&folder);
            file.save(tally(1, None));
            match value {
                Err(LoadProblem::Damaged { kept_as, .. }) => kept_as,
                other => panic!("expected damage, got {other:?}"),
            }
        });
        assert_eq!(kept.map(|path| fs::read(path).unwrap()), damages);
    }

    #[test]
    fn a_file_from_a_newer_version_is_never_replaced_whenever_it_came() {
        let (folder, contents) = (TempDir::new().unwrap(), b"version = 2\nwins = 'many'\n");
        let (earlier, _) = open(&folder);
        write(&folder, contents);
        let (later, value) = open(&folder);
        assert!(matches!(value, Err(LoadProblem::Newer { .. })));
        for file in [earlier, later] {
            file.save(tally(1, None));
            assert_eq!(file.flush(), Err(SaveFault::Newer.into()));
        }
        let stored = fs::read(folder.path().join("tally.toml"));
        assert_eq!(stored.unwrap(), contents);
    }
}
