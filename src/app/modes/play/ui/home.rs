//! The first page, beside a board that can be played at once.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::PlayButton;
use crate::{
    app::{
        common::{ChangeMode, NextLesson, PuzzleRecord},
        modes::play::wording::Standings,
        platform::has_touch_screen,
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            NoticeCard, Panel, destinations,
            style::GAP,
            widgets::{ActionButton, CommonButton, PanelButton, caption, next_strip},
        },
    },
    language::tr,
};

const SHORTEST_TILE: f32 = 56.0;
const TALLEST_TILE: f32 = 128.0;
const ADVICE_HEIGHT: f32 = 48.0;

pub fn show_home(
    mut panel: Panel,
    (rules, current_match): (Res<Rules>, Res<CurrentMatch>),
    (lesson, record): (Res<NextLesson>, Res<PuzzleRecord>),
    notice: NoticeCard,
) {
    notice.show(&mut panel.root("notice"), panel.layout.columns.last());
    let unfinished = unfinished(&rules, &current_match, &lesson);
    let leads = unfinished.is_empty();
    let columns = panel.layout.columns;
    let rows = match columns.second {
        Some(_) => (2 + unfinished.len()).max(3),
        None => 5 + unfinished.len(),
    };
    // On a short phone the last two share a row, so that all are in sight.
    let is_short = columns.first.height() + GAP < rows as f32 * (SHORTEST_TILE + GAP);
    let [computer, two_players, learn, puzzles, watch] =
        destinations(&rules, &current_match, &record, |id, line| match id {
            CommonButton::Puzzles | CommonButton::Watch if is_short => PanelButton::new(id),
            _ => PanelButton::tile(id, line).main_if(leads && matches!(id, CommonButton::Computer)),
        });
    let height = ((columns.first.height() - ADVICE_HEIGHT) / rows as f32 - GAP)
        .clamp(SHORTEST_TILE, TALLEST_TILE);
    let show = |panel: &mut Panel, ui: &mut Ui, tile| {
        let rect = next_strip(ui, height.floor());
        panel.row_at(ui, rect, [tile]);
    };
    let play = |panel: &mut Panel, ui: &mut Ui| {
        let tiles = unfinished.into_iter().chain([computer, two_players]);
        tiles.for_each(|tile| show(panel, ui, tile));
    };
    panel.sections(play, |panel, ui| {
        show(panel, ui, learn);
        if is_short {
            panel.row(ui, [puzzles, watch]);
        } else {
            show(panel, ui, puzzles);
            show(panel, ui, watch);
        }
        ui.add_space(4.0);
        let advice = if has_touch_screen() {
            tr!("home-tap")
        } else {
            tr!("home-click")
        };
        caption(ui, advice);
    });
}

/// What there is to go on with. The first is the main action.
fn unfinished(
    rules: &Rules,
    current_match: &CurrentMatch,
    lesson: &NextLesson,
) -> Vec<ActionButton> {
    let last = current_match.match_to_take_up(rules);
    let rematch = last.map(|last| {
        let outcome = last.arbiter.outcome();
        let goes_on = last.state.result(outcome).is_none();
        let id = if goes_on {
            PlayButton::TakeUpMatch
        } else {
            PlayButton::Rematch
        };
        let tile = PanelButton::tile(id, Standings(&last.state, outcome));
        tile.main().sends(PlayRequest::Rematch)
    });
    let lesson = lesson.0.map(|lesson| {
        let tile = PanelButton::tile(PlayButton::ContinueCourse, &lesson.title);
        (tile.main_if(last.is_none())).sends(ChangeMode::ResumeLesson(lesson))
    });
    rematch.into_iter().chain(lesson).collect()
}
