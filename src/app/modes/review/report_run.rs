//! The engine's way through a game, in the background.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use crate::{
    app::common::{BackgroundTask, Waker},
    chess::Game,
    engine::{EngineError, EngineSetup, External},
    study::{Evaluate, Evaluations, GameReview, USUAL_NODES},
};

/// Dropping it stops the engine.
#[derive(Debug)]
pub struct Run {
    task: Task,
    done: Arc<AtomicUsize>,
    positions: usize,
}

#[derive(Debug)]
enum Task {
    /// With the game as it was when the review began.
    BuiltIn(Option<BackgroundTask<Option<Evaluations>>>, Game),
    External(Option<BackgroundTask<Result<GameReview, EngineError>>>),
}

impl Run {
    pub fn start(game: Game, engine: Option<EngineSetup>, waker: &Waker) -> Self {
        let (done, positions) = (
            Arc::<AtomicUsize>::default(),
            game.onward(Game::ROOT).count(),
        );
        let (counter, alarm) = (done.clone(), waker.clone());
        let progress = move |count| {
            counter.store(count, Ordering::Relaxed);
            alarm.wake();
        };
        let task = match engine {
            Some(setup) => Task::External(Some(BackgroundTask::stoppable(waker, move |stop| {
                GameReview::of(
                    &game,
                    &mut External::from(setup),
                    USUAL_NODES,
                    &stop,
                    progress,
                )
            }))),
            None => {
                let task = BackgroundTask::computing(waker, Evaluate::main_line(&game), progress);
                Task::BuiltIn(Some(task), game)
            }
        };
        Self {
            task,
            done,
            positions,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done.load(Ordering::Relaxed) as f32 / self.positions as f32
    }

    /// `Some` once it has ended.
    pub fn collect(&mut self) -> Option<Result<GameReview, EngineError>> {
        let ended = match &mut self.task {
            Task::External(task) => BackgroundTask::collect(task)?.ok(),
            Task::BuiltIn(task, game) => {
                let evals = BackgroundTask::collect(task)?.ok().flatten();
                (evals.and_then(Evaluations::unpack))
                    .map(|evals| Ok(GameReview::from_evals(game, &evals)))
            }
        };
        Some(ended.unwrap_or(Err(EngineError::Crashed)))
    }
}
