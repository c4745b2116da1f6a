//! The engine that plays each side, from its start to its end.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{ByColor, Color as Side, Move, Position};

use super::roster::Roster;
use crate::{
    app::{
        common::{Activity, Waker},
        rules::{Revision, Rules},
    },
    engine::{EngineError, Job, OfferAnswer, Request, Score, Worker},
};

/// Most programs are ready by then, and nothing need be said of their loading.
const QUICK_START: Duration = Duration::from_millis(500);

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
    pub(super) pending: Option<PendingAnswer>,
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
pub struct PendingAnswer {
    pub about: Revision,
    pub side: Side,
    pub asked_at: Duration,
    /// It is seen to think for this long at least, on its own clock.
    pub pause: Duration,
    pub progress: Progress,
    /// Set once the board is still.
    pub due: Option<Duration>,
}

pub enum Progress {
    Offer(Job<Score>),
    Move(Job<Move>),
    Found(Move),
}

impl Engines {
    pub(super) fn new(roster: Roster, waker: Waker) -> Self {
        Self {
            roster,
            seats: default(),
            pending: None,
            loading: None,
            waker,
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Gives a side to an engine, or with `None` takes it away.
    pub fn seat(&mut self, side: Side, engine: Option<Worker>) {
        let seat = engine.map(|worker| Seat::Taken {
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

    pub(super) fn fail(&mut self, side: Side, error: EngineError) -> EngineNews {
        self.replace(side, Seat::Failed(error.clone()));
        EngineNews::Failed(side, error)
    }

    fn wake(&self) -> impl FnOnce() + Send + use<> {
        let waker = self.waker.clone();
        move || waker.wake()
    }

    /// An offer is answered before any move is thought of.
    pub(super) fn next_answer(&self, rules: &Rules, now: Duration) -> Option<PendingAnswer> {
        let offered = rules.offer().map(|offerer| !offerer);
        let to_move = (!rules.is_paused()).then(|| rules.live_position().turn());
        let side = offered.or(to_move)?;
        let Seat::Taken { worker, .. } = self.seats.get(side) else {
            return None;
        };
        let request = Request::at(rules.game(), rules.live()).with_clock(rules.clock().copied());
        let meets_a_person = matches!(self.seats.get(!side), Seat::Empty);
        Some(PendingAnswer {
            about: rules.revision(),
            side,
            asked_at: now,
            pause: if offered.is_none() && meets_a_person {
                worker.pause(&request)
            } else {
                Duration::ZERO
            },
            progress: match offered {
                Some(_) => Progress::Offer(worker.assess(request, self.wake())),
                None => Progress::Move(worker.choose(request, self.wake())),
            },
            due: None,
        })
    }
}

pub fn check_starts(mut engines: ResMut<Engines>, mut news: MessageWriter<EngineNews>) {
    for side in Side::ALL {
        if let Seat::Taken { start, .. } = engines.seats.get(side)
            && let Some(Err(error)) = start.poll()
        {
            news.write(engines.fail(side, error));
        }
    }
}

pub fn note_loading(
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

/// An external engine's process is ended by its thread, which must get that far.
pub fn retire_engines(mut engines: ResMut<Engines>) {
    for side in Side::ALL {
        if let Seat::Taken { worker, start, .. } = engines.replace(side, Seat::Empty) {
            drop(start);
            worker.retire();
        }
    }
}
