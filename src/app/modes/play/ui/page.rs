//! The page of a game that is being played.

use bevy::prelude::*;
use bevy_egui::egui::Rect;

use super::{
    players,
    players::{Facing, PlayerCards},
    setup::SetupCard,
    status::StatusCard,
    toolbar::Toolbar,
};
use crate::{
    app::{
        rules::{PlayRequest, Rules},
        scene::Viewpoint,
        ui::{
            MoveList, Page, Panel, question_height, show_question,
            style::BUTTON_HEIGHT,
            widgets::{CommonButton, PanelButton, cut_bottom, cut_top, scrolling_card},
        },
    },
    chess::Act,
};

pub fn show_game(
    mut panel: Panel,
    page: Res<Page>,
    viewpoint: Res<Viewpoint>,
    (status, players, setup): (StatusCard, PlayerCards, SetupCard),
    moves: MoveList,
    toolbar: Toolbar,
) {
    panel.page(|panel, ui, columns| {
        let slots = match columns.second {
            Some(right) => Slots::in_two_columns(columns.first, right),
            None => Slots::in_one_column(columns.first, question_height(ui)),
        };
        if let Page::Question(question) = &*page {
            show_question(panel, ui, slots.status, question);
            // The rest of the page waits for the answer.
            ui.disable();
        } else {
            status.show(panel, ui, slots.status);
        }
        players.show(panel, ui, slots.far_player, !viewpoint.seat());
        if setup.is_offered() {
            scrolling_card(ui, slots.moves, |ui| setup.show(panel, ui));
        } else {
            moves.show(panel, ui, slots.moves, toolbar.offers(), None);
        }
        players.show(panel, ui, slots.near_player, viewpoint.seat());
        panel.row_at(ui, slots.actions, toolbar.actions());
        panel.row_at(ui, slots.views, toolbar.views(&viewpoint));
    });
}

/// A running clock can be seen and stopped from every page.
pub fn keep_clock_in_sight(
    mut panel: Panel,
    page: Res<Page>,
    rules: Res<Rules>,
    players: PlayerCards,
) {
    let (ui, running) = (&mut panel.root("clock"), rules.on_the_clock());
    let button = |id, act| {
        PanelButton::new(id)
            .chosen(rules.is_paused())
            .sends(PlayRequest::Act(act))
    };
    match panel.layout.header_slot {
        Some(slot) if rules.is_paused() => {
            panel.row_at(ui, slot, [button(CommonButton::Resume, Act::Resume)])
        }
        Some(slot) if running.is_some() => {
            panel.row_at(ui, slot, [button(CommonButton::Pause, Act::Pause)])
        }
        _ => {}
    }
    if let Some(side) = running.filter(|_| !page.is_the_modes()) {
        if panel.layout.is_handheld {
            let rect = cut_bottom(panel.layout.columns.last(), players::bar_height(ui));
            players.show_bar(&mut panel, ui, rect, side, Facing::Near);
        } else {
            let rect = cut_bottom(panel.layout.columns.last(), players::HEIGHT);
            players.show(&mut panel, ui, rect, side);
        }
    }
}

/// None changes its size with what it holds.
struct Slots {
    far_player: Rect,
    status: Rect,
    views: Rect,
    actions: Rect,
    near_player: Rect,
    moves: Rect,
}

impl Slots {
    fn in_one_column(mut space: Rect, status_height: f32) -> Self {
        Self {
            far_player: cut_top(&mut space, players::HEIGHT),
            status: cut_top(&mut space, status_height),
            views: cut_bottom(&mut space, BUTTON_HEIGHT),
            actions: cut_bottom(&mut space, BUTTON_HEIGHT),
            near_player: cut_bottom(&mut space, players::HEIGHT),
            moves: space,
        }
    }

    fn in_two_columns(mut left: Rect, mut right: Rect) -> Self {
        Self {
            far_player: cut_top(&mut left, players::HEIGHT),
            near_player: cut_bottom(&mut left, players::HEIGHT),
            status: left,
            views: cut_bottom(&mut right, BUTTON_HEIGHT),
            actions: cut_bottom(&mut right, BUTTON_HEIGHT),
            moves: right,
        }
    }
}
