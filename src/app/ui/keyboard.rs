//! The keys that do what buttons do.

use bevy_egui::egui::{Context, Event, Id, Key, Modifiers};

use super::{
    Desk, lesson,
    orders::{Order, Page},
    showcase::{self, Overlay},
};
use crate::{
    app::{
        contracts::{CameraCommand, Hand},
        files::OpenRequest,
        modes::{EditorRequest, Mode, ReviewRequest},
        rules::Look,
    },
    chess::{Game, Letters, parse_fen},
    library::Source,
};

/// Before the panels are drawn, so that a pasted game does not land in the field for a path.
pub fn obey(context: &Context, desk: &mut Desk) {
    // Escape has already left the field or put the piece down, and should do no more than that.
    let is_typing = context.text_edit_focused();
    let is_busy = is_typing || *desk.hand != Hand::Empty;
    let was_busy = context
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new("busy"), false), is_busy));

    for event in context.input(|input| input.events.clone()) {
        let order = match event {
            Event::Key {
                key: Key::Escape,
                pressed: true,
                ..
            } => escape(desk, was_busy),
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if !is_typing || modifiers.command && matches!(key, Key::O | Key::S) => {
                shortcut(key, modifiers, desk)
            }
            Event::Paste(text) if !is_typing || *desk.page == Page::Open && is_game(&text) => {
                context.input_mut(|input| {
                    input
                        .events
                        .retain(|event| !matches!(event, Event::Paste(_)))
                });
                Some(Order::Read(OpenRequest::Read(Source::of_clipboard(text))))
            }
            _ => None,
        };
        order.into_iter().for_each(|order| desk.order(order));
    }
}

/// Rather than a path or a name to search for.
fn is_game(text: &str) -> bool {
    let text = text.trim();
    text.contains('\n') || text.starts_with("1.") || parse_fen(text).is_ok()
}

fn escape(desk: &Desk, was_busy: bool) -> Option<Order> {
    if *desk.page != Page::Game {
        Some(Order::Open(Page::Game))
    } else if *desk.overlay != Overlay::default() {
        Some(Order::Overlay(Overlay::default()))
    } else {
        (!was_busy && *desk.mode != Mode::Play).then(|| desk.way_back())
    }
}

fn shortcut(key: Key, modifiers: Modifiers, desk: &Desk) -> Option<Order> {
    Some(match (key, modifiers.command, desk.mode.get()) {
        (Key::C, true, mode) if modifiers.shift || *mode == Mode::Editor => {
            Order::copy_fen(desk.parcel(Letters::En))
        }
        (Key::C, true, _) => Order::copy_pgn(desk.parcel(Letters::En)),
        (Key::F11, ..) => Order::Fullscreen,
        (Key::O, true, _) => Order::Open(Page::Open),
        (Key::S, true, _) => Order::Open(Page::Save),
        (Key::Z, true, Mode::Review) => Order::Review(ReviewRequest::Undo),
        (Key::Z, true, Mode::Editor) => Order::Editor(EditorRequest::Undo),
        (Key::F, false, _) => Order::Camera(CameraCommand::Flip),
        (_, false, Mode::Showcase) if *desk.page == Page::Game => showcase::shortcut(key, desk)?,
        (_, false, Mode::Lesson) => lesson::shortcut(key, desk)?,
        (_, _, Mode::Showcase | Mode::Lesson) => return None,
        (Key::ArrowLeft, ..) => Order::Look(Look::Back),
        (Key::ArrowRight, ..) => Order::Look(Look::Forward),
        (Key::ArrowUp | Key::Home, ..) => Order::Look(Look::At(Game::ROOT)),
        (Key::ArrowDown | Key::End, ..) => Order::Look(Look::Live),
        _ => return None,
    })
}
