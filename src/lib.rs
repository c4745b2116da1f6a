//! Arrocco, a 3D chess game. `docs/architecture.md` is the map of this crate.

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
mod engine;
mod library;
mod matches;
mod options;
mod storage;
mod study;

pub use cli::run;
