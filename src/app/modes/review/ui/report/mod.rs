//! The engine's review: the button that asks for it, its progress, and what it found.

mod summary;
mod verdict;

use bevy_egui::egui::{Align2, Ui};

use super::buttons::ReviewButton;
use crate::{
    app::{
        modes::review::{
            report::{Report, ReportRequest},
            requests::ReviewRequest,
            state::Review,
        },
        rules::{GameCommand, Look, Rules},
        ui::{
            Panel, Type,
            style::{MUTED, TEXT},
            widgets::{
                CommonButton, PanelButton, button_height, cut_right, next_strip, progress_bar,
                write,
            },
        },
    },
    chess::Game,
    library::Heading,
    study::GameReview,
};

pub fn show_findings(
    panel: &mut Panel,
    ui: &mut Ui,
    found: &GameReview,
    review: &Review,
    rules: &Rules,
) {
    let heading = Heading::of(&review.heading.tags, "");
    let summary = |panel: &mut Panel, ui: &mut Ui| {
        let rect = next_strip(ui, summary::HEIGHT);
        if let Some(node) = summary::show(ui, rect, found, &heading, rules.shown()) {
            panel.send(GameCommand::Look(Look::At(node)));
        }
    };
    // A phone shows one of the two at a time, and the main action is with the verdict.
    if panel.layout.is_handheld {
        verdict::show(panel, ui, found, &review.report, rules);
        summary(panel, ui);
    } else {
        summary(panel, ui);
        verdict::show(panel, ui, found, &review.report, rules);
    }
    let row = [
        PanelButton::entry(ReviewButton::AddReport).sends(ReviewRequest::AddReport),
        PanelButton::icon(ReviewButton::CloseReport).sends(ReportRequest::Close),
    ];
    panel.row(ui, row);
}

/// While the findings are not shown.
pub fn show_progress(panel: &mut Panel, ui: &mut Ui, report: &Report, game: &Game) {
    if game.next(Game::ROOT).is_none() {
        return;
    }
    let Some(share) = report.progress() else {
        let id = report
            .shown()
            .map_or(ReviewButton::Review, |_| ReviewButton::ShowReport);
        return panel.row(ui, [PanelButton::new(id).main().sends(ReportRequest::Show)]);
    };
    let mut row = next_strip(ui, button_height(ui));
    let cancel = PanelButton::new(CommonButton::Cancel);
    let place = cut_right(&mut row, cancel.least_width(ui) + 8.0);
    let (words, bar) = row.split_top_bottom_at_y(row.bottom() - 8.0);
    let reviewing = format!("Reviewing: {:.0}%", 100.0 * share);
    write(
        ui,
        words,
        Align2::LEFT_CENTER,
        &reviewing,
        Type::Small.regular(),
        MUTED,
    );
    progress_bar(ui, bar, share, TEXT);
    panel.row_at(ui, place, [cancel.sends(ReportRequest::Close)]);
}
