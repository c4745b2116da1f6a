//! The show's words, on the window and for a screen reader.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Ui};

use crate::app::{
    film::{Band, Moment, Words},
    modes::showcase::state::Showcase,
    rules::Rules,
    ui::{
        NoticeCard,
        style::accent,
        widgets::{announce, tell},
    },
};

#[derive(SystemParam)]
pub struct Captions<'w> {
    show: Res<'w, Showcase>,
    rules: Res<'w, Rules>,

    notice: NoticeCard<'w>,
}

impl Captions<'_> {
    pub fn show(&self, ui: &Ui, band: Band) {
        let moment = Moment {
            node: self.rules.shown(),
            is_opening: self.show.shows_title(),
            has_landed: self.show.has_landed(),
            is_over: self.show.shows_result(),
            headroom: self.show.shot().map_or(0.0, |shot| shot.headroom),
        };
        let mut words = Words::at(moment, &self.show.card, self.rules.shown_game());
        words.caption = self.notice.text().unwrap_or(words.caption);
        let spoken: Vec<_> = words.all().collect();
        announce(&tell(ui, Rect::ZERO, "caption", &spoken.join("\n")));
        band.paint(ui.painter(), &words, accent(ui));
    }
}
