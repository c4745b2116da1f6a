//! The presenter's buttons and keys.

use bevy_egui::egui::{self, Align2, FontId, Rect, Ui, vec2};

use super::Overlay;
use crate::{
    app::{
        modes::{ShowRequest, Switch},
        rules::Look,
        ui::{
            Desk,
            orders::{Order, Page},
            style::{BUTTON_HEIGHT, PANEL, TEXT, accent},
            widgets::{Key, keys_at},
        },
    },
    chess::{Game, Ink},
    library::Programme,
};

const WIDEST_BAR: f32 = 940.0;

const KEYS: [(&str, &str); 16] = [
    ("Space", "Pause or go on"),
    ("←  →", "Step through the moves"),
    ("Home, End", "First or last position"),
    ("+  −", "Faster or slower"),
    ("N, P", "Next or previous game"),
    ("S", "Self-play, or the famous games"),
    ("Drag, click", "Draw an arrow, or ring a square"),
    ("1 2 3 4", "Green, red, yellow or blue ink"),
    ("X", "Rub out the drawings"),
    ("Right-drag, wheel", "Take the camera"),
    ("C", "Take the camera, or give it back"),
    ("Enter", "Play from here"),
    ("F11", "Full screen"),
    ("B, H", "Hide the buttons, or everything"),
    ("?", "Show or hide these keys"),
    ("Esc", "Back"),
];

/// Returns what they cover.
pub fn show(ui: &mut Ui, space: Rect, desk: &mut Desk) -> Vec<Rect> {
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(158.0, BUTTON_HEIGHT), space);
    let ways_out = [
        (Key::new("Back"), desk.way_back()),
        (Key::new("Menu"), Order::Open(Page::Menu)),
    ];
    let bar = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(WIDEST_BAR.min(space.width()), BUTTON_HEIGHT), space);
    let keys = bar_keys(desk, bar.width() == WIDEST_BAR);
    if let Some(order) = keys_at(ui, corner, ways_out).or(keys_at(ui, bar, keys)) {
        desk.order(order);
    }
    vec![corner, bar]
}

/// A narrow window leaves some of them to the keyboard and the menu.
fn bar_keys(desk: &Desk, is_wide: bool) -> Vec<(Key, Order)> {
    let (show, overlay) = (&desk.showcase, *desk.overlay);
    let sign =
        |sign: &str, meaning, request| (Key::new(sign).explained(meaning), Order::Show(request));
    let word = |word: &str, request| (Key::new(word), Order::Show(request));
    let pause = if show.is_paused { "Resume" } else { "Pause" };
    let takes_camera = ShowRequest::TakeCamera(!show.presenter_has_camera);
    let mut keys = vec![
        sign("⏴", "Previous move", ShowRequest::Step(Look::Back)),
        (
            Key::new(pause).chosen(show.is_paused),
            Order::Show(ShowRequest::Pause(!show.is_paused)),
        ),
        sign("⏵", "Next move", ShowRequest::Step(Look::Forward)),
        sign("−", "Slower", ShowRequest::Slower),
        (
            Key::new(format!("{}×", show.speed)).explained("Normal speed"),
            Order::Show(ShowRequest::Speed(Default::default())),
        ),
        sign("+", "Faster", ShowRequest::Faster),
        word("Next game", ShowRequest::NextGame),
        (
            Key::new("Play from here").enabled(desk.rules.shown_outcome().is_none()),
            Order::Open(Page::PlayOn),
        ),
        (
            Key::new("Camera")
                .explained("Take the camera")
                .chosen(show.presenter_has_camera),
            Order::Show(takes_camera),
        ),
    ];
    if is_wide {
        keys.push(other_programme(desk));
        keys.push((Key::new("Full screen"), Order::Fullscreen));
        keys.push((
            Key::new("Hide"),
            Order::Overlay(Overlay {
                hides_all: true,
                ..overlay
            }),
        ));
    }
    let list = Overlay {
        lists_keys: !overlay.lists_keys,
        ..overlay
    };
    keys.push((
        Key::new("Keys").chosen(overlay.lists_keys),
        Order::Overlay(list),
    ));
    keys
}

fn other_programme(desk: &Desk) -> (Key, Order) {
    let (text, other) = match desk.showcase.game_count() {
        Some(_) => ("Self-play", Programme::Computer),
        None => ("Famous games", Programme::Famous),
    };
    (Key::new(text), Order::Switch(Switch::Showcase(other)))
}

pub fn shortcut(key: egui::Key, desk: &Desk) -> Option<Order> {
    use egui::Key::*;
    let (show, overlay) = (&desk.showcase, *desk.overlay);
    let request = match key {
        Space => ShowRequest::Pause(!show.is_paused),
        // Presentation remotes send the page keys.
        ArrowLeft | PageUp => ShowRequest::Step(Look::Back),
        ArrowRight | PageDown => ShowRequest::Step(Look::Forward),
        ArrowUp | Home => ShowRequest::Step(Look::At(Game::ROOT)),
        ArrowDown | End => ShowRequest::Step(Look::Live),
        Plus | Equals => ShowRequest::Faster,
        Minus => ShowRequest::Slower,
        N => ShowRequest::NextGame,
        P => ShowRequest::PreviousGame,
        C => ShowRequest::TakeCamera(!show.presenter_has_camera),
        X => ShowRequest::Erase,
        Num1 => ShowRequest::Ink(Ink::Green),
        Num2 => ShowRequest::Ink(Ink::Red),
        Num3 => ShowRequest::Ink(Ink::Yellow),
        Num4 => ShowRequest::Ink(Ink::Blue),
        Enter => return desk.lead_in().map(|_| Order::Open(Page::PlayOn)),
        S => return Some(other_programme(desk).1),
        H => {
            return Some(Order::Overlay(Overlay {
                hides_all: !overlay.hides_all,
                ..overlay
            }));
        }
        B => {
            return Some(Order::Overlay(Overlay {
                hides_buttons: !overlay.hides_buttons,
                ..overlay
            }));
        }
        Questionmark | Slash | F1 => {
            return Some(Order::Overlay(Overlay {
                lists_keys: !overlay.lists_keys,
                ..overlay
            }));
        }
        _ => return None,
    };
    Some(Order::Show(request))
}

pub fn list_keys(ui: &Ui, space: Rect) {
    const ROW: f32 = 24.0;
    let sheet = Rect::from_center_size(
        space.center() - vec2(0.0, 30.0),
        vec2(450.0, ROW * KEYS.len() as f32 + 28.0),
    );
    ui.painter().rect_filled(sheet, 12.0, PANEL);
    for (row, (key, meaning)) in KEYS.into_iter().enumerate() {
        let (middle, font) = (
            sheet.min + vec2(170.0, 14.0 + ROW * (row as f32 + 0.5)),
            FontId::proportional(15.5),
        );
        ui.painter().text(
            middle - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            key,
            font.clone(),
            accent(ui),
        );
        ui.painter().text(
            middle + vec2(10.0, 0.0),
            Align2::LEFT_CENTER,
            meaning,
            font,
            TEXT,
        );
    }
}
