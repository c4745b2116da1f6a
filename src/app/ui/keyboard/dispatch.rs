//! Decides which keys are shortcuts just now, and sends what they stand for.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Event, Key, Modifiers};

use super::{
    sheet::{KeySheet, ShowKeySheet},
    shortcuts::{Keystroke, Shortcuts},
};
use crate::{
    app::{
        picking::{Hand, Pen, TakePen},
        ui::{
            clipboard::Pasted,
            mode_ui::ModeUi,
            outgoing::Outgoing,
            page::{OpenPage, Page},
            panel::Panel,
        },
    },
    chess::parse_fen,
    language::tr,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Focus {
    Nothing,
    Widget,
    Field,
}

#[derive(SystemParam)]
pub struct Keys<'w> {
    shortcuts: Res<'w, Shortcuts>,
    sheet: Res<'w, KeySheet>,
    page: Res<'w, Page>,
    mode_ui: Res<'w, ModeUi>,
    pen: Res<'w, Pen>,
}

/// Takes the events that it uses away from the widgets, so that a pasted game does not land in the
/// field for a path.
pub fn obey_keys(mut panel: Panel, keys: Keys, hand: Res<Hand>, mut was_busy: Local<bool>) {
    let context = panel.layout.context.clone();
    let focus = match context.memory(|memory| memory.focused()) {
        _ if context.text_edit_focused() => Focus::Field,
        Some(_) => Focus::Widget,
        None => Focus::Nothing,
    };
    // Escape has already left the widget or put the piece down, and should do no more than that.
    let was_busy = std::mem::replace(
        &mut *was_busy,
        focus != Focus::Nothing || *hand != Hand::Empty,
    );

    let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| {
        let message = match *event {
            Event::Key {
                key: Key::Escape,
                pressed: true,
                ..
            } => keys.escape(was_busy),
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } => keys.press(key, modifiers, focus),
            Event::Text(ref text) if focus != Focus::Field => text
                .parse()
                .ok()
                .and_then(|sign| keys.shortcuts.get(Keystroke::Sign(sign))),
            Event::Paste(ref text)
                if focus != Focus::Field || *keys.page == Page::Open && is_game(text) =>
            {
                Some(Pasted(text.clone()).into())
            }
            _ => None,
        };
        message.map(|message| panel.send(message)).is_none()
    });
    context.input_mut(|input| input.events = events);
}

/// Y works in every language.
fn is_yes(key: Key) -> bool {
    key == Key::Y || key.name() == tr!("key-for-yes")
}

/// Rather than a path or a name to search for.
fn is_game(text: &str) -> bool {
    let text = text.trim();
    text.contains('\n') || text.starts_with("1.") || parse_fen(text).is_ok()
}

impl Keys<'_> {
    fn escape(&self, was_busy: bool) -> Option<Outgoing> {
        if self.sheet.is_open {
            Some(ShowKeySheet(false).into())
        } else if *self.page != Page::Game {
            Some(OpenPage(Page::Game).into())
        } else if self.pen.is_in_hand {
            Some(TakePen(false).into())
        } else {
            let back = self.mode_ui.back.clone().filter(|_| !was_busy);
            self.shortcuts.get(Keystroke::Plain(Key::Escape)).or(back)
        }
    }

    fn press(&self, key: Key, modifiers: Modifiers, focus: Focus) -> Option<Outgoing> {
        let bound = |stroke: fn(Key) -> Keystroke| self.shortcuts.get(stroke(key));
        if modifiers.command {
            let chord = bound(Keystroke::CommandShift)
                .filter(|_| modifiers.shift)
                .or(bound(Keystroke::Command));
            return chord.filter(|_| focus != Focus::Field || matches!(key, Key::O | Key::S));
        }
        bound(Keystroke::Function).or_else(|| match (&*self.page, key) {
            _ if focus == Focus::Field => None,
            _ if modifiers.shift => bound(Keystroke::Shift),
            _ if focus == Focus::Widget && WIDGETS_KEYS.contains(&key) => None,
            (Page::Question(question), _) if is_yes(key) => Some(question.yes()),
            (Page::Question(question), Key::N) => Some(question.no()),
            _ => bound(Keystroke::Plain),
        })
    }
}
