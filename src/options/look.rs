//! How the board is to look.

use clap::ValueEnum;

use crate::{
    language::Language,
    storage::{PieceSet, Quality},
};

// The flags of every command that draws.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Look {
    /// Where the camera stands
    #[arg(long)]
    pub view: Option<View>,

    /// How much to draw [default: by the graphics adapter; in render, high for a picture and low for a film]
    #[arg(long)]
    pub quality: Option<Quality>,

    /// The place, with its board and light: wood, marble or tournament
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,

    /// The shapes of the pieces
    #[arg(long)]
    pub set: Option<PieceSet>,
    /// The language of the words, such as en or it [default: the system's]
    #[arg(long, value_name = "LANG")]
    pub language: Option<Language>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum View {
    White,
    Black,
    Side,
    Top,
}
