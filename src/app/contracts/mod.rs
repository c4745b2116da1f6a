//! The sets, messages and resources through which the game's plugins speak to each other.
//!
//! Picking, animation and the stage never call one another, and never know the mode.

mod policy;
mod view;

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Bitboard, Color as Side, Move, Role, Square};

use crate::{
    chess::{Lineup, PieceId, Place, Placement, Refusal, landing_square},
    storage::Settings,
};

pub use policy::{Pace, Pointing, Policy};
pub use view::{Angle, Audience, BoardArea, CameraCommand, Shot, Subject, TO_NAMED_VIEW};

pub(super) fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(Update, (Input, Decide, Apply, Sync, Animate, Dress).chain())
        .init_resource::<Now>()
        .init_resource::<Preferences>()
        .init_resource::<ShownLineup>()
        .init_resource::<Arrangement>()
        .init_resource::<Audience>()
        .init_resource::<Policy>()
        .init_resource::<Hand>()
        .init_resource::<Hovered>()
        .init_resource::<Notice>()
        .init_resource::<BoardArea>()
        .init_resource::<Activity>()
        .add_message::<Attempt>()
        .add_message::<Landed>()
        .add_message::<CameraCommand>()
        .add_systems(First, |mut activity: ResMut<Activity>| {
            *activity = default()
        });
}

/// The way of a move through one frame, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Step {
    /// Gestures become attempts, and engines hand in their moves.
    Input,
    /// The mode turns attempts into commands, or refuses them.
    Decide,
    /// Commands change the rules.
    Apply,
    /// Everything that is derived from the rules catches up.
    Sync,
    /// Pieces and the camera move.
    Animate,
    /// The stage gives it all meshes, materials and sound.
    Dress,
}

/// The time since start-up, as of this frame. Bevy's `Time` cuts a long sleep short, and tests set
/// this one by hand.
#[derive(Resource, Debug, Default, Clone, Copy, Deref)]
pub struct Now(pub Duration);

/// The settings in force.
#[derive(Resource, Debug, Default, Clone, PartialEq, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// What stands on and beside the board. Piece entities are kept equal to it.
#[derive(Resource, Debug, Default, Deref)]
pub struct ShownLineup(pub Lineup);

/// Pieces that a mode has set out by hand, in a way that no game could hold. While there are any,
/// they are shown in place of the position in the rules.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Arrangement(pub Option<Lineup>);

/// A chess piece. Its entity lasts through moves, captures, promotion, undo and jumps.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[require(Transform)]
pub struct Piece {
    pub id: PieceId,
    pub side: Side,
    pub role: Role,
    pub place: Place,
}

impl From<&Placement> for Piece {
    fn from(placement: &Placement) -> Self {
        Self {
            id: placement.id,
            side: placement.piece.color,
            role: placement.piece.role,
            place: placement.place,
        }
    }
}

/// What a piece looks like. It lags behind [`Piece::role`] while a pawn is being promoted.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figure(pub Role);

/// On a piece that follows the pointer.
#[derive(Component, Debug)]
pub struct Carried;

/// On a piece that is on its way somewhere.
#[derive(Component, Debug, Default)]
pub struct Moving;

/// What the player is doing with a piece. Picking writes it.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
pub enum Hand {
    #[default]
    Empty,
    Selected(Square),
    /// The button is down, and the pointer has not yet gone far enough for a drag.
    Pressing {
        from: Square,
        pixel: Vec2,
        was_selected: bool,
    },
    Dragging {
        from: Square,
        ray: Ray3d,
        over: Option<Square>,
    },
    /// The button is down, and a stroke has begun.
    Drawing {
        from: Square,
    },
    /// A pawn waits to be told what it becomes.
    Promoting {
        from: Square,
        to: Square,
    },
}

impl Hand {
    pub fn selected(self) -> Option<Square> {
        match self {
            Self::Empty | Self::Drawing { .. } => None,
            Self::Selected(from)
            | Self::Pressing { from, .. }
            | Self::Dragging { from, .. }
            | Self::Promoting { from, .. } => Some(from),
        }
    }

    /// The square of the piece that the button is holding.
    pub fn held(self) -> Option<Square> {
        match self {
            Self::Pressing { from, .. } | Self::Dragging { from, .. } => Some(from),
            _ => None,
        }
    }
}

/// The square that a click would pick.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Hovered(pub Option<Square>);

/// What the player tried to do on the board, legal or not.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Select(Square),
    /// A piece was dropped beside the board.
    Discard(Square),
    /// A right-click or Escape.
    Withdraw,
    Move {
        from: Square,
        to: Square,
        promotion: Option<Role>,
    },
}

/// A remark to the player, until they select a piece or the board changes.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Notice {
    pub text: Option<String>,
    /// The squares that it speaks of.
    pub squares: Bitboard,
    /// It stays until a person acts, whatever the computer plays meanwhile.
    pub is_warning: bool,
}

impl Notice {
    pub fn saying(text: impl ToString) -> Self {
        Self {
            text: Some(text.to_string()),
            ..default()
        }
    }

    /// Says something more, where the first must not be lost.
    pub fn add(&mut self, more: impl ToString) {
        let more = more.to_string();
        self.text = Some(match self.text.take() {
            Some(said) if said.contains(&more) => said,
            Some(said) => format!("{said} {more}"),
            None => more,
        });
    }

    pub fn warn(&mut self, warning: impl ToString) {
        self.add(warning);
        self.is_warning = true;
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self {
            squares: refusal.culprits(),
            ..Self::saying(refusal)
        }
    }
}

/// Something drawn on a square.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub square: Square,
    pub kind: MarkKind,
}

impl Mark {
    /// On the square that a move leaves, and on the one where it lands.
    pub fn at_ends_of(played: Move, kind: MarkKind) -> impl Iterator<Item = Self> {
        let ends = played.from().into_iter().chain([landing_square(played)]);
        ends.map(move |square| Self { square, kind })
    }
}

/// In the order in which they are laid on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MarkKind {
    /// Part of an area that a lesson speaks of.
    Zone,
    LastMove,
    Selected,
    /// Both ends of a move that is queued.
    Premove,
    Check,
    /// The piece that gives mate, or that a refusal blames.
    Threat,
    /// Both ends of a move that would claim a draw.
    Claim,
    /// A square that a lesson asks a piece to reach.
    Target,
    Hover,
    Capture,
    Move,
}

/// A moment that can be heard.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Landed {
    Move,
    Capture,
    Castling,
    Check,
    LowTime,
    End,
}

/// Why the loop must not sleep yet. Cleared before each frame.
#[derive(Resource, Debug, Default)]
pub struct Activity {
    /// A piece or the camera is on its way.
    pub animating: bool,
    /// Something has been asked for that the next frame will show.
    pub pending: bool,
    /// When the next frame is needed, if nothing asks for one sooner.
    pub due: Option<Duration>,
}

impl Activity {
    pub fn wake_at(&mut self, time: Duration) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    pub fn is_settled(&self) -> bool {
        !self.animating && !self.pending
    }
}
