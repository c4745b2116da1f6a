//! Reads files, pasted text and the library in the background, and sends games to the board.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::FileNews;
use crate::{
    app::{
        contracts::{Activity, Notice, Now, Step},
        errand::Errand,
        modes::{Switch, Switching},
        pacing::Waker,
    },
    library::{Collection, Dialect, OpenError, Progress, Source},
};

/// How often the count of games read so far is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelves>()
        .add_message::<OpenRequest>()
        .add_message::<FileDragAndDrop>()
        .add_systems(PreUpdate, collect_readings.before(Switching))
        .add_systems(
            Update,
            (open_dropped_files, grant_requests)
                .chain()
                .in_set(Step::Input),
        );
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Listing {
    #[default]
    Library,
    /// Or the pasted text.
    File,
}

#[derive(Message, Debug, Clone)]
pub enum OpenRequest {
    Read(Source),
    /// Reads the last file again.
    ReadAs(Dialect),
    /// Lists the library afresh, or the last file as it was.
    List(Listing),
    Pick(Listing, usize),
    /// This file has been written, so a list of what it held would mislead.
    Forget(PathBuf),
    /// Shows what was read before the window opened.
    Show(Arc<Collection>),
}

/// The two lists of games.
#[derive(Resource, Debug, Default)]
pub struct Shelves {
    pub library_folder: Option<PathBuf>,
    pub listing: Listing,
    /// The last file or text that was asked for, even if it could not be read so.
    pub last_asked: Option<(Source, Dialect)>,
    /// The game that was last sent to the board.
    pub picked: Option<(Listing, usize)>,
    library: Shelf,
    file: Shelf,
}

#[derive(Debug, Default)]
struct Shelf {
    games: Option<Arc<Collection>>,
    reading: Option<Errand<Result<Collection, OpenError>>>,
    progress: Arc<Progress>,
}

impl Shelf {
    fn read(&mut self, source: Source, dialect: Dialect, waker: &Waker) {
        std::mem::take(&mut self.progress)
            .is_cancelled
            .store(true, Relaxed);
        let progress = self.progress.clone();
        self.reading = Some(Errand::start(waker, move || {
            Collection::read(source, dialect, &progress)
        }));
    }
}

impl Shelves {
    fn shelf(&self, listing: Listing) -> &Shelf {
        match listing {
            Listing::Library => &self.library,
            Listing::File => &self.file,
        }
    }

    fn forget(&mut self, written: &Path) {
        let is_it = |listed: &PathBuf| listed.canonicalize().ok() == written.canonicalize().ok();
        if matches!(self.games(Listing::File).map(|games| &games.source), Some(Source::File(listed)) if is_it(listed))
        {
            (self.file.games, self.picked, self.listing) = (None, None, Listing::Library);
        }
    }

    pub fn games(&self, listing: Listing) -> Option<&Arc<Collection>> {
        self.shelf(listing).games.as_ref()
    }

    /// While a list is being read, how many games it has so far.
    pub fn progress(&self, listing: Listing) -> Option<usize> {
        let shelf = self.shelf(listing);
        shelf
            .reading
            .as_ref()
            .map(|_| shelf.progress.games.load(Relaxed))
    }
}

#[derive(SystemParam)]
struct Opener<'w> {
    shelves: ResMut<'w, Shelves>,
    notice: ResMut<'w, Notice>,
    news: MessageWriter<'w, FileNews>,
    switches: MessageWriter<'w, Switch>,
}

impl Opener<'_> {
    /// A list opens over its first game, so that there is something behind it.
    fn show(&mut self, games: Arc<Collection>) {
        let is_list = games.count() > 1;
        // The same file, read in another way, stays at the same game.
        let is_same = self
            .shelves
            .games(Listing::File)
            .is_some_and(|old| old.source == games.source && old.dialect != games.dialect);
        let place = match self.shelves.picked {
            Some((Listing::File, place)) if is_same => place,
            _ => 0,
        };
        self.shelves.last_asked = Some((games.source.clone(), games.dialect));
        (self.shelves.file.games, self.shelves.listing) = (Some(games), Listing::File);
        self.pick(Listing::File, place);
        if is_list && place == 0 {
            self.news.write(FileNews::Listed);
        }
    }

    fn pick(&mut self, listing: Listing, index: usize) {
        match self.shelves.games(listing).map(|games| games.open(index)) {
            Some(Ok(opened)) => {
                self.shelves.picked = Some((listing, index));
                self.switches.write(Switch::Review(Box::new(opened)));
                self.news.write(FileNews::Opened);
            }
            Some(Err(error)) => self.refuse(&error, listing),
            None => {}
        }
    }

    fn refuse(&mut self, error: &OpenError, listing: Listing) {
        *self.notice = Notice::saying(error);
        if listing == Listing::File && error.asks_for_dialect() {
            self.news.write(FileNews::NeedsDialect);
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut requests: MessageWriter<OpenRequest>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.write(OpenRequest::Read(Source::File(path_buf.clone())));
        }
    }
}

fn grant_requests(
    mut requests: MessageReader<OpenRequest>,
    (now, waker): (Res<Now>, Res<Waker>),
    mut activity: ResMut<Activity>,
    mut opener: Opener,
) {
    for request in requests.read().cloned() {
        let shelves = &mut *opener.shelves;
        let to_read = match request {
            OpenRequest::Read(source) => Some((source, Dialect::default())),
            OpenRequest::ReadAs(dialect) => shelves
                .last_asked
                .take()
                .map(|(source, _)| (source, dialect)),
            OpenRequest::List(listing) => {
                shelves.listing = listing;
                if let Some(folder) = shelves
                    .library_folder
                    .clone()
                    .filter(|_| listing == Listing::Library)
                {
                    shelves
                        .library
                        .read(Source::Library(folder), Dialect::default(), &waker);
                }
                None
            }
            OpenRequest::Pick(listing, index) => {
                *opener.notice = default();
                opener.pick(listing, index);
                None
            }
            OpenRequest::Forget(path) => {
                shelves.forget(&path);
                None
            }
            OpenRequest::Show(games) => {
                opener.show(games);
                None
            }
        };
        if let Some((source, dialect)) = to_read {
            *opener.notice = default();
            opener.shelves.last_asked = Some((source.clone(), dialect));
            opener.shelves.file.read(source, dialect, &waker);
        }
    }
    if opener.shelves.library.reading.is_some() || opener.shelves.file.reading.is_some() {
        activity.wake_at(**now + PROGRESS_TICK);
    }
}

fn collect_readings(mut opener: Opener) {
    match Errand::collect(&mut opener.shelves.file.reading).and_then(Result::ok) {
        Some(Ok(games)) => opener.show(Arc::new(games)),
        Some(Err(error)) => opener.refuse(&error, Listing::File),
        None => {}
    }
    if let Some(Ok(Ok(library))) = Errand::collect(&mut opener.shelves.library.reading) {
        if let Some(first) = library.left_out.first() {
            opener
                .notice
                .add(format!("Left out of the library: {first}."));
        }
        // The games have new places.
        opener
            .shelves
            .picked
            .take_if(|(listing, _)| *listing == Listing::Library);
        opener.shelves.library.games = Some(Arc::new(library));
    }
}
