//! The searchable list of games, which lies over the board. Only the rows in sight are drawn.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Color32, Id, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, vec2,
};

use super::buttons::FileButton;
use crate::{
    app::{
        files::{
            game_lists::{GameLists, Listing},
            opening::OpenRequest,
        },
        ui::{
            Panel,
            style::{BUTTON_HOVERED, CARD, MUTED, ROUNDING, TEXT, accent},
            widgets::{
                ActionButton, CommonButton, PanelButton, button_height, card, clicked, column,
                cut_right, cut_top, filling, is_entered, is_touch, keep_text, kept_text,
                next_strip, remembered, text_field, touchable, within,
            },
        },
    },
    library::{Collection, Heading},
};

const ROW_HEIGHT: f32 = 28.0;
/// A phone is narrower, and gives a game two lines.
const ONE_LINE_WIDTH: f32 = 520.0;

/// The number, the result and the date have these widths, and the names and the event share the rest.
const FIXED_WIDTHS: [f32; 3] = [58.0, 48.0, 92.0];

pub fn show_list(mut panel: Panel, lists: Res<GameLists>) {
    let (mut ui, rect) = panel.cover_board();
    let (mut inside, listing) = (card(&ui, rect), lists.listing);
    let (ui, games) = (&mut ui, lists.games(listing));
    let mut strip = cut_top(&mut inside, button_height(ui));
    let field = if inside.width() < ONE_LINE_WIDTH && is_touch(ui) {
        cut_top(&mut inside, button_height(ui))
    } else {
        cut_right(&mut strip, 0.45 * inside.width())
    };
    panel.row_at(ui, strip, tabs(&lists));

    // Each list starts with its own empty search, at its own top.
    let identity = Id::new(games.map(|games| games.serial));
    let (query, is_entered) = search_field(&mut column(ui, field), listing, identity);
    let search = || Arc::new(games.map(|games| games.search(&query)).unwrap_or_default());
    let found = remembered(ui, "found games", (identity, query.clone()), search);
    let summary = summary(
        lists.progress(listing),
        games.map_or(0, |games| games.count()),
        found.len(),
    );
    let Some(games) = games.filter(|_| !found.is_empty()) else {
        filling(ui, inside).weak(summary);
        return;
    };
    column(ui, cut_top(&mut inside, 16.0)).label(RichText::new(summary).small().weak());

    let open = lists
        .picked
        .filter(|(of, _)| *of == listing)
        .map(|(_, index)| index);
    let area = ScrollArea::vertical().id_salt((identity, query));
    let clicked = rows(&mut column(ui, inside), area, games, &found, open);
    if let Some(index) = clicked.or(is_entered.then(|| found[0])) {
        panel.send(OpenRequest::Pick(listing, index));
    }
}

/// Returns the query, and whether Enter was pressed.
fn search_field(ui: &mut Ui, listing: Listing, identity: Id) -> (String, bool) {
    let kept = match listing {
        // It is read again each time, which must not take away what is being typed.
        Listing::Library => kept_text(ui, Id::new(listing)),
        Listing::File => ui.data(|data| data.get_temp::<String>(identity)),
    };
    let mut query = kept.unwrap_or_default();
    let hint = "Search players, events, years, openings";
    let field = text_field(ui, &CommonButton::Search, hint, &mut query);
    ui.data_mut(|data| data.insert_temp(identity, query.clone()));
    keep_text(ui, Id::new(listing), &query);
    (query, is_entered(&field))
}

/// Returns the game that was clicked.
fn rows(
    ui: &mut Ui,
    area: ScrollArea,
    games: &Collection,
    found: &[usize],
    open: Option<usize>,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut picked = None;
    area.auto_shrink(false)
        .show_rows(ui, touchable(ui, ROW_HEIGHT), found.len(), |ui, visible| {
            for (place, &index) in visible.clone().zip(&found[visible]) {
                let show = |heading| row(ui, index, heading, open == Some(index), place % 2 == 0);
                if games.heading(index).is_some_and(show) {
                    picked = Some(index);
                }
            }
        });
    picked
}

