//! Moves that are typed. There is no field to find first: the first letter opens the line.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Event, Key, Stroke, StrokeKind, vec2};
use shakmaty::{Position, Role, Square};

use crate::{
    app::{
        common::{BoardPolicy, Pointing},
        engine_plugin::Engines,
        picking::{Gesture, Hand, KeyCursor},
        pieces::Arrangement,
        rules::Rules,
        ui::{
            panel::Panel,
            style::{MUTED, SCRIM, TEXT, accent},
            typography::Type,
            widgets::{announce, tell},
            wording::PanelNotice,
        },
    },
    chess::TypedMove,
    language::{Letters, tr},
};

const LONGEST: usize = 12;
const SIZE: [f32; 2] = [264.0, 60.0];

#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct TypedLine(String);

/// What a typed move is read against.
#[derive(SystemParam)]
pub struct MoveReader<'w> {
    rules: Res<'w, Rules>,
    policy: Res<'w, BoardPolicy>,
    arrangement: Res<'w, Arrangement>,
    engines: Res<'w, Engines>,
}

/// Takes the events that it uses away from the other widgets.
pub fn read_keys(
    In(is_allowed): In<bool>,
    mut panel: Panel,
    reader: MoveReader,
    hand: Res<Hand>,
    cursor: Res<KeyCursor>,
    mut line: ResMut<TypedLine>,
) {
    let context = panel.layout.context.clone();
    if !is_allowed || context.text_edit_focused() {
        return line.clear();
    }
    let takes_enter = context.memory(|memory| memory.focused().is_none()) || cursor.0.is_some();
    let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| match *hand {
        Hand::Promoting { .. } => {
            let role = promotion_for(event, Letters::spoken(), takes_enter);
            role.map(|role| panel.send(Gesture::Promote(role)))
                .is_none()
        }
        _ => !line.take_in(event, |text| reader.play(text, &mut panel)),
    });
    context.input_mut(|input| input.events = events);
}

impl TypedLine {
    /// Tells whether the event is used up.
    fn take_in(&mut self, event: &Event, enter: impl FnOnce(&str)) -> bool {
        let Self(line) = self;
        match event {
            Event::Text(text) if !line.is_empty() || text.starts_with(char::is_alphanumeric) => {
                let room = LONGEST - line.chars().count();
                line.extend(text.trim().chars().take(room));
            }
            Event::Key {
                key, pressed: true, ..
            } if !line.is_empty() => match key {
                Key::Enter | Key::Space => enter(&std::mem::take(line)),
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

impl MoveReader<'_> {
    fn play(&self, text: &str, panel: &mut Panel) {
        let (letters, position) = (Letters::spoken(), self.rules.shown_position());
        let square = text.to_lowercase().parse::<Square>().ok();
        if let Some(square) = square.filter(|_| self.policy.pointing != Pointing::Moves) {
            return panel.send(Gesture::Tap(square));
        }
        let typed = match self.arrangement.0 {
            Some(_) => TypedMove::among(text, letters, &self.policy.moves),
            None => TypedMove::read(text, letters, position),
        };
        let is_premove = typed
            .as_ref()
            .is_ok_and(|it| !position.us().contains(it.from));
        match typed {
            _ if self.engines.is_thinking() && !is_premove => {
                panel.say(PanelNotice::TypedTooEarly(text.into()))
            }
            Ok(_) if self.policy.pointing == Pointing::Squares => {
                panel.say(PanelNotice::NothingToMove)
            }
            Ok(typed) => panel.send(Gesture::Type(typed)),
            Err(error) => panel.say(error),
        }
    }
}

/// By the piece's letter. Enter takes a queen, unless one of the buttons has the keyboard.
fn promotion_for(event: &Event, letters: Letters, takes_enter: bool) -> Option<Role> {
    match event {
        Event::Text(text) => {
            let letter = text.to_uppercase().chars().next()?;
            let mut roles = [letters, Letters::En]
                .into_iter()
                .filter_map(|it| it.role_of(letter));
            roles.find(|role| !matches!(role, Role::Pawn | Role::King))
        }
        Event::Key {
            key: Key::Enter,
            pressed: true,
            ..
        } => takes_enter.then_some(Role::Queen),
        _ => None,
    }
}

/// Above the far side of the board, where it hides least.
pub fn show_line(panel: Panel, line: Res<TypedLine>) {
    if line.is_empty() {
        return;
    }
    let (ui, free) = (&panel.root("typing"), panel.layout.board);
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
            Type::regular(size),
            color,
        )
    };
    let typed = write(21.0, &line, Type::Heading, TEXT);
    painter.vline(
        typed.right() + 3.0,
        typed.y_range().shrink(2.0),
        Stroke::new(1.5, accent(ui)),
    );
    write(45.0, &tr!("board-typing"), Type::Small, MUTED);
    announce(&tell(ui, rect, "typed move", &line));
}
