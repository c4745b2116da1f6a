//! The panel beside the chapters: how far the learner has got, and the lesson that comes next.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::LessonButton;
use crate::{
    app::{
        modes::lesson::{
            progress::ProgressStore,
            state::{LessonRequest, LessonState},
        },
        ui::{
            NoticeCard, Page, Panel, Type,
            style::{MUTED, RIGHT, TEXT},
            widgets::{PanelButton, next_strip, paint_diagram, paragraph, progress_bar, section},
        },
    },
    language::tr,
    study::course::Lesson,
};

/// The words beneath the diagram need this much.
const WORDS_HEIGHT: f32 = 130.0;
const SMALLEST_DIAGRAM: f32 = 128.0;

pub fn show_welcome(
    mut panel: Panel,
    lessons: Res<LessonState>,
    progress: Res<ProgressStore>,
    notice: NoticeCard,
) {
    let ui = &mut panel.root("course");
    let footer = panel.keep_footer(ui);
    notice.show(ui, panel.layout.columns.last());
    let Some(course) = lessons.course else {
        return;
    };
    let next = progress.lesson_to_continue(course);
    let how_far = |_: &mut Panel, ui: &mut Ui| {
        let (done, all) = progress.count(course.lessons());
        if progress.has_begun() {
            section(ui, tr!("course-finished-lessons", done, all));
            let bar = next_strip(ui, 8.0);
            progress_bar(ui, bar, done as f32 / all as f32, RIGHT);
        } else {
            let words = tr!("course-welcome");
            paragraph(ui, words, Type::Body.regular(), MUTED);
        }
    };
    panel.sections(how_far, |_, ui| match next {
        Some(lesson) => show_next(ui, lesson),
        None => {
            let words = tr!("course-finished");
            paragraph(ui, words, Type::Body.regular(), TEXT);
        }
    });
    let has_begun = progress.has_begun();
    let go_on = next.map(|next| {
        let button = PanelButton::new(LessonButton::Continue { has_begun }).main();
        button.sends(LessonRequest::Open(next))
    });
    let glossary = PanelButton::new(LessonButton::Glossary).opens(Page::Glossary);
    panel.row_at(ui, footer, [glossary].into_iter().chain(go_on));
}

fn show_next(ui: &mut Ui, lesson: &Lesson) {
    let side = (ui.available_height() - WORDS_HEIGHT).min(ui.available_width());
    if side >= SMALLEST_DIAGRAM {
        let (diagram, rect) = (lesson.diagram(), next_strip(ui, side));
        paint_diagram(ui, rect, &diagram.board, diagram.marked);
    }
    paragraph(ui, &lesson.title, Type::Heading.strong(), TEXT);
    paragraph(ui, &lesson.summary, Type::Body.regular(), TEXT);
}
