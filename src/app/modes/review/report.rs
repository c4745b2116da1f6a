//! The engine's review of the game on the board, made in the background, and second tries at its
//! faults.

use bevy::prelude::*;
use shakmaty::san::SanPlus;

use super::report_run::Run;
use crate::{
    app::{common::Waker, engine_plugin::AnalysisCache},
    chess::{Drawing, DrawingColor, Game, NodeId},
    engine::{EngineFailure, EngineSetup},
    study::{Fault, GameReview, MoveEval, ReviewedMove, WhyBest, why_best},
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
    /// `None` is the built-in one.
    engine: Option<EngineSetup>,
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

impl Report {
    pub fn shown(&self) -> Option<&GameReview> {
        self.finished.as_ref().filter(|_| self.is_wanted)
    }

    /// From 0 to 1, while it is being made.
    pub fn progress(&self) -> Option<f32> {
        self.run.as_ref().map(Run::progress)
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
    /// Returns how a review has ended, if one just has.
    pub(super) fn keep_up_with(
        &mut self,
        game: &Game,
        engine: Option<EngineSetup>,
        waker: &Waker,
    ) -> Option<Result<(), EngineFailure>> {
        if self.engine != engine {
            (self.engine, self.run, self.finished, self.retry) = (engine, None, None, None);
        }
        let ended = self.run.as_mut().and_then(Run::collect).map(|ended| {
            // One that has failed would fail again.
            (self.run, self.is_wanted) = (None, ended.is_ok());
            self.finished = Some(ended.map_err(|error| error.of(self.engine.as_ref()))?);
            Ok(())
        });
        if self.finished.as_ref().is_some_and(|it| !it.fits(game)) {
            *self = default();
        }
        if self.is_wanted && self.finished.is_none() && self.run.is_none() {
            self.run = Some(Run::start(game.clone(), self.engine.clone(), waker));
        }
        ended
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
