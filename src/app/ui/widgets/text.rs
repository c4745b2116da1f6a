//! Words: in a place of their own, or as the next lines of a column.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, AsId, Color32, FontId, Galley, Rect, Response, RichText, TextFormat, Ui,
    text::LayoutJob,
};

use super::access::{announce, tell};
use crate::app::ui::{
    icons::Icon,
    style::{GAP, MUTED, TEXT},
    typography::Type,
};

const LINE_HEIGHT: f32 = 1.35;

pub fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    let galley = ui.painter().layout_no_wrap(text.into(), font, TEXT);
    galley.size().x
}

/// On as many lines as `rect` has room for, and then cut short. Returns where it stands.
pub fn write(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    write_fitted(ui, rect, align, text, &[font], color)
}

/// At the right end of `row`, which keeps what is left.
pub fn write_at_end(ui: &Ui, row: &mut Rect, text: &str, font: FontId, color: Color32) {
    if !text.is_empty() {
        row.max.x = write(ui, *row, Align2::RIGHT_CENTER, text, font, color).left() - GAP;
    }
}

/// At the left of `row`. A screen reader says it whenever it changes.
pub fn write_aloud(ui: &Ui, row: Rect, name: impl AsId, text: &str, font: FontId, color: Color32) {
    write(ui, row, Align2::LEFT_CENTER, text, font, color);
    announce(&tell(ui, row, name, text));
}

/// In the first of these fonts in which it fits with no word broken.
pub fn write_fitted(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    fonts: &[FontId],
    color: Color32,
) -> Rect {
    let set = |font: &FontId| {
        let rows = (rect.height() / (1.2 * font.size)).max(1.0) as usize;
        let mut job = LayoutJob::simple(text.into(), font.clone(), color, rect.width().max(1.0));
        (job.halign, job.wrap.max_rows) = (align.x(), rows);
        job.wrap.break_anywhere = rows == 1;
        ui.painter().layout_job(job)
    };
    let fits = |galley: &Arc<Galley>| {
        let mut earlier_rows = galley.rows.iter().rev().skip(1);
        !galley.elided && earlier_rows.all(|row| row.text().ends_with([' ', '-']))
    };
    let fitting = fonts.iter().map(set).find(fits);
    (fitting.or_else(|| fonts.last().map(set)))
        .map_or(rect, |galley| place(ui, rect, align, galley))
}

pub fn place(ui: &Ui, rect: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
    let taken = align.align_size_within_rect(galley.size(), rect);
    let origin = taken.min - galley.rect.min.to_vec2();
    ui.painter().galley(origin, galley, TEXT);
    taken
}

pub fn paint_icon(ui: &Ui, rect: Rect, icon: Icon, size: Type, color: Color32) {
    let centre = Align2::CENTER_CENTER;
    (ui.painter()).text(rect.center(), centre, icon, size.icons(), color);
}

/// Every digit is as wide as a zero, so that a running clock stands still. egui cannot ask the font
/// for that.
pub fn tabular(ui: &Ui, text: &str, font: &FontId, color: Color32) -> Arc<Galley> {
    let width = |letter| ui.fonts_mut(|fonts| fonts.glyph_width(font, letter));
    let (mut job, mut after_last) = (LayoutJob::default(), 0.0);
    for letter in text.chars() {
        let spare = f32::from(letter.is_ascii_digit()) * (width('0') - width(letter)) / 2.0;
        let format = TextFormat::simple(font.clone(), color);
        job.append(&letter.to_string(), after_last + spare, format);
        after_last = spare;
    }
    let mut galley = ui.painter().layout_job(job);
    let rect = &mut Arc::make_mut(&mut galley).rect;
    (rect.min.x, rect.max.x) = (0.0, rect.max.x + after_last);
    galley
}

pub(super) fn line_height(font: &FontId) -> f32 {
    (LINE_HEIGHT * font.size).round()
}

pub fn paragraph(ui: &mut Ui, text: impl ToString, font: FontId, color: Color32) -> Response {
    let height = line_height(&font);
    let text = RichText::new(text.to_string()).font(font).color(color);
    ui.label(text.line_height(Some(height)))
}

/// A remark in small print.
pub fn caption(ui: &mut Ui, text: impl ToString) {
    paragraph(ui, text, Type::Small.regular(), MUTED);
}

/// Starts a group of controls.
pub fn section(ui: &mut Ui, title: impl ToString) {
    ui.add_space(4.0);
    paragraph(ui, title, Type::Small.strong(), MUTED);
    ui.add_space(-4.0);
}
