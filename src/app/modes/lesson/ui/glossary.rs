//! The words of chess, to look up with the board in view.

use bevy_egui::egui::{Id, RichText, Ui};

use crate::app::{
    pieces::meshes::Section,
    ui::{desk::Desk, fields::text_field, menu::back_key, style::accent},
};

pub const SECTIONS: [Section; 2] = [search, entries];

fn query(ui: &Ui) -> String {
    ui.data(|data| data.get_temp(Id::new("glossary")))
        .unwrap_or_default()
}

fn search(ui: &mut Ui, desk: &mut Desk) {
    ui.heading("Glossary");
    back_key(ui, desk);
    let mut query = query(ui);
    text_field(ui, "Search", "Look up a word", &mut query);
    ui.data_mut(|data| data.insert_temp(Id::new("glossary"), query));
}

/// Those that are named by the query come before those that mention it.
fn entries(ui: &mut Ui, desk: &mut Desk) {
    let query = query(ui).trim().to_lowercase();
    let has_it = |text: &str| text.to_lowercase().contains(&query);
    let all = desk
        .lessons
        .course
        .iter()
        .flat_map(|course| &course.glossary);
    let mut found: Vec<_> = all
        .filter(|it| has_it(&it.word) || has_it(&it.meaning))
        .collect();
    found.sort_by_key(|it| !has_it(&it.word));
    if found.is_empty() {
        ui.weak("That word is not in the glossary.");
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    for entry in found {
        ui.label(RichText::new(&entry.word).color(accent(ui)));
        ui.label(RichText::new(&entry.meaning).size(13.5));
        ui.add_space(8.0);
    }
}
