//! A look at the forcing moves, which spares the engine nearly all positions that hold no tactic.

use shakmaty::{Chess, Move, Position};

use crate::{
    chess::{after, piece_value},
    engine::static_exchange,
};

/// In centipawns.
const GAIN: i32 = 200;

pub fn may_hold_a_tactic(position: &Chess) -> bool {
    (position.legal_moves().into_iter()).any(|first| wins_by_force(position, first))
        || can_hunt(position, 2)
}

/// Whatever the reply, a capture is left that pays.
fn wins_by_force(position: &Chess, first: Move) -> bool {
    let value = |played: Move| 100 * played.capture().map_or(0, piece_value);
    let next = after(position, first);
    next.legal_moves().into_iter().all(|reply| {
        let (then, needed) = (after(&next, reply), GAIN + value(reply) - value(first));
        let mut captures = then.capture_moves().into_iter();
        captures.any(|it| value(it) >= needed && static_exchange(&then, it) >= needed)
    })
}

/// So many checks in a row, each with one reply at most.
fn can_hunt(position: &Chess, checks: usize) -> bool {
    let goes_on = |next: Chess| match next.legal_moves()[..] {
        [] => true,
        [only] => checks == 1 || can_hunt(&after(&next, only), checks - 1),
        _ => false,
    };
    let tries = position
        .legal_moves()
        .into_iter()
        .map(|it| after(position, it));
    tries.filter(Chess::is_check).any(goes_on)
}
