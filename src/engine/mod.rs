//! The computer's side of the board.
//!
//! An [`Engine`] turns a [`Request`] into a move, and [`BuiltIn`] is the one that comes with the
//! game. A [`Worker`] runs any engine on a thread of its own and hands out a [`Job`] per request.

mod analyst;
mod built_in;
mod contract;
mod evaluation;
mod exchange;
mod external;
mod level;
mod limits;
mod line;
mod offer;
mod ordering;
mod placement;
mod request;
mod score;
mod search;
mod table;
#[cfg(test)]
mod testing;
mod worker;

pub use analyst::{Analyst, Variation};
pub use built_in::BuiltIn;
pub use contract::{Analyser, Engine, EngineError};
pub use exchange::static_exchange;
pub use external::{External, Program};
pub use level::Level;
pub use limits::StopSignal;
pub use offer::OfferAnswer;
pub use request::Request;
pub use score::{Advantage, Score};
pub use worker::{Job, Worker};
