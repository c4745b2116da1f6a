//! Arrocco, a 3D chess game. `docs/architecture.md` is the map of this crate.
//!
//! [`run`] is the whole program. To play it against an engine of your own, implement [`Engine`], add
//! it to an `EnginePlugin` and call `run_with`, as `examples/custom_engine.rs` does.

#![cfg_attr(
    not(feature = "app"),
    allow(
        dead_code,
        unused_imports,
        reason = "much of the core is only called by the window"
    )
)]

#[cfg(feature = "app")]
mod app;
mod chess;
mod cli;
mod embedded;
mod engine;
mod library;
mod matches;
mod options;
mod platform;
mod storage;
mod study;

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
pub use cli::run;
pub use engine::{Engine, EngineError, Request, Score, StopSignal};
/// The positions and moves that an [`Engine`] deals in.
///
/// ```
/// use arrocco::shakmaty::{Chess, Position};
///
/// assert_eq!(Chess::new().legal_moves().len(), 20);
/// ```
pub use shakmaty;
#[cfg(feature = "app")]
pub use {app::EnginePlugin, cli::run_with};
