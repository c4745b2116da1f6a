//! The moves with their notes and variations, to click and to step through.

mod painter;
mod sheet;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, ScrollArea, Stroke, Ui, scroll_area::ScrollSource, vec2};

use super::{
    panel::Panel,
    style::HOVERED,
    widgets::{CommonButton, PanelButton, caption, column, remembered, touchable},
};
use crate::{
    app::{
        common::Preferences,
        rules::{GameCommand, Look, Revision, Rules},
    },
    chess::{Game, NodeId, Opening},
    language::Language,
    study::GameReview,
};
use painter::MovePainter;
pub use painter::sign_of;
use sheet::{Sheet, margin};

/// Two rows of moves for a finger.
pub const LEAST_LIST_HEIGHT: f32 = 88.0;

#[derive(SystemParam)]
pub struct MoveList<'w> {
    rules: Res<'w, Rules>,
    preferences: Res<'w, Preferences>,
}

impl MoveList<'_> {
    pub fn show_steps(&self, panel: &mut Panel, ui: &mut Ui, rect: Rect) {
        step_buttons(panel, ui, rect, &self.rules);
    }

    /// The name of the opening, as far as the shown position.
    pub fn show_opening(&self, ui: &mut Ui) {
        if let Some(opening) = Opening::at(self.rules.shown_game(), self.rules.shown()) {
            caption(
                ui,
                format!("{} · {}", opening.eco, opening.translated_name()),
            );
        }
    }

    /// `report` colours the faults.
    pub fn show(&self, panel: &mut Panel, ui: &mut Ui, inside: Rect, report: Option<&GameReview>) {
        let rules = &self.rules;
        let painter = MovePainter {
            game: rules.shown_game(),
            letters: self.preferences.move_list_letters(),
            shown: rules.shown(),
            report,
        };
        if let Some(node) = list(&mut column(ui, inside), painter, rules.shown_revision()) {
            panel.send(GameCommand::Look(Look::At(node)));
        }
    }
}

fn step_buttons(panel: &mut Panel, ui: &mut Ui, rect: Rect, rules: &Rules) {
    let has_earlier = rules.shown() != Game::ROOT;
    let has_later = rules.shown_game().next(rules.shown()).is_some();
    let step = |id, is_enabled, look| {
        PanelButton::icon(id)
            .enabled(is_enabled)
            .sends(GameCommand::Look(look))
    };
    let mut steps = vec![
        step(CommonButton::FirstMove, has_earlier, Look::At(Game::ROOT)),
        step(CommonButton::PreviousMove, has_earlier, Look::Back),
        step(CommonButton::NextMove, has_later, Look::Forward),
    ];
    let last = if rules.is_parked() {
        CommonButton::LastMove
    } else {
        CommonButton::BackToGame
    };
    // Nothing can be played until the game is back on the board.
    let is_needed = rules.is_looking_back() && !rules.is_over();
    let last = PanelButton::icon(last)
        .enabled(has_later)
        .main_if(is_needed);
    steps.push(last.sends(GameCommand::Look(Look::Live)));
    panel.row_at(ui, rect, steps);
}

/// Returns the move that was clicked.
fn list(ui: &mut Ui, painter: MovePainter, revision: Revision) -> Option<NodeId> {
    let size = ui.available_size();
    let fonts = ui.fonts(|fonts| fonts.definitions().font_data.len());
    let contents = (
        revision,
        painter.letters,
        Language::spoken(),
        size.x,
        touchable(ui, 0.0),
        ui.pixels_per_point(),
        fonts,
    );
    let sheet = remembered(ui, "score sheet", contents, || {
        Arc::new(Sheet::of(
            painter.game,
            size.x - 4.0,
            touchable(ui, 0.0),
            |item| painter.measure(ui, item),
        ))
    });
    let mut chosen = None;
    following(ui, &sheet, painter.shown).show_viewport(ui, |ui, seen| {
        let (_, whole) = ui.allocate_space(vec2(size.x, sheet.height()));
        let first = sheet
            .rows
            .partition_point(|row| row.top + row.height < seen.top());
        for row in sheet.rows[first..]
            .iter()
            .take_while(|row| row.top < seen.bottom())
        {
            let span = |left, width| {
                Rect::from_min_size(whole.min + vec2(left, row.top), vec2(width, row.height))
            };
            if row.depth > 0 {
                let rule = span(margin(row.depth), 0.0);
                ui.painter()
                    .vline(rule.left(), rule.y_range(), Stroke::new(2.0, HOVERED));
            }
            for cell in &row.cells {
                chosen = painter
                    .draw(ui, span(cell.left, cell.width), &cell.item)
                    .or(chosen);
            }
        }
    });
    chosen
}

/// The list follows the shown move when that or its own shape changes, and otherwise stays put.
fn following(ui: &Ui, sheet: &Sheet, shown: NodeId) -> ScrollArea {
    let height = ui.available_height();
    // A list that fits leaves a finger's drag to the page around it.
    let sources = if sheet.height() > height {
        ScrollSource::default()
    } else {
        ScrollSource::NONE
    };
    let area = ScrollArea::vertical()
        .scroll_source(sources)
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    let mut has_changed = false;
    remembered(ui, "followed move", (shown, height, sheet.height()), || {
        has_changed = true
    });
    if !has_changed {
        return area;
    }
    let middle = sheet
        .row_of(shown)
        .map_or(0.0, |row| row.top + row.height / 2.0);
    let farthest = (sheet.height() - height).max(0.0);
    area.vertical_scroll_offset((middle - height / 2.0).clamp(0.0, farthest))
}
