//! The chapters, which lie over the board, and the panel beside them.

use bevy_egui::egui::{FontId, ProgressBar, Rect, RichText, Sense, Shape, Stroke, Ui, vec2};

use crate::{
    app::{
        modes::lesson::LessonRequest,
        ui::{
            desk::Desk,
            notice,
            orders::Order,
            page::Page,
            style::{BUTTON, BUTTON_HOVERED, MUTED, PANEL, RIGHT, ROUNDING, TEXT, accent},
            widgets::{PanelButton, buttons, caption, clicked, highlight, scrolling_card},
        },
    },
    study::course::Lesson,
};

const MARGIN: f32 = 14.0;
const ROW_BUTTON_HEIGHT: f32 = 28.0;

pub fn show_welcome(ui: &mut Ui, mut space: Rect, desk: &Desk) -> Option<Order> {
    notice::show(ui, &mut space, desk);
    let course = desk.lessons.course?;
    let all = course.lessons().count();
    let done = course
        .lessons()
        .filter(|it| desk.progress.is_finished(it))
        .count();
    let mut order = None;
    scrolling_card(ui, space, |ui| {
        ui.heading("Learn chess");
        ui.label("A course for someone who has never played, from the moves to pawn endings. You learn by moving the pieces.");
        ui.add(ProgressBar::new(done as f32 / all as f32).desired_height(6.0));
        caption(ui, format!("{done} of {all} lessons finished"));
        ui.add_space(8.0);
        if let Some(next) = desk.progress.lesson_to_continue(course) {
            ui.label(RichText::new(&next.title).size(17.0).color(accent(ui)));
            ui.label(&next.summary);
            let text = if desk.progress.has_begun() {
                "Continue"
            } else {
                "Begin"
            };
            let button = PanelButton::new(text).labelled("Continue").chosen(true);
            order = buttons(ui, [(button, Order::Lesson(LessonRequest::Open(next)))]);
        } else {
            ui.label("You have finished the course. Now play the computer at level 1, with the coach on.");
        }
        order = buttons(
            ui,
            [(PanelButton::new("Glossary"), Order::Open(Page::Glossary))],
        )
        .or(order.take());
    });
    order
}

pub fn show_contents(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    ui.painter().rect_filled(rect, 0.0, PANEL);
    let Some(course) = desk.lessons.course else {
        return;
    };
    let next = desk.progress.lesson_to_continue(course);
    scrolling_card(ui, rect.shrink(MARGIN), |ui| {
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
                    if lesson_key(ui, lesson, is_next, desk) {
                        desk.order(Order::Lesson(LessonRequest::Open(lesson)));
                    }
                }
            });
            ui.add_space(4.0);
        }
    });
}

/// Returns whether it was clicked.
fn lesson_key(ui: &mut Ui, lesson: &Lesson, is_next: bool, desk: &Desk) -> bool {
    let title = ui
        .painter()
        .layout_no_wrap(lesson.title.clone(), FontId::proportional(14.0), TEXT);
    let (rect, response) = ui.allocate_exact_size(
        vec2(title.size().x + 40.0, ROW_BUTTON_HEIGHT),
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
    if desk.progress.is_finished(lesson) {
        ui.painter().circle_filled(badge, 7.0, RIGHT);
        let tick = [vec2(-3.5, 0.0), vec2(-1.0, 2.8), vec2(3.5, -2.8)].map(|offset| badge + offset);
        ui.painter()
            .add(Shape::line(tick.into(), Stroke::new(1.8, PANEL)));
    } else {
        let color = if desk.progress.has_solved(lesson, 0) {
            accent(ui)
        } else {
            MUTED
        };
        ui.painter()
            .circle_stroke(badge, 6.0, Stroke::new(1.2, color));
    }
    ui.painter()
        .galley(badge + vec2(14.0, -title.size().y / 2.0), title, TEXT);
    clicked(ui, &response.on_hover_text(&lesson.summary), &lesson.title)
}
