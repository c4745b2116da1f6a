//! The chapters, which lie over the board, and the panel beside them.

use bevy::prelude::*;
use bevy_egui::egui::{FontId, ProgressBar, RichText, Sense, Shape, Stroke, Ui, vec2};

use super::buttons::LessonButton;
use crate::{
    app::{
        modes::lesson::{
            progress::ProgressStore,
            state::{LessonRequest, LessonState},
        },
        ui::{
            NoticeCard, Page, Panel,
            style::{BUTTON, BUTTON_HOVERED, MUTED, PANEL, RIGHT, ROUNDING, TEXT, accent},
            widgets::{Named, PanelButton, caption, clicked, highlight, scrolling_card, touchable},
        },
    },
    study::course::{Course, Lesson},
};

const ROW_BUTTON_HEIGHT: f32 = 28.0;

pub fn show_welcome(
    mut panel: Panel,
    lessons: Res<LessonState>,
    progress: Res<ProgressStore>,
    notice: NoticeCard,
) {
    panel.page(|panel, ui, columns| {
        let mut space = columns.whole();
        notice.show(ui, &mut space);
        if let Some(course) = lessons.course {
            scrolling_card(ui, space, |ui| welcome(panel, ui, course, &progress));
        }
    });
}

fn welcome(panel: &mut Panel, ui: &mut Ui, course: &'static Course, progress: &ProgressStore) {
    let all = course.lessons().count();
    let done = course
        .lessons()
        .filter(|it| progress.is_finished(it))
        .count();
    ui.heading("Learn chess");
    ui.label("A course for someone who has never played, from the moves to pawn endings. You learn by moving the pieces.");
    ui.add(ProgressBar::new(done as f32 / all as f32).desired_height(6.0));
    caption(ui, format!("{done} of {all} lessons finished"));
    ui.add_space(8.0);
    if let Some(next) = progress.lesson_to_continue(course) {
        ui.label(RichText::new(&next.title).size(17.0).color(accent(ui)));
        ui.label(&next.summary);
        let has_begun = progress.has_begun();
        let button = PanelButton::new(LessonButton::Continue { has_begun }).chosen(true);
        panel.row(ui, [button.sends(LessonRequest::Open(next))]);
    } else {
        ui.label(
            "You have finished the course. Now play the computer at level 1, with the coach on.",
        );
    }
    panel.row(
        ui,
        [PanelButton::new(LessonButton::Glossary).opens(Page::Glossary)],
    );
}

pub fn show_chapters(mut panel: Panel, lessons: Res<LessonState>, progress: Res<ProgressStore>) {
    let (mut ui, rect) = panel.cover_board();
    let Some(course) = lessons.course else {
        return;
    };
    let next = progress.lesson_to_continue(course);
    scrolling_card(&mut ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for (number, chapter) in (1..).zip(&course.chapters) {
            ui.label(
                RichText::new(format!("{number}. {}", chapter.title))
                    .size(15.0)
                    .color(MUTED),
            );
            ui.horizontal_wrapped(|ui| {
                for lesson in &chapter.lessons {
                    let is_next = next.is_some_and(|next| next.name == lesson.name);
                    if lesson_button(ui, lesson, is_next, &progress) {
                        panel.send(LessonRequest::Open(lesson));
                    }
                }
            });
            ui.add_space(4.0);
        }
    });
}

/// Returns whether it was clicked.
fn lesson_button(ui: &mut Ui, lesson: &Lesson, is_next: bool, progress: &ProgressStore) -> bool {
    let title = ui
        .painter()
        .layout_no_wrap(lesson.title.clone(), FontId::proportional(14.0), TEXT);
    let (rect, response) = ui.allocate_exact_size(
        vec2(title.size().x + 40.0, touchable(ui, ROW_BUTTON_HEIGHT)),
        Sense::click(),
    );
    let fill = if response.hovered() {
        BUTTON_HOVERED
    } else {
        BUTTON
    };
    ui.painter().rect_filled(rect, ROUNDING, fill);
    if is_next {
        highlight(ui, rect);
    }
    let badge = rect.left_center() + vec2(14.0, 0.0);
    if progress.is_finished(lesson) {
        ui.painter().circle_filled(badge, 7.0, RIGHT);
        let tick = [vec2(-3.5, 0.0), vec2(-1.0, 2.8), vec2(3.5, -2.8)].map(|offset| badge + offset);
        ui.painter()
            .add(Shape::line(tick.into(), Stroke::new(1.8, PANEL)));
    } else {
        let color = if progress.has_solved(lesson, 0) {
            accent(ui)
        } else {
            MUTED
        };
        ui.painter()
            .circle_stroke(badge, 6.0, Stroke::new(1.2, color));
    }
    ui.painter()
        .galley(badge + vec2(14.0, -title.size().y / 2.0), title, TEXT);
    clicked(
        ui,
        &response.on_hover_text(&lesson.summary),
        &Named::after(&lesson.title),
    )
}
