//! The board as 64 widgets, for the keyboard's cursor and for screen readers. They paint nothing and
//! take no pointer: the scene does both.

use bevy::{math::Vec3, prelude::*};
use bevy_egui::egui::{
    Event, EventFilter, FocusDirection, Id, Key, Rect, Sense, Ui, UiBuilder, accesskit,
    accesskit::{Action, Role},
};
use shakmaty::Square;

use super::{
    desk::Desk,
    orders::Order,
    widgets::{announce, tell},
};
use crate::{
    app::{
        common::MarkKind,
        picking::{Gesture, Hand},
        pieces::geometry::{centre_of, square_under},
    },
    chess::{goes_between, role_name, side_name, spoken_move},
};

#[derive(Debug, Clone, Copy)]
struct Cursor {
    /// The only square that Tab stops on.
    square: Square,
    /// Escape has already emptied the hand by the time that the panels see it.
    was_holding: bool,
}

fn id_of(square: Square) -> Id {
    Id::new(("square", square))
}

/// Returns the square that has the keyboard.
pub fn show(ui: &mut Ui, free: Rect, desk: &mut Desk) -> Option<Square> {
    let mut cursor = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or(Cursor {
        square: desk.viewpoint.seat().fold_wb(Square::E2, Square::E7),
        was_holding: false,
    });
    obey_keys(ui, &mut cursor, desk);
    for square in Square::ALL {
        let asks =
            |action| ui.input(|input| input.has_accesskit_action_request(id_of(square), action));
        if asks(Action::Focus) {
            cursor.square = square;
        }
        if asks(Action::Click) {
            desk.order(Order::Gesture(Gesture::Tap(square)));
        }
    }
    cursor.was_holding = *desk.hand != Hand::Empty;
    ui.data_mut(|data| data.insert_temp(Id::NULL, cursor));

    let board = ui.new_child(UiBuilder::new().id(Id::new("board")).max_rect(free));
    board
        .ctx()
        .accesskit_node_builder(board.unique_id(), |node| {
            node.set_role(Role::Group);
            node.set_label("Board");
        });
    for square in Square::ALL.map(Square::flip_vertical) {
        add_square(&board, square, square == cursor.square, desk);
    }
    ui.memory(|memory| memory.has_focus(id_of(cursor.square)))
        .then_some(cursor.square)
}

fn obey_keys(ui: &Ui, cursor: &mut Cursor, desk: &mut Desk) {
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
                let step = desk.viewpoint.square_heading() * direction;
                cursor.square =
                    square_under(centre_of(cursor.square) + step).unwrap_or(cursor.square);
                focus(ui, cursor.square);
            }
            (Key::Enter | Key::Space, _) => desk.order(Order::Gesture(Gesture::Tap(cursor.square))),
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

fn add_square(board: &Ui, square: Square, is_cursor: bool, desk: &Desk) {
    let corner = |offset: f32| {
        desk.point_of(
            board.ctx(),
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
        node.set_label(words_for(square, desk));
    });
}

/// "e5, black pawn, legal move".
fn words_for(square: Square, desk: &Desk) -> String {
    let contents = desk.lineup.on(square).map_or("empty".into(), |it| {
        format!(
            "{} {}",
            side_name(it.piece.color).to_lowercase(),
            role_name(it.piece.role)
        )
    });
    let is_target = |from| {
        desk.policy
            .moves
            .iter()
            .any(|&legal| goes_between(legal, from, square))
    };
    let state = match desk.hand.selected() {
        Some(from) if from == square => ", selected",
        Some(from) if is_target(from) => ", legal move",
        _ => "",
    };
    let marks = desk
        .policy
        .marks
        .iter()
        .filter(|mark| mark.square == square);
    let marks: String = marks
        .map(|mark| {
            if mark.kind == MarkKind::Target {
                ", star"
            } else {
                ", marked"
            }
        })
        .collect();
    format!("{square}, {contents}{state}{marks}")
}

/// Whoever made it, and also while stepping through a game.
pub fn announce_move(ui: &Ui, desk: &Desk) {
    let words = spoken_move(desk.rules.shown_game(), desk.rules.shown());
    announce(&tell(
        ui,
        Rect::ZERO,
        "last move",
        &words.map(|it| it.to_string()).unwrap_or_default(),
    ));
}
