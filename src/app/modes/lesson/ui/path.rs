//! The course as a path of chapters, which lies over the board. One chapter shows its lessons.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Color32, Id, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::{
    app::{
        modes::lesson::{
            progress::ProgressStore,
            state::{LessonRequest, LessonState},
        },
        ui::{
            Panel, Type, icon,
            style::{BUTTON, CARD, GAP, HOVERED, MUTED, PANEL, RIGHT, ROUNDING, TEXT},
            widgets::{
                Named, cells, clicked, cut_left, cut_right, next_strip, paint_diagram, paint_icon,
                progress_bar, remembered, scrolling_column, touchable, write, write_fitted,
            },
        },
    },
    language::tr,
    study::course::{Chapter, Lesson},
};

const WIDEST: f32 = 840.0;
const CHAPTER_HEIGHT: f32 = 44.0;
const NODE_WIDTH: f32 = 40.0;
const LESSON_SIZE: [f32; 2] = [232.0, 72.0];
/// In a narrower row the figures alone tell the progress.
const WIDTH_FOR_BAR: f32 = 440.0;

/// The chapter that the learner has unfolded, while the same lesson is next.
#[derive(Default)]
pub struct Unfolded(Option<(Option<&'static str>, usize)>);

pub fn show_path(
    mut panel: Panel,
    lessons: Res<LessonState>,
    progress: Res<ProgressStore>,
    mut unfolded: Local<Unfolded>,
) {
    let (mut ui, rect) = panel.cover_board();
    let Some(course) = lessons.course else {
        return;
    };
    let next = progress
        .lesson_to_continue(course)
        .map(|it| it.name.as_str());
    let has_next = |chapter: &Chapter| chapter.lessons.iter().any(|it| Some(&*it.name) == next);
    let open = match unfolded.0 {
        Some((since, chapter)) if since == next => chapter,
        _ => course.chapters.iter().position(has_next).unwrap_or(0),
    };
    let rect = rect.shrink2(vec2((rect.width() - WIDEST).max(0.0) / 2.0, 0.0));
    scrolling_column(&mut ui, rect, "path", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, chapter) in course.chapters.iter().enumerate() {
            let row = next_strip(ui, touchable(ui, CHAPTER_HEIGHT));
            if chapter_row(ui, row, index + 1, chapter, index == open, &progress) {
                unfolded.0 = Some((next, index));
                ui.ctx().request_repaint();
            }
            if index == open {
                if let Some(lesson) = lesson_cards(ui, chapter, next, &progress) {
                    panel.send(LessonRequest::Open(lesson));
                }
                remembered(ui, "unfolded chapter", (open, rect.size()), || {
                    ui.scroll_to_rect(row, Some(Align::Min))
                });
            }
            if index + 1 < course.chapters.len() {
                let way = row.center().y + 16.0..=ui.cursor().top() + row.height() / 2.0 - 16.0;
                (ui.painter()).vline(row.left() + NODE_WIDTH / 2.0, way, Stroke::new(2.0, BUTTON));
            }
        }
    });
}

/// Returns whether it was clicked.
fn chapter_row(
    ui: &Ui,
    mut row: Rect,
    number: usize,
    chapter: &Chapter,
    is_open: bool,
    progress: &ProgressStore,
) -> bool {
    let response = ui.interact(row, Id::new(("chapter", number)), Sense::click());
    if response.hovered() {
        ui.painter().rect_filled(row, ROUNDING, CARD);
    }
    let (done, all) = progress.count(chapter.lessons.iter());
    let node = cut_left(&mut row, NODE_WIDTH);
    let (fill, ink) = match is_open {
        _ if done == all => (RIGHT, PANEL),
        true => (TEXT, PANEL),
        false => (BUTTON, TEXT),
    };
    ui.painter().circle_filled(node.center(), 16.0, fill);
    if done == all {
        paint_icon(ui, node, icon::CHECK, Type::Heading, ink);
    } else {
        write(
            ui,
            node,
            Align2::CENTER_CENTER,
            &number.to_string(),
            Type::Body.strong(),
            ink,
        );
    }
    let (has_bar, count) = (row.width() >= WIDTH_FOR_BAR, tr!("course-count", done, all));
    row.max.x -= GAP;
    write(
        ui,
        cut_right(&mut row, 48.0),
        Align2::RIGHT_CENTER,
        &count,
        Type::Small.regular(),
        MUTED,
    );
    if has_bar {
        let bar = cut_right(&mut row, 96.0);
        let bar = Rect::from_center_size(bar.center(), vec2(bar.width(), 4.0));
        progress_bar(ui, bar, done as f32 / all as f32, RIGHT);
    }
    let font = if is_open {
        Type::Body.strong()
    } else {
        Type::Body.regular()
    };
    write(
        ui,
        row,
        Align2::LEFT_CENTER,
        &chapter.title.to_string(),
        font,
        TEXT,
    );
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(format!(
            "{}: {}",
            chapter.title,
            tr!("course-finished-lessons", done, all)
        ));
        node.set_expanded(is_open);
    });
    clicked(ui, &response, &Named::by(|| tr!("course-chapter", number)))
}

/// Returns the one that was clicked.
fn lesson_cards(
    ui: &mut Ui,
    chapter: &'static Chapter,
    next: Option<&str>,
    progress: &ProgressStore,
) -> Option<&'static Lesson> {
    let ([least_width, height], indent) = (LESSON_SIZE, NODE_WIDTH + GAP);
    let in_a_row = ((ui.available_width() - indent) / least_width).max(1.0) as usize;
    let mut chosen = None;
    for lessons in chapter.lessons.chunks(in_a_row) {
        let row = next_strip(ui, height + GAP);
        let row = row
            .with_min_x(row.left() + indent)
            .shrink2(vec2(0.0, GAP / 2.0));
        for (rect, lesson) in cells(row, in_a_row).zip(lessons) {
            if lesson_card(ui, rect, lesson, next == Some(&lesson.name), progress) {
                chosen = Some(lesson);
            }
        }
    }
    chosen
}

fn lesson_card(
    ui: &Ui,
    rect: Rect,
    lesson: &Lesson,
    is_next: bool,
    progress: &ProgressStore,
) -> bool {
    let response = ui.interact(rect, Id::new(("lesson", &lesson.name)), Sense::click());
    let fill = if response.hovered() { HOVERED } else { CARD };
    let outline = Stroke::new(1.5, if is_next { TEXT } else { Color32::TRANSPARENT });
    (ui.painter()).rect(rect, ROUNDING, fill, outline, StrokeKind::Inside);
    let (mut inside, diagram) = (rect.shrink(4.0), lesson.diagram());
    paint_diagram(
        ui,
        cut_left(&mut inside, 68.0),
        &diagram.board,
        diagram.marked,
    );
    if progress.is_finished(lesson) {
        paint_icon(
            ui,
            cut_right(&mut inside, 28.0),
            icon::CHECK_CIRCLE,
            Type::Heading,
            RIGHT,
        );
    }
    write_fitted(
        ui,
        inside,
        Align2::LEFT_CENTER,
        &lesson.title.to_string(),
        &[Type::Body.regular(), Type::Small.regular()],
        TEXT,
    );
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(lesson.summary.to_string())
    });
    clicked(ui, &response, &Named::after(&lesson.title))
}
