//! The keys of every mode. A row with no binding is for a widget's own key, or for a gesture.

use bevy::{math::Vec2, prelude::*};
use bevy_egui::egui::Key;

use super::{
    sheet::{KeySheet, ShowKeySheet},
    shortcuts::{Keystroke, SheetColumn, Shortcuts},
};
use crate::app::{
    common::{CameraCommand, ToggleFullscreen},
    rules::GameCommand,
    ui::{
        clipboard::ClipboardRequest,
        page::{OpenPage, Page, SaveAgain},
    },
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
    (shortcuts.group(SheetColumn::Left, "Moving by keyboard"))
        .row("Nf3 or g1f3, Enter", "Play a typed move")
        .row("Enter or Tab", "Put a cursor on the board")
        .row("Arrows, Enter", "Move the cursor; pick up or put down")
        .row("Q, R, B, N", "Promote to that piece");
}

fn game(shortcuts: &mut Shortcuts) {
    (shortcuts.group(SheetColumn::Left, "The game and the panel"))
        .steps(GameCommand::Look)
        .row("Tab, Enter", "Go to the next button, and press it")
        .row("Page Up, Page Down", "Scroll a panel")
        .row("Y, N", "Answer a question")
        .row("Esc", "Cancel, or go back")
        // Each mode binds its own.
        .row("Ctrl+Z", "Undo")
        .row("Ctrl+O, Ctrl+S", "Open, or save")
        .bind(Keystroke::Command(Key::O), OpenPage(Page::Open))
        .bind(Keystroke::Command(Key::S), SaveAgain)
        .bind(Keystroke::CommandShift(Key::S), OpenPage(Page::Save))
        .row("Ctrl+C, Ctrl+V", "Copy the game, or open a copied one")
        .bind(Keystroke::Command(Key::C), ClipboardRequest::CopyGame)
        .row("Ctrl+Shift+C", "Copy the position")
        .bind(
            Keystroke::CommandShift(Key::C),
            ClipboardRequest::CopyPosition,
        );
}

fn pointer(shortcuts: &mut Shortcuts) {
    (shortcuts.group(SheetColumn::Right, "Mouse, trackpad and touch"))
        .row("Click, tap or drag", "Move a piece")
        .row("Right-click", "Put the piece down, or ring a square")
        .row("Right-drag", "Draw an arrow; with Shift red, with Alt blue")
        .row("Drag the table", "Look around")
        .row("Middle- or Shift-drag", "Look around, from anywhere")
        .row("Wheel, Ctrl-drag", "Zoom")
        .row("Two fingers", "Pinch to zoom, slide to look around");
}

fn view(shortcuts: &mut Shortcuts) {
    let orbit = |drag: Vec2| CameraCommand::Orbit(drag * ORBIT_STEP);
    (shortcuts.group(SheetColumn::Right, "The view"))
        .row("Shift+arrows", "Look around")
        .bind(Keystroke::Shift(Key::ArrowLeft), orbit(Vec2::X))
        .bind(Keystroke::Shift(Key::ArrowRight), orbit(Vec2::NEG_X))
        .bind(Keystroke::Shift(Key::ArrowUp), orbit(Vec2::Y))
        .bind(Keystroke::Shift(Key::ArrowDown), orbit(Vec2::NEG_Y))
        .row("+  −", "Zoom")
        .bind(Keystroke::Sign('+'), CameraCommand::Zoom(ZOOM_STEP))
        .bind(Keystroke::Sign('='), CameraCommand::Zoom(ZOOM_STEP))
        .bind(Keystroke::Sign('-'), CameraCommand::Zoom(ZOOM_STEP.recip()))
        .row("Ctrl+F", "Flip the board")
        .bind(Keystroke::Command(Key::F), CameraCommand::Flip)
        .row("F11", "Full screen")
        .bind(Keystroke::Function(Key::F11), ToggleFullscreen);
}
