//! The buttons for opening and saving.

use derive_more::Display;

use crate::{
    app::ui::{Icon, icon, widgets::ButtonId},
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
    #[display("{}", sorting_label(*_0))]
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
        let text = match self {
            Self::ChooseFile => "Choose a file…",
            Self::Paste => "Paste a game",
            Self::Library => "Your library",
            Self::File { name } => name,
            Self::Sort(Column::Number) => "No.",
            Self::Sort(Column::Name(side)) => side.fold_wb("White", "Black"),
            Self::Sort(Column::Rating(_)) => "Elo",
            Self::Sort(Column::Result) => "Result",
            Self::Sort(Column::Event) => "Event",
            Self::Sort(Column::Round) => "Round",
            Self::Sort(Column::Date) => "Date",
            Self::Sort(Column::Opening) => "Opening",
            Self::NextColumn(current) => sorting_label(*current),
            Self::AddToFile => "Add to the end of a file…",
            Self::ChooseWhere => "Choose where…",
            _ => return self.to_string(),
        };
        text.into()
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

fn sorting_label(column: Column) -> &'static str {
    match column {
        Column::Number => "Sort by number",
        Column::Name(side) => side.fold_wb("Sort by White", "Sort by Black"),
        Column::Rating(side) => side.fold_wb("Sort by White's rating", "Sort by Black's rating"),
        Column::Result => "Sort by result",
        Column::Event => "Sort by event",
        Column::Round => "Sort by round",
        Column::Date => "Sort by date",
        Column::Opening => "Sort by opening",
    }
}
