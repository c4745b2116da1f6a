//! Words keep to a band beneath the picture, so they cover no piece. The title stands in the room.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Mesh, Painter, Pos2, Rect, pos2, text::LayoutJob,
};

use crate::app::{
    film::words::Words,
    ui::style::{MUTED, TEXT},
};

const BACKGROUND: Color32 = Color32::from_rgb(9, 8, 8);
/// A caption of so many letters fits at full size. A longer one is set smaller, and then cut short.
const USUAL_LETTERS: f32 = 170.0;
/// In units of the type's size.
const WIDEST_LINE: f32 = 46.0;
const LINE_HEIGHT: f32 = 1.2;

/// It depends on the screen alone, so no caption moves the board.
#[derive(Debug, Clone, Copy)]
pub struct Band {
    /// What is left to the scene.
    pub picture: Rect,
    rect: Rect,
    type_size: f32,
    rows: f32,
}

impl Band {
    pub fn of(screen: Rect) -> Self {
        let type_size = (screen.area().sqrt() / 45.0).max(14.0_f32.min(screen.height() / 22.0));
        let width = line_width(screen, type_size);
        let rows = (USUAL_LETTERS * 0.5 * type_size / width)
            .ceil()
            .clamp(2.0, 4.0);
        let top = (screen.bottom() - type_size * (LINE_HEIGHT * rows + 2.2)).round();
        Self {
            picture: screen.with_max_y(top),
            rect: screen.with_min_y(top),
            type_size,
            rows,
        }
    }

    pub fn paint(&self, painter: &Painter, words: &Words, accent: Color32) {
        painter.rect_filled(self.rect, 0.0, BACKGROUND);
        let body = match &*words.caption {
            "" => self.set(painter, &words.aside, 0.8, MUTED, 2),
            caption => self.fitted(painter, caption, 1.0, TEXT, self.rows),
        };
        let heading = self.fitted(painter, &words.heading, 1.0, accent, 1.0);
        self.stack(painter, self.rect.center(), &[heading, body], 0.2);

        if let Some(([title, players, occasion], headroom)) = &words.card {
            let space = self
                .picture
                .with_max_y(self.picture.top() + headroom * self.picture.height());
            dim(painter, space);
            let size = (space.height() / self.type_size / 3.6).min(3.2);
            let lines = [
                self.fitted(painter, title, size, accent, 1.0),
                self.fitted(painter, players, 0.38 * size, TEXT, 1.0),
                self.fitted(painter, occasion, 0.3 * size, TEXT, 1.0),
            ];
            self.stack(painter, space.center(), &lines, 0.3);
        }
    }

    /// As large as fits in so many rows of its full size.
    fn fitted(
        &self,
        painter: &Painter,
        text: &str,
        size: f32,
        color: Color32,
        rows: f32,
    ) -> Arc<Galley> {
        let at = |scale: f32| self.set(painter, text, scale * size, color, (rows / scale) as usize);
        let mut smaller = [1.0, 0.85, 0.72].into_iter().map(at);
        smaller
            .find(|galley| !galley.elided)
            .unwrap_or_else(|| at(if size > 2.0 { 0.5 } else { 0.66 }))
    }

    fn set(
        &self,
        painter: &Painter,
        text: &str,
        size: f32,
        color: Color32,
        rows: usize,
    ) -> Arc<Galley> {
        let text = text.replace(['\n', '\r', '\t'], " ");
        let font = FontId::proportional((size * self.type_size).round().max(1.0));
        let mut job = LayoutJob::simple(text, font, color, line_width(self.rect, self.type_size));
        (job.halign, job.wrap.max_rows) = (Align::Center, rows);
        painter.layout_job(job)
    }

    fn stack(&self, painter: &Painter, middle: Pos2, lines: &[Arc<Galley>], gap: f32) {
        let lines = || lines.iter().filter(|galley| !galley.text().is_empty());
        let gap = gap * self.type_size;
        let height = lines().map(|galley| galley.size().y + gap).sum::<f32>() - gap;
        let mut pen = pos2(middle.x, middle.y - height / 2.0);
        for galley in lines() {
            painter.galley(pen.round(), galley.clone(), TEXT);
            pen.y += galley.size().y + gap;
        }
    }
}

fn line_width(screen: Rect, type_size: f32) -> f32 {
    (screen.width() - 2.0 * type_size).clamp(1.0, WIDEST_LINE * type_size)
}

/// A room can be bright, so it is shaded behind the title.
fn dim(painter: &Painter, space: Rect) {
    let mut shade = Mesh::default();
    for (row, (share, alpha)) in
        (0..).zip([(0.0, 175), (0.6, 150), (0.85, 105), (1.05, 40), (1.25, 0)])
    {
        let y = space.top() + share * space.height();
        for x in [space.left(), space.right()] {
            shade.colored_vertex(pos2(x, y), Color32::from_black_alpha(alpha));
        }
        if row > 0 {
            shade.add_triangle(2 * row - 2, 2 * row - 1, 2 * row);
            shade.add_triangle(2 * row - 1, 2 * row + 1, 2 * row);
        }
    }
    painter.add(shade);
}
