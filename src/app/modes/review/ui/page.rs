//! The page of a game that is being looked through: who played it, its moves, and tools to annotate it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{annotation, buttons::ReviewButton, report, title};
use crate::{
    app::{
        common::ChangeMode,
        files::{GameLists, Listing, OpenRequest},
        modes::review::{requests::ReviewRequest, state::Review},
        rules::Rules,
        ui::{
            LEAST_LIST_HEIGHT, MoveList, NoticeCard, Page, Panel,
            widgets::{ActionButton, CommonButton, PanelButton, stretch},
        },
    },
    library::Source,
};

pub fn show_review(
    mut panel: Panel,
    (review, rules, lists): (Res<Review>, Res<Rules>, Res<GameLists>),
    moves: MoveList,
    notice: NoticeCard,
) {
    let ui = &mut panel.root("review");
    let footer = panel.keep_footer(ui);
    notice.show(ui, panel.layout.columns.last());
    // The engine's review takes the place of the title and of the tools, but never from under a
    // comment that is being typed.
    let found = review
        .report
        .shown()
        .filter(|_| !annotation::is_typing(ui, rules.shown()));
    let about = |panel: &mut Panel, ui: &mut Ui| {
        if let Some(found) = found {
            return report::show_findings(panel, ui, found, &review, &rules);
        }
        title::show(panel, ui, &review, &rules, neighbours(&review, &lists));
        panel.row(ui, remedies(&review, &lists));
        report::show_progress(panel, ui, &review.report, rules.shown_game());
    };
    let list =
        |panel: &mut Panel, ui: &mut Ui, rect| moves.show(panel, ui, rect, review.report.shown());
    let tools = |panel: &mut Panel, ui: &mut Ui| {
        if found.is_none() {
            annotation::show(panel, ui, &rules, review.can_undo());
        }
        panel.row(ui, actions(&rules));
    };
    panel.flow(found.is_some(), about, |panel, ui| {
        stretch(panel, ui, 2.0 * LEAST_LIST_HEIGHT, list, tools)
    });
    moves.show_steps(&mut panel, ui, footer);
}

/// In the order of the list that it was opened from.
fn neighbours(review: &Review, lists: &GameLists) -> Option<[ActionButton; 2]> {
    let (listing, [earlier, later]) = lists.neighbours().filter(|_| review.is_from_a_list)?;
    let go_to = |id, index: Option<usize>| {
        let button = PanelButton::icon(id).enabled(index.is_some());
        button.sends(OpenRequest::Pick(listing, index.unwrap_or_default()))
    };
    Some([
        go_to(ReviewButton::PreviousGame, earlier),
        go_to(ReviewButton::NextGame, later),
    ])
}

/// For a game that may not be shown as the player expects.
fn remedies(review: &Review, lists: &GameLists) -> Vec<ActionButton> {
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

fn actions(rules: &Rules) -> [ActionButton; 4] {
    let play_on =
        PanelButton::icon(CommonButton::PlayFromHere).enabled(rules.shown_outcome().is_none());
    [
        PanelButton::icon(ReviewButton::Games).opens(Page::Open),
        PanelButton::icon(CommonButton::SaveAs).opens(Page::Save),
        PanelButton::icon(ReviewButton::Present).sends(ChangeMode::Present),
        play_on.opens(Page::PlayOn),
    ]
}
