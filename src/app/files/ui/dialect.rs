//! How to read the last file: its encoding, and the language of its piece letters.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use encoding_rs::Encoding;

use crate::{
    app::{
        files::{game_lists::GameLists, opening::OpenRequest},
        ui::{
            Panel,
            widgets::{Named, choice_in_rows, choose_letters, section},
        },
    },
    language::{tr, translation_of},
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

pub fn show_dialect(mut panel: Panel, lists: Res<GameLists>) {
    let encodings = |panel: &mut Panel, ui: &mut Ui| {
        if let Some((Source::File(_), dialect)) = lists.last_asked {
            choose_encoding(panel, ui, dialect);
        }
    };
    panel.sections(encodings, |panel, ui| {
        if let Some((_, dialect)) = lists.last_asked {
            section(ui, tr!("dialect-letters"));
            if let letters @ Some(_) = choose_letters(ui, dialect.letters) {
                panel.send(OpenRequest::ReadAs(Dialect { letters, ..dialect }));
            }
        }
    });
}

fn choose_encoding(panel: &mut Panel, ui: &mut Ui, dialect: Dialect) {
    section(ui, tr!("dialect-encoding"));
    let option = |&(name, label): &(&str, &str)| {
        (
            Named::by(|| translation_of("encoding", name)),
            Encoding::for_label(label.as_bytes()),
        )
    };
    if let Some(encoding) = choice_in_rows(ui, 2, &dialect.encoding, ENCODINGS.iter().map(option)) {
        panel.send(OpenRequest::ReadAs(Dialect {
            encoding,
            ..dialect
        }));
    }
}
