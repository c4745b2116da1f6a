//! The page of a game that is being looked through: who played it, its moves, and tools to annotate it.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, Ui};

use super::{annotation, buttons::ReviewButton, lines, report, title};
use crate::{
    app::{
        common::ChangeMode,
        files::{GameLists, Listing, OpenRequest},
        modes::review::{analysis::LiveAnalysis, requests::ReviewRequest, state::Review},
        rules::Rules,
        ui::{
            LEAST_LIST_HEIGHT, MoveList, NoticeCard, Page, Panel, SaveAgain,
            widgets::{ActionButton, CommonButton, PanelButton, stretch},
        },
    },
    library::Source,
    platform::IS_BROWSER,
};

const LIST_PLACE: &str = "place of the review's moves";

pub fn show_review(
    mut panel: Panel,
    (review, rules, lists): (Res<Review>, Res<Rules>, Res<GameLists>),
    analysis: Res<LiveAnalysis>,
    moves: MoveList,
    notice: NoticeCard,
) {
    let ui = &mut panel.root("review");
    let footer = panel.keep_footer(ui);
    let (found, is_handheld) = (review.report.shown(), panel.layout.is_handheld);
    let least = LEAST_LIST_HEIGHT * if is_handheld { 2.0 } else { 1.0 };
    let list_has_notice = list_has_room(ui, &notice, least);
    if !list_has_notice {
        notice.show(ui, panel.layout.columns.last());
    }
    // The first card is the lines, the review's summary or the title, whichever was asked for.
    let card = |panel: &mut Panel, ui: &mut Ui| match found {
        _ if analysis.is_on => lines::show(panel, ui, (&analysis, &review), &rules),
        Some(found) => report::show_summary(panel, ui, found, &review, &rules),
        None => title::show(panel, ui, &review, &rules, neighbours(&review, &lists)),
    };
    let about = |panel: &mut Panel, ui: &mut Ui| {
        // A phone shows little at a time, and the main action is with the verdict.
        let is_card_last = is_handheld && found.is_some() && !analysis.is_on;
        if !is_card_last {
            card(panel, ui);
        }
        report::show_buttons(panel, ui, &review.report, &rules, analysis.is_on);
        match found {
            Some(found) => report::show_verdict(panel, ui, found, &review.report, &rules),
            None => panel.row(ui, remedies(&review, &lists)),
        }
        if is_card_last {
            card(panel, ui);
        }
    };
    let list = |panel: &mut Panel, ui: &mut Ui, mut rect: Rect| {
        if list_has_notice {
            ui.data_mut(|data| data.insert_temp(Id::new(LIST_PLACE), rect));
            notice.show(&mut panel.root("notice"), &mut rect);
        }
        moves.show(panel, ui, rect, found);
    };
    let tools = |panel: &mut Panel, ui: &mut Ui| {
        moves.show_opening(ui);
        annotation::show(panel, ui, &rules, review.can_undo());
        panel.row(ui, actions(&rules));
    };
    panel.flow((found.is_some(), analysis.is_on), about, |panel, ui| {
        stretch(panel, ui, least, list, tools)
    });
    moves.show_steps(&mut panel, ui, footer);
}

/// Below the tools a notice would lift them, and put `Delete` where a mark was. It goes there only
/// if the moves cannot spare the room, or the page scrolls and it could be out of sight.
fn list_has_room(ui: &Ui, notice: &NoticeCard, least: f32) -> bool {
    let list = ui.data(|data| data.get_temp::<Rect>(Id::new(LIST_PLACE)));
    list.is_none_or(|list| {
        let needed = notice.height(ui, list.width());
        needed.is_none_or(|needed| list.height() > least.max(2.0 * needed))
    })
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

fn actions(rules: &Rules) -> impl Iterator<Item = ActionButton> {
    let play_on =
        PanelButton::icon(CommonButton::PlayFromHere).enabled(rules.shown_outcome().is_none());
    let engine = PanelButton::icon(ReviewButton::Engine).opens(Page::Analyser);
    let usual = [
        PanelButton::icon(ReviewButton::Games).opens(Page::Open),
        PanelButton::icon(CommonButton::Save).sends(SaveAgain),
        PanelButton::icon(CommonButton::SaveAs).opens(Page::Save),
        PanelButton::icon(ReviewButton::Present).sends(ChangeMode::Present),
        play_on.opens(Page::PlayOn),
    ];
    usual.into_iter().chain((!IS_BROWSER).then_some(engine))
}
