//! Refusals in a beginner's words. Each uses the chess term, so that the player picks it up.

use std::fmt::{self, Display, Formatter};

use shakmaty::Role;

use super::reason::{CastlingRefusal, PawnRefusal, Refusal};
use crate::language::tr;

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self))
    }
}

fn sentence(refusal: &Refusal) -> String {
    use Refusal::*;
    match *refusal {
        EmptySquare(square) => tr!("refusal-empty-square", square),
        NotYourTurn { turn } => tr!("refusal-not-your-turn", turn),
        NotHowItMoves(role) => movement(role),
        OwnPiece(piece) => tr!("refusal-own-piece", piece),
        Blocked { role, by } => tr!("refusal-blocked", by, piece = role),
        HemmedIn { role, .. } => tr!("refusal-hemmed-in", piece = role),
        Pawn(refusal) => about_pawn(refusal),
        Castling(refusal) => about_castling(refusal),
        Pinned { role, by } => tr!("refusal-pinned", by, piece = role),
        InCheck { by } => tr!("refusal-in-check", by),
        DoubleCheck { by: [one, other] } => tr!("refusal-double-check", one, other),
        Attacked { square, by } => tr!("refusal-attacked", square, by),
        AttackedThroughKing { square, by } => tr!("refusal-attacked-through-king", square, by),
        Defended { target, by } => tr!("refusal-defended", target, by),
        KingsTouch { other } => tr!("refusal-kings-touch", other),
        KingTrapped { in_check: true, .. } => tr!("refusal-king-trapped-in-check"),
        KingTrapped { .. } => tr!("refusal-king-trapped"),
    }
}

fn about_pawn(refusal: PawnRefusal) -> String {
    use PawnRefusal::*;
    match refusal {
        Backwards => tr!("pawn-backwards"),
        DoubleStep => tr!("pawn-double-step"),
        NothingToCapture(square) => tr!("pawn-nothing-to-capture", square),
        CapturesAhead(by) => tr!("pawn-captures-ahead", by),
        EnPassantTooLate { pawn } => tr!("pawn-en-passant-too-late", pawn),
        EnPassantExposesKing { to } => tr!("pawn-en-passant-exposes-king", by = to),
    }
}

fn about_castling(refusal: CastlingRefusal) -> String {
    use CastlingRefusal::*;
    match refusal {
        KingMoved => tr!("castling-king-moved"),
        RookMoved { rook } => tr!("castling-rook-moved", rook),
        KingOrRookMoved { rook } => tr!("castling-king-or-rook-moved", rook),
        WithoutRook { corner } => tr!("castling-without-rook", corner),
        Blocked { by } => tr!("castling-blocked", by),
        RightLost => tr!("castling-right-lost"),
        NoRoom { by } => tr!("castling-no-room", by),
        NotOntoRook => tr!("castling-not-onto-rook"),
        InCheck { by } => tr!("castling-in-check", by),
        ThroughAttack { square, by } => tr!("castling-through-attack", square, by),
        IntoAttack { square, by } => tr!("castling-into-attack", square, by),
    }
}

fn movement(role: Role) -> String {
    match role {
        Role::Pawn => {
            tr!("movement-pawn")
        }
        Role::Knight => {
            tr!("movement-knight")
        }
        Role::Bishop => tr!("movement-bishop"),
        Role::Rook => tr!("movement-rook"),
        Role::Queen => tr!("movement-queen"),
        Role::King => tr!("movement-king"),
    }
}
