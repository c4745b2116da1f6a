//! The notice, or else how far the work on a file has got.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Ui};

use super::{
    icon,
    style::{MARGIN, MUTED},
    widgets::{announce, cut_bottom, growing_card, remark, remark_height, scrolling_column},
    wording::PanelNotice,
};
use crate::app::common::Notice;

#[derive(Resource, Debug, Default)]
pub struct FileProgress {
    pub games_read: Option<usize>,
    pub percent_rendered: Option<u8>,
    /// What is on the board has a place in a file.
    pub can_save_again: bool,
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

    /// `None` while there is nothing to say.
    pub fn height(&self, ui: &Ui, width: f32) -> Option<f32> {
        let words = remark_height(ui, &self.text()?, width - 2.0 * MARGIN);
        Some((words + 2.0 * MARGIN).ceil())
    }

    /// Takes the room that it needs from the bottom of `space`, up to half of it.
    pub fn show(&self, ui: &mut Ui, space: &mut Rect) {
        let Some((text, height)) = self.text().zip(self.height(ui, space.width())) else {
            return;
        };
        let rect = cut_bottom(space, height.min(space.height() / 2.0));
        scrolling_column(ui, rect, &text, |ui| {
            growing_card(ui, |ui| announce(&remark(ui, icon::INFO, MUTED, &text)));
        });
    }
}
