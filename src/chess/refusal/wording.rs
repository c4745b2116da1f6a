//! Refusals in a beginner's words. Each uses the chess term, so that the player picks it up.

use std::fmt::{self, Display, Formatter};

use shakmaty::Role;

use super::reason::{Culprit, Refusal};
use crate::chess::{role_name, side_name};

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self))
    }
}

impl Display for Culprit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", role_name(self.role), self.square)
    }
}

fn sentence(refusal: &Refusal) -> String {
    use Refusal::*;

    match *refusal {
        EmptySquare(square) => format!("There is no piece on {square}."),
        NotYourTurn { turn } => format!("It is {}'s turn.", side_name(turn)),
        NotHowItMoves(role) => format!("A {} moves {}.", role_name(role), movement(role)),
        OwnPiece(piece) => format!("Your own {piece} is already there."),
        Blocked { role, by } => format!("Your {} is blocked by the {by}.", role_name(role)),
        HemmedIn { role, .. } => format!("Your {} is blocked by your own pieces.", role_name(role)),

        PawnBackwards => "A pawn never moves backwards.".into(),
        PawnDoubleStep => "A pawn may move two squares only from its starting square.".into(),
        PawnNothingToCapture(square) => {
            format!("A pawn moves diagonally only to capture, and {square} is empty.")
        }
        PawnCapturesAhead(by) => format!(
            "Your pawn is blocked by the {by}. Pawns capture diagonally, never straight ahead."
        ),
        EnPassantTooLate { pawn } => format!(
            "You cannot take the pawn on {pawn} en passant. \
             That is allowed only at once, right after a pawn has moved two squares."
        ),
        EnPassantExposesKing { to } => {
            format!("Capturing en passant would put your king in check from the {to}.")
        }

        Pinned { role, by } => format!(
            "Your {} is pinned: moving it would leave your king open to the {by}.",
            role_name(role)
        ),
        InCheck { by } => {
            format!("Your king is in check from the {by}. Your move must end the check.")
        }
        DoubleCheck { by: [one, other] } => format!(
            "Your king is in double check from the {one} and the {other}. Only the king can move."
        ),

        Attacked { square, by } => {
            format!("Your king would be in check: {square} is attacked by the {by}.")
        }
        AttackedThroughKing { square, by } => format!(
            "Your king would still be in check: once it steps back, \
             {square} is attacked by the {by}."
        ),
        Defended { target, by } => format!(
            "That {} is defended. Your king would be in check there, attacked by the {by}.",
            role_name(target)
        ),
        KingsTouch { other } => {
            format!("Kings may never touch: that square is attacked by the king on {other}.")
        }
        KingTrapped { in_check: true, .. } => {
            "Your king is in check, and every square next to it is attacked or blocked.".into()
        }
        KingTrapped { .. } => "Every square next to your king is attacked or blocked.".into(),

        CastleKingMoved => "You cannot castle: your king has already moved.".into(),
        CastleRookMoved { corner } => {
            format!("You cannot castle on this side: the rook on {corner} has already moved.")
        }
        CastleKingOrRookMoved { corner } => {
            format!("You cannot castle: your king or the rook on {corner} has already moved.")
        }
        CastleWithoutRook { corner } => {
            format!("You cannot castle on this side: you have no rook on {corner}.")
        }
        CastleBlocked { by } => {
            format!("You cannot castle: the way between king and rook is blocked by the {by}.")
        }
        CastleInCheck { by } => format!("You cannot castle while in check from the {by}."),
        CastleThroughAttack { square, by } => {
            format!("You cannot castle through check: {square} is attacked by the {by}.")
        }
        CastleIntoAttack { square, by } => {
            format!("You cannot castle into check: {square} is attacked by the {by}.")
        }
    }
}

fn movement(role: Role) -> &'static str {
    match role {
        Role::Pawn => "one square forward, or two on its first move, and captures diagonally",
        Role::Knight => "in an L: two squares in a straight line, then one to the side",
        Role::Bishop => "only along diagonals",
        Role::Rook => "in straight lines: forwards, backwards or sideways",
        Role::Queen => "in straight lines or along diagonals",
        Role::King => "one square in any direction",
    }
}
