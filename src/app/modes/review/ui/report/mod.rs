//! The engine's review: the button that asks for it, its progress, and what it found. Each takes its
//! room from the top of `space`.

mod summary;
mod verdict;

use bevy_egui::egui::{ProgressBar, Rect, Ui};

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
            Panel,
            style::{BUTTON_HOVERED, ROUNDING, TEXT},
            widgets::{CommonButton, PanelButton, cut_right, cut_top, filling, growth, touchable},
        },
    },
    chess::Game,
    library::Heading,
    study::GameReview,
};

const ROW_BUTTON_HEIGHT: f32 = 28.0;

pub fn show_findings(
    panel: &mut Panel,
    ui: &mut Ui,
    space: &mut Rect,
    found: &GameReview,
    review: &Review,
    rules: &Rules,
) {
    let heading = Heading::of(&review.heading.tags, "");
    if let Some(node) = summary::show(
        ui,
        cut_top(space, summary::HEIGHT),
        found,
        &heading,
        rules.shown(),
    ) {
        panel.send(GameCommand::Look(Look::At(node)));
    }
    verdict::show(
        panel,
        ui,
        cut_top(space, verdict::HEIGHT + growth(ui, ROW_BUTTON_HEIGHT)),
        found,
        &review.report,
        rules,
    );
    let row = [
        PanelButton::new(ReviewButton::AddReport).sends(ReviewRequest::AddReport),
        PanelButton::new(ReviewButton::CloseReport).sends(ReportRequest::Close),
    ];
    panel.row_at(ui, cut_top(space, touchable(ui, ROW_BUTTON_HEIGHT)), row);
}

/// While the findings are not shown.
pub fn show_progress(
    panel: &mut Panel,
    ui: &mut Ui,
    space: &mut Rect,
    report: &Report,
    game: &Game,
) {
    if game.next(Game::ROOT).is_none() {
        return;
    }
    let mut row = cut_top(space, touchable(ui, ROW_BUTTON_HEIGHT));
    let Some(share) = report.progress() else {
        let button = match report.shown() {
            Some(_) => PanelButton::new(ReviewButton::ShowReport).chosen(true),
            None => PanelButton::new(ReviewButton::Review),
        };
        return panel.row_at(ui, row, [button.sends(ReportRequest::Show)]);
    };
    let cancel = cut_right(&mut row, 76.0);
    let bar = ProgressBar::new(share)
        .text(format!("  Reviewing: {:.0}%", 100.0 * share))
        .desired_height(row.height())
        .corner_radius(ROUNDING)
        .fill(BUTTON_HOVERED);
    let mut place = filling(ui, row);
    place.visuals_mut().override_text_color = Some(TEXT);
    place.add(bar);
    panel.row_at(
        ui,
        cancel,
        [PanelButton::new(CommonButton::Cancel).sends(ReportRequest::Close)],
    );
}
