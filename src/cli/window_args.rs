//! The flags of every command that opens the window.

use std::path::PathBuf;

use crate::{
    language::Language,
    options::{Look, NewGame, Options, Size, StartMode},
};

#[derive(Debug, clap::Args)]
pub struct WindowArgs {
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = Size::of_window)]
    size: Option<Size>,

    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,

    #[command(flatten)]
    look: Look,

    /// Keep settings and games in this folder instead of the platform's
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// After each frame, replace this file with what is on screen, as JSON
    #[arg(long, value_name = "FILE")]
    probe: Option<PathBuf>,

    /// For tests: F4 to F9 skip frames, lose the graphics device and panic
    #[arg(long, hide = true)]
    fault_keys: bool,
}

impl WindowArgs {
    pub fn language(&self) -> Language {
        self.look.language.unwrap_or_else(Language::of_system)
    }

    pub fn into_options(self, game: Option<NewGame>, start_mode: Option<StartMode>) -> Options {
        let Self {
            size,
            fullscreen,
            look,
            data_dir,
            probe,
            fault_keys,
        } = self;
        Options {
            game,
            start_mode,
            size,
            fullscreen,
            look,
            data_dir,
            probe,
            has_fault_keys: fault_keys,
            left_out: Vec::new(),
        }
    }
}
