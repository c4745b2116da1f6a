//! A canvas in a page. The JavaScript that is called from here is in `assets/web`.

mod blur;
mod dialogs;
mod page;
mod speaker;
mod start;
mod window;

pub use {blur::*, dialogs::*, page::*, speaker::*, start::*, window::*};
