//! The notice, on pages that have no status card.

use bevy_egui::egui::{FontId, Rect, ScrollArea, Ui};

use super::{
    desk::Desk,
    style::accent,
    widgets::{CARD_PADDING, announce, card, column, cut_bottom},
};
use crate::app::files::Listing;

const TALLEST: f32 = 130.0;

/// A small file is read before this could be seen.
pub fn text(desk: &Desk) -> Option<String> {
    let so_far = desk
        .game_lists
        .progress(Listing::File)
        .filter(|&games| games > 1);
    let reading = so_far.map(|games| format!("Reading the file: {games} games so far…"));
    let rendering = desk.saving.share_rendered().map(|percent| match percent {
        0 => "Drawing…".into(),
        _ => format!("Making the clip: {percent}%"),
    });
    reading.or_else(|| desk.notice.text.clone()).or(rendering)
}

/// Takes the room that it needs from the bottom of `space`.
pub fn show(ui: &mut Ui, space: &mut Rect, desk: &Desk) {
    let Some(text) = text(desk) else {
        return;
    };
    let width = space.width() - 2.0 * CARD_PADDING;
    let text = ui
        .painter()
        .layout(text, FontId::proportional(13.5), accent(ui), width);
    let rect = cut_bottom(space, text.size().y.min(TALLEST) + 2.0 * CARD_PADDING);
    let inside = card(ui, rect);
    let area = ScrollArea::vertical()
        .id_salt("notice")
        .min_scrolled_height(0.0);
    area.show(&mut column(ui, inside), |ui| announce(&ui.label(text)));
}
