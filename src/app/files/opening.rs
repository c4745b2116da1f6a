//! Reads files, pasted text and the library in the background, and sends games to the board.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    game_lists::{GameLists, LibraryFolder, Listing},
    sets::FileSystems,
    wording::FileNotice,
};
use crate::{
    app::{
        common::{Activity, BackgroundTask, ChangeMode, Notice, Remembered, Waker},
        rules::GameCommand,
        ui::{FileProgress, OpenPage, Page, Pasted},
    },
    chess::Act,
    library::{Collection, CopyName, Dialect, OpenError, Source},
    platform::IS_BROWSER,
    study::puzzles::{PuzzleSource, is_puzzle_file},
};

/// How often the count of games read so far is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    let open = (
        open_dropped_and_pasted,
        list_on_the_open_page,
        handle_requests,
        collect_readings,
    );
    app.init_resource::<GameLists>()
        .add_message::<OpenRequest>()
        .add_message::<FileDragAndDrop>()
        .add_systems(Update, open.chain().in_set(FileSystems::Opening));
}

#[derive(Message, Debug, Clone)]
pub enum OpenRequest {
    Read(Source),
    /// Reads the last file again.
    ReadAs(Dialect),
    /// Lists the library afresh, or the last file as it was.
    List(Listing),
    Pick(Listing, usize),
    /// The order in which the next and the previous game follow, for the reading with this serial number.
    Order(usize, Arc<Vec<usize>>),
    /// This file has been written, so a list of what it held would mislead.
    Forget(PathBuf),
    /// A game has been saved into this file, whose list is to show that.
    Refresh(PathBuf),
    /// Shows what was read before the window opened.
    Show(Arc<Collection>),
}

#[derive(SystemParam)]
struct Opener<'w> {
    game_lists: ResMut<'w, GameLists>,
    notice: ResMut<'w, Notice>,
    remembered: ResMut<'w, Remembered>,
    pages: MessageWriter<'w, OpenPage>,
    mode_changes: MessageWriter<'w, ChangeMode>,
}

impl Opener<'_> {
    /// A list opens over its first game, so that there is something behind it.
    fn show(&mut self, games: Arc<Collection>) {
        let is_list = games.count() > 1;
        // A browser cannot go back to a file.
        if let Source::File(path) = &games.source
            && !IS_BROWSER
            && let Ok(path) = std::path::absolute(path)
        {
            self.remembered.note_opened(path);
        }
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
            self.pages.write(OpenPage(Page::Open));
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
            }
            Some(Err(error)) => self.refuse(error, listing),
            None => {}
        }
    }

    fn refuse(&mut self, error: OpenError, listing: Listing) {
        if listing == Listing::File && error.asks_for_dialect() {
            self.pages.write(OpenPage(Page::Dialect));
        }
        *self.notice = Notice::saying(error);
    }
}

fn open_dropped_and_pasted(
    mut drops: MessageReader<FileDragAndDrop>,
    mut pastes: MessageReader<Pasted>,
    mut requests: MessageWriter<OpenRequest>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.write(OpenRequest::Read(Source::File(path_buf.clone())));
        }
    }
    for Pasted(text) in pastes.read() {
        requests.write(OpenRequest::Read(Source::of_clipboard(text.clone())));
    }
}

fn list_on_the_open_page(
    mut opened: MessageReader<OpenPage>,
    lists: Res<GameLists>,
    mut requests: MessageWriter<OpenRequest>,
    mut commands: MessageWriter<GameCommand>,
) {
    for _ in opened.read().filter(|opened| opened.0 == Page::Open) {
        requests.write(OpenRequest::List(lists.listing));
        // The list hides the board.
        commands.write(GameCommand::Act(Act::Pause));
    }
}

fn handle_requests(
    mut requests: MessageReader<OpenRequest>,
    library: Option<Res<LibraryFolder>>,
    waker: Res<Waker>,
    mut opener: Opener,
) {
    for request in requests.read().cloned() {
        let lists = &mut *opener.game_lists;
        match request {
            OpenRequest::Read(Source::File(path)) if is_puzzle_file(&path) => {
                let source = PuzzleSource::File(path);
                opener
                    .mode_changes
                    .write(ChangeMode::Puzzles(source.into(), None));
            }
            OpenRequest::Read(source) => {
                *opener.notice = default();
                lists.read_file(source, default(), &waker);
            }
            OpenRequest::ReadAs(dialect) => {
                if let Some((source, _)) = lists.last_asked.take() {
                    *opener.notice = default();
                    lists.read_file(source, dialect, &waker);
                }
            }
            OpenRequest::List(listing) => {
                lists.listing = listing;
                lists.edited = library
                    .as_ref()
                    .map(|folder| CopyName::all_in(&folder.0))
                    .unwrap_or_default();
                if let Some(folder) = library.as_ref().filter(|_| listing == Listing::Library) {
                    lists
                        .library
                        .read(Source::Library(folder.0.clone()), default(), &waker);
                }
            }
            OpenRequest::Pick(listing, index) => {
                *opener.notice = default();
                opener.pick(listing, index);
            }
            OpenRequest::Order(serial, order) => lists.order = Some((serial, order)),
            OpenRequest::Forget(path) => lists.forget(&path),
            OpenRequest::Refresh(path) => lists.refresh(&path, &waker),
            OpenRequest::Show(games) => opener.show(games),
        }
    }
}

fn collect_readings(
    time: Res<Time<Real>>,
    mut opener: Opener,
    mut progress: ResMut<FileProgress>,
    mut activity: ResMut<Activity>,
) {
    match BackgroundTask::collect(&mut opener.game_lists.file.reading).and_then(Result::ok) {
        Some(Ok(games)) if opener.game_lists.is_refreshing => {
            opener.game_lists.take_refreshed(games)
        }
        Some(Ok(games)) => opener.show(Arc::new(games)),
        Some(Err(error)) => opener.refuse(error, Listing::File),
        None => {}
    }
    if let Some(Ok(Ok(library))) = BackgroundTask::collect(&mut opener.game_lists.library.reading) {
        if let Some(first) = library.left_out.first() {
            opener.notice.add(FileNotice::LeftOut(first.to_string()));
        }
        // The games have new places.
        opener
            .game_lists
            .picked
            .take_if(|(listing, _)| *listing == Listing::Library);
        opener.game_lists.library.games = Some(Arc::new(library));
    }
    let lists = &opener.game_lists;
    progress.games_read = lists
        .progress(Listing::File)
        .filter(|_| !lists.is_refreshing);
    if lists.library.reading.is_some() || lists.file.reading.is_some() {
        activity.wake_at(time.elapsed() + PROGRESS_TICK);
    }
}
