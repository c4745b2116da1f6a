//! The engines that can take a seat.

use std::{collections::BTreeMap, sync::Arc};

use shakmaty::Move;

use crate::{
    app::common::Preferences,
    engine::{Engine, EngineError, External, Request, StopSignal, Worker},
    matches::Computer,
};

type Maker = Arc<dyn Fn() -> Box<dyn Engine> + Send + Sync>;

#[derive(Default, Clone)]
pub struct Roster {
    custom: BTreeMap<String, Maker>,
}

impl Roster {
    pub fn add<E: Engine>(&mut self, name: &str, make: impl Fn() -> E + Send + Sync + 'static) {
        // Stored games and the command line trim a player's name.
        self.custom
            .insert(name.trim().into(), Arc::new(move || Box::new(make())));
    }

    pub fn custom(&self) -> impl Iterator<Item = Computer> {
        self.custom.keys().cloned().map(Computer::Custom)
    }

    pub fn start(&self, computer: &Computer, preferences: &Preferences, seed: u64) -> Worker {
        match computer {
            Computer::BuiltIn(strength) => Worker::built_in(*strength, seed),
            Computer::External(program) => Worker::spawn(Box::new(External::from(
                preferences.setup_of(program.clone()),
            ))),
            Computer::Custom(name) => Worker::spawn(
                self.custom
                    .get(name)
                    .map_or(Box::new(Absent), |make| make()),
            ),
        }
    }
}

/// Stands in for an engine of a game that another program has saved.
struct Absent;

impl Engine for Absent {
    fn prepare(&mut self, _: &StopSignal) -> Result<(), EngineError> {
        Err(EngineError::Missing)
    }

    fn choose(&mut self, _: &Request, _: &StopSignal) -> Result<Move, EngineError> {
        Err(EngineError::Missing)
    }
}
