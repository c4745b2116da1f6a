//! Resumes the last game, and hands each change of it to the thread that saves.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    contracts::{Notice, Step},
    files::{FileNews, Shelves},
    modes::{Keeper, Opponent, Seating},
    pacing::Waker,
    rules::{Revision, Rules},
};
use crate::{
    chess::Arbiter,
    library::Edits,
    matches::{Match, SavedGame},
    options::{NewGame, Options},
    storage::{GameSaver, Recovered, SaveFault, SaveNews, Shelf, games_folder, library_folder},
};

/// Starts saving, and returns the game to begin with.
pub fn start(app: &mut App, options: &Options) -> (Seating, Arbiter) {
    app.add_systems(Update, close_or_ask.in_set(Step::Input));
    let new_game = options.game.clone().unwrap_or_default();
    let Some(folder) = games_folder(options.data_dir.as_deref()) else {
        let mut notice = app.world_mut().resource_mut::<Notice>();
        notice.warn(
            "There is no home folder, so games are not saved. Start Arrocco with --data-dir.",
        );
        return fresh(new_game);
    };
    let (world, library) = (app.world_mut(), library_folder(&folder));
    world.resource_mut::<Keeper>().edits = Edits::in_library(library.clone());
    world.resource_mut::<Shelves>().library_folder = Some(library);
    let mut shelf = Shelf::new(folder);
    let Recovered {
        resumed,
        finished,
        problems,
    } = shelf.recover::<SavedGame>(options.game.is_none());
    let mut notice = app.world_mut().resource_mut::<Notice>();
    problems
        .into_iter()
        .for_each(|problem| notice.warn(problem));

    let last_opponent = (finished.as_ref()).and_then(|saved| Opponent::in_match(&saved.contest));
    let last_match =
        finished.filter(|saved| options.game.is_none() && saved.contest.is_between_people());
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Autosave::new(shelf, waker, last_match.clone()))
        .add_systems(Update, (save_changes, tell_of_saving).after(Step::Sync));
    let (mut seating, arbiter) = match resumed {
        Some(SavedGame { contest, arbiter }) => (Seating::of(contest), arbiter),
        None => fresh(new_game),
    };
    seating.last_match = last_match;
    if let Some(opponent) = last_opponent.filter(|_| seating.is_between_people()) {
        seating.opponent = opponent;
    }
    (seating, arbiter)
}

fn fresh(
    NewGame {
        start,
        players,
        terms,
    }: NewGame,
) -> (Seating, Arbiter) {
    let is_chosen = players.is_some();
    let mut seating = Seating::of(Match::new(players.unwrap_or_default(), terms));
    seating.is_chosen = is_chosen;
    (seating, start.restarted(terms.time))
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
    running: Option<SavedGame>,
}

/// Cmd+Q and a panic send no `AppExit`, but both drop the world.
impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some(game) = self.running.take() {
            self.saver.save(game);
        }
    }
}

impl Autosave {
    fn new(shelf: Shelf, waker: Waker, last_match: Option<SavedGame>) -> Self {
        Self {
            saver: GameSaver::spawn(shelf, move || waker.wake()),
            handed: None,
            running: None,
            last_match,
        }
    }
}

fn save_changes(rules: Res<Rules>, seating: Res<Seating>, mut autosave: ResMut<Autosave>) {
    let is_handed = |(revision, contest): &(Revision, Match)| {
        *revision == rules.revision() && *contest == seating.contest
    };
    let snapshot = || SavedGame {
        contest: seating.contest.clone(),
        arbiter: Arbiter::clone(&rules),
    };
    if !autosave.handed.as_ref().is_some_and(is_handed) {
        autosave.handed = Some((rules.revision(), seating.contest.clone()));
        autosave.saver.save(snapshot());
    }
    autosave.running = rules.on_the_clock().map(|_| snapshot());
    if let Some(taken_up) = autosave
        .last_match
        .take_if(|_| seating.last_match.is_none())
    {
        autosave.saver.retire(taken_up);
    }
}

fn tell_of_saving(autosave: Res<Autosave>, mut notice: ResMut<Notice>) {
    match autosave.saver.news() {
        Some(SaveNews::Failed(SaveFault::DiskFull)) => {
            notice.add("The game cannot be saved yet: the disk is full.");
        }
        Some(SaveNews::Failed(_)) => {
            notice.add("The game cannot be saved yet: its folder cannot be written.");
        }
        Some(SaveNews::SavedAgain) => *notice = Notice::saying("The game is saved again."),
        None => {}
    }
}

/// A game that no folder has taken would be lost with the window.
fn close_or_ask(
    mut requests: MessageReader<WindowCloseRequested>,
    autosave: Option<Res<Autosave>>,
    mut news: MessageWriter<FileNews>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() == 0 {
        return;
    }
    match autosave.map(|autosave| autosave.saver.flush()) {
        Some(Err(failure)) if failure.is_at_risk => _ = news.write(FileNews::UnsavedAtExit),
        _ => _ = exit.write(AppExit::Success),
    }
}
