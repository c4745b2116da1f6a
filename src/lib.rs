//! Arrocco, a 3D chess game. `docs/architecture.md` is the map of this crate.
//!
//! [`run`] is the whole program. To play it against an engine of your own, implement [`Engine`], add
//! it to an `EnginePlugin` and call `run_with`, as `examples/custom_engine.rs` does.

#![cfg_attr(
    any(not(feature = "app"), target_family = "wasm"),
    allow(
        dead_code,
        unused_imports,
        reason = "much of the core is only called by the window, or by the command line"
    )
)]

#[cfg(feature = "app")]
mod app;
mod chess;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod embedded;
mod engine;
mod language;
mod library;
mod matches;
mod options;
mod platform;
mod storage;
mod study;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
use cli as start_up;
#[cfg(target_family = "wasm")]
use web as start_up;

pub use engine::{Engine, EngineError, Request, Score, StopSignal};
/// The positions and moves that an [`Engine`] deals in.
///
/// ```
/// use arrocco::shakmaty::{Chess, Position};
///
/// assert_eq!(Chess::new().legal_moves().len(), 20);
/// ```
pub use shakmaty;
/// ```standalone_crate
/// use std::{env, process::{Command, ExitCode}};
///
/// fn main() -> ExitCode {
///     if env::args().len() > 1 {
///         return arrocco::run();
///     }
///     // With arguments this example is Arrocco, so it starts itself with some.
///     let itself = env::current_exe().unwrap();
///     let status = |flag| Command::new(&itself).arg(flag).output().unwrap().status.code();
///     assert_eq!(["--version", "--no-such-flag"].map(status), [Some(0), Some(2)]);
///     ExitCode::SUCCESS
/// }
/// ```
pub use start_up::run;
#[cfg(feature = "app")]
pub use {app::EnginePlugin, start_up::run_with};
