//! The title card, the captions and the result.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Pos2, Rect, Ui, Vec2, pos2, text::LayoutJob, vec2,
};
use shakmaty::Position;

use crate::app::ui::{
    desk::Desk,
    notice,
    style::{MUTED, SCRIM, TEXT, accent},
    widgets::{announce, tell},
};

const WIDEST_LINE: f32 = 900.0;
const PADDING: [f32; 2] = [22.0, 11.0];

/// A paragraph, with its size and colour.
type Words = (String, f32, Color32);

pub fn show(ui: &Ui, space: Rect, desk: &Desk) {
    let (show, gold) = (&desk.showcase, accent(ui));
    let card = &show.card;
    let mut lower = Vec::new();
    if show.shows_title() {
        lower.push((card.title.clone(), 44.0, gold));
        lower.push((card.players.clone(), 23.0, TEXT));
        lower.push((card.occasion.clone(), 17.0, MUTED));
        lower.push((card.introduction.clone(), 19.0, TEXT));
    } else {
        // Beside the board there is room for a name only in a wide window.
        let title = Some(card.title.clone()).filter(|_| space.aspect_ratio() > 1.7);
        let corner = [
            (title.unwrap_or_default(), 18.0, gold),
            (last_move(desk), 16.0, TEXT),
        ];
        plate(
            ui,
            &corner,
            0.17 * space.width().max(900.0),
            Align::Min,
            |_| space.left_top(),
        );
        if show.shows_result() {
            lower.push((card.result.clone(), 30.0, gold));
        }
        if show.has_landed() {
            lower.push((
                desk.rules
                    .shown_game()
                    .notes(desk.rules.shown())
                    .comment
                    .clone(),
                22.0,
                TEXT,
            ));
        }
    }
    lower.extend(notice::text(desk).map(|text| (text, 15.0, gold)));
    let spoken: Vec<_> = lower.iter().map(|(text, ..)| text.as_str()).collect();
    announce(&tell(ui, Rect::ZERO, "caption", spoken.join("\n").trim()));
    let width = WIDEST_LINE.min(space.width());
    plate(ui, &lower, width, Align::Center, |size| {
        pos2(
            space.center().x - size.x / 2.0,
            space.bottom() + 4.0 - size.y,
        )
    });
}

fn last_move(desk: &Desk) -> String {
    let game = desk.rules.shown_game();
    let letters = desk.preferences.letters.plain();
    let text = game.ply(desk.rules.shown()).map(|ply| {
        let before = game.position(ply.from);
        format!(
            "{}{} {}",
            before.fullmoves(),
            before.turn().fold_wb(".", "..."),
            letters.spell(ply.san)
        )
    });
    text.unwrap_or_default()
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
    let mut job = LayoutJob::simple(text, FontId::proportional(size), *color, width);
    (job.halign, job.wrap.max_rows) = (align, 5);
    ui.painter().layout_job(job)
}
