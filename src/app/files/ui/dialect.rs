//! How to read the last file: its encoding, and the language of its piece letters.

use bevy_egui::egui::Ui;
use encoding_rs::Encoding;

use super::{
    desk::Desk,
    menu::back_key,
    orders::Order,
    widgets::{PanelButton, caption, choice},
};
use crate::{
    app::{files::OpenRequest, pieces::meshes::Section},
    chess::Letters,
    library::{Dialect, Source},
};

/// With the labels that `--encoding` knows them by.
const ENCODINGS: [(&str, &str); 12] = [
    ("UTF-8", ""),
    ("Western", "windows-1252"),
    ("Central European", "windows-1250"),
    ("Cyrillic", "windows-1251"),
    ("Greek", "windows-1253"),
    ("Turkish", "windows-1254"),
    ("Baltic", "windows-1257"),
    ("Old Mac", "macintosh"),
    ("Latin-2", "iso-8859-2"),
    ("KOI8-R", "koi8-r"),
    ("Chinese", "gb18030"),
    ("UTF-16", "utf-16"),
];

pub const SECTIONS: [Section; 2] = [encoding, letters];

fn encoding(ui: &mut Ui, desk: &mut Desk) {
    let Some((Source::File(_), dialect)) = desk.game_lists.last_asked else {
        return;
    };
    caption(ui, "The file's encoding");
    let option = |&(name, label): &(&str, &str)| {
        (
            PanelButton::new(name),
            Encoding::for_label(label.as_bytes()),
        )
    };
    for row in ENCODINGS.chunks(2) {
        if let Some(encoding) = choice(ui, &dialect.encoding, row.iter().map(option)) {
            desk.order(Order::Read(OpenRequest::ReadAs(Dialect {
                encoding,
                ..dialect
            })));
        }
    }
}

fn letters(ui: &mut Ui, desk: &mut Desk) {
    if let Some((_, dialect)) = desk.game_lists.last_asked {
        caption(ui, "The language of its piece letters");
        if let Some(letters) = choose_letters(ui, dialect.letters).map(Some) {
            desk.order(Order::Read(OpenRequest::ReadAs(Dialect {
                letters,
                ..dialect
            })));
        }
    }
    back_key(ui, desk);
}

/// Returns another language when it is clicked.
pub fn choose_letters(ui: &mut Ui, current: Option<Letters>) -> Option<Letters> {
    let option = |&letters: &Letters| (PanelButton::new(letters.name()), Some(letters));
    let rows = Letters::ALL
        .chunks(3)
        .map(|row| choice(ui, &current, row.iter().map(option)));
    rows.fold(None, Option::or).flatten()
}
