//! The title card, the captions and the result.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Pos2, Rect, Ui, Vec2, pos2, text::LayoutJob, vec2,
};
use shakmaty::Position;

use crate::app::{
    common::Preferences,
    modes::showcase::state::Showcase,
    rules::Rules,
    ui::{
        NoticeCard,
        style::{MUTED, SCRIM, TEXT, accent},
        widgets::{announce, is_touch, tell},
    },
};

const WIDEST_LINE: f32 = 900.0;
const PADDING: [f32; 2] = [22.0, 11.0];

/// A paragraph, with its size and colour.
type Words = (String, f32, Color32);

#[derive(SystemParam)]
pub struct Captions<'w> {
    show: Res<'w, Showcase>,
    rules: Res<'w, Rules>,
    preferences: Res<'w, Preferences>,
    notice: NoticeCard<'w>,
}

impl Captions<'_> {
    pub fn show(&self, ui: &Ui, space: Rect) {
        let gold = accent(ui);
        if !self.show.shows_title() {
            // Beside the board there is room for a name only in a wide window.
            let title = Some(self.show.card.title.clone()).filter(|_| space.aspect_ratio() > 1.7);
            let corner = [
                (title.unwrap_or_default(), 18.0, gold),
                (self.last_move().unwrap_or_default(), 16.0, TEXT),
            ];
            let width = 0.17 * space.width().max(900.0);
            plate(ui, &corner, width, Align::Min, |_| space.left_top());
        }
        let mut lower = self.caption(gold);
        lower.extend(self.notice.text().map(|text| (text, 15.0, gold)));
        let spoken: Vec<_> = lower.iter().map(|(text, ..)| text.as_str()).collect();
        announce(&tell(ui, Rect::ZERO, "caption", spoken.join("\n").trim()));
        let place = |size: Vec2| {
            pos2(
                space.center().x - size.x / 2.0,
                space.bottom() + 4.0 - size.y,
            )
        };
        plate(
            ui,
            &lower,
            WIDEST_LINE.min(space.width()),
            Align::Center,
            place,
        );
    }

    fn caption(&self, gold: Color32) -> Vec<Words> {
        let (show, card) = (&self.show, self.show.card.clone());
        if show.shows_title() {
            return vec![
                (card.title, 44.0, gold),
                (card.players, 23.0, TEXT),
                (card.occasion, 17.0, MUTED),
                (card.introduction, 19.0, TEXT),
            ];
        }
        let comment = &self.rules.shown_game().notes(self.rules.shown()).comment;
        let result = show.shows_result().then_some((card.result, 30.0, gold));
        let comment = show.has_landed().then(|| (comment.clone(), 22.0, TEXT));
        result.into_iter().chain(comment).collect()
    }

    fn last_move(&self) -> Option<String> {
        let game = self.rules.shown_game();
        let ply = game.ply(self.rules.shown())?;
        let (before, san) = (
            game.position(ply.from),
            self.preferences.letters.plain().spell(ply.san),
        );
        let dots = before.turn().fold_wb(".", "...");
        Some(format!("{}{dots} {san}", before.fullmoves()))
    }
}

/// Paragraphs on a dark plate that fits them. `place` gives its top left corner from its size.
fn plate(
    ui: &Ui,
    paragraphs: &[Words],
    width: f32,
    align: Align,
    place: impl FnOnce(Vec2) -> Pos2,
) {
    let padding = Vec2::from(PADDING);
    let spoken = paragraphs.iter().filter(|(text, ..)| !text.is_empty());
    let galleys: Vec<_> = spoken
        .map(|words| lay_out(ui, words, width - 2.0 * padding.x, align))
        .collect();
    let Some(widest) = galleys
        .iter()
        .map(|galley| galley.size().x)
        .reduce(f32::max)
    else {
        return;
    };
    let height: f32 = galleys.iter().map(|galley| galley.size().y + 4.0).sum();
    let size = vec2(widest, height - 4.0) + 2.0 * padding;
    let rect = Rect::from_min_size(place(size), size);
    ui.painter().rect_filled(rect, 12.0, SCRIM);
    let mut pen = rect.min + padding + vec2(widest * align.to_factor(), 0.0);
    for galley in galleys {
        let height = galley.size().y;
        ui.painter().galley(pen, galley, TEXT);
        pen.y += height + 4.0;
    }
}

/// A long comment is set smaller, and cut short before it would hide the board.
fn lay_out(ui: &Ui, (text, size, color): &Words, width: f32, align: Align) -> Arc<Galley> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let size = if text.len() > 180 {
        size.min(17.0)
    } else {
        *size
    };
    let is_phone = is_touch(ui) && ui.ctx().viewport_rect().size().min_elem() < 500.0;
    let size = if is_phone {
        (0.68 * size).max(14.0)
    } else {
        size
    };
    let mut job = LayoutJob::simple(text, FontId::proportional(size), *color, width);
    (job.halign, job.wrap.max_rows) = (align, 5);
    ui.painter().layout_job(job)
}
