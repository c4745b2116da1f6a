//! The card of live analysis: how deep it has got, and a row to click for each line.

use bevy_egui::egui::{Align2, Id, Rect, Sense, Ui};
use shakmaty::{Chess, Position};

use super::buttons::ReviewButton;
use crate::{
    app::{
        modes::review::{
            analysis::{AnalysisRequest, Line, LiveAnalysis},
            requests::ReviewRequest,
            state::Review,
            wording::AnalysisState,
        },
        rules::{HelpBan, Rules},
        ui::{
            Panel, Type, icon,
            style::{BLACKS_SHARE, CARD, GAP, HOVERED, MUTED, PANEL, ROUNDING, TEXT},
            widgets::{
                PanelButton, announce, button_height, clicked, cut_left, cut_right, growing_card,
                next_strip, remark, tell, touchable, width_of, write,
            },
        },
    },
    chess::Edit,
    engine::Score,
    language::Letters,
    study::signed_text,
};

const LINES: usize = 3;
const ROW_HEIGHT: f32 = 28.0;
const SCORE_WIDTH: f32 = 52.0;
/// Further on, an engine's line is little more than a guess.
const PLIES_KEPT: usize = 10;

pub fn show(
    panel: &mut Panel,
    ui: &mut Ui,
    (analysis, review): (&LiveAnalysis, &Review),
    rules: &Rules,
) {
    if let Some(ban) = analysis.ban {
        return show_ban(panel, ui, ban);
    }
    // It keeps its height while the lines come and go, so that nothing moves under the pointer.
    let (head, row) = (button_height(ui), touchable(ui, ROW_HEIGHT));
    let rect = next_strip(ui, head + LINES as f32 * row + 4.0);
    ui.painter().rect_filled(rect, ROUNDING, CARD);
    let (header, mut rest) = rect.split_top_bottom_at_y(rect.top() + head);
    if rules.shown_position().legal_moves().is_empty() {
        let words = AnalysisState::GameOver.to_string();
        write(
            ui,
            rect,
            Align2::CENTER_CENTER,
            &words,
            Type::Body.regular(),
            MUTED,
        );
        return announce(&tell(ui, rect, "depth", &words));
    }
    show_header(panel, ui, header, analysis);
    for (rank, line) in (1..).zip(analysis.lines()) {
        let place;
        (place, rest) = rest.split_top_bottom_at_y(rest.top() + row);
        if show_line(ui, place, rank, line, rules.shown_position()) {
            let edits = line
                .moves
                .iter()
                .take(PLIES_KEPT)
                .map(|&it| review.edit_for(it));
            panel.send(ReviewRequest::Edit(
                rules.shown(),
                Edit::Line(edits.collect()),
            ));
        }
    }
}

fn show_ban(panel: &mut Panel, ui: &mut Ui, ban: HelpBan) {
    growing_card(ui, |ui| {
        announce(&remark(ui, icon::INFO, MUTED, ban));
        let id = match ban {
            HelpBan::RatedGame => ReviewButton::Unrate,
            HelpBan::NoHelp => ReviewButton::AllowHelp,
        };
        panel.row(ui, [PanelButton::new(id).sends(AnalysisRequest::AllowHelp)]);
    });
}

fn show_header(panel: &mut Panel, ui: &mut Ui, mut row: Rect, analysis: &LiveAnalysis) {
    let (depth, has_threat) = (analysis.depth().unwrap_or(0), analysis.threat.is_some());
    let state = match analysis.is_running() {
        _ if analysis.lines().is_empty() => AnalysisState::Starting,
        true => AnalysisState::Running(depth),
        false => AnalysisState::Stopped(depth),
    };
    let deeper = PanelButton::icon(ReviewButton::GoDeeper)
        .enabled(matches!(state, AnalysisState::Stopped(_)));
    let threat = PanelButton::icon(ReviewButton::Threat).chosen(has_threat);
    let buttons = [
        deeper.sends(AnalysisRequest::GoDeeper),
        threat.sends(AnalysisRequest::ShowThreat(!has_threat)),
    ];
    let place = cut_right(&mut row, 2.0 * button_height(ui));
    panel.row_at(ui, place, buttons);
    row.min.x += GAP + 4.0;
    let state = state.to_string();
    tell(ui, row, "depth", &state);
    row.min.x = write(
        ui,
        row,
        Align2::LEFT_CENTER,
        &state,
        Type::Small.regular(),
        MUTED,
    )
    .right()
        + GAP;
    if let Some(threat) = analysis.threat.map(|it| it.to_string()) {
        write(
            ui,
            row,
            Align2::RIGHT_CENTER,
            &threat,
            Type::Small.regular(),
            TEXT,
        );
        announce(&tell(ui, row, "threat", &threat));
    }
}

/// Returns whether it was clicked.
fn show_line(ui: &Ui, rect: Rect, rank: usize, line: &Line, start: &Chess) -> bool {
    let response = ui.interact(rect, Id::new(("line", rank)), Sense::click());
    if response.hovered() {
        ui.painter().rect_filled(rect, ROUNDING, HOVERED);
    }
    let mut row = rect.shrink2([GAP, (rect.height() - 20.0) / 2.0].into());
    show_score(ui, &mut row, line.score);
    let font = Type::Body.regular();
    let mut words = String::new();
    for longer in beginnings(line, start) {
        if width_of(ui, &longer, font.clone()) > row.width() {
            break;
        }
        words = longer;
    }
    write(
        ui,
        row,
        Align2::LEFT_CENTER,
        &words,
        font,
        if rank == 1 { TEXT } else { MUTED },
    );
    let spoken = format!("{}: {words}", signed_text(line.score));
    (ui.ctx()).accesskit_node_builder(response.id, |node| node.set_description(spoken));
    clicked(ui, &response, &ReviewButton::Line(rank))
}

/// White's score, on a plate in the leader's colour, which takes its room from the left of `row`.
pub fn show_score(ui: &Ui, row: &mut Rect, score: Score) {
    let plate = cut_left(row, SCORE_WIDTH);
    let (fill, ink) = if score >= Score::DRAW {
        (TEXT, PANEL)
    } else {
        (BLACKS_SHARE, TEXT)
    };
    ui.painter().rect_filled(plate, 4.0, fill);
    write(
        ui,
        plate,
        Align2::CENTER_CENTER,
        &signed_text(score),
        Type::Small.strong(),
        ink,
    );
}

/// The line's first move, its first two, and so on, with their numbers.
fn beginnings(line: &Line, start: &Chess) -> impl Iterator<Item = String> {
    let first_ply = 2 * start.fullmoves().get() + u32::from(start.turn().is_black());
    (first_ply..)
        .zip(&line.sans)
        .scan(String::new(), move |words, (ply, &san)| {
            *words += &match (ply % 2, words.is_empty()) {
                (0, true) => format!("{}. ", ply / 2),
                (_, true) => format!("{}... ", ply / 2),
                (0, false) => format!(" {}. ", ply / 2),
                (_, false) => " ".into(),
            };
            *words += &Letters::spoken().spell(san);
            Some(words.clone())
        })
}
