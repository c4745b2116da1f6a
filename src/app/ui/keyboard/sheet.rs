//! The sheet of keys and gestures, which `?` lays over the window.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Frame, Grid, Id, Label, Modal, RichText, ScrollArea, Ui, vec2};

use super::{
    desk::Desk,
    orders::Order,
    style::{CARD, accent},
    widgets::{PanelButton, buttons, scroll_by_keys},
};
use crate::app::common::Mode;

const COLUMN_WIDTH: f32 = 410.0;
const KEY_WIDTH: f32 = 140.0;

#[derive(Resource, Debug, Default, Clone, Copy)]
pub struct KeySheet {
    pub is_open: bool,
}

/// A title, and what each key or gesture does.
type KeyGroup = (&'static str, &'static [(&'static str, &'static str)]);

const MOVING: KeyGroup = (
    "Moving by keyboard",
    &[
        ("Nf3 or g1f3, Enter", "Play a typed move"),
        ("Enter or Tab", "Put a cursor on the board"),
        ("Arrows, Enter", "Move the cursor; pick up or put down"),
        ("Q, R, B, N", "Promote to that piece"),
    ],
);
const GAME: KeyGroup = (
    "The game and the panel",
    &[
        ("←  →, Home, End", "Step through the moves"),
        ("Tab, Enter", "Go to the next button, and press it"),
        ("Page Up, Page Down", "Scroll a panel"),
        ("Y, N", "Answer a question"),
        ("Esc", "Cancel, or go back"),
        ("Ctrl+Z", "Undo"),
        ("Ctrl+O, Ctrl+S", "Open, or save as"),
        ("Ctrl+C, Ctrl+V", "Copy the game, or open a copied one"),
        ("Ctrl+Shift+C", "Copy the position"),
    ],
);
const CAMERA: KeyGroup = (
    "The view",
    &[
        ("Shift+arrows", "Look around"),
        ("+  −", "Zoom"),
        ("Ctrl+F", "Flip the board"),
        ("F11", "Full screen"),
    ],
);
const POINTER: KeyGroup = (
    "Mouse, trackpad and touch",
    &[
        ("Click, tap or drag", "Move a piece"),
        ("Right-click", "Put the piece down"),
        ("Drag the table", "Look around"),
        ("Right- or Shift-drag", "Look around, from anywhere"),
        ("Wheel, Ctrl-drag", "Zoom"),
        ("Two fingers", "Pinch to zoom, slide to look around"),
    ],
);
const SHOW: KeyGroup = (
    "The show",
    &[
        ("Space", "Pause or go on"),
        ("←  →, Home, End", "Step through the moves"),
        ("+  −", "Faster or slower"),
        ("N, P", "Next or previous game"),
        ("S", "Self-play, or the famous games"),
        ("Enter", "Play from here"),
        ("V", "Try a variation"),
        ("B, H", "Hide the buttons, or everything"),
        ("F11", "Full screen"),
        ("Esc", "Back"),
    ],
);
const DRAWING: KeyGroup = (
    "Drawing, and the camera",
    &[
        ("Drag, click", "Draw an arrow, or ring a square"),
        ("Tab, arrows, Enter", "The same, with a cursor"),
        ("1 2 3 4", "Green, red, yellow or blue ink"),
        ("X", "Rub out the drawings"),
        ("Right-drag, wheel", "Look around, and zoom"),
        ("Shift+arrows, F", "Look around, and flip"),
        ("C", "Take the camera, or give it back"),
    ],
);

pub fn show(context: &Context, desk: &mut Desk) {
    let columns: [&[KeyGroup]; 2] = match desk.mode.get() {
        Mode::Showcase => [&[SHOW], &[DRAWING]],
        _ => [&[MOVING, GAME], &[POINTER, CAMERA]],
    };
    let room = context.viewport_rect().size() - vec2(60.0, 110.0);
    let is_wide = room.x >= 2.0 * COLUMN_WIDTH;
    let frame = Frame::new().fill(CARD).corner_radius(12).inner_margin(20);
    let sheet = Modal::new(Id::new(("keys", is_wide)))
        .frame(frame)
        .show(context, |ui| {
            ui.set_width(if is_wide {
                2.0 * COLUMN_WIDTH
            } else {
                COLUMN_WIDTH.min(room.x)
            });
            ScrollArea::vertical()
                .max_height(room.y)
                .min_scrolled_height(room.y)
                .show(ui, |ui| {
                    if is_wide {
                        ui.columns(2, |uis| {
                            uis.iter_mut()
                                .zip(columns)
                                .for_each(|(ui, tables)| list(ui, tables))
                        });
                    } else {
                        list(ui, &columns.concat());
                    }
                    scroll_by_keys(ui, room.y);
                });
            buttons(ui, [(PanelButton::new("Close"), ())]).is_some()
        });
    if sheet.inner || sheet.backdrop_response.clicked() {
        desk.order(Order::ListKeys(false));
    }
}

fn list(ui: &mut Ui, tables: &[KeyGroup]) {
    for &(title, rows) in tables {
        ui.label(RichText::new(title).size(17.0));
        Grid::new(title)
            .num_columns(2)
            .min_col_width(KEY_WIDTH)
            .spacing([8.0, 4.0])
            .show(ui, |ui| {
                for &(key, meaning) in rows {
                    let key = if cfg!(target_os = "macos") {
                        key.replace("Ctrl+", "Cmd+")
                    } else {
                        key.into()
                    };
                    ui.label(RichText::new(key).color(accent(ui)));
                    ui.add(Label::new(meaning).wrap());
                    ui.end_row();
                }
            });
        ui.add_space(8.0);
    }
}
