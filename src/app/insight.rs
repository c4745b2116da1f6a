//! What the engine makes of the positions that a hint, the coach or the evaluation bar ask about.

use bevy::{platform::collections::HashMap, prelude::*};
use shakmaty::Chess;

use super::{contracts::Step, errand::Errand, pacing::Waker};
use crate::{
    chess::{Game, NodeId},
    engine::{Analyst, Request, StopSignal},
    study::{Appraisal, Assessment, USUAL_NODES},
};

const MOST_KEPT: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Insight>()
        .add_systems(Update, collect_appraisal.in_set(Step::Input));
}

/// A position that comes again in a game is nearer to a draw, so its move number counts too.
type Key = (Chess, usize);

/// One position is worked on at a time, briefly. A system asks on every frame until it is answered.
#[derive(Resource)]
pub struct Insight {
    known: HashMap<Key, Appraisal>,
    errand: Option<Errand<Option<(Key, Appraisal)>>>,
    waker: Waker,
}

impl FromWorld for Insight {
    fn from_world(world: &mut World) -> Self {
        Self {
            known: default(),
            errand: None,
            waker: world.get_resource_or_init::<Waker>().clone(),
        }
    }
}

fn key(game: &Game, node: NodeId) -> Key {
    (game.position(node).clone(), game.ancestry(node).count())
}

impl Insight {
    pub fn of(&self, game: &Game, node: NodeId) -> Option<&Appraisal> {
        self.known.get(&key(game, node))
    }

    pub fn ask(&mut self, game: &Game, node: NodeId) -> Option<&Appraisal> {
        if self.errand.is_none() && self.of(game, node).is_none() {
            let (key, request) = (key(game, node), Request::at(game, node));
            self.errand = Some(Errand::start(&self.waker, move || {
                let stop = StopSignal::default();
                let found = Appraisal::of(&request, &mut Analyst::new(), USUAL_NODES, &stop);
                Some((key, found.ok()?))
            }));
        }
        self.of(game, node)
    }

    /// About the move that led to `node`.
    pub fn assess<'a>(&'a mut self, game: &'a Game, node: NodeId) -> Option<Assessment<'a>> {
        let parent = game.parent(node)?;
        self.ask(game, parent)?;
        self.ask(game, node)?;
        Assessment::of(game, node, self.of(game, parent)?, self.of(game, node)?)
    }
}

fn collect_appraisal(mut insight: ResMut<Insight>) {
    if let Some((key, appraisal)) = Errand::collect(&mut insight.errand).flatten() {
        if insight.known.len() >= MOST_KEPT {
            insight.known.clear();
        }
        insight.known.insert(key, appraisal);
    }
}
