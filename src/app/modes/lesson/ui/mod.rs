//! The course's pages: its contents, a step of a lesson, and the glossary.

mod contents;
mod glossary;
mod step;

use bevy_egui::{
    egui,
    egui::{Rect, Ui},
};

use super::{desk::Desk, orders::Order};
use crate::app::modes::lesson::LessonRequest;
pub use glossary::SECTIONS as GLOSSARY;

pub fn show(ui: &mut Ui, space: Rect, is_split: bool, desk: &mut Desk) {
    let order = match desk.lessons.lesson() {
        Some((active, view)) => step::show(ui, space, is_split, step::Step { active, view, desk }),
        None => contents::show_welcome(ui, space, desk),
    };
    order.into_iter().for_each(|order| desk.order(order));
}

pub fn shortcut(key: egui::Key, desk: &Desk) -> Option<Order> {
    let (active, _) = desk.lessons.lesson()?;
    Some(Order::Lesson(match key {
        egui::Key::ArrowLeft if active.step() > 0 => LessonRequest::Previous,
        egui::Key::ArrowRight => LessonRequest::Next,
        _ => return None,
    }))
}
