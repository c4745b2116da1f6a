//! The keys that do what buttons do.

use bevy::math::Vec2;
use bevy_egui::egui::{Context, Event, Id, Key, Modifiers};

use super::{desk::Desk, lesson, orders::Order, page::Page, question, showcase, showcase::Overlay};
use crate::{
    app::{
        common::{CameraCommand, Mode},
        files::OpenRequest,
        modes::{
            editor::EditorRequest, play::undo_target, review::ReviewRequest,
            showcase::ShowcaseRequest,
        },
        picking::Hand,
        rules::{Look, PlayRequest},
    },
    chess::{Game, Letters, parse_fen},
    library::Source,
};

/// What a square or a button takes for itself while it has the keyboard.
const WIDGETS_KEYS: [Key; 6] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Enter,
    Key::Space,
];
/// As a drag of so many pixels.
const ORBIT_STEP: f32 = 30.0;
const ZOOM_STEP: f32 = 1.15;

/// Takes the events that it uses away from the panels, so that a pasted game does not land in the
/// field for a path.
pub fn obey(context: &Context, desk: &mut Desk) {
    let is_typing = context.text_edit_focused();
    let has_focus = context.memory(|memory| memory.focused().is_some());
    // Escape has already left the widget or put the piece down, and should do no more than that.
    let is_busy = has_focus || *desk.hand != Hand::Empty;
    let was_busy = context
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new("busy"), false), is_busy));

    let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| {
        let order = match *event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } => match key {
                Key::Escape => escape(desk, was_busy),
                _ if modifiers.command => chord(key, modifiers, desk)
                    .filter(|_| !is_typing || matches!(key, Key::O | Key::S)),
                Key::F1 => Some(Order::ListKeys(!desk.key_sheet.is_open)),
                Key::F11 => Some(Order::Fullscreen),
                _ if is_typing => None,
                _ if modifiers.shift => orbit(key),
                _ if has_focus && WIDGETS_KEYS.contains(&key) => None,
                _ => shortcut(key, desk),
            },
            Event::Text(ref sign) if !is_typing => of_sign(sign, desk),
            Event::Paste(ref text) if !is_typing || *desk.page == Page::Open && is_game(text) => {
                Some(Order::Read(OpenRequest::Read(Source::of_clipboard(
                    text.clone(),
                ))))
            }
            _ => None,
        };
        order.map(|order| desk.order(order)).is_none()
    });
    context.input_mut(|input| input.events = events);
}

/// Rather than a path or a name to search for.
fn is_game(text: &str) -> bool {
    let text = text.trim();
    text.contains('\n') || text.starts_with("1.") || parse_fen(text).is_ok()
}

fn escape(desk: &Desk, was_busy: bool) -> Option<Order> {
    if desk.key_sheet.is_open {
        Some(Order::ListKeys(false))
    } else if *desk.page != Page::Game {
        Some(Order::Open(Page::Game))
    } else if *desk.overlay != Overlay::default() {
        Some(Order::Overlay(Overlay::default()))
    } else {
        (!was_busy && *desk.mode != Mode::Play).then(|| desk.way_back())
    }
}

fn chord(key: Key, modifiers: Modifiers, desk: &Desk) -> Option<Order> {
    Some(match (key, desk.mode.get()) {
        (Key::C, mode) if modifiers.shift || *mode == Mode::Editor => {
            Order::copy_fen(desk.export(Letters::En))
        }
        (Key::C, _) => Order::copy_pgn(desk.export(Letters::En)),
        (Key::F, _) => Order::Camera(CameraCommand::Flip),
        (Key::O, _) => Order::Open(Page::Open),
        (Key::S, _) => Order::Open(Page::Save),
        (Key::Z, Mode::Review) => Order::Review(ReviewRequest::Undo),
        (Key::Z, Mode::Editor) => Order::Editor(EditorRequest::Undo),
        (Key::Z, Mode::Play) if undo_target(&desk.rules, &desk.current_match).is_some() => {
            desk.with_care(PlayRequest::Undo)
        }
        _ => return None,
    })
}

fn orbit(key: Key) -> Option<Order> {
    let drag = match key {
        Key::ArrowLeft => Vec2::X,
        Key::ArrowRight => Vec2::NEG_X,
        Key::ArrowUp => Vec2::Y,
        Key::ArrowDown => Vec2::NEG_Y,
        _ => return None,
    };
    Some(Order::Camera(CameraCommand::Orbit(drag * ORBIT_STEP)))
}

/// Signs are on other keys in other countries, so they are known by what they type.
fn of_sign(sign: &str, desk: &Desk) -> Option<Order> {
    let is_showing = *desk.mode == Mode::Showcase;
    Some(match sign {
        "?" => Order::ListKeys(!desk.key_sheet.is_open),
        "+" | "=" if is_showing => Order::Show(ShowcaseRequest::Faster),
        "-" if is_showing => Order::Show(ShowcaseRequest::Slower),
        "+" | "=" => Order::Camera(CameraCommand::Zoom(ZOOM_STEP)),
        "-" => Order::Camera(CameraCommand::Zoom(ZOOM_STEP.recip())),
        _ => return None,
    })
}

fn shortcut(key: Key, desk: &Desk) -> Option<Order> {
    Some(match (key, desk.mode.get()) {
        (Key::Y | Key::N, _) if desk.page.is_question() => question::answer(key == Key::Y, desk)?,
        (_, Mode::Showcase) if *desk.page == Page::Game => showcase::shortcut(key, desk)?,
        (_, Mode::Showcase) => return None,
        (_, Mode::Lesson) => lesson::shortcut(key, desk)?,
        (Key::ArrowLeft, _) => Order::Look(Look::Back),
        (Key::ArrowRight, _) => Order::Look(Look::Forward),
        (Key::ArrowUp | Key::Home, _) => Order::Look(Look::At(Game::ROOT)),
        (Key::ArrowDown | Key::End, _) => Order::Look(Look::Live),
        _ => return None,
    })
}
