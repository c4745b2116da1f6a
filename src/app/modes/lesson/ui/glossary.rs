//! The words of chess, to look up with the board in view.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::{
    modes::lesson::state::LessonState,
    ui::{
        Panel, Type,
        style::{MUTED, TEXT},
        widgets::{CommonButton, paragraph, text_field},
    },
};

pub fn show_glossary(mut panel: Panel, lessons: Res<LessonState>, mut typed: Local<String>) {
    // A new letter reaches the entries in the next pass, which egui asks for after any key.
    let query = typed.trim().to_lowercase();
    let search = |_: &mut Panel, ui: &mut Ui| {
        text_field(ui, &CommonButton::Search, "Look up a word", &mut typed);
    };
    panel.sections(search, |_, ui| entries(ui, &lessons, &query));
}

/// Those that are named by the query come before those that mention it.
fn entries(ui: &mut Ui, lessons: &LessonState, query: &str) {
    let has_it = |text: &str| text.to_lowercase().contains(query);
    let all = lessons.course.iter().flat_map(|course| &course.glossary);
    let mut found: Vec<_> = all
        .filter(|it| has_it(&it.word) || has_it(&it.meaning))
        .collect();
    found.sort_by_key(|it| !has_it(&it.word));
    if found.is_empty() {
        ui.weak("That word is not in the glossary.");
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for entry in found {
        paragraph(ui, &entry.word, Type::Body.strong(), TEXT);
        paragraph(ui, &entry.meaning, Type::Small.regular(), MUTED);
        ui.add_space(12.0);
    }
}
