//! The presenter's buttons and keys.

use bevy_egui::{
    egui,
    egui::{Align2, Rect, Ui, vec2},
};

use super::Overlay;
use crate::{
    app::{
        common::{CameraCommand, ChangeMode},
        modes::showcase::ShowcaseRequest,
        rules::Look,
        ui::{
            desk::Desk,
            orders::Order,
            page::Page,
            style::BUTTON_HEIGHT,
            widgets::{PanelButton, buttons_at},
        },
    },
    chess::{DrawingColor, Game},
    library::ShowcaseSource,
};

const WIDEST_BAR: f32 = 1000.0;

/// Returns what they cover.
pub fn show(ui: &mut Ui, space: Rect, desk: &mut Desk) -> Vec<Rect> {
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(158.0, BUTTON_HEIGHT), space);
    let ways_out = [
        (PanelButton::new("Back"), desk.way_back()),
        (PanelButton::new("Menu"), Order::Open(Page::Menu)),
    ];
    let bar = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(WIDEST_BAR.min(space.width()), BUTTON_HEIGHT), space);
    let buttons = bar_keys(desk, bar.width() == WIDEST_BAR);
    if let Some(order) = buttons_at(ui, corner, ways_out).or(buttons_at(ui, bar, buttons)) {
        desk.order(order);
    }
    vec![corner, bar]
}

/// A narrow window leaves some of them to the keyboard and the menu.
fn bar_keys(desk: &Desk, is_wide: bool) -> Vec<(PanelButton, Order)> {
    let (show, overlay) = (&desk.showcase, *desk.overlay);
    let sign = |sign: &str, meaning, request| {
        (
            PanelButton::new(sign).explained(meaning),
            Order::Show(request),
        )
    };
    let word = |word: &str, request| (PanelButton::new(word), Order::Show(request));
    let pause = if show.is_paused { "Resume" } else { "Pause" };
    let takes_camera = ShowcaseRequest::TakeCamera(!show.presenter_has_camera);
    let mut buttons = vec![
        sign("⏴", "Previous move", ShowcaseRequest::Step(Look::Back)),
        (
            PanelButton::new(pause).chosen(show.is_paused),
            Order::Show(ShowcaseRequest::Pause(!show.is_paused)),
        ),
        sign("⏵", "Next move", ShowcaseRequest::Step(Look::Forward)),
        sign("−", "Slower", ShowcaseRequest::Slower),
        (
            PanelButton::new(format!("{}×", show.speed)).explained("Normal speed"),
            Order::Show(ShowcaseRequest::Speed(Default::default())),
        ),
        sign("+", "Faster", ShowcaseRequest::Faster),
        word("Next game", ShowcaseRequest::NextGame),
        (
            PanelButton::new("Try a move").labelled("Try a variation"),
            Order::ChangeMode(ChangeMode::TryVariation),
        ),
        (
            PanelButton::new("Play from here").enabled(desk.rules.shown_outcome().is_none()),
            Order::Open(Page::PlayOn),
        ),
        (
            PanelButton::new("Camera")
                .explained("Take the camera")
                .chosen(show.presenter_has_camera),
            Order::Show(takes_camera),
        ),
    ];
    if is_wide {
        buttons.push(other_source(desk));
        buttons.push((PanelButton::new("Full screen"), Order::Fullscreen));
        buttons.push((
            PanelButton::new("Hide"),
            Order::Overlay(Overlay {
                hides_all: true,
                ..overlay
            }),
        ));
    }
    buttons.push((PanelButton::new("Keys"), Order::ListKeys(true)));
    buttons
}

fn other_source(desk: &Desk) -> (PanelButton, Order) {
    let (text, other) = match desk.showcase.game_count() {
        Some(_) => ("Self-play", ShowcaseSource::Computer),
        None => ("Famous games", ShowcaseSource::Famous),
    };
    (
        PanelButton::new(text),
        Order::ChangeMode(ChangeMode::Showcase(other)),
    )
}

pub fn shortcut(key: egui::Key, desk: &Desk) -> Option<Order> {
    use egui::Key::*;
    let (show, overlay) = (&desk.showcase, *desk.overlay);
    let request = match key {
        Space => ShowcaseRequest::Pause(!show.is_paused),
        // Presentation remotes send the page keys.
        ArrowLeft | PageUp => ShowcaseRequest::Step(Look::Back),
        ArrowRight | PageDown => ShowcaseRequest::Step(Look::Forward),
        ArrowUp | Home => ShowcaseRequest::Step(Look::At(Game::ROOT)),
        ArrowDown | End => ShowcaseRequest::Step(Look::Live),
        N => ShowcaseRequest::NextGame,
        P => ShowcaseRequest::PreviousGame,
        C => ShowcaseRequest::TakeCamera(!show.presenter_has_camera),
        X => ShowcaseRequest::Erase,
        Num1 => ShowcaseRequest::Color(DrawingColor::Green),
        Num2 => ShowcaseRequest::Color(DrawingColor::Red),
        Num3 => ShowcaseRequest::Color(DrawingColor::Yellow),
        Num4 => ShowcaseRequest::Color(DrawingColor::Blue),
        Enter => return desk.lead_in().map(|_| Order::Open(Page::PlayOn)),
        V => return Some(Order::ChangeMode(ChangeMode::TryVariation)),
        F => return Some(Order::Camera(CameraCommand::Flip)),
        S => return Some(other_source(desk).1),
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
