//! The engine's review: the button that asks for it, its progress, and what it found.

mod summary;
mod verdict;

use bevy_egui::egui::{Align2, Ui};

use super::buttons::ReviewButton;
use crate::{
    app::{
        modes::review::{
            analysis::AnalysisRequest,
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
    language::tr,
    library::Heading,
    study::GameReview,
};
pub use verdict::show as show_verdict;

pub fn show_summary(
    panel: &mut Panel,
    ui: &mut Ui,
    found: &GameReview,
    review: &Review,
    rules: &Rules,
) {
    let (heading, rect) = (
        Heading::of(&review.heading.tags, ""),
        next_strip(ui, summary::HEIGHT),
    );
    if let Some(node) = summary::show(ui, rect, found, &heading, rules.shown()) {
        panel.send(GameCommand::Look(Look::At(node)));
    }
}

/// The row that asks the engine: about this position, and about the whole game.
pub fn show_buttons(
    panel: &mut Panel,
    ui: &mut Ui,
    report: &Report,
    rules: &Rules,
    is_analysing: bool,
) {
    let analyse = if is_analysing {
        PanelButton::new(ReviewButton::StopAnalysing)
    } else {
        PanelButton::new(CommonButton::Analyse)
    };
    let mut row = vec![analyse.sends(AnalysisRequest::Switch(!is_analysing))];
    if let Some(found) = report.shown() {
        let is_fault = found
            .move_to(rules.shown())
            .is_some_and(|it| it.fault.is_some());
        let practise = PanelButton::icon(ReviewButton::Practise).enabled(is_fault);
        row.extend([
            practise.sends(ReviewRequest::Practise(rules.shown())),
            PanelButton::icon(ReviewButton::AddReport).sends(ReviewRequest::AddReport),
            PanelButton::icon(ReviewButton::CloseReport).sends(ReportRequest::Close),
        ]);
    } else if report.progress().is_none() && rules.shown_game().next(Game::ROOT).is_some() {
        row.push(
            PanelButton::new(ReviewButton::Review)
                .main()
                .sends(ReportRequest::Show),
        );
    }
    panel.row(ui, row);
    report
        .progress()
        .into_iter()
        .for_each(|share| show_progress(panel, ui, share));
}

fn show_progress(panel: &mut Panel, ui: &mut Ui, share: f32) {
    let mut row = next_strip(ui, button_height(ui));
    let cancel = PanelButton::new(CommonButton::Cancel);
    let place = cut_right(&mut row, cancel.least_width(ui) + 8.0);
    let (words, bar) = row.split_top_bottom_at_y(row.bottom() - 8.0);
    let reviewing = tr!("report-progress", percent = (100.0 * share).round() as u8);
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
