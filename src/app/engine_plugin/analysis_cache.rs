//! What the engine makes of the positions that a hint, the coach or the evaluation bar ask about.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use shakmaty::Chess;

use crate::{
    app::common::{BackgroundTask, GameSystems, Waker},
    chess::{Game, NodeId},
    study::{Evaluate, Evaluations, MoveEval, PositionEval},
};

const MOST_KEPT: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnalysisCache>()
        .add_systems(Update, collect_eval.in_set(GameSystems::Engines));
}

/// A position that comes again in a game is nearer to a draw, so its move number counts too.
type Key = (Chess, usize);

/// One position is worked on at a time, briefly. A system asks on every frame until it is answered.
#[derive(Resource)]
pub struct AnalysisCache {
    known: HashMap<Key, PositionEval>,
    task: Option<BackgroundTask<Option<Evaluations>>>,
    /// The position that is being worked on.
    asked: Option<Key>,
    failed: HashSet<Key>,
    waker: Waker,
}

impl FromWorld for AnalysisCache {
    fn from_world(world: &mut World) -> Self {
        Self {
            known: default(),
            task: None,
            asked: None,
            failed: default(),
            waker: world.get_resource_or_init::<Waker>().clone(),
        }
    }
}

fn key(game: &Game, node: NodeId) -> Key {
    (game.position(node).clone(), game.ancestry(node).count())
}

impl AnalysisCache {
    pub fn of(&self, game: &Game, node: NodeId) -> Option<&PositionEval> {
        self.known.get(&key(game, node))
    }

    pub fn ask(&mut self, game: &Game, node: NodeId) -> Option<&PositionEval> {
        if self.task.is_none() && self.of(game, node).is_none() && !self.has_failed(game, node) {
            let work = Evaluate::position(game, node);
            self.asked = Some(key(game, node));
            self.task = Some(BackgroundTask::computing(&self.waker, work, |_| {}));
        }
        self.of(game, node)
    }

    /// Whether no answer will come about `node`, or about the move that led to it.
    pub fn has_given_up(&self, game: &Game, node: NodeId) -> bool {
        (game.ancestry(node).take(2)).any(|node| self.has_failed(game, node))
    }

    fn has_failed(&self, game: &Game, node: NodeId) -> bool {
        self.failed.contains(&key(game, node))
    }

    /// About the move that led to `node`.
    pub fn assess<'a>(&'a mut self, game: &'a Game, node: NodeId) -> Option<MoveEval<'a>> {
        let parent = game.parent(node)?;
        self.ask(game, parent)?;
        self.ask(game, node)?;
        MoveEval::of(game, node, self.of(game, parent)?, self.of(game, node)?)
    }
}

fn collect_eval(mut analysis: ResMut<AnalysisCache>) {
    let Some(found) = BackgroundTask::collect(&mut analysis.task) else {
        return;
    };
    if analysis.known.len() >= MOST_KEPT {
        analysis.known.clear();
    }
    let found = found.ok().flatten().and_then(|it| it.unpack()?.pop());
    match (analysis.asked.take(), found) {
        (Some(key), Some(eval)) => _ = analysis.known.insert(key, eval),
        (key, _) => analysis.failed.extend(key),
    }
}
