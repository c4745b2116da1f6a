//! The keys of every mode. A row with no binding is for a widget's own key, or for a gesture.

use bevy::{math::Vec2, prelude::*};
use bevy_egui::egui::Key;

use super::{
    sheet::{KeySheet, ShowKeySheet},
    shortcuts::{Keystroke, SheetColumn, Shortcuts},
};
use crate::{
    app::{
        common::{CameraCommand, ToggleFullscreen},
        rules::GameCommand,
        ui::{
            clipboard::ClipboardRequest,
            page::{OpenPage, Page, SaveAgain},
        },
    },
    language::tr,
};

/// As a drag of so many pixels.
const ORBIT_STEP: f32 = 30.0;
const ZOOM_STEP: f32 = 1.15;

pub fn list_shortcuts(sheet: Res<KeySheet>, mut shortcuts: ResMut<Shortcuts>) {
    *shortcuts = default();
    for stroke in [Keystroke::Function(Key::F1), Keystroke::Sign('?')] {
        shortcuts.bind(stroke, ShowKeySheet(!sheet.is_open));
    }
    moving(&mut shortcuts);
    game(&mut shortcuts);
    pointer(&mut shortcuts);
    view(&mut shortcuts);
}

fn moving(shortcuts: &mut Shortcuts) {
    (shortcuts.group(SheetColumn::Left, tr!("keys-moving")))
        .row(tr!("keys-typed"), tr!("keys-typed-meaning"))
        .row(tr!("keys-cursor"), tr!("keys-cursor-meaning"))
        .row(tr!("keys-arrows"), tr!("keys-arrows-meaning"))
        .row(tr!("keys-promote"), tr!("keys-promote-meaning"));
}

fn game(shortcuts: &mut Shortcuts) {
    (shortcuts.group(SheetColumn::Left, tr!("keys-game")))
        .steps(GameCommand::Look)
        .row(tr!("keys-button"), tr!("keys-button-meaning"))
        .row(tr!("keys-scroll"), tr!("keys-scroll-meaning"))
        .row(tr!("keys-answer"), tr!("keys-answer-meaning"))
        .row(tr!("keys-escape"), tr!("keys-escape-meaning"))
        // Each mode binds its own.
        .row(tr!("keys-undo"), tr!("keys-undo-meaning"))
        .row(tr!("keys-open"), tr!("keys-open-meaning"))
        .bind(Keystroke::Command(Key::O), OpenPage(Page::Open))
        .bind(Keystroke::Command(Key::S), SaveAgain)
        .bind(Keystroke::CommandShift(Key::S), OpenPage(Page::Save))
        .row(tr!("keys-copy"), tr!("keys-copy-meaning"))
        .bind(Keystroke::Command(Key::C), ClipboardRequest::CopyGame)
        .row(tr!("keys-copy-position"), tr!("keys-copy-position-meaning"))
        .bind(
            Keystroke::CommandShift(Key::C),
            ClipboardRequest::CopyPosition,
        );
}

fn pointer(shortcuts: &mut Shortcuts) {
    (shortcuts.group(SheetColumn::Right, tr!("keys-pointer")))
        .row(tr!("keys-click"), tr!("keys-click-meaning"))
        .row(tr!("keys-right-click"), tr!("keys-right-click-meaning"))
        .row(tr!("keys-right-drag"), tr!("keys-right-drag-meaning"))
        .row(tr!("keys-table"), tr!("keys-table-meaning"))
        .row(tr!("keys-middle-drag"), tr!("keys-middle-drag-meaning"))
        .row(tr!("keys-wheel"), tr!("keys-wheel-meaning"))
        .row(tr!("keys-fingers"), tr!("keys-fingers-meaning"));
}

fn view(shortcuts: &mut Shortcuts) {
    let orbit = |drag: Vec2| CameraCommand::Orbit(drag * ORBIT_STEP);
    (shortcuts.group(SheetColumn::Right, tr!("keys-view")))
        .row(tr!("keys-orbit"), tr!("keys-orbit-meaning"))
        .bind(Keystroke::Shift(Key::ArrowLeft), orbit(Vec2::X))
        .bind(Keystroke::Shift(Key::ArrowRight), orbit(Vec2::NEG_X))
        .bind(Keystroke::Shift(Key::ArrowUp), orbit(Vec2::Y))
        .bind(Keystroke::Shift(Key::ArrowDown), orbit(Vec2::NEG_Y))
        .row(tr!("keys-zoom"), tr!("keys-zoom-meaning"))
        .bind(Keystroke::Sign('+'), CameraCommand::Zoom(ZOOM_STEP))
        .bind(Keystroke::Sign('='), CameraCommand::Zoom(ZOOM_STEP))
        .bind(Keystroke::Sign('-'), CameraCommand::Zoom(ZOOM_STEP.recip()))
        .row(tr!("keys-flip"), tr!("keys-flip-meaning"))
        .bind(Keystroke::Command(Key::F), CameraCommand::Flip)
        .row(tr!("keys-full-screen"), tr!("keys-full-screen-meaning"))
        .bind(Keystroke::Function(Key::F11), ToggleFullscreen);
}
