//! The buttons for opening and saving.

use derive_more::Display;

use crate::{
    app::ui::{Icon, icon, widgets::ButtonId},
    chess::side_word,
    language::{in_english, tr},
    library::Column,
};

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
    Recent(String),
    #[display("{}", in_english(|| sorting_words(*_0)))]
    Sort(Column),
    #[display("Sort by the next column")]
    NextColumn(Column),
    #[display("Reverse the order")]
    Reverse {
        is_descending: bool,
    },
    #[display("Choose where")]
    ChooseWhere,
    Save,
    Download,
    #[display("Add to a file")]
    AddToFile,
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
        match self {
            Self::ChooseFile => tr!("file-button-choose-file"),
            Self::OpenFile => tr!("file-button-open-file"),
            Self::Paste => tr!("file-button-paste"),
            Self::Library => tr!("file-button-library"),
            Self::File { name } | Self::Recent(name) => name.clone(),
            Self::Game(number) => tr!("file-button-game", number),
            Self::Sort(column) => heading(*column),
            Self::NextColumn(current) => sorting_words(*current),
            Self::Reverse { .. } => tr!("file-button-reverse"),
            Self::ChooseWhere => tr!("file-button-choose-where"),
            Self::Save => tr!("common-button-save"),
            Self::Download => tr!("file-button-download"),
            Self::AddToFile => tr!("file-button-add-to-file"),
            Self::ThisGame => tr!("file-button-this-game"),
            Self::WholeMatch => tr!("file-button-whole-match"),
            Self::CopyPgn => tr!("file-button-copy-pgn"),
            Self::CopyFen => tr!("file-button-copy-fen"),
            Self::Stop => tr!("file-button-stop"),
            Self::Small => tr!("file-button-small"),
            Self::Hd => tr!("file-button-hd"),
            Self::FullHd => tr!("file-button-full-hd"),
            Self::UltraHd => tr!("file-button-ultra-hd"),
            Self::LastThree => tr!("file-button-last-three"),
            Self::UpToHere => tr!("file-button-up-to-here"),
            Self::All => tr!("file-button-all"),
            Self::Gif => tr!("file-button-gif"),
            Self::Mp4 => tr!("file-button-mp4"),
            Self::StillCamera => tr!("file-button-still-camera"),
            Self::Directed => tr!("file-button-directed"),
            Self::NoWords => tr!("file-button-no-words"),
            Self::Captions => tr!("file-button-captions"),
        }
    }

    fn spoken(&self) -> String {
        match self {
            Self::Sort(column) => sorting_words(*column),
            _ => self.text(),
        }
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::AddToFile => icon::FILE_PLUS,
            Self::ChooseFile => icon::FOLDER_OPEN,
            Self::Paste => icon::CLIPBOARD_TEXT,
            Self::Recent(_) => icon::CLOCK_COUNTER_CLOCKWISE,
            Self::CopyPgn | Self::CopyFen => icon::COPY,
            Self::Reverse {
                is_descending: true,
            } => icon::CARET_DOWN,
            Self::Reverse {
                is_descending: false,
            } => icon::CARET_UP,
            _ => return None,
        })
    }
}

fn heading(column: Column) -> String {
    match column {
        Column::Number => tr!("column-number"),
        Column::Name(side) => side_word(side),
        Column::Rating(_) => tr!("column-rating"),
        Column::Result => tr!("column-result"),
        Column::Event => tr!("column-event"),
        Column::Round => tr!("column-round"),
        Column::Date => tr!("column-date"),
        Column::Opening => tr!("column-opening"),
    }
}

fn sorting_words(column: Column) -> String {
    match column {
        Column::Number => tr!("sort-number"),
        Column::Name(side) => tr!("sort-name", side),
        Column::Rating(side) => tr!("sort-rating", side),
        Column::Result => tr!("sort-result"),
        Column::Event => tr!("sort-event"),
        Column::Round => tr!("sort-round"),
        Column::Date => tr!("sort-date"),
        Column::Opening => tr!("sort-opening"),
    }
}
