//! The page of a review on a phone or a tablet. The buttons that step through it never scroll away.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    annotation,
    page::{actions, remedies},
    report, title,
};
use crate::app::{
    files::GameLists,
    modes::review::state::Review,
    rules::Rules,
    scene::Viewpoint,
    ui::{
        MoveList, NoticeCard, Panel,
        widgets::{button_height, camera_buttons, cut_bottom, cut_from_column, next_strip},
    },
};

pub fn show_review(
    mut panel: Panel,
    (review, rules): (Res<Review>, Res<Rules>),
    (lists, viewpoint): (Res<GameLists>, Res<Viewpoint>),
    moves: MoveList,
    notice: NoticeCard,
) {
    let (ui, found) = (&mut panel.root("steps"), review.report.shown());
    let steps = cut_bottom(panel.layout.columns.last(), button_height(ui));
    notice.show(ui, &mut panel.layout.columns.first);
    let first = |panel: &mut Panel, ui: &mut Ui| {
        panel.row(ui, remedies(&review, &lists));
        if found.is_none() {
            let rect = next_strip(ui, title::HEIGHT);
            title::show(panel, ui, rect, &review, &rules);
        }
        cut_from_column(ui, |ui, space| match found {
            Some(found) => report::show_findings(panel, ui, space, found, &review, &rules),
            None => report::show_progress(panel, ui, space, &review.report, rules.shown_game()),
        });
    };
    let second = |panel: &mut Panel, ui: &mut Ui| {
        moves.show_in_column(panel, ui, button_height(ui), found);
        panel.row(ui, actions(&rules));
        let rect = next_strip(ui, annotation::height(ui));
        annotation::show(panel, ui, rect, &rules, review.can_undo());
        panel.row(ui, camera_buttons(&viewpoint));
    };
    panel.flow(("review", found.is_some()), first, second);
    moves.show_steps(&mut panel, ui, steps);
}