fn tabs(lists: &GameLists) -> impl Iterator<Item = ActionButton> {
    let file = lists.games(Listing::File).map(|games| {
        let name = games.source.name().to_string().chars().take(28).collect();
        (FileButton::File { name }, Listing::File)
    });
    let tabs = [(FileButton::Library, Listing::Library)]
        .into_iter()
        .chain(file);
    tabs.map(|(id, listing)| {
        PanelButton::new(id)
            .chosen(listing == lists.listing)
            .sends(OpenRequest::List(listing))
    })
}

fn summary(read_so_far: Option<usize>, all: usize, found: usize) -> String {
    match (read_so_far, all) {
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
    let rect = next_strip(ui, touchable(ui, ROW_HEIGHT));
    let response = ui.interact(rect, Id::new(("game", index)), Sense::click());
    let fill = match (response.hovered(), is_striped) {
        (true, _) => BUTTON_HOVERED,
        (false, true) => CARD.lerp_to_gamma(TEXT, 0.03),
        (false, false) => Color32::TRANSPARENT,
    };
    ui.painter().rect_filled(rect, ROUNDING, fill);
    let event = match (heading.is_edited, &*heading.event) {
        (true, "") => "Edited".into(),
        (true, event) => format!("Edited · {event}"),
        (false, event) => event.into(),
    };
    let color = if is_open { accent(ui) } else { TEXT };
    if rect.width() < ONE_LINE_WIDTH && is_touch(ui) {
        two_lines(ui, rect, heading, &event, color);
    } else {
        row_texts(ui, rect, index, heading, &event, color);
    }
    ui.ctx().accesskit_node_builder(response.id, |node| {
        let parts = [
            &*heading.white,
            &heading.black,
            &event,
            &heading.result,
            &heading.date,
        ];
        node.set_description(parts.join(", "));
    });
    clicked(ui, &response, &FileButton::Game(index + 1))
}

fn row_texts(
    ui: &mut Ui,
    rect: Rect,
    index: usize,
    heading: &Heading,
    event: &str,
    color: Color32,
) {
    let [number, result, date] = FIXED_WIDTHS;
    let shared = rect.width() - number - result - date;
    let has_names = !(heading.white.is_empty() && heading.black.is_empty());
    let (name, event_color) = if has_names {
        (0.3 * shared, MUTED)
    } else {
        (0.0, color)
    };
    write_cells(
        ui,
        rect,
        &[
            (number, &*(index + 1).to_string(), MUTED),
            (name, &*heading.white, color),
            (name, &*heading.black, color),
            (shared - 2.0 * name, event, event_color),
            (result, &*heading.result, color),
            (date, &*heading.date, MUTED),
        ],
    );
}

fn two_lines(ui: &mut Ui, rect: Rect, heading: &Heading, event: &str, color: Color32) {
    let [_, result, date] = FIXED_WIDTHS;
    let (upper, lower) = rect
        .shrink2(vec2(0.0, 3.0))
        .split_top_bottom_at_fraction(0.5);
    let name = (rect.width() - result) / 2.0;
    write_cells(
        ui,
        upper,
        &[
            (name, &heading.white, color),
            (name, &heading.black, color),
            (result, &heading.result, color),
        ],
    );
    write_cells(
        ui,
        lower,
        &[
            (rect.width() - date, event, MUTED),
            (date, &heading.date, MUTED),
        ],
    );
}

/// Each with its width.
fn write_cells(ui: &mut Ui, rect: Rect, cells: &[(f32, &str, Color32)]) {
    let mut left = rect.left() + 8.0;
    for &(width, text, color) in cells {
        if !text.is_empty() {
            let cell = Rect::from_x_y_ranges(left..=left + width - 8.0, rect.y_range());
            let label = Label::new(RichText::new(text).size(14.0).color(color)).truncate();
            within(ui, cell, Layout::left_to_right(Align::Center))
                .add(label.show_tooltip_when_elided(false));
        }
        left += width;
    }
}
