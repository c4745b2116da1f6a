//! The start in a browser, as `cli` is on a desktop. With the feature `app` this is the page's
//! program, and without it a Web Worker's.

#[cfg(feature = "app")]
mod page;
#[cfg(not(feature = "app"))]
mod worker;

#[cfg(feature = "app")]
pub use page::{run, run_with};
#[cfg(not(feature = "app"))]
pub use worker::run;
