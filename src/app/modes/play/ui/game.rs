//! The page of a game that is being played: the moves between the two players, and one row of actions.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::{
    ending::show_ending,
    players::{Facing, PlayerBars, bar_height},
    status::StatusCard,
    toolbar::Toolbar,
};
use crate::{
    app::{
        modes::play::rating::PlayerRating,
        rules::{CurrentMatch, PlayRequest, Rules},
        scene::Viewpoint,
        ui::{
            LEAST_LIST_HEIGHT, MoveList, Page, Panel, show_question,
            style::{GAP, PANEL},
            widgets::{
                CommonButton, PanelButton, button_height, cut_bottom, cut_top, next_strip, stretch,
            },
        },
    },
    chess::{Act, Game},
};

/// In a shorter column the players scroll with the rest.
const ROOM_FOR_BARS: f32 = 320.0;
/// In less, what wants an answer comes before the moves.
const ROOM_FOR_STATUS_BELOW: f32 = 340.0;
/// In less, a card with buttons needs the room of the actions too, which then follow it.
const ROOM_FOR_CARD_AND_ACTIONS: f32 = 260.0;

pub fn show_game(
    mut panel: Panel,
    (page, rating): (Res<Page>, Res<PlayerRating>),
    (rules, current_match, viewpoint): (Res<Rules>, Res<CurrentMatch>, Res<Viewpoint>),
    (status, players): (StatusCard, PlayerBars),
    moves: MoveList,
    toolbar: Toolbar,
) {
    let (ui, sides) = (
        &mut panel.root("game"),
        [!viewpoint.seat(), viewpoint.seat()],
    );
    let is_short = panel.layout.columns.first.height() < ROOM_FOR_CARD_AND_ACTIONS;
    let has_card = rules.is_over() || page.is_question() || status.has_buttons();
    let footer = (!(is_short && has_card)).then(|| panel.keep_footer(ui));
    let bars = places_of_bars(&mut panel, ui);
    let columns = panel.layout.columns;
    let is_status_below =
        columns.second.is_none() && columns.first.height() >= ROOM_FOR_STATUS_BELOW;
    let is_between = panel.layout.is_tablet() && players.sit_face_to_face();
    if page.is_question() {
        // The rest of the page waits for the answer.
        ui.disable();
    }
    if let Some([far, _]) = bars {
        let facing = if is_between {
            Facing::Far
        } else {
            Facing::Near
        };
        players.show(&mut panel, ui, far, sides[0], facing);
    }
    let show_status = |panel: &mut Panel, ui: &mut Ui| match &*page {
        Page::Question(question) => show_question(panel, ui, question, &current_match),
        _ => status.show(panel, ui),
    };
    let first = |panel: &mut Panel, ui: &mut Ui| {
        if let Some(outcome) = rules.outcome().filter(|_| !page.is_question()) {
            show_ending(panel, ui, (&current_match, &rating), outcome, is_short);
        }
        if !is_status_below {
            show_status(panel, ui);
        }
        if footer.is_none() && !page.is_question() {
            panel.row(ui, toolbar.actions());
        }
        for side in sides.into_iter().filter(|_| bars.is_none()) {
            ui.add_enabled_ui(!page.is_question(), |ui| {
                let rect = next_strip(ui, bar_height(ui));
                players.show(panel, ui, rect, side, Facing::Near);
            });
        }
    };
    let has_moves = rules.game().next(Game::ROOT).is_some();
    let list = |panel: &mut Panel, ui: &mut Ui, rect| {
        let mut ui = ui.new_child(default());
        if page.is_question() {
            ui.disable();
        }
        moves.show(panel, &mut ui, rect, None);
    };
    let below = |panel: &mut Panel, ui: &mut Ui| {
        if !page.is_question() {
            moves.show_opening(ui);
        }
        if is_status_below {
            show_status(panel, ui);
        }
        if has_moves && !page.is_question() {
            let rect = next_strip(ui, button_height(ui));
            moves.show_steps(panel, ui, rect);
        }
    };
    let least = f32::from(has_moves) * LEAST_LIST_HEIGHT;
    let topic = (page.is_question(), rules.is_over());
    panel.flow(topic, first, |panel, ui| {
        stretch(panel, ui, least, list, below)
    });
    if let Some([_, near]) = bars {
        players.show(&mut panel, ui, near, sides[1], Facing::Near);
    }
    if let Some(footer) = footer {
        panel.row_at(ui, footer, toolbar.actions());
    }
}

/// The far player's and the near one's: around the board, or else around the moves.
fn places_of_bars(panel: &mut Panel, ui: &Ui) -> Option<[Rect; 2]> {
    let (layout, height) = (&mut panel.layout, bar_height(ui));
    if let Some(strips) = layout.bars {
        let backdrop = |strip: Rect| {
            ui.painter().rect_filled(strip, 0.0, PANEL);
            strip.shrink2(vec2(GAP, (strip.height() - height) / 2.0))
        };
        return Some(strips.map(backdrop));
    }
    let column = &mut layout.columns.first;
    (column.height() >= ROOM_FOR_BARS)
        .then(|| [cut_top(column, height), cut_bottom(column, height)])
}

/// A running clock can be seen and stopped from every page.
pub fn keep_clock_in_sight(
    mut panel: Panel,
    page: Res<Page>,
    rules: Res<Rules>,
    players: PlayerBars,
) {
    if page.is_the_modes() {
        return;
    }
    let ui = &mut panel.root("clock");
    let button = |id, act| PanelButton::icon(id).sends(PlayRequest::Act(act));
    if rules.is_paused() {
        panel.add_to_header(ui, button(CommonButton::Resume, Act::Resume));
    } else if let Some(side) = rules.on_the_clock() {
        panel.add_to_header(ui, button(CommonButton::Pause, Act::Pause));
        let rect = cut_bottom(panel.layout.columns.last(), bar_height(ui));
        players.show(&mut panel, ui, rect, side, Facing::Near);
    }
}
