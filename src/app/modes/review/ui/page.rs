//! The page of a game that is being looked through: who played it, its moves, and tools to annotate it.

use bevy::prelude::*;

use super::{annotation, buttons::ReviewButton, report, title};
use crate::{
    app::{
        common::ChangeMode,
        files::{GameLists, Listing},
        modes::review::{requests::ReviewRequest, state::Review},
        rules::Rules,
        scene::Viewpoint,
        ui::{
            MoveList, NoticeCard, Page, Panel,
            style::BUTTON_HEIGHT,
            widgets::{
                ActionButton, CommonButton, PanelButton, camera_buttons, cut_bottom, cut_top,
            },
        },
    },
    library::Source,
};

const ROW_BUTTON_HEIGHT: f32 = 28.0;

pub fn show_review(
    mut panel: Panel,
    (review, rules): (Res<Review>, Res<Rules>),
    (lists, viewpoint): (Res<GameLists>, Res<Viewpoint>),
    moves: MoveList,
    notice: NoticeCard,
) {
    panel.page(|panel, ui, mut columns| {
        // The engine's review takes the place of the title and of the tools, but never from
        // under a comment that is being typed.
        let has_tools = review.report.shown().is_none() || annotation::is_typing(ui, rules.shown());
        if has_tools {
            title::show(
                panel,
                ui,
                cut_top(&mut columns.first, title::HEIGHT),
                &review,
                &rules,
            );
        }
        match review.report.shown() {
            Some(found) if !has_tools => {
                report::show_findings(panel, ui, &mut columns.first, found, &review, &rules)
            }
            _ => report::show_progress(
                panel,
                ui,
                &mut columns.first,
                &review.report,
                rules.shown_game(),
            ),
        }
        panel.row_at(
            ui,
            cut_bottom(columns.last(), BUTTON_HEIGHT),
            camera_buttons(&viewpoint),
        );
        panel.row_at(
            ui,
            cut_bottom(columns.last(), BUTTON_HEIGHT),
            actions(&rules),
        );
        if has_tools {
            let rect = cut_bottom(&mut columns.first, annotation::height(ui));
            annotation::show(panel, ui, rect, &rules, review.can_undo());
        }
        let (rest, remedies) = (columns.last(), remedies(&review, &lists));
        if !remedies.is_empty() {
            panel.row_at(ui, cut_top(rest, ROW_BUTTON_HEIGHT), remedies);
        }
        notice.show(ui, rest);
        moves.show(panel, ui, *rest, Vec::new(), review.report.shown());
    });
}

/// For a game that may not be shown as the player expects.
pub fn remedies(review: &Review, lists: &GameLists) -> Vec<ActionButton> {
    let mut row = Vec::new();
    if review.original.is_some() {
        row.push(PanelButton::new(ReviewButton::ShowOriginal).sends(ReviewRequest::ShowOriginal));
    }
    if review.was_remarked_on && matches!(lists.picked, Some((Listing::File, _))) {
        let is_pasted = matches!(
            lists.last_asked,
            Some((Source::Pasted(_) | Source::Linked(_), _))
        );
        row.push(PanelButton::new(CommonButton::ReadAs { is_pasted }).opens(Page::Dialect));
    }
    row
}

pub fn actions(rules: &Rules) -> [ActionButton; 4] {
    let can_go_on = rules.shown_outcome().is_none();
    [
        PanelButton::new(ReviewButton::PlayOn)
            .enabled(can_go_on)
            .opens(Page::PlayOn),
        PanelButton::new(ReviewButton::Present).sends(ChangeMode::Present),
        PanelButton::new(ReviewButton::Games).opens(Page::Open),
        PanelButton::new(CommonButton::SaveAs).opens(Page::Save),
    ]
}
