//! A step of a lesson: what to know, what to do, and how it went.

use bevy_egui::egui::{Label, Rect, RichText, Ui};

use crate::{
    app::{
        modes::lesson::LessonRequest,
        ui::{
            desk::Desk,
            notice,
            orders::Order,
            page::Page,
            style::{BUTTON_HEIGHT, BUTTON_HOVERED, COMMENT, RIGHT, TEXT, WRONG, accent},
            toolbar,
            widgets::{
                PanelButton, announce, buttons, buttons_at, card, cells, column, cut_bottom,
                cut_top, halves, remembered, scrolling_card,
            },
        },
    },
    study::course::{Action, ActiveStep, Input, Tone, View},
};

const TITLE_HEIGHT: f32 = 76.0;

#[derive(Clone, Copy)]
pub struct Step<'a, 'w, 's> {
    pub active: &'a ActiveStep,
    pub view: &'a View,
    pub desk: &'a Desk<'w, 's>,
}

pub fn show(ui: &mut Ui, space: Rect, is_split: bool, step: Step) -> Option<Order> {
    let [mut first, mut second] = if is_split { halves(space) } else { [space; 2] };
    step.title(ui, cut_top(&mut first, TITLE_HEIGHT));
    let elsewhere = [
        (
            PanelButton::new("All lessons"),
            Order::Lesson(LessonRequest::Contents),
        ),
        (PanelButton::new("Glossary"), Order::Open(Page::Glossary)),
    ];
    let orders = [
        toolbar::angles(ui, cut_bottom(&mut first, BUTTON_HEIGHT), step.desk),
        buttons_at(ui, cut_bottom(&mut first, BUTTON_HEIGHT), elsewhere),
        step.way_keys(ui, cut_bottom(&mut first, BUTTON_HEIGHT))
            .map(Order::Lesson),
    ];
    let help = step.help_keys(ui, cut_bottom(&mut first, BUTTON_HEIGHT));
    let rest = if is_split { &mut second } else { &mut first };
    notice::show(ui, rest, step.desk);
    let mut answer = None;
    scrolling_card(ui, *rest, |ui| answer = step.words(ui));
    let action = help.or(answer).map(LessonRequest::Act).map(Order::Lesson);
    orders.into_iter().flatten().next().or(action)
}

impl Step<'_, '_, '_> {
    fn title(self, ui: &mut Ui, rect: Rect) {
        let (lesson, step) = (self.active.lesson(), self.active.step());
        let mut inside = card(ui, rect);
        let strip = cut_bottom(&mut inside, 5.0);
        for (index, cell) in cells(strip, lesson.step_count()).enumerate() {
            let fill = match index {
                _ if index == step && !self.active.is_solved() => TEXT,
                _ if self.desk.progress.has_solved(lesson, index) => accent(ui),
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

    fn words(self, ui: &mut Ui) -> Option<Action> {
        let text = ui.label(
            RichText::new(&self.view.text)
                .size(15.5)
                .line_height(Some(21.0)),
        );
        announce(&text);
        if let Some(task) = &self.view.task {
            announce(&ui.label(RichText::new(task.to_string()).size(15.5).color(accent(ui))));
        }
        let mut answer = None;
        if let Input::Answers(answers) = &self.view.input {
            for (index, text) in answers.iter().enumerate() {
                answer = buttons(ui, [(PanelButton::new(text), Action::Answer(index))]).or(answer);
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
        answer
    }

    fn help_keys(self, ui: &mut Ui, rect: Rect) -> Option<Action> {
        let buttons = [
            (
                PanelButton::new("Hint").enabled(self.view.has_help),
                Action::Hint,
            ),
            (
                PanelButton::new("Show me").enabled(self.view.has_help),
                Action::ShowMe,
            ),
            (
                PanelButton::new("Start over").enabled(self.view.task.is_some()),
                Action::Restart,
            ),
        ];
        buttons_at(ui, rect, buttons)
    }

    fn way_keys(self, ui: &mut Ui, rect: Rect) -> Option<LessonRequest> {
        let (lesson, step) = (self.active.lesson(), self.active.step());
        let onward = match self.desk.lessons.lesson_after(lesson) {
            _ if !self.active.is_solved() => "Skip",
            _ if step + 1 < lesson.step_count() => "Next",
            Some(_) => "Next lesson",
            None => "Finish",
        };
        let next = PanelButton::new(onward);
        let buttons = [
            (
                PanelButton::new("Previous").enabled(step > 0),
                LessonRequest::Previous,
            ),
            (next.chosen(self.active.is_solved()), LessonRequest::Next),
        ];
        buttons_at(ui, rect, buttons)
    }
}
