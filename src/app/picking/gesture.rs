//! Selecting, dragging and promoting: the state machine behind [`Hand`].

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use shakmaty::{File, Position, Role, Square};

use super::{
    aim::{Aim, Choices},
    hand::{Attempt, Hand, Hovered, KeyCursor},
};
use crate::{
    app::{
        common::{BoardPolicy, GameSystems, Pointing},
        rules::{BoardChange, Rules},
    },
    chess::{Drawing, TypedMove, landing_square},
};

/// In logical pixels: how far a press goes before it is a drag.
pub const DRAG_THRESHOLD: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .init_resource::<Hovered>()
        .init_resource::<KeyCursor>()
        .add_message::<Attempt>()
        .add_message::<Gesture>()
        .add_systems(
            Update,
            (
                follow_gestures.in_set(GameSystems::Input),
                empty_hand_on_change.in_set(GameSystems::Sync),
            ),
        );
}

#[derive(Message, Debug, Clone, PartialEq)]
pub enum Gesture {
    Press(Aim),
    Move(Aim),
    Release(Aim),
    /// The button is no longer down, and no square was meant.
    LetGo,
    /// Put the piece down, whatever was being done with it.
    Cancel,
    Promote(Role),
    /// A press that begins an arrow or a ring.
    Draw {
        start: Drawing,
        has_cancelled: bool,
    },
    /// A whole click on a square that was chosen without a pointer.
    Tap(Square),
    Type(TypedMove),
}

/// The hand after a gesture, and what it tried.
type Turn = (Hand, Option<Attempt>);

pub(super) fn follow_gestures(
    mut gestures: MessageReader<Gesture>,
    choices: Choices,
    mut hand: ResMut<Hand>,
    mut attempts: MessageWriter<Attempt>,
) {
    for gesture in gestures.read() {
        let (next, attempt) = respond(*hand, gesture, &choices);
        hand.set_if_neq(next);
        attempts.write_batch(attempt);
    }
}

fn respond(hand: Hand, gesture: &Gesture, choices: &Choices) -> Turn {
    use Hand::*;
    match (hand, gesture) {
        (_, Gesture::Cancel) => (Empty, Some(Attempt::Withdraw)),
        (Promoting { .. }, Gesture::Press(_) | Gesture::Tap(_))
        | (Dragging { .. }, Gesture::LetGo) => (Empty, None),

        (Hand::Drawing { .. }, Gesture::LetGo) => (Empty, None),
        (Hand::Drawing { from }, Gesture::Release(aim)) => {
            (Empty, aim.visible().map(|to| Attempt::between(from, to)))
        }
        (Hand::Drawing { from }, &Gesture::Tap(to)) => (Empty, Some(Attempt::between(from, to))),

        (_, &Gesture::Tap(square)) => match press(hand.selected(), square, Vec2::ZERO, choices) {
            (held @ Pressing { .. }, attempt) => {
                (respond(held, &Gesture::LetGo, choices).0, attempt)
            }
            turn => turn,
        },
        (_, &Gesture::Type(typed)) => match typed.promotion {
            Some(role) => promote(typed.from, typed.to, role),
            None => try_move(typed.from, typed.to, choices),
        },

        (_, Gesture::Press(aim)) => match choices.target(hand, aim) {
            Some(square) => press(hand.selected(), square, aim.pixel, choices),
            None => (Empty, None),
        },

        (Pressing { pixel, .. }, Gesture::Move(aim))
            if aim.pixel.distance(pixel) <= DRAG_THRESHOLD =>
        {
            (hand, None)
        }
        (Pressing { from, .. } | Dragging { from, .. }, Gesture::Move(aim)) => {
            let (ray, over) = (aim.ray, choices.target(hand, aim));
            (Dragging { from, ray, over }, None)
        }

        (
            Pressing {
                from, was_selected, ..
            },
            Gesture::Release(_) | Gesture::LetGo,
        ) => (if was_selected { Empty } else { Selected(from) }, None),
        (Dragging { from, .. }, Gesture::Release(aim)) => match choices.target(hand, aim) {
            Some(to) if to == from => (Selected(from), None),
            Some(to) => try_move(from, to, choices),
            None => (Empty, Some(Attempt::Discard(from))),
        },

        (Promoting { from, to }, &Gesture::Promote(role)) => promote(from, to, role),
        _ => (hand, None),
    }
}

