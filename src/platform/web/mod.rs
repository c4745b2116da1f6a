//! A browser. The JavaScript that is called from here is in `assets/web`.

mod cpp_heap;
mod files;
mod storage;
mod system;
mod tasks;

pub use {files::*, storage::*, system::*, tasks::*};
