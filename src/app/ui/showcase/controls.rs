//! The presenter's buttons and keys.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::Overlay;
use crate::{
    app::{
        contracts::CameraCommand,
        modes::{ShowRequest, Switch},
        rules::Look,
        ui::{
            Desk,
            orders::Order,
            page::Page,
            style::BUTTON_HEIGHT,
            widgets::{Key, keys_at},
        },
    },
    chess::{Game, Ink},
    library::Programme,
};

const WIDEST_BAR: f32 = 1000.0;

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
            Key::new("Try a move").labelled("Try a variation"),
            Order::Switch(Switch::TryVariation),
        ),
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
    keys.push((Key::new("Keys"), Order::ListKeys(true)));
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
        N => ShowRequest::NextGame,
        P => ShowRequest::PreviousGame,
        C => ShowRequest::TakeCamera(!show.presenter_has_camera),
        X => ShowRequest::Erase,
        Num1 => ShowRequest::Ink(Ink::Green),
        Num2 => ShowRequest::Ink(Ink::Red),
        Num3 => ShowRequest::Ink(Ink::Yellow),
        Num4 => ShowRequest::Ink(Ink::Blue),
        Enter => return desk.lead_in().map(|_| Order::Open(Page::PlayOn)),
        V => return Some(Order::Switch(Switch::TryVariation)),
        F => return Some(Order::Camera(CameraCommand::Flip)),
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
        _ => return None,
    };
    Some(Order::Show(request))
}
