//! Refusals in a beginner's words. Each uses the chess term, so that the player picks it up.

use std::fmt::{self, Display, Formatter};

use shakmaty::Role;

use super::reason::{CastlingRefusal, PawnRefusal, Refusal};
use crate::chess::{role_name, side_name};

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self))
    }
}

fn sentence(refusal: &Refusal) -> String {
    use Refusal::*;

    match *refusal {
        EmptySquare(square) => format!("There is no piece on {square}."),
        NotYourTurn { turn } => format!("It is {}'s turn.", side_name(turn)),
        NotHowItMoves(role) => movement(role).into(),
        OwnPiece(piece) => format!("Your own {piece} is already there."),
        Blocked { role, by } => format!("Your {} is blocked by the {by}.", role_name(role)),
        HemmedIn { role, .. } => format!("Your {} is blocked by your own pieces.", role_name(role)),

        Pawn(refusal) => about_pawn(refusal),
        Castling(refusal) => about_castling(refusal),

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
    }
}

fn about_pawn(refusal: PawnRefusal) -> String {
    use PawnRefusal::*;

    match refusal {
        Backwards => "A pawn never moves backwards.".into(),
        DoubleStep => "A pawn may move two squares only from its starting square.".into(),
        NothingToCapture(square) => {
            format!("A pawn moves diagonally only to capture, and {square} is empty.")
        }
        CapturesAhead(by) => format!(
            "Your pawn is blocked by the {by}. Pawns capture diagonally, never straight ahead."
        ),
        EnPassantTooLate { pawn } => format!(
            "You cannot take the pawn on {pawn} en passant. \
             That is allowed only at once, right after a pawn has moved two squares."
        ),
        EnPassantExposesKing { to } => {
            format!("Capturing en passant would put your king in check from the {to}.")
        }
    }
}

fn about_castling(refusal: CastlingRefusal) -> String {
    use CastlingRefusal::*;

    match refusal {
        KingMoved => "You cannot castle: your king has already moved.".into(),
        RookMoved { rook } => {
            format!("You cannot castle on this side: the rook on {rook} has already moved.")
        }
        KingOrRookMoved { rook } => {
            format!("You cannot castle: your king or the rook on {rook} has already moved.")
        }
        WithoutRook { corner } => {
            format!("You cannot castle on this side: you have no rook on {corner}.")
        }
        Blocked { by } => {
            format!("You cannot castle: the way between king and rook is blocked by the {by}.")
        }
        RightLost => {
            "You cannot castle on this side: your king or that rook has already moved.".into()
        }
        NoRoom { by } => {
            format!(
                "You cannot castle: the king and the rook must reach their new squares, and the {by} is in the way."
            )
        }
        NotOntoRook => "To castle in Chess960, move your king onto the rook.".into(),
        InCheck { by } => format!("You cannot castle while in check from the {by}."),
        ThroughAttack { square, by } => {
            format!("You cannot castle through check: {square} is attacked by the {by}.")
        }
        IntoAttack { square, by } => {
            format!("You cannot castle into check: {square} is attacked by the {by}.")
        }
    }
}

fn movement(role: Role) -> &'static str {
    match role {
        Role::Pawn => {
            "A pawn moves one square forward, or two on its first move, and captures diagonally."
        }
        Role::Knight => {
            "A knight moves in an L: two squares in a straight line, then one to the side."
        }
        Role::Bishop => "A bishop moves only along diagonals.",
        Role::Rook => "A rook moves in straight lines: forwards, backwards or sideways.",
        Role::Queen => "A queen moves in straight lines or along diagonals.",
        Role::King => "A king moves one square in any direction.",
    }
}
