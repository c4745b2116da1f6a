//! The searchable list of games, which lies over the board. Only the rows in sight are drawn.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, Id, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, vec2,
};

use super::{
    desk::Desk,
    fields::{is_entered, keep_text, kept_text, text_field},
    orders::Order,
    style::{BUTTON_HEIGHT, BUTTON_HOVERED, CARD, MUTED, PANEL, ROUNDING, TEXT, accent},
    widgets::{
        PanelButton, buttons_at, card, clicked, column, cut_right, cut_top, filling, remembered,
        within,
    },
};
use crate::{
    app::files::{Listing, OpenRequest},
    library::{Collection, Heading},
};

const ROW_HEIGHT: f32 = 28.0;
const MARGIN: f32 = 14.0;
/// The number, the result and the date have these widths, and the names and the event share the rest.
const FIXED_WIDTHS: [f32; 3] = [58.0, 48.0, 92.0];

pub fn show(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    ui.painter().rect_filled(rect, 0.0, PANEL);
    let mut inside = card(ui, rect.shrink(MARGIN));
    let listing = desk.game_lists.listing;
    let games = desk.game_lists.games(listing).cloned();

    let mut strip = cut_top(&mut inside, BUTTON_HEIGHT);
    let field = cut_right(&mut strip, 0.45 * inside.width());
    if let Some(listing) = buttons_at(ui, strip, tabs(desk)) {
        desk.order(Order::Read(OpenRequest::List(listing)));
    }
    // Each list starts with its own empty search, at its own top.
    let identity = Id::new(games.as_ref().map(|games| games.serial));
    let mut query = match listing {
        // It is read again each time, which must not take away what is being typed.
        Listing::Library => kept_text(ui, Id::new(listing)),
        Listing::File => ui.data(|data| data.get_temp::<String>(identity)),
    }
    .unwrap_or_default();
    let search = text_field(
        &mut column(ui, field),
        "Search",
        "Search players, events, years, openings",
        &mut query,
    );
    ui.data_mut(|data| data.insert_temp(identity, query.clone()));
    keep_text(ui, Id::new(listing), &query);

    let found = remembered(ui, "found games", (identity, query.clone()), || {
        Arc::new(
            games
                .as_ref()
                .map(|games| games.search(&query))
                .unwrap_or_default(),
        )
    });
    let summary = summary(desk, games.as_deref(), found.len());
    let Some(games) = games.filter(|_| !found.is_empty()) else {
        filling(ui, inside).weak(summary);
        return;
    };
    let line = cut_top(&mut inside, 16.0);
    column(ui, line).label(RichText::new(summary).small().weak());

    let mut picked = is_entered(&search).then(|| found[0]);
    let mut ui = column(ui, inside);
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical()
        .id_salt((identity, query))
        .auto_shrink(false);
    area.show_rows(&mut ui, ROW_HEIGHT, found.len(), |ui, visible| {
        for (place, &index) in visible.clone().zip(&found[visible]) {
            let is_open = desk.game_lists.picked == Some((listing, index));
            if games
                .heading(index)
                .is_some_and(|heading| row(ui, index, heading, is_open, place % 2 == 0))
            {
                picked = Some(index);
            }
        }
    });
    if let Some(index) = picked {
        desk.order(Order::Read(OpenRequest::Pick(listing, index)));
    }
}

fn tabs(desk: &Desk) -> Vec<(PanelButton, Listing)> {
    let file = desk.game_lists.games(Listing::File).map(|games| {
        let name: String = games.source.name().to_string().chars().take(28).collect();
        (PanelButton::new(name).labelled("File"), Listing::File)
    });
    let tabs = [(
        PanelButton::new("Your library").labelled("Library"),
        Listing::Library,
    )]
    .into_iter()
    .chain(file);
    tabs.map(|(button, listing)| (button.chosen(listing == desk.game_lists.listing), listing))
        .collect()
}

fn summary(desk: &Desk, games: Option<&Collection>, found: usize) -> String {
    match (
        desk.game_lists.progress(desk.game_lists.listing),
        games.map_or(0, Collection::count),
    ) {
        (Some(so_far @ 1..), _) => format!("Reading: {so_far} games so far…"),
        (_, 0) => "The games that you finish or edit are kept here.".into(),
        (_, 1) if found == 1 => "1 game".into(),
        (_, all) if found == all => format!("{all} games"),
        (_, _) if found == 0 => "No game has all of those words in its tags.".into(),
        (_, all) => format!("{found} of {all} games"),
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, index: usize, heading: &Heading, is_open: bool, is_striped: bool) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, Id::new(("game", index)), Sense::click());
    let fill = match (response.hovered(), is_striped) {
        (true, _) => BUTTON_HOVERED,
        (false, true) => CARD.lerp_to_gamma(TEXT, 0.03),
        (false, false) => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect, ROUNDING, fill);

    let color = if is_open { accent(ui) } else { TEXT };
    let [number, result, date] = FIXED_WIDTHS;
    let shared = rect.width() - number - result - date;
    let event = if heading.is_edited {
        format!("Edited · {}", heading.event)
    } else {
        heading.event.to_string()
    };
    let has_names = !(heading.white.is_empty() && heading.black.is_empty());
    let name = if has_names { 0.3 * shared } else { 0.0 };
    let mut left = rect.left() + 8.0;
    for (width, text, color) in [
        (number, &*(index + 1).to_string(), MUTED),
        (name, &*heading.white, color),
        (name, &*heading.black, color),
        (
            shared - 2.0 * name,
            event.trim_end_matches([' ', '·']),
            if has_names { MUTED } else { color },
        ),
        (result, &*heading.result, color),
        (date, &*heading.date, MUTED),
    ] {
        if !text.is_empty() {
            let cell = Rect::from_x_y_ranges(left..=left + width - 8.0, rect.y_range());
            let label = Label::new(RichText::new(text).size(14.0).color(color)).truncate();
            within(ui, cell, Layout::left_to_right(Align::Center))
                .add(label.show_tooltip_when_elided(false));
        }
        left += width;
    }
    ui.ctx().accesskit_node_builder(response.id, |node| {
        let Heading {
            white,
            black,
            result,
            date,
            ..
        } = heading;
        node.set_description(format!("{white}, {black}, {event}, {result}, {date}"));
    });
    clicked(ui, &response, &format!("Game {}", index + 1))
}
