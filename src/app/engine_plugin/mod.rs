//! [`EnginePlugin`]: a job goes out on an engine's turn, and a move comes in.

mod analysis_cache;
mod roster;
mod seats;
#[cfg(test)]
mod tests;
mod turns;

use bevy::{prelude::*, window::ExitSystems};

use super::common::{GameSystems, Waker};
use crate::engine::Engine;
pub use analysis_cache::AnalysisCache;
use roster::Roster;
pub use seats::{EngineNews, Engines};
use seats::{check_starts, note_loading, retire_engines};
use turns::{assign_job, collect_answer, play_answer, wake_for_a_released_answer};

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
        let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
        app.add_plugins(analysis_cache::plugin)
            .insert_resource(Engines::new(self.roster.clone(), waker))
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
