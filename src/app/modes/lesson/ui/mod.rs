//! The course's pages: its contents, a step of a lesson, and the glossary.

mod buttons;
mod contents;
mod glossary;
mod path;
mod step;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::state::{LessonRequest, LessonState};
use crate::{
    app::{
        common::Mode,
        ui::{Keystroke, ModeUi, Page, PanelShape, PanelSystems, Shortcuts, on_page},
    },
    language::tr,
};

pub(super) fn plugin(app: &mut App) {
    let has_lesson = |lessons: Res<LessonState>| lessons.lesson().is_some();
    let pages = (
        step::show_step.run_if(on_page(Page::Game)),
        contents::show_welcome.run_if(on_page(Page::Game).and_then(not(has_lesson))),
        glossary::show_glossary.run_if(on_page(Page::Glossary)),
    );
    let chapters = path::show_path.run_if(not(has_lesson));
    let panel = (
        describe.in_set(PanelSystems::Describe),
        pages.in_set(PanelSystems::Page),
        chapters.in_set(PanelSystems::ModeCover),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Lesson));
}

fn describe(
    lessons: Res<LessonState>,
    mut mode_ui: ResMut<ModeUi>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let step = lessons.lesson().map(|(active, _)| active.step());
    (mode_ui.shape, mode_ui.hides_board) = (PanelShape::Wide, step.is_none());
    mode_ui.title = tr!("course-title");
    if let Some((active, _)) = lessons.lesson() {
        let lesson = active.lesson();
        mode_ui.title = lesson.title.to_string();
        mode_ui.subtitle = Some(tr!(
            "course-step",
            step = active.step() + 1,
            steps = lesson.step_count()
        ));
        mode_ui.back = Some(LessonRequest::Contents.into());
    }
    shortcuts
        .unbind_plain_keys()
        .bind_if(
            step > Some(0),
            Keystroke::Plain(Key::ArrowLeft),
            LessonRequest::Previous,
        )
        .bind_if(
            step.is_some(),
            Keystroke::Plain(Key::ArrowRight),
            LessonRequest::Next,
        );
}
