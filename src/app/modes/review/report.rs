//! The engine's review of the game on the board, made in the background, and second tries at its
//! faults.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use bevy::prelude::*;
use shakmaty::san::SanPlus;

use crate::{
    app::{
        common::{BackgroundTask, Waker},
        engine_plugin::AnalysisCache,
    },
    chess::{Drawing, DrawingColor, Game, NodeId},
    study::{Evaluate, Evaluations, Fault, GameReview, MoveEval, ReviewedMove, WhyBest, why_best},
};

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReportRequest {
    Show,
    /// Puts it away, or cancels it if it is not finished.
    Close,
    /// Goes to the position before this fault, for another move to be tried.
    TryAgain(NodeId),
}

#[derive(Debug, Default)]
pub struct Report {
    is_wanted: bool,
    run: Option<Run>,
    finished: Option<GameReview>,
    /// The fault that is being tried again.
    retry: Option<(NodeId, Retry)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Retry {
    Open,
    Weighing,
    Best(SanPlus, Option<WhyBest>),
    AlsoGood { played: SanPlus, best: SanPlus },
    Bad(Fault),
}

/// Dropping it stops the engine.
#[derive(Debug)]
struct Run {
    task: Option<BackgroundTask<Option<Evaluations>>>,
    /// As it was when the review began.
    game: Game,
    done: Arc<AtomicUsize>,
    positions: usize,
}

impl Run {
    fn start(game: Game, waker: &Waker) -> Self {
        let done = Arc::<AtomicUsize>::default();
        let (counter, alarm) = (done.clone(), waker.clone());
        let progress = move |count| {
            counter.store(count, Ordering::Relaxed);
            alarm.wake();
        };
        Self {
            task: Some(BackgroundTask::computing(
                waker,
                Evaluate::main_line(&game),
                progress,
            )),
            positions: game.onward(Game::ROOT).count(),
            game,
            done,
        }
    }

    /// `Some` once it has ended, with the review unless it has failed.
    fn collect(&mut self) -> Option<Option<GameReview>> {
        let found = BackgroundTask::collect(&mut self.task)?.ok().flatten();
        let evals = found.and_then(Evaluations::unpack);
        Some(evals.map(|evals| GameReview::from_evals(&self.game, &evals)))
    }
}

impl Report {
    pub fn shown(&self) -> Option<&GameReview> {
        self.finished.as_ref().filter(|_| self.is_wanted)
    }

    /// From 0 to 1, while it is being made.
    pub fn progress(&self) -> Option<f32> {
        let run = self.run.as_ref()?;
        Some(run.done.load(Ordering::Relaxed) as f32 / run.positions as f32)
    }

    pub fn retry(&self) -> Option<(&ReviewedMove, &Retry)> {
        let (fault, retry) = self.retry.as_ref()?;
        Some((self.shown()?.move_to(*fault)?, retry))
    }

    /// The better move, where the board shows a fault.
    pub fn drawing(&self, shown: NodeId) -> Option<Drawing> {
        let reviewed = self
            .shown()?
            .move_to(shown)
            .filter(|it| it.fault.is_some())?;
        Some(Drawing::of_move(
            reviewed.before.best()?,
            DrawingColor::Green,
        ))
    }

    pub(super) fn ask_for(&mut self) {
        self.is_wanted = true;
    }

    /// Returns the position to go to, if there is one.
    pub(super) fn handle(&mut self, request: ReportRequest, game: &Game) -> Option<NodeId> {
        match request {
            ReportRequest::Show => self.ask_for(),
            ReportRequest::Close => (self.is_wanted, self.run, self.retry) = (false, None, None),
            ReportRequest::TryAgain(fault) if game.holds(fault) => {
                self.retry = Some((fault, Retry::Open));
                return game.parent(fault);
            }
            ReportRequest::TryAgain(_) => {}
        }
        None
    }

    /// An edit to the main line makes it another game, whose review has to be asked for.
    pub(super) fn keep_up_with(&mut self, game: &Game, waker: &Waker) {
        if let Some(finished) = self.run.as_mut().and_then(Run::collect) {
            (self.run, self.finished) = (None, finished);
            // One that has failed would fail again.
            self.is_wanted = self.finished.is_some();
        }
        if self.finished.as_ref().is_some_and(|it| !it.fits(game)) {
            *self = default();
        }
        if self.is_wanted && self.finished.is_none() && self.run.is_none() {
            self.run = Some(Run::start(game.clone(), waker));
        }
    }

    /// A second try lasts while the board shows its position, or one move from it.
    pub(super) fn weigh_retry(&mut self, game: &Game, shown: NodeId, analysis: &mut AnalysisCache) {
        self.retry = self.retry().and_then(|(fault, _)| {
            let start = game.parent(fault.node)?;
            if shown == start {
                return Some((fault.node, Retry::Open));
            }
            game.parent(shown)
                .filter(|&from| from == start && shown != fault.node)?;
            if analysis.has_given_up(game, shown) {
                return None;
            }
            let after = analysis.ask(game, shown);
            let tried = after.and_then(|after| MoveEval::of(game, shown, &fault.before, after));
            Some((
                fault.node,
                tried.map_or(Retry::Weighing, |it| verdict(it, fault.best)),
            ))
        });
    }
}

fn verdict(tried: MoveEval, best: SanPlus) -> Retry {
    match tried.fault() {
        Some(fault) => Retry::Bad(fault),
        None if tried.is_best() => Retry::Best(best, why_best(tried.from, tried.before)),
        None => Retry::AlsoGood {
            played: tried.played_san(),
            best,
        },
    }
}
