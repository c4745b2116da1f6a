//! The computer's side of the board. `docs/engine.md` describes its design.
//!
//! An [`Engine`] turns a [`Request`] into a move, and [`BuiltIn`] is the one that comes with the
//! game. A [`Worker`] runs any engine on a thread of its own and hands out a [`Job`] per request.
//! An [`Analyst`] gives scores and variations, and a [`LiveAnalyser`] gives them as they deepen.

mod analyst;
mod bench;
mod board;
mod book;
mod built_in;
mod contract;
mod error;
mod evaluation;
mod external;
#[cfg(feature = "lab")]
pub mod lab;
mod live;
mod offer;
mod questions;
mod request;
mod score;
mod search;
mod signal;
mod strength;
#[cfg(test)]
mod testing;
mod uci;
mod wording;
mod worker;

pub use analyst::{Analysis, Analyst};
pub use bench::Bench;
pub use board::static_exchange;
pub use built_in::BuiltIn;
pub use contract::{Analyser, Engine};
pub use error::{EngineError, EngineFailure};
pub use external::{EngineOption, EngineSetup, External, OptionKind, Program};
pub use live::{LiveAnalyser, LiveNews, LiveSearch};
pub use offer::OfferAnswer;
pub use request::Request;
pub use score::{Advantage, Score};
pub use search::Variation;
pub use signal::StopSignal;
pub use strength::{Difficulty, Elo, Level, Strength};
pub use uci::serve_uci;
pub use worker::{Job, Worker};
#[allow(unused_imports, reason = "only a Web Worker needs their names")]
pub use {
    bench::CountNodes,
    live::Deepen,
    questions::{Assess, ChooseMove},
};
