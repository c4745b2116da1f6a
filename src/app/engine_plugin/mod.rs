//! [`EnginePlugin`]: a job goes out on an engine's turn, and a move comes in.

mod analysis_cache;
mod roster;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};
use shakmaty::{ByColor, Color as Side, Move, Position};

use super::{
    common::{Activity, BoardPolicy, GameSystems, Waker},
    pieces::Moving,
    rules::{GameCommand, Revision, Rules},
};
use crate::{
    chess::Act,
    engine::{Engine, EngineError, Job, OfferAnswer, Request, Score, Worker},
};
pub use analysis_cache::AnalysisCache;
use roster::Roster;

/// The pause between the pieces landing and an engine's reply, so that the eye can follow.
const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(250);
/// Most programs are ready by then, and nothing need be said of their loading.
const QUICK_START: Duration = Duration::from_millis(500);

/// Plays the computer's moves, and answers its draw offers.
///
/// It always has the built-in levels and UCI programs. Add an [`Engine`] of your own, and hand the
/// plugin to [`run_with`](crate::run_with).
///
/// ```no_run
/// use arrocco::{Engine, EngineError, EnginePlugin, Request, StopSignal};
/// use arrocco::shakmaty::{Move, Position};
///
/// struct FirstMove;
///
/// impl Engine for FirstMove {
///     fn choose(&mut self, request: &Request, _: &StopSignal) -> Result<Move, EngineError> {
///         let moves = request.position().legal_moves();
///         moves.first().copied().ok_or(EngineError::NoLegalMove)
///     }
/// }
///
/// arrocco::run_with(EnginePlugin::default().with_engine("First", || FirstMove));
/// ```
#[derive(Default)]
pub struct EnginePlugin {
    roster: Roster,
}

impl EnginePlugin {
    /// Offers an engine in the new-game panel, and as the player `engine:NAME`. `make` is called
    /// whenever it takes a seat. A later engine of the same name replaces an earlier one.
    #[must_use]
    pub fn with_engine<E: Engine>(
        mut self,
        name: &str,
        make: impl Fn() -> E + Send + Sync + 'static,
    ) -> Self {
        self.roster.add(name, make);
        self
    }
}

impl Plugin for EnginePlugin {
    fn build(&self, app: &mut App) {
        let engines = Engines {
            roster: self.roster.clone(),
            seats: default(),
            pending: None,
            loading: None,
            waker: app.world_mut().get_resource_or_init::<Waker>().clone(),
        };
        app.add_plugins(analysis_cache::plugin)
            .insert_resource(engines)
            .add_message::<EngineNews>()
            .add_systems(
                Update,
                (
                    (check_starts, collect_answer, play_answer)
                        .chain()
                        .in_set(GameSystems::Engines),
                    (note_loading, assign_job).chain().in_set(GameSystems::Sync),
                    wake_for_a_released_answer.in_set(GameSystems::React),
                ),
            )
            .add_systems(
                Last,
                retire_engines
                    .after(ExitSystems)
                    .run_if(on_message::<AppExit>),
            );
    }
}

#[derive(Message, Debug)]
pub enum EngineNews {
    /// It has left its seat, and [`Engines::failure`] says why.
    Failed(Side, EngineError),
    Declined(OfferAnswer),
}

#[derive(Resource)]
pub struct Engines {
    roster: Roster,
    seats: ByColor<Seat>,
    pending: Option<PendingAnswer>,
    loading: Option<Side>,
    waker: Waker,
}

#[derive(Default)]
enum Seat {
    #[default]
    Empty,
    Taken {
        worker: Worker,
        start: Job<()>,
        /// When it was first seen in its seat.
        since: Option<Duration>,
    },
    Failed(EngineError),
}

/// The work on one position. Dropping it stops the search, and its answer has nowhere to arrive.
struct PendingAnswer {
    about: Revision,
    side: Side,
    asked_at: Duration,
    progress: Progress,
    /// Set once the board is still.
    due: Option<Duration>,
}

enum Progress {
    Offer(Job<Score>),
    Move(Job<Move>),
    Found(Move),
}

impl Engines {
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Gives a side to an engine, or with `None` takes it away.
    pub fn seat(&mut self, side: Side, engine: Option<Box<dyn Engine>>) {
        let seat = engine.map(Worker::spawn).map(|worker| Seat::Taken {
            start: worker.prepare(self.wake()),
            since: None,
            worker,
        });
        self.replace(side, seat.unwrap_or_default());
    }

    /// True from the moment it is an engine's turn until its move is played.
    pub fn is_thinking(&self) -> bool {
        self.pending.is_some()
    }

    /// A side whose program is slow to get ready.
    pub fn loading(&self) -> Option<Side> {
        self.loading
    }

    /// Whether a move has been found, and only waits for the board.
    pub fn has_answer(&self, about: Revision) -> bool {
        self.pending.as_ref().is_some_and(|pending| {
            pending.about == about && matches!(pending.progress, Progress::Found(_))
        })
    }

    /// Returns once a side's engine has finished all that it was asked.
    #[cfg(test)]
    pub fn wait_for(&self, side: Side) {
        if let Seat::Taken { worker, .. } = self.seats.get(side) {
            let (wake, woken) = std::sync::mpsc::channel();
            let _job = worker.prepare(move || wake.send(()).unwrap());
            woken.recv_timeout(Duration::from_secs(20)).unwrap();
        }
    }

    /// A side whose engine has failed, until its seat is given anew.
    pub fn failure(&self) -> Option<(Side, &EngineError)> {
        Side::ALL
            .into_iter()
            .find_map(|side| match self.seats.get(side) {
                Seat::Failed(error) => Some((side, error)),
                _ => None,
            })
    }

