//! The table of games, to search and to sort, which lies over the board. Only the rows in sight are drawn.

mod table;

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Rect, ScrollArea, Ui};

use super::buttons::FileButton;
use crate::{
    app::{
        files::{
            game_lists::{GameLists, Listing},
            opening::OpenRequest,
        },
        ui::{
            Panel, Type,
            style::MUTED,
            widgets::{
                CommonButton, PanelButton, button_height, buttons_at, choice, column, cut_right,
                cut_top, is_entered, keep_text, kept_text, remembered, scroll_by_keys, tell,
                text_field, touchable, write,
            },
        },
    },
    language::{Language, tr},
    library::{Collection, CopyName, Sorting},
};
use table::{Row, Table};

/// In less, the search has a row of its own.
const ONE_ROW_WIDTH: f32 = 600.0;
const LONGEST_TAB: usize = 20;

/// What is known of the reading that is listed.
#[derive(Default)]
pub struct Listed {
    serial: Option<usize>,
    sorting: Sorting,
    /// The name that each game's edited copy would have. The game must be played through for it.
    copies: HashMap<usize, Option<CopyName>>,
}

pub fn show_list(mut panel: Panel, lists: Res<GameLists>, mut listed: Local<Listed>) {
    let (mut ui, mut space) = panel.cover_board();
    let (ui, listing) = (&mut ui, lists.listing);
    let games = lists.games(listing);
    let serial = games.map(|games| games.serial);
    if listed.serial != serial {
        *listed = Listed {
            serial,
            ..default()
        };
    }
    let mut field = cut_top(&mut space, button_height(ui));
    if let Some(file) = lists.games(Listing::File) {
        let mut strip = field;
        field = match space.width() {
            ONE_ROW_WIDTH.. => cut_right(&mut strip, 0.4 * space.width()),
            _ => cut_top(&mut space, button_height(ui)),
        };
        let name = file
            .source
            .name()
            .to_string()
            .chars()
            .take(LONGEST_TAB)
            .collect();
        let tabs = [
            (FileButton::Library, Listing::Library),
            (FileButton::File { name }, Listing::File),
        ];
        if let Some(other) = choice(&mut column(ui, strip), &listing, tabs) {
            panel.send(OpenRequest::List(other));
        }
    }

    // Each list starts with its own empty search, at its own top.
    let (query, is_entered) = search_field(&mut column(ui, field), listing, Id::new(serial));
    let (view, sorting) = (
        (serial, query.clone(), listed.sorting, Language::spoken()),
        listed.sorting,
    );
    let search = || {
        let mut found = games.map(|games| games.search(&query)).unwrap_or_default();
        games.inspect(|games| sorting.sort(games, &mut found));
        Arc::new(found)
    };
    let found = remembered(ui, "found games", view.clone(), search);
    let summary = summary(
        lists.progress(listing),
        games.map_or(0, |games| games.count()),
        found.len(),
    );
    let Some(games) = games.filter(|_| !found.is_empty()) else {
        tell(ui, space, "summary", &summary);
        write(
            ui,
            space,
            Align2::CENTER_CENTER,
            &summary,
            Type::Body.regular(),
            MUTED,
        );
        return;
    };
    let table = Table::of_width(space.width());
    show_head(ui, &mut space, table, &summary, &mut listed.sorting);
    let area = ScrollArea::vertical()
        .id_salt(view)
        .min_scrolled_height(0.0);
    let clicked = listed.show_rows(&mut column(ui, space), area, &lists, games, &found);
    if let Some(index) = clicked.or(is_entered.then(|| found[0])) {
        panel.send(OpenRequest::Order(games.serial, found));
        panel.send(OpenRequest::Pick(listing, index));
    }
}

/// A table of several lines has no row of headings, so one button goes through its columns.
fn show_head(ui: &mut Ui, space: &mut Rect, table: Table, summary: &str, sorting: &mut Sorting) {
    let mut row = cut_top(
        space,
        if table.has_one_line() {
            16.0
        } else {
            button_height(ui)
        },
    );
    let clicked = if table.has_one_line() {
        table.show_head(ui, cut_top(space, touchable(ui, 28.0)), *sorting)
    } else {
        let next = Table::columns()
            .skip_while(|&it| it != sorting.column)
            .nth(1);
        let Sorting {
            column,
            is_descending,
        } = *sorting;
        let buttons = [
            (
                PanelButton::new(FileButton::NextColumn(column)),
                next.or(Table::columns().next()),
            ),
            (
                PanelButton::icon(FileButton::Reverse { is_descending }),
                Some(column),
            ),
        ];
        let width = (0.68 * row.width()).min(240.0);
        buttons_at(ui, cut_right(&mut row, width), buttons).flatten()
    };
    tell(ui, row, "summary", summary);
    write(
        ui,
        row,
        Align2::LEFT_CENTER,
        summary,
        Type::Small.regular(),
        MUTED,
    );
    if let Some(column) = clicked {
        *sorting = sorting.by(column);
        ui.ctx().request_repaint();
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
    let hint = &tr!("list-search");
    let field = text_field(ui, &CommonButton::Search, hint, &mut query);
    ui.data_mut(|data| data.insert_temp(identity, query.clone()));
    keep_text(ui, Id::new(listing), &query);
    (query, is_entered(&field))
}

impl Listed {
    /// Returns the game that was clicked.
    fn show_rows(
        &mut self,
        ui: &mut Ui,
        area: ScrollArea,
        lists: &GameLists,
        games: &Collection,
        found: &[usize],
    ) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (table, height) = (Table::of_width(ui.available_width()), ui.available_height());
        let mut picked = None;
        area.auto_shrink(false)
            .show_rows(ui, table.row_height(ui), found.len(), |ui, visible| {
                for (place, &index) in visible.clone().zip(&found[visible]) {
                    let Some(heading) = games.heading(index) else {
                        continue;
                    };
                    let row = Row {
                        index,
                        heading,
                        is_edited: heading.is_edited || self.has_edited_copy(lists, games, index),
                        is_open: lists.picked == Some((lists.listing, index)),
                        is_striped: place % 2 == 0,
                    };
                    picked = table.show_row(ui, &row).then_some(index).or(picked);
                }
                scroll_by_keys(ui, height);
            });
        picked
    }

    fn has_edited_copy(&mut self, lists: &GameLists, games: &Collection, index: usize) -> bool {
        let name = || Some(CopyName::of(&games.open(index).ok()?.record));
        let is_edited = |name: &Option<CopyName>| name.iter().any(|it| lists.edited.contains(it));
        !lists.edited.is_empty() && is_edited(self.copies.entry(index).or_insert_with(name))
    }
}

fn summary(read_so_far: Option<usize>, all: usize, found: usize) -> String {
    match (read_so_far, all) {
        (Some(games @ 1..), _) => tr!("list-reading", games),
        (_, 0) => tr!("list-empty"),
        _ if found == all => tr!("list-all", all),
        _ if found == 0 => tr!("list-none-found"),
        _ => tr!("list-found", found, all),
    }
}
