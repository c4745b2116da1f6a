//! The page of a game on a phone or a tablet, with the players' bars beside the board.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use shakmaty::Color as Side;

use super::{
    players::{Facing, PlayerCards, bar_height},
    setup::SetupCard,
    status::StatusCard,
    toolbar::Toolbar,
};
use crate::app::{
    scene::Viewpoint,
    ui::{
        MoveList, Page, Panel, question_height, show_question,
        style::{GAP, PANEL},
        widgets::{button_height, growing_card, next_strip},
    },
};

pub fn show_game(
    mut panel: Panel,
    page: Res<Page>,
    viewpoint: Res<Viewpoint>,
    (status, players, setup): (StatusCard, PlayerCards, SetupCard),
    moves: MoveList,
    toolbar: Toolbar,
) {
    let (sides, is_asking) = ([!viewpoint.seat(), viewpoint.seat()], page.is_question());
    show_bars(&mut panel, &players, sides);
    let first = |panel: &mut Panel, ui: &mut Ui| {
        if let Page::Question(question) = &*page {
            let rect = next_strip(ui, question_height(ui));
            show_question(panel, ui, rect, question);
            // The rest of the page waits for the answer.
            return ui.disable();
        }
        if panel.layout.bars.is_none() && !setup.is_offered() {
            for side in sides {
                let rect = next_strip(ui, bar_height(ui));
                players.show_bar(panel, ui, rect, side, Facing::Near);
            }
        }
        let rect = next_strip(ui, status.least_height(ui));
        status.show(panel, ui, rect);
        panel.row(ui, toolbar.offers());
        if !setup.is_offered() {
            panel.row(ui, toolbar.actions());
        }
    };
    let second = |panel: &mut Panel, ui: &mut Ui| {
        if is_asking {
            return;
        } else if setup.is_offered() {
            growing_card(ui, |ui| setup.show(panel, ui));
            panel.row(ui, toolbar.actions());
        } else {
            let row = button_height(ui);
            moves.show_in_column(panel, ui, 2.0 * (row + GAP), None);
            let rect = next_strip(ui, row);
            moves.show_steps(panel, ui, rect);
        }
        panel.row(ui, toolbar.views(&viewpoint));
    };
    panel.flow(
        (is_asking, setup.is_offered(), toolbar.offers().len()),
        first,
        second,
    );
}

fn show_bars(panel: &mut Panel, players: &PlayerCards, sides: [Side; 2]) {
    let ui = &mut panel.root("bars");
    let backdrop = ui.painter().clone();
    if panel.layout.is_asking {
        ui.disable();
    }
    let is_between = panel.layout.is_tablet() && players.sit_face_to_face();
    let facings = [
        if is_between {
            Facing::Far
        } else {
            Facing::Near
        },
        Facing::Near,
    ];
    for ((strip, side), facing) in panel
        .layout
        .bars
        .into_iter()
        .flatten()
        .zip(sides)
        .zip(facings)
    {
        backdrop.rect_filled(strip, 0.0, PANEL);
        let rect = strip.shrink2(vec2(GAP, (strip.height() - bar_height(ui)) / 2.0));
        players.show_bar(panel, ui, rect, side, facing);
    }
}
