//! The notice, or else how far the work on a file has got.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{FontId, Rect, ScrollArea, Ui};

use super::{
    style::accent,
    widgets::{CARD_PADDING, announce, card, column, cut_bottom},
    wording::PanelNotice,
};
use crate::app::common::Notice;

const TALLEST: f32 = 130.0;

#[derive(Resource, Debug, Default)]
pub struct FileProgress {
    pub games_read: Option<usize>,
    pub percent_rendered: Option<u8>,
}

#[derive(SystemParam)]
pub struct NoticeCard<'w> {
    notice: Res<'w, Notice>,
    progress: Res<'w, FileProgress>,
}

impl NoticeCard<'_> {
    pub fn text(&self) -> Option<String> {
        // A small file is read before this could be seen.
        let reading = self.progress.games_read.filter(|&games| games > 1);
        let rendering = self.progress.percent_rendered.map(|percent| match percent {
            0 => PanelNotice::Drawing,
            _ => PanelNotice::MakingClip(percent),
        });
        (reading.map(|games| PanelNotice::Reading(games).to_string()))
            .or_else(|| self.notice.text())
            .or(rendering.map(|it| it.to_string()))
    }

    /// Takes the room that it needs from the bottom of `space`.
    pub fn show(&self, ui: &mut Ui, space: &mut Rect) {
        let Some(text) = self.text() else {
            return;
        };
        let width = space.width() - 2.0 * CARD_PADDING;
        let text = ui
            .painter()
            .layout(text, FontId::proportional(13.5), accent(ui), width);
        let rect = cut_bottom(space, text.size().y.min(TALLEST) + 2.0 * CARD_PADDING);
        let inside = card(ui, rect);
        let area = ScrollArea::vertical()
            .id_salt("notice")
            .min_scrolled_height(0.0);
        area.show(&mut column(ui, inside), |ui| announce(&ui.label(text)));
    }
}
