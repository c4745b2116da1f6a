//! A step of a lesson: what to know, what to do, and how it went.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Rect, RichText, Ui};

use super::buttons::LessonButton;
use crate::{
    app::{
        modes::lesson::{
            progress::ProgressStore,
            state::{LessonRequest, LessonState},
        },
        scene::Viewpoint,
        ui::{
            NoticeCard, Page, Panel,
            style::{BUTTON_HEIGHT, BUTTON_HOVERED, COMMENT, RIGHT, TEXT, WRONG, accent},
            widgets::{
                ActionButton, CommonButton, Named, PanelButton, announce, button_height,
                camera_buttons, caption, card, cells, column, cut_bottom, cut_top, growing_card,
                remembered, scrolling_card,
            },
        },
    },
    study::course::{Action, ActiveStep, Input, Tone, View},
};

const TITLE_HEIGHT: f32 = 76.0;

#[derive(Clone, Copy)]
struct Step<'a> {
    active: &'a ActiveStep,
    view: &'a View,
}

pub fn show_step(
    mut panel: Panel,
    lessons: Res<LessonState>,
    progress: Res<ProgressStore>,
    viewpoint: Res<Viewpoint>,
    notice: NoticeCard,
) {
    let Some((active, view)) = lessons.lesson() else {
        return;
    };
    let (step, is_last_lesson) = (
        Step { active, view },
        lessons.lesson_after(active.lesson()).is_none(),
    );
    if panel.layout.is_handheld {
        return step.show_handheld(&mut panel, is_last_lesson, &viewpoint, &notice);
    }
    panel.page(|panel, ui, mut columns| {
        step.title(ui, cut_top(&mut columns.first, TITLE_HEIGHT), &progress);
        let mut next_row = || cut_bottom(&mut columns.first, BUTTON_HEIGHT);
        panel.row_at(ui, next_row(), camera_buttons(&viewpoint));
        panel.row_at(ui, next_row(), elsewhere());
        panel.row_at(ui, next_row(), step.way_buttons(is_last_lesson));
        panel.row_at(ui, next_row(), step.help_buttons());
        notice.show(ui, columns.last());
        scrolling_card(ui, *columns.last(), |ui| step.words(panel, ui));
    });
}

fn elsewhere() -> [ActionButton; 2] {
    [
        PanelButton::new(LessonButton::AllLessons).sends(LessonRequest::Contents),
        PanelButton::new(LessonButton::Glossary).opens(Page::Glossary),
    ]
}

impl Step<'_> {
    /// The way on never scrolls away.
    fn show_handheld(
        self,
        panel: &mut Panel,
        is_last_lesson: bool,
        viewpoint: &Viewpoint,
        notice: &NoticeCard,
    ) {
        let (lesson, step) = (self.active.lesson(), self.active.step());
        let ui = &mut panel.root("way on");
        let way = cut_bottom(panel.layout.columns.last(), button_height(ui));
        notice.show(ui, &mut panel.layout.columns.first);
        let words = |panel: &mut Panel, ui: &mut Ui| {
            growing_card(ui, |ui| {
                caption(
                    ui,
                    format!(
                        "{}: step {} of {}",
                        lesson.title,
                        step + 1,
                        lesson.step_count()
                    ),
                );
                self.words(panel, ui);
            });
        };
        panel.flow((&lesson.name, step), words, |panel, ui| {
            panel.row(ui, self.help_buttons());
            panel.row(ui, elsewhere());
            panel.row(ui, camera_buttons(viewpoint));
        });
        panel.row_at(ui, way, self.way_buttons(is_last_lesson));
    }

    fn title(self, ui: &mut Ui, rect: Rect, progress: &ProgressStore) {
        let (lesson, step) = (self.active.lesson(), self.active.step());
        let mut inside = card(ui, rect);
        let strip = cut_bottom(&mut inside, 5.0);
        for (index, cell) in cells(strip, lesson.step_count()).enumerate() {
            let fill = match index {
                _ if index == step && !self.active.is_solved() => TEXT,
                _ if progress.has_solved(lesson, index) => accent(ui),
                _ => BUTTON_HOVERED,
            };
            ui.painter().rect_filled(cell, 2.0, fill);
        }
        let mut lines = column(ui, inside.with_min_y(inside.top() - 2.0));
        lines.spacing_mut().item_spacing.y = 3.0;
        lines.add(Label::new(RichText::new(&lesson.title).heading()).truncate());
        let place = format!("Step {} of {}", step + 1, lesson.step_count());
        lines.label(RichText::new(place).small().weak());
    }

    fn words(self, panel: &mut Panel, ui: &mut Ui) {
        let text = ui.label(
            RichText::new(&self.view.text)
                .size(15.5)
                .line_height(Some(21.0)),
        );
        announce(&text);
        if let Some(task) = &self.view.task {
            announce(&ui.label(RichText::new(task.to_string()).size(15.5).color(accent(ui))));
        }

        if let Input::Answers(answers) = &self.view.input {
            for (index, text) in answers.iter().enumerate() {
                let answer = LessonRequest::Act(Action::Answer(index));
                panel.row(ui, [PanelButton::new(Named::after(text)).sends(answer)]);
            }
        }
        if let Some(feedback) = &self.view.feedback {
            let color = match feedback.tone {
                Tone::Right => RIGHT,
                Tone::Wrong => WRONG,
                Tone::Hint => COMMENT,
            };
            ui.separator();
            let said = ui.label(
                RichText::new(feedback.message.to_string())
                    .size(15.0)
                    .color(color),
            );
            announce(&said);
            // In a small window it would lie below the fold.
            remembered(ui, "feedback", feedback.message.to_string(), || {
                said.scroll_to_me(None)
            });
        }
    }

    fn help_buttons(self) -> [ActionButton; 3] {
        let help = |id, action| {
            PanelButton::new(id)
                .enabled(self.view.has_help)
                .sends(LessonRequest::Act(action))
        };
        let start_over =
            PanelButton::new(LessonButton::StartOver).enabled(self.view.task.is_some());
        [
            help(CommonButton::Hint, Action::Hint),
            help(CommonButton::ShowMe, Action::ShowMe),
            start_over.sends(LessonRequest::Act(Action::Restart)),
        ]
    }

    fn way_buttons(self, is_last_lesson: bool) -> [ActionButton; 2] {
        let (step, is_solved) = (self.active.step(), self.active.is_solved());
        let onward = match is_solved {
            false => LessonButton::Skip,
            true if step + 1 < self.active.lesson().step_count() => LessonButton::Next,
            true if is_last_lesson => LessonButton::Finish,
            true => LessonButton::NextLesson,
        };
        [
            PanelButton::new(LessonButton::Previous)
                .enabled(step > 0)
                .sends(LessonRequest::Previous),
            PanelButton::new(onward)
                .chosen(is_solved)
                .sends(LessonRequest::Next),
        ]
    }
}
