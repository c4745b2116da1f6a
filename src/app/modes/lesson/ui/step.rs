//! A step of a lesson: what to know, what to do, and how it went.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::buttons::LessonButton;
use crate::{
    app::{
        common::ChangeMode,
        modes::lesson::{
            progress::ProgressStore,
            state::{LessonRequest, LessonState},
        },
        ui::{
            NoticeCard, Page, Panel, Type, icon,
            style::{HOVERED, MUTED, RIGHT, TEXT, WRONG},
            widgets::{
                ActionButton, CommonButton, Named, PanelButton, announce, cells, cut_top,
                growing_card, paragraph, remark, remembered,
            },
        },
    },
    study::course::{Action, ActiveStep, Feedback, Input, Tone, View},
};

/// A column of this height has room for the longest step in larger type.
const ROOM_FOR_LARGE_TYPE: f32 = 600.0;

#[derive(Clone, Copy)]
struct Step<'a> {
    active: &'a ActiveStep,
    view: &'a View,
    size: Type,
}

pub fn show_step(
    mut panel: Panel,
    lessons: Res<LessonState>,
    progress: Res<ProgressStore>,
    notice: NoticeCard,
) {
    let Some((active, view)) = lessons.lesson() else {
        return;
    };
    let is_roomy =
        panel.layout.columns.first.height() >= ROOM_FOR_LARGE_TYPE && !panel.layout.is_handheld;
    let size = if is_roomy { Type::Heading } else { Type::Body };
    let (step, ui) = (Step { active, view, size }, &mut panel.root("lesson"));
    let footer = panel.keep_footer(ui);
    step.show_progress(ui, cut_top(&mut panel.layout.columns.first, 4.0), &progress);
    panel.layout.columns.first.min.y += 4.0;
    notice.show(ui, panel.layout.columns.last());
    panel.flow(
        (&active.lesson().name, active.step()),
        |_, ui| announce(&paragraph(ui, &view.text, size.regular(), TEXT)),
        |panel, ui| {
            step.show_task(panel, ui);
            step.offer_puzzles(panel, ui);
        },
    );
    let is_last_lesson = lessons.lesson_after(active.lesson()).is_none();
    panel.row_at(ui, footer, step.buttons(is_last_lesson));
}

impl Step<'_> {
    fn show_progress(self, ui: &Ui, strip: Rect, progress: &ProgressStore) {
        let lesson = self.active.lesson();
        for (index, cell) in cells(strip, lesson.step_count()).enumerate() {
            let fill = match index {
                _ if index == self.active.step() && !self.active.is_solved() => TEXT,
                _ if progress.has_solved(lesson, index) => RIGHT,
                _ => HOVERED,
            };
            ui.painter().rect_filled(cell, 2.0, fill);
        }
    }

    fn show_task(self, panel: &mut Panel, ui: &mut Ui) {
        let View {
            task,
            input,
            feedback,
            ..
        } = self.view;
        if task.is_none() && feedback.is_none() {
            return;
        }
        let card = growing_card(ui, |ui| {
            if let Some(task) = task {
                announce(&paragraph(ui, task, self.size.strong(), TEXT));
            }
            if let Input::Answers(answers) = input {
                for (index, text) in answers.iter().enumerate() {
                    let answer = LessonRequest::Act(Action::Answer(index));
                    panel.row(ui, [PanelButton::new(Named::after(text)).sends(answer)]);
                }
            }
            if let Some(Feedback { tone, message }) = feedback {
                let (icon, color) = match tone {
                    Tone::Right => (icon::CHECK_CIRCLE, RIGHT),
                    Tone::Wrong => (icon::X_CIRCLE, WRONG),
                    Tone::Hint => (icon::LIGHTBULB, MUTED),
                };
                announce(&remark(ui, icon, color, message));
            }
        });
        // In a small window it would lie below the fold.
        let said = feedback.as_ref().map(|it| it.message.to_string());
        remembered(ui, "feedback", said, || {
            if feedback.is_some() {
                ui.scroll_to_rect(card.rect.with_min_y(card.rect.bottom() - 1.0), None);
            }
        });
    }

    fn offer_puzzles(self, panel: &mut Panel, ui: &mut Ui) {
        let lesson = self.active.lesson();
        let has_ended = self.active.is_solved() && self.active.step() + 1 == lesson.step_count();
        if let Some(theme) = lesson.puzzles.filter(|_| has_ended) {
            let puzzles = ChangeMode::Puzzles(theme.into(), None);
            panel.row(
                ui,
                [PanelButton::new(LessonButton::Practise).sends(puzzles)],
            );
        }
    }

    /// The main action is the way on, or a hint until the step is solved.
    fn buttons(self, is_last_lesson: bool) -> Vec<ActionButton> {
        let (step, act) = (self.active.step(), LessonRequest::Act);
        let previous = PanelButton::icon(LessonButton::Previous).enabled(step > 0);
        let mut row = vec![
            previous.sends(LessonRequest::Previous),
            PanelButton::icon(LessonButton::Glossary).opens(Page::Glossary),
        ];
        if self.view.task.is_some() {
            row.push(PanelButton::icon(LessonButton::StartOver).sends(act(Action::Restart)));
        }
        let onward = match self.active.is_solved() {
            true if step + 1 < self.active.lesson().step_count() => LessonButton::Next,
            true if is_last_lesson => LessonButton::Finish,
            true => LessonButton::NextLesson,
            false => {
                let help = |button: PanelButton, action| {
                    button.enabled(self.view.has_help).sends(act(action))
                };
                row.extend([
                    help(PanelButton::icon(CommonButton::ShowMe), Action::ShowMe),
                    PanelButton::icon(LessonButton::Skip).sends(LessonRequest::Next),
                    help(PanelButton::new(CommonButton::Hint), Action::Hint),
                ]);
                return row;
            }
        };
        row.push(PanelButton::new(onward).main().sends(LessonRequest::Next));
        row
    }
}
