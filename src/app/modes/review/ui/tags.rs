//! The tags of the game that is being looked through, to read and to change.

use bevy_egui::egui::Ui;

use super::{
    desk::Desk,
    fields::text_field,
    orders::Order,
    page::Page,
    widgets::{PanelButton, buttons, caption, choice},
};
use crate::app::{modes::review::ReviewRequest, pieces::meshes::Section};

const ALWAYS_OFFERED: [&str; 7] = ["White", "Black", "Result", "Event", "Site", "Date", "Round"];

pub const SECTIONS: [Section; 2] = [usual, others];

fn usual(ui: &mut Ui, desk: &mut Desk) {
    let ways = [
        (PanelButton::new("Back"), Order::Open(Page::Game)),
        (
            PanelButton::new("Undo").enabled(desk.review.can_undo()),
            Order::Review(ReviewRequest::Undo),
        ),
    ];
    if let Some(order) = buttons(ui, ways) {
        desk.order(order);
    }
    ALWAYS_OFFERED
        .into_iter()
        .for_each(|name| tag(ui, name, desk));
}

fn others(ui: &mut Ui, desk: &mut Desk) {
    let names = desk
        .review
        .heading
        .tags
        .iter()
        .map(|(name, _)| name.clone());
    let names: Vec<_> = names
        .filter(|name| !ALWAYS_OFFERED.contains(&name.as_str()))
        .collect();
    names.iter().for_each(|name| tag(ui, name, desk));
}

fn tag(ui: &mut Ui, name: &str, desk: &mut Desk) {
    let mut value = desk.review.heading.tag(name).unwrap_or_default().to_owned();
    let is_changed = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        caption(ui, name);
        if name == "Result" {
            result(ui, &mut value)
        } else {
            text_field(ui, name, "", &mut value).changed()
        }
    });
    if is_changed.inner {
        let name = name.into();
        desk.order(Order::Review(ReviewRequest::Tag { name, value }));
    }
}

fn result(ui: &mut Ui, value: &mut String) -> bool {
    let results = [
        ("1–0", "1-0"),
        ("½–½", "1/2-1/2"),
        ("0–1", "0-1"),
        ("None", "*"),
    ];
    let chosen = choice(
        ui,
        &value.as_str(),
        results.map(|(text, result)| (PanelButton::new(text), result)),
    );
    chosen
        .map(String::from)
        .map(|chosen| *value = chosen)
        .is_some()
}
