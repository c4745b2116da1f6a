//! The words of chess, to look up with the board in view.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    app::ui::{
        Panel, Type,
        style::{MUTED, TEXT},
        widgets::{CommonButton, paragraph, remembered, text_field},
    },
    language::{Language, tr},
    study::course::glossary,
};

pub fn show_glossary(mut panel: Panel, mut typed: Local<String>) {
    // A new letter reaches the entries in the next pass, which egui asks for after any key.
    let query = typed.trim().to_lowercase();
    let search = |_: &mut Panel, ui: &mut Ui| {
        text_field(
            ui,
            &CommonButton::Search,
            &tr!("course-look-up"),
            &mut typed,
        );
    };
    panel.sections(search, |_, ui| entries(ui, &query));
}

/// Those that are named by the query come before those that mention it.
fn entries(ui: &mut Ui, query: &str) {
    let has_it = |text: &str| text.to_lowercase().contains(query);
    let all = remembered(ui, "glossary", Language::spoken(), || Arc::new(glossary()));
    let mut found: Vec<_> = all
        .iter()
        .filter(|it| has_it(&it.word) || has_it(&it.meaning))
        .collect();
    found.sort_by_key(|it| !has_it(&it.word));
    if found.is_empty() {
        ui.weak(tr!("course-no-such-word"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for entry in found {
        paragraph(ui, &entry.word, Type::Body.strong(), TEXT);
        paragraph(ui, &entry.meaning, Type::Small.regular(), MUTED);
        ui.add_space(12.0);
    }
}
