//! The page of a game that is being played.

use bevy_egui::egui::{Rect, Ui};

use super::{
    desk::Desk,
    move_list, players, question, setup, status,
    style::BUTTON_HEIGHT,
    toolbar,
    widgets::{cut_bottom, cut_top, halves, scrolling_card},
};

pub fn show(ui: &mut Ui, space: Rect, is_split: bool, desk: &mut Desk) {
    let slots = if is_split {
        Slots::in_two_columns(space)
    } else {
        Slots::in_one_column(space)
    };
    if desk.page.is_question() {
        question::show(ui, slots.status, desk);
        // The rest of the page waits for the answer.
        ui.disable();
    } else {
        status::show(ui, slots.status, desk);
    }
    let near = desk.viewpoint.seat();
    players::show(ui, slots.far_player, !near, desk);
    if setup::is_offered(desk) {
        scrolling_card(ui, slots.moves, |ui| setup::show(ui, desk));
    } else {
        move_list::show(ui, slots.moves, desk);
    }
    players::show(ui, slots.near_player, near, desk);
    toolbar::actions(ui, slots.actions, desk);
    toolbar::views(ui, slots.views, desk);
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
    fn in_one_column(mut space: Rect) -> Self {
        Self {
            far_player: cut_top(&mut space, players::HEIGHT),
            status: cut_top(&mut space, status::HEIGHT),
            views: cut_bottom(&mut space, BUTTON_HEIGHT),
            actions: cut_bottom(&mut space, BUTTON_HEIGHT),
            near_player: cut_bottom(&mut space, players::HEIGHT),
            moves: space,
        }
    }

    fn in_two_columns(space: Rect) -> Self {
        let [mut left, mut right] = halves(space);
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