fn press(selected: Option<Square>, square: Square, pixel: Vec2, choices: &Choices) -> Turn {
    let premoves = choices.policy.premoves.as_ref();
    let piece = premoves.map_or(square, |it| it.piece_meant_by(square));
    let is_occupied = choices.lineup.on(piece).is_some();
    match selected {
        _ if choices.policy.pointing == Pointing::Strokes => (Hand::Drawing { from: square }, None),
        _ if choices.policy.pointing == Pointing::Squares => {
            (Hand::Empty, Some(Attempt::Select(square)))
        }
        Some(from) if from != piece && from != square && means_a_move(from, square, choices) => {
            try_move(from, square, choices)
        }
        _ if is_occupied => {
            let was_selected = selected == Some(piece);
            let hand = Hand::Pressing {
                from: piece,
                pixel,
                was_selected,
            };
            (hand, Some(Attempt::Select(piece)))
        }
        // A finger has no right button with which to cancel a queued move.
        _ => (Hand::Empty, Some(Attempt::Withdraw)),
    }
}

/// Whether a click on `to` is a try at moving there, rather than a change of mind.
fn means_a_move(from: Square, to: Square, choices: &Choices) -> bool {
    if choices.policy.pointing == Pointing::Anywhere {
        return true;
    }
    let board = choices.lineup.board();
    if let Some(queue) = choices
        .policy
        .premoves
        .as_ref()
        .filter(|it| board.color_at(from) == Some(it.side()))
    {
        // A queued move onto a piece of one's own is a recapture, or castling.
        let may_castle =
            board.role_at(from) == Some(Role::King) && queue.next(from, to, None).is_some();
        return !queue.is_occupied_then(to) || queue.guards(from, to) || may_castle;
    }
    let (Some(mover), Some(target)) = (board.piece_at(from), board.piece_at(to)) else {
        return true;
    };
    let side = mover.color;
    if target.color != side {
        return choices.policy.mover == Some(side);
    }
    let at_home = |square: Square, files: &[File]| {
        square.rank() == side.backrank() && files.contains(&square.file())
    };
    let has_right = (choices.rules.shown_position().castles().castling_rights()).contains(to);
    (mover.role, target.role) == (Role::King, Role::Rook)
        && (has_right || at_home(from, &[File::E]) && at_home(to, &[File::A, File::H]))
}

fn try_move(from: Square, to: Square, choices: &Choices) -> Turn {
    let queued = (choices.policy.premoves.as_ref()).and_then(|it| it.next(from, to, None));
    if queued.is_some_and(|it| it.promotion.is_some())
        || choices.moves(from, to).iter().any(|it| it.is_promotion())
    {
        return (Hand::Promoting { from, to }, None);
    }
    (Hand::Empty, Some(Attempt::between(from, to)))
}

fn promote(from: Square, to: Square, role: Role) -> Turn {
    let attempt = Attempt::Move {
        from,
        to,
        promotion: Some(role),
    };
    (Hand::Empty, Some(attempt))
}

/// Only the opponent's move, or a queued one, leaves a piece in the hand, and only if it is untouched.
fn empty_hand_on_change(
    mut changes: MessageReader<BoardChange>,
    (rules, policy): (Res<Rules>, Res<BoardPolicy>),
    mut hand: ResMut<Hand>,
) {
    for change in changes.read() {
        let position = rules.shown_position();
        let side = (policy.premoves.as_ref()).map_or(position.turn(), |it| it.side());
        let is_untouched = |square| match *change {
            BoardChange::Played(played) => {
                landing_square(played) != square && position.board().color_at(square) == Some(side)
            }
            BoardChange::Jumped | BoardChange::Replaced => false,
        };
        if rules.shown_outcome().is_some() || !hand.selected().is_some_and(is_untouched) {
            hand.set_if_neq(Hand::Empty);
        }
    }
}
