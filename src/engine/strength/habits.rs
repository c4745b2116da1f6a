//! Moves that go against the grain. A person plays them for a reason, and never by misjudgement.

use shakmaty::{Position, Role};

use crate::engine::Request;
use crate::engine::board::squares::{advance, files_from_edge};
use crate::engine::board::{Board, Move};

/// With more pieces than this beside its pawns, the other side keeps a king at home.
const FEW_OFFICERS: usize = 3;
const OPENING_MOVES: u32 = 12;

pub fn is_awkward(request: &Request, board: &Board, m: Move) -> bool {
    if !board.is_quiet(m) || m.castling_side().is_some() {
        return false;
    }
    let (us, position) = (board.turn(), request.position());
    let own_last = request.moves().iter().rev().nth(1);
    let goes_back =
        own_last.is_some_and(|last| last.to() == m.from() && last.from() == Some(m.to()));
    let is_opening = position.fullmoves().get() <= OPENING_MOVES;
    let is_crowded = board.officers(!us).count() > FEW_OFFICERS;
    let (to_rim, to_home) = (
        files_from_edge(m.to().file()) == 0,
        advance(us, m.to()) == 0,
    );
    goes_back
        || match board.mover(m) {
            Role::King => is_crowded,
            Role::Queen => is_opening && to_home,
            Role::Rook => {
                let loses_castling = position.castles().castling_rights().contains(m.from());
                is_crowded && (loses_castling || advance(us, m.to()) == 1)
            }
            Role::Bishop => to_home,
            Role::Knight => to_home || to_rim,
            Role::Pawn => is_opening && to_rim && advance(us, m.to()) > 2,
        }
}
