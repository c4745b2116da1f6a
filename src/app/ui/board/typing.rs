//! Moves that are typed. There is no field to find first: the first letter opens the line.

use bevy_egui::egui::{
    Align2, Context, Event, FontId, Id, Key, Rect, Stroke, StrokeKind, Ui, vec2,
};
use shakmaty::{Position, Role, Square};

use super::{
    desk::Desk,
    orders::Order,
    style::{MUTED, SCRIM, TEXT, accent},
    widgets::{announce, tell},
};
use crate::{
    app::{
        common::Pointing,
        picking::{Gesture, Hand},
    },
    chess::{Letters, TypedMove},
};

const LONGEST: usize = 12;
const SIZE: [f32; 2] = [236.0, 58.0];

#[derive(Debug, Default, Clone)]
struct Line(String);

/// Takes the events that it uses away from the other widgets.
pub fn read(context: &Context, desk: &mut Desk) {
    let mut line: Line = context
        .data_mut(|data| data.remove_temp(Id::NULL))
        .unwrap_or_default();
    if !desk.takes_typed_moves() || context.text_edit_focused() {
        return;
    }
    let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| {
        let is_used = match *desk.hand {
            Hand::Promoting { .. } => choose_promotion(event, context, desk),
            _ => line.take_in(event, desk),
        };
        !is_used
    });
    context.input_mut(|input| input.events = events);
    context.data_mut(|data| data.insert_temp(Id::NULL, line));
}

impl Line {
    fn take_in(&mut self, event: &Event, desk: &mut Desk) -> bool {
        let Self(line) = self;
        match event {
            Event::Text(text) if !line.is_empty() || text.starts_with(char::is_alphanumeric) => {
                let room = LONGEST - line.chars().count();
                line.extend(text.trim().chars().take(room));
            }
            Event::Key {
                key, pressed: true, ..
            } if !line.is_empty() => match key {
                Key::Enter | Key::Space => desk.order(order_for(&std::mem::take(line), desk)),
                Key::Backspace => _ = line.pop(),
                Key::Escape => line.clear(),
                _ => return false,
            },
            Event::PointerButton { .. } => {
                line.clear();
                return false;
            }
            _ => return false,
        }
        true
    }
}

fn order_for(text: &str, desk: &Desk) -> Order {
    let (letters, position) = (
        desk.preferences.letters.plain(),
        desk.rules.shown_position(),
    );
    let square = text.to_lowercase().parse::<Square>().ok();
    if let Some(square) = square.filter(|_| desk.policy.pointing != Pointing::Moves) {
        return Order::Gesture(Gesture::Tap(square));
    }
    let typed = match desk.arrangement.0 {
        Some(_) => TypedMove::among(text, letters, &desk.policy.moves),
        None => TypedMove::read(text, letters, position),
    };
    let is_computers = |from| position.us().contains(from);
    match typed {
        _ if desk.engines.is_thinking()
            && typed.as_ref().ok().is_none_or(|it| is_computers(it.from)) =>
        {
            Order::Say(format!(
                "It is the computer's move. Type {text} again when it has played."
            ))
        }
        Ok(_) if desk.policy.pointing == Pointing::Squares => {
            Order::Say("No piece can be moved just now.".into())
        }
        Ok(typed) => Order::Gesture(Gesture::Type(typed)),
        Err(error) => Order::Say(error.to_string()),
    }
}

/// By the piece's letter. Enter takes a queen, unless one of the buttons has the keyboard.
fn choose_promotion(event: &Event, context: &Context, desk: &mut Desk) -> bool {
    let role = match event {
        Event::Text(text) => text.to_uppercase().chars().next().and_then(|letter| {
            let roles = [desk.preferences.letters, Letters::En].map(|it| it.role_of(letter));
            roles
                .into_iter()
                .flatten()
                .find(|role| !matches!(role, Role::Pawn | Role::King))
        }),
        Event::Key {
            key: Key::Enter,
            pressed: true,
            ..
        } => {
            let is_free = context.memory(|memory| memory.focused().is_none());
            (is_free || desk.cursor.0.is_some()).then_some(Role::Queen)
        }
        _ => None,
    };
    role.map(|role| desk.order(Order::Gesture(Gesture::Promote(role))))
        .is_some()
}

pub fn is_under_way(context: &Context) -> bool {
    context
        .data(|data| data.get_temp::<Line>(Id::NULL))
        .is_some_and(|line| !line.0.is_empty())
}

/// Above the far side of the board, where it hides least.
pub fn show(ui: &Ui, free: Rect) {
    let Some(Line(line)) = ui
        .data(|data| data.get_temp(Id::NULL))
        .filter(|_| is_under_way(ui.ctx()))
    else {
        return;
    };
    let rect = Align2::CENTER_TOP.align_size_within_rect(SIZE.into(), free.shrink(8.0));
    let painter = ui.painter();
    painter.rect(
        rect,
        10.0,
        SCRIM,
        Stroke::new(1.5, accent(ui)),
        StrokeKind::Inside,
    );
    let write = |drop: f32, text: &str, size, color| {
        let centre = rect.center_top() + vec2(0.0, drop);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            text,
            FontId::proportional(size),
            color,
        )
    };
    let typed = write(21.0, &line, 23.0, TEXT);
    painter.vline(
        typed.right() + 3.0,
        typed.y_range().shrink(2.0),
        Stroke::new(1.5, accent(ui)),
    );
    write(45.0, "Enter plays the move, Esc cancels", 12.5, MUTED);
    announce(&tell(ui, rect, "typed move", &line));
}
