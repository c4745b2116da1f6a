//! The board as 64 widgets, for the keyboard's cursor and for screen readers. They paint nothing and
//! take no pointer: the scene does both.

use bevy::{ecs::system::SystemParam, math::Vec3, prelude::*};
use bevy_egui::egui::{
    Event, EventFilter, FocusDirection, Id, Key, Rect, Sense, Ui, UiBuilder, accesskit,
    accesskit::{Action, Role},
};
use shakmaty::Square;

use super::projection::point_of;
use crate::{
    app::{
        common::BoardPolicy,
        picking::{Gesture, Hand, Sight},
        pieces::{
            ShownLineup,
            geometry::{centre_of, square_under},
        },
        rules::Rules,
        scene::Viewpoint,
        ui::{
            panel::Panel,
            widgets::{announce, tell},
            wording::SpokenSquare,
        },
    },
    chess::{goes_between, spoken_move},
    language::tr,
};

/// What is on each square, and where it is drawn.
#[derive(SystemParam)]
pub struct Squares<'w, 's> {
    lineup: Res<'w, ShownLineup>,
    policy: Res<'w, BoardPolicy>,
    hand: Res<'w, Hand>,
    sight: Sight<'w, 's>,
}

#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    /// The only square that Tab stops on.
    square: Square,
    /// Escape has already emptied the hand by the time that the panels see it.
    was_holding: bool,
}

fn id_of(square: Square) -> Id {
    Id::new(("square", square))
}

pub fn show_squares(
    mut panel: Panel,
    squares: Squares,
    viewpoint: Res<Viewpoint>,
    mut cursor: Local<Option<Cursor>>,
) {
    let ui = &mut panel.root("squares");
    let cursor = cursor.get_or_insert(Cursor {
        square: viewpoint.seat().fold_wb(Square::E2, Square::E7),
        was_holding: false,
    });
    obey_keys(&mut panel, ui, cursor, &viewpoint);
    for square in Square::ALL {
        let asks =
            |action| ui.input(|input| input.has_accesskit_action_request(id_of(square), action));
        if asks(Action::Focus) {
            cursor.square = square;
        }
        if asks(Action::Click) {
            panel.send(Gesture::Tap(square));
        }
    }
    cursor.was_holding = *squares.hand != Hand::Empty;

    let board = ui.new_child(
        UiBuilder::new()
            .id(Id::new("board"))
            .max_rect(panel.layout.board),
    );
    board
        .ctx()
        .accesskit_node_builder(board.unique_id(), |node| {
            node.set_role(Role::Group);
            node.set_label(tr!("board-name"));
        });
    for square in Square::ALL.map(Square::flip_vertical) {
        add_square(&board, square, square == cursor.square, &squares);
    }
    let has_focus = ui.memory(|memory| memory.has_focus(id_of(cursor.square)));
    panel.layout.cursor = has_focus.then_some(cursor.square);
}

fn obey_keys(panel: &mut Panel, ui: &Ui, cursor: &mut Cursor, viewpoint: &Viewpoint) {
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } = event
        else {
            continue;
        };
        let focused = ui.memory(|memory| memory.focused());
        let is_on_board = focused == Some(id_of(cursor.square)) && modifiers.is_none();
        match (key, direction_of(key)) {
            (Key::Enter, _) if focused.is_none() => focus(ui, cursor.square),
            _ if !is_on_board => {}
            (_, Some(direction)) => {
                let step = viewpoint.square_heading() * direction;
                cursor.square =
                    square_under(centre_of(cursor.square) + step).unwrap_or(cursor.square);
                focus(ui, cursor.square);
            }
            (Key::Enter | Key::Space, _) => panel.send(Gesture::Tap(cursor.square)),
            (Key::Escape, _) if !cursor.was_holding => {
                ui.memory_mut(|memory| memory.surrender_focus(id_of(cursor.square)));
            }
            _ => {}
        }
    }
}

/// As White sees it.
fn direction_of(key: Key) -> Option<Vec3> {
    match key {
        Key::ArrowLeft => Some(Vec3::NEG_X),
        Key::ArrowRight => Some(Vec3::X),
        Key::ArrowUp => Some(Vec3::NEG_Z),
        Key::ArrowDown => Some(Vec3::Z),
        _ => None,
    }
}

fn focus(ui: &Ui, square: Square) {
    ui.memory_mut(|memory| {
        memory.request_focus(id_of(square));
        memory.move_focus(FocusDirection::None);
    });
}

fn add_square(board: &Ui, square: Square, is_cursor: bool, squares: &Squares) {
    let corner = |offset: f32| {
        point_of(
            board.ctx(),
            &squares.sight,
            centre_of(square) + Vec3::new(offset, 0.0, offset),
        )
    };
    let rect = corner(-0.4)
        .zip(corner(0.4))
        .map_or(Rect::ZERO, |(a, b)| Rect::from_two_pos(a, b));
    let sense = if is_cursor {
        Sense::focusable_noninteractive()
    } else {
        Sense::hover()
    };
    board.interact(rect, id_of(square), sense);
    let keeps = EventFilter {
        escape: true,
        horizontal_arrows: true,
        vertical_arrows: true,
        tab: false,
    };
    board.memory_mut(|memory| memory.set_focus_lock_filter(id_of(square), keeps));
    board.ctx().accesskit_node_builder(id_of(square), |node| {
        let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        node.set_role(Role::Button);
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
        node.set_label(squares.spoken(square).to_string());
    });
}

impl Squares<'_, '_> {
    fn spoken(&self, square: Square) -> SpokenSquare {
        let (selected, policy) = (self.hand.selected(), &self.policy);
        let is_target = |from| {
            from != square
                && policy
                    .moves
                    .iter()
                    .any(|&legal| goes_between(legal, from, square))
        };
        let marks = policy.marks.iter().filter(|mark| mark.square == square);
        SpokenSquare {
            square,
            piece: self.lineup.on(square).map(|it| it.piece),
            is_selected: selected == Some(square),
            is_legal_move: selected.is_some_and(is_target),
            marks: marks.map(|mark| mark.kind).collect(),
        }
    }
}

/// Whoever made it, and also while stepping through a game.
pub fn announce_move(panel: Panel, rules: Res<Rules>) {
    let ui = &panel.root("last move");
    let words = spoken_move(rules.shown_game(), rules.shown());
    announce(&tell(
        ui,
        Rect::ZERO,
        "last move",
        &words.map(|it| it.to_string()).unwrap_or_default(),
    ));
}
