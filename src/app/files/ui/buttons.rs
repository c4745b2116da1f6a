//! The buttons for opening and saving.

use derive_more::Display;

use crate::app::ui::widgets::ButtonId;

#[derive(Debug, Display, Clone)]
pub enum FileButton {
    #[display("Choose a file")]
    ChooseFile,
    #[display("Open file")]
    OpenFile,
    Paste,
    Library,
    #[display("File")]
    File {
        name: String,
    },
    #[display("Game {_0}")]
    Game(usize),
    #[display("Choose where")]
    ChooseWhere,
    Save,
    Download,
    #[display("This game")]
    ThisGame,
    #[display("Whole match")]
    WholeMatch,
    #[display("Copy PGN")]
    CopyPgn,
    #[display("Copy FEN")]
    CopyFen,
    Stop,
    Small,
    #[display("HD")]
    Hd,
    #[display("Full HD")]
    FullHd,
    #[display("4K")]
    UltraHd,
    #[display("Last three")]
    LastThree,
    #[display("Up to here")]
    UpToHere,
    All,
    #[display("GIF")]
    Gif,
    #[display("MP4")]
    Mp4,
    #[display("Still camera")]
    StillCamera,
    Directed,
    #[display("No words")]
    NoWords,
    Captions,
}

impl ButtonId for FileButton {
    fn text(&self) -> String {
        let text = match self {
            Self::ChooseFile => "Choose a file…",
            Self::Paste => "Paste a game or position",
            Self::Library => "Your library",
            Self::File { name } => name,
            Self::ChooseWhere => "Choose where…",
            _ => return self.to_string(),
        };
        text.into()
    }
}
