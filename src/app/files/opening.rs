//! Reads files, pasted text and the library in the background, and sends games to the board.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::news::FileNews;
use crate::{
    app::common::{Activity, BackgroundTask, ChangeMode, GameSystems, ModeChange, Notice, Waker},
    library::{Collection, Dialect, OpenError, Progress, Source},
    platform,
};

/// How often the count of games read so far is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameLists>()
        .add_message::<OpenRequest>()
        .add_message::<FileDragAndDrop>()
        .add_systems(PreUpdate, collect_readings.before(ModeChange))
        .add_systems(
            Update,
            (open_dropped_files, handle_requests)
                .chain()
                .in_set(GameSystems::Input),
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
pub struct GameLists {
    pub library_folder: Option<PathBuf>,
    pub listing: Listing,
    /// The last file or text that was asked for, even if it could not be read so.
    pub last_asked: Option<(Source, Dialect)>,
    /// The game that was last sent to the board.
    pub picked: Option<(Listing, usize)>,
    library: GameList,
    file: GameList,
}

#[derive(Debug, Default)]
struct GameList {
    games: Option<Arc<Collection>>,
    reading: Option<BackgroundTask<Result<Collection, OpenError>>>,
    progress: Arc<Progress>,
}

impl GameList {
    fn read(&mut self, source: Source, dialect: Dialect, waker: &Waker) {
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

    fn forget(&mut self, written: &Path) {
        let is_it = |listed: &PathBuf| platform::is_same_file(listed, written);
        if matches!(self.games(Listing::File).map(|games| &games.source), Some(Source::File(listed)) if is_it(listed))
        {
            (self.file.games, self.picked, self.listing) = (None, None, Listing::Library);
        }
    }

    pub fn games(&self, listing: Listing) -> Option<&Arc<Collection>> {
        self.list(listing).games.as_ref()
    }

    /// While a list is being read, how many games it has so far.
    pub fn progress(&self, listing: Listing) -> Option<usize> {
        let list = self.list(listing);
        list.reading
            .as_ref()
            .map(|_| list.progress.games.load(Relaxed))
    }
}

#[derive(SystemParam)]
struct Opener<'w> {
    game_lists: ResMut<'w, GameLists>,
    notice: ResMut<'w, Notice>,
    news: MessageWriter<'w, FileNews>,
    mode_changes: MessageWriter<'w, ChangeMode>,
}

impl Opener<'_> {
    /// A list opens over its first game, so that there is something behind it.
    fn show(&mut self, games: Arc<Collection>) {
        let is_list = games.count() > 1;
        // The same file, read in another way, stays at the same game.
        let is_same = self
            .game_lists
            .games(Listing::File)
            .is_some_and(|old| old.source == games.source && old.dialect != games.dialect);
        let place = match self.game_lists.picked {
            Some((Listing::File, place)) if is_same => place,
            _ => 0,
        };
        self.game_lists.last_asked = Some((games.source.clone(), games.dialect));
        (self.game_lists.file.games, self.game_lists.listing) = (Some(games), Listing::File);
        self.pick(Listing::File, place);
        if is_list && place == 0 {
            self.news.write(FileNews::Listed);
        }
    }

    fn pick(&mut self, listing: Listing, index: usize) {
        match self
            .game_lists
            .games(listing)
            .map(|games| games.open(index))
        {
            Some(Ok(opened)) => {
                self.game_lists.picked = Some((listing, index));
                self.mode_changes
                    .write(ChangeMode::Review(Box::new(opened)));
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

fn handle_requests(
    mut requests: MessageReader<OpenRequest>,
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    mut activity: ResMut<Activity>,
    mut opener: Opener,
) {
    for request in requests.read().cloned() {
        let game_lists = &mut *opener.game_lists;
        let to_read = match request {
            OpenRequest::Read(source) => Some((source, Dialect::default())),
            OpenRequest::ReadAs(dialect) => game_lists
                .last_asked
                .take()
                .map(|(source, _)| (source, dialect)),
            OpenRequest::List(listing) => {
                game_lists.listing = listing;
                if let Some(folder) = game_lists
                    .library_folder
                    .clone()
                    .filter(|_| listing == Listing::Library)
                {
                    game_lists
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
                game_lists.forget(&path);
                None
            }
            OpenRequest::Show(games) => {
                opener.show(games);
                None
            }
        };
        if let Some((source, dialect)) = to_read {
            *opener.notice = default();
            opener.game_lists.last_asked = Some((source.clone(), dialect));
            opener.game_lists.file.read(source, dialect, &waker);
        }
    }
    if opener.game_lists.library.reading.is_some() || opener.game_lists.file.reading.is_some() {
        activity.wake_at(time.elapsed() + PROGRESS_TICK);
    }
}

fn collect_readings(mut opener: Opener) {
    match BackgroundTask::collect(&mut opener.game_lists.file.reading).and_then(Result::ok) {
        Some(Ok(games)) => opener.show(Arc::new(games)),
        Some(Err(error)) => opener.refuse(&error, Listing::File),
        None => {}
    }
    if let Some(Ok(Ok(library))) = BackgroundTask::collect(&mut opener.game_lists.library.reading) {
        if let Some(first) = library.left_out.first() {
            opener
                .notice
                .add(format!("Left out of the library: {first}."));
        }
        // The games have new places.
        opener
            .game_lists
            .picked
            .take_if(|(listing, _)| *listing == Listing::Library);
        opener.game_lists.library.games = Some(Arc::new(library));
    }
}
