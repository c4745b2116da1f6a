//! Resumes the last game, and hands each change of it to the thread that saves.

use std::time::Duration;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{game_lists::LibraryFolder, sets::FileSystems, wording::FileNotice};
use crate::{
    app::{
        common::{Notice, StoreSystems, Waker, WindowHidden},
        rules::{CurrentMatch, Opponent, Revision, Rules},
        ui::{OpenPage, Page, Question},
    },
    chess::Arbiter,
    matches::{Match, SavedGame},
    options::{NewGame, Options},
    platform::{IS_BROWSER, Instant},
    storage::{GameSaver, GameStore, Recovered, SaveNews, games_folder, library_folder},
};

/// A running clock has a frame at least this often, unless it is out of sight.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// Starts saving, and returns the game to begin with.
pub fn start(app: &mut App, options: &Options) -> (CurrentMatch, Arbiter) {
    app.add_systems(Update, close_or_ask.in_set(FileSystems::Closing));
    let new_game = options.game.clone().unwrap_or_default();
    let Some(folder) = games_folder(options.data_dir.as_deref()) else {
        let mut notice = app.world_mut().resource_mut::<Notice>();
        notice.warn(FileNotice::NoHome);
        return fresh(new_game);
    };
    app.insert_resource(LibraryFolder(library_folder(&folder)));
    let mut store = GameStore::new(folder);
    let Recovered {
        resumed,
        finished,
        problems,
    } = store.recover::<SavedGame>(options.game.is_none());
    let mut notice = app.world_mut().resource_mut::<Notice>();
    problems
        .into_iter()
        .for_each(|problem| notice.warn(problem));

    let last_opponent = (finished.as_ref()).and_then(|saved| Opponent::in_match(&saved.state));
    let last_match =
        finished.filter(|saved| options.game.is_none() && saved.state.is_between_people());
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Autosave::new(store, waker, last_match.clone()))
        .add_systems(
            Update,
            (save_changes, tell_of_saving)
                .chain()
                .in_set(StoreSystems::Game),
        );
    let (mut current_match, arbiter) = match resumed {
        Some(SavedGame { state, arbiter }) => (CurrentMatch::of(state), arbiter),
        None => fresh(new_game),
    };
    current_match.last_match = last_match;
    if let Some(opponent) = last_opponent.filter(|_| current_match.is_between_people()) {
        current_match.opponent = opponent;
    }
    (current_match, arbiter)
}

fn fresh(
    NewGame {
        start,
        players,
        terms,
    }: NewGame,
) -> (CurrentMatch, Arbiter) {
    let is_chosen = players.is_some();
    let mut current_match = CurrentMatch::of(Match::new(players.unwrap_or_default(), terms));
    current_match.is_chosen = is_chosen;
    (current_match, start.restarted(terms.time))
}

/// Dropping it waits for the disk, however the program ends.
#[derive(Resource)]
struct Autosave {
    saver: GameSaver<SavedGame>,
    /// What was last handed over.
    handed: Option<(Revision, Match)>,
    /// Retired once a rematch carries its score on.
    last_match: Option<SavedGame>,
    /// The game as of the last frame, while its clock runs on from the last save.
    running: Option<(SavedGame, Instant)>,
}

/// Cmd+Q, a panic and a closing tab send no `AppExit`, but all drop the world.
impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some((mut game, since)) = self.running.take() {
            // A tab gets no last frame, so each reload would hand back a part of a second.
            if IS_BROWSER {
                game.arbiter.let_pass(since.elapsed().min(LONGEST_GAP));
            }
            self.saver.save(game);
        }
    }
}

impl Autosave {
    fn new(store: GameStore, waker: Waker, last_match: Option<SavedGame>) -> Self {
        Self {
            saver: GameSaver::spawn(store, move || waker.wake()),
            handed: None,
            running: None,
            last_match,
        }
    }
}

fn save_changes(
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    hidden: Res<WindowHidden>,
    mut autosave: ResMut<Autosave>,
) {
    let is_handed = |(revision, state): &(Revision, Match)| {
        *revision == rules.revision() && *state == current_match.state
    };
    let snapshot = || SavedGame {
        state: current_match.state.clone(),
        arbiter: Arbiter::clone(&rules),
    };
    // A phone may end a hidden tab without a word.
    let may_be_last = hidden.0 && hidden.is_changed() && rules.on_the_clock().is_some();
    if may_be_last || !autosave.handed.as_ref().is_some_and(is_handed) {
        autosave.handed = Some((rules.revision(), current_match.state.clone()));
        autosave.saver.save(snapshot());
    }
    autosave.running = rules.on_the_clock().map(|_| (snapshot(), Instant::now()));
    if let Some(taken_up) = autosave
        .last_match
        .take_if(|_| current_match.last_match.is_none())
    {
        autosave.saver.retire(taken_up);
    }
}

fn tell_of_saving(autosave: Res<Autosave>, mut notice: ResMut<Notice>) {
    match autosave.saver.news() {
        Some(news @ SaveNews::Failed(_)) => notice.add(FileNotice::Autosave(news)),
        Some(news) => *notice = Notice::saying(FileNotice::Autosave(news)),
        None => {}
    }
}

/// A game that no folder has taken would be lost with the window.
fn close_or_ask(
    mut requests: MessageReader<WindowCloseRequested>,
    autosave: Option<Res<Autosave>>,
    mut pages: MessageWriter<OpenPage>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() == 0 {
        return;
    }
    match autosave.map(|autosave| autosave.saver.flush()) {
        Some(Err(failure)) if failure.is_at_risk => {
            _ = pages.write(OpenPage(Page::Question(Question::Quit)))
        }
        _ => _ = exit.write(AppExit::Success),
    }
}