    fn replace(&mut self, side: Side, seat: Seat) -> Seat {
        self.pending.take_if(|pending| pending.side == side);
        std::mem::replace(self.seats.get_mut(side), seat)
    }

    fn fail(&mut self, side: Side, error: EngineError) -> EngineNews {
        self.replace(side, Seat::Failed(error.clone()));
        EngineNews::Failed(side, error)
    }

    fn wake(&self) -> impl FnOnce() + Send + use<> {
        let waker = self.waker.clone();
        move || waker.wake()
    }

    /// An offer is answered before any move is thought of.
    fn next_answer(&self, rules: &Rules, now: Duration) -> Option<PendingAnswer> {
        let offered = rules.offer().map(|offerer| !offerer);
        let to_move = (!rules.is_paused()).then(|| rules.live_position().turn());
        let side = offered.or(to_move)?;
        let Seat::Taken { worker, .. } = self.seats.get(side) else {
            return None;
        };
        let request = Request::at(rules.game(), rules.live()).with_clock(rules.clock().copied());
        Some(PendingAnswer {
            about: rules.revision(),
            side,
            asked_at: now,
            progress: match offered {
                Some(_) => Progress::Offer(worker.assess(request, self.wake())),
                None => Progress::Move(worker.choose(request, self.wake())),
            },
            due: None,
        })
    }
}

fn assign_job(time: Res<Time<Real>>, rules: Res<Rules>, mut engines: ResMut<Engines>) {
    (engines.pending).take_if(|pending| pending.about != rules.revision() || rules.is_parked());
    if engines.pending.is_none() && !rules.is_over() && !rules.is_parked() {
        engines.pending = engines.next_answer(&rules, time.elapsed());
    }
}

fn check_starts(mut engines: ResMut<Engines>, mut news: MessageWriter<EngineNews>) {
    for side in Side::ALL {
        if let Seat::Taken { start, .. } = engines.seats.get(side)
            && let Some(Err(error)) = start.poll()
        {
            news.write(engines.fail(side, error));
        }
    }
}

fn note_loading(
    time: Res<Time<Real>>,
    mut engines: ResMut<Engines>,
    mut activity: ResMut<Activity>,
) {
    engines.loading = Side::ALL.into_iter().find(|&side| {
        let Seat::Taken { start, since, .. } = engines.seats.get_mut(side) else {
            return false;
        };
        let due = *since.get_or_insert(time.elapsed()) + QUICK_START;
        if time.elapsed() < due {
            activity.wake_at(due);
        }
        time.elapsed() >= due && start.is_loading()
    });
}

fn collect_answer(
    rules: Res<Rules>,
    mut engines: ResMut<Engines>,
    mut commands: MessageWriter<GameCommand>,
    mut news: MessageWriter<EngineNews>,
) {
    let Some(PendingAnswer {
        side,
        asked_at,
        progress,
        ..
    }) = &mut engines.pending
    else {
        return;
    };
    let (side, asked_at) = (*side, *asked_at);
    let (done, took) = match progress {
        Progress::Offer(job) => {
            let Some((score, took)) = job.poll_timed() else {
                return;
            };
            let answer = score.map(|score| OfferAnswer::of(side, rules.live_position(), score));
            (
                answer.map(|it| answer_offer(it, &mut commands, &mut news)),
                took,
            )
        }
        Progress::Move(job) => {
            let Some((found, took)) = job.poll_timed() else {
                return;
            };
            (found.map(|found| *progress = Progress::Found(found)), took)
        }
        Progress::Found(_) => return,
    };
    if rules.on_the_clock() == Some(side) {
        commands.write(GameCommand::ChargeOnlyUntil(asked_at + took));
    }
    if let Err(error) = done {
        news.write(engines.fail(side, error));
    }
}

fn answer_offer(
    answer: OfferAnswer,
    commands: &mut MessageWriter<GameCommand>,
    news: &mut MessageWriter<EngineNews>,
) {
    if answer == OfferAnswer::Accept {
        commands.write(GameCommand::Act(Act::AcceptDraw));
    } else {
        commands.write(GameCommand::Act(Act::DeclineDraw));
        news.write(EngineNews::Declined(answer));
    }
}

fn play_answer(
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    (rules, policy): (Res<Rules>, Res<BoardPolicy>),
    motions: Query<(), With<Moving>>,
    mut engines: ResMut<Engines>,
    mut commands: MessageWriter<GameCommand>,
) {
    // Only the last move is waited for. Stepping through the game must not hold up the reply.
    let has_landed = motions.is_empty() || rules.is_looking_back();
    let Some(pending) = engines
        .pending
        .as_mut()
        .filter(|pending| has_landed || pending.due.is_some())
    else {
        return;
    };
    let due = *pending
        .due
        .get_or_insert(time.elapsed() + PAUSE_BEFORE_REPLY);
    if time.elapsed() < due {
        activity.wake_at(due);
    } else if let Progress::Found(answer) = pending.progress
        && !policy.holds_reply
    {
        commands.write(GameCommand::Act(Act::Play(answer)));
    }
}

/// A mode ends its hold after [`play_answer`] has run, and nothing else would bring another frame.
fn wake_for_a_released_answer(
    policy: Res<BoardPolicy>,
    engines: Res<Engines>,
    mut activity: ResMut<Activity>,
) {
    if let Some(pending) = &engines.pending
        && let (Progress::Found(_), Some(due)) = (&pending.progress, pending.due)
        && !policy.holds_reply
    {
        activity.wake_at(due);
    }
}

/// An external engine's process is ended by its thread, which must get that far.
fn retire_engines(mut engines: ResMut<Engines>) {
    for side in Side::ALL {
        if let Seat::Taken { worker, start, .. } = engines.replace(side, Seat::Empty) {
            drop(start);
            worker.retire();
        }
    }
}
