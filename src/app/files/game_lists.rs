//! The games of the library and of the last file, each read in the background.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering::Relaxed},
};

use bevy::prelude::*;

use crate::{
    app::common::{BackgroundTask, Waker},
    library::{Collection, CopyName, Dialect, OpenError, Progress, Source},
    platform,
};

/// Where finished and edited games are kept. There is none on a system with no home folder.
#[derive(Resource, Debug)]
pub struct LibraryFolder(pub PathBuf);

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Listing {
    #[default]
    Library,
    /// Or the pasted text.
    File,
}

/// The two lists of games.
#[derive(Resource, Debug, Default)]
pub struct GameLists {
    pub listing: Listing,
    /// The last file or text that was asked for, even if it could not be read so.
    pub last_asked: Option<(Source, Dialect)>,
    /// The game that was last sent to the board.
    pub picked: Option<(Listing, usize)>,
    /// The copies in the library, when a list was last opened.
    pub edited: HashSet<CopyName>,
    /// What a search and a sorting had made of a reading, by its serial number, when a game was picked.
    pub(super) order: Option<(usize, Arc<Vec<usize>>)>,
    /// The file is being read again because a game was saved into it, and nothing is to open.
    pub(super) is_refreshing: bool,
    pub(super) library: GameList,
    pub(super) file: GameList,
}

#[derive(Debug, Default)]
pub struct GameList {
    pub games: Option<Arc<Collection>>,
    pub reading: Option<BackgroundTask<Result<Collection, OpenError>>>,
    progress: Arc<Progress>,
}

impl GameList {
    pub fn read(&mut self, source: Source, dialect: Dialect, waker: &Waker) {
        std::mem::take(&mut self.progress)
            .is_cancelled
            .store(true, Relaxed);
        let progress = self.progress.clone();
        self.reading = Some(BackgroundTask::start(waker, move || {
            Collection::read(source, dialect, &progress)
        }));
    }
}

impl GameLists {
    fn list(&self, listing: Listing) -> &GameList {
        match listing {
            Listing::Library => &self.library,
            Listing::File => &self.file,
        }
    }

    pub(super) fn read_file(&mut self, source: Source, dialect: Dialect, waker: &Waker) {
        (self.last_asked, self.is_refreshing) = (Some((source.clone(), dialect)), false);
        self.file.read(source, dialect, waker);
    }

    /// The file's list, if it is of this file.
    fn listed(&self, path: &Path) -> Option<&Arc<Collection>> {
        let is_it = |source: &Source| matches!(source, Source::File(listed) if platform::is_same_file(listed, path));
        self.games(Listing::File)
            .filter(|games| is_it(&games.source))
    }

    pub(super) fn dialect_of(&self, path: &Path) -> Dialect {
        self.listed(path)
            .map_or_else(default, |games| games.dialect)
    }

    pub(super) fn forget(&mut self, written: &Path) {
        if self.listed(written).is_some() {
            (self.file.games, self.picked, self.listing) = (None, None, Listing::Library);
        }
    }

    /// A file that has been asked for meanwhile goes first.
    pub(super) fn refresh(&mut self, written: &Path, waker: &Waker) {
        let is_free = self.file.reading.is_none() || self.is_refreshing;
        if let Some(games) = self.listed(written).filter(|_| is_free).cloned() {
            self.file.read(games.source.clone(), games.dialect, waker);
            self.is_refreshing = true;
        }
    }

    /// The games keep the order in which they were listed.
    pub(super) fn take_refreshed(&mut self, games: Collection) {
        let old = self.file.games.as_ref().map(|old| old.serial);
        if let Some((serial, _)) = self
            .order
            .as_mut()
            .filter(|(serial, _)| Some(*serial) == old)
        {
            *serial = games.serial;
        }
        self.file.games = Some(Arc::new(games));
    }

    pub fn games(&self, listing: Listing) -> Option<&Arc<Collection>> {
        self.list(listing).games.as_ref()
    }

    /// The games before and after the picked one, as its list showed them.
    pub fn neighbours(&self) -> Option<(Listing, [Option<usize>; 2])> {
        let (listing, index) = self.picked?;
        let games = self.games(listing)?;
        let order = self
            .order
            .as_ref()
            .filter(|(serial, _)| *serial == games.serial);
        let around = order.and_then(|(_, order)| {
            let place = order.iter().position(|&it| it == index)?;
            Some([place.checked_sub(1), Some(place + 1)].map(|place| order.get(place?).copied()))
        });
        let in_file = [
            index.checked_sub(1),
            Some(index + 1).filter(|&next| next < games.count()),
        ];
        Some((listing, around.unwrap_or(in_file)))
    }

    /// While a list is being read, how many games it has so far.
    pub fn progress(&self, listing: Listing) -> Option<usize> {
        let list = self.list(listing);
        list.reading
            .as_ref()
            .map(|_| list.progress.games.load(Relaxed))
    }
}
