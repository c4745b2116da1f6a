//! Moves in plain words, for a learner who cannot read notation yet.

use shakmaty::{Chess, Move, Position};

use crate::chess::{landing_square, role_name, side_name, taken_square};

/// Such as "Black's rook takes your knight on e5", for a move of the learner's opponent.
pub fn reply_in_words(position: &Chess, reply: Move) -> String {
    let (side, piece) = (side_name(position.turn()), role_name(reply.role()));
    match reply.capture().zip(taken_square(reply)) {
        Some((taken, on)) => format!("{side}'s {piece} takes your {} on {on}", role_name(taken)),
        None => format!("{side}'s {piece} goes to {}", landing_square(reply)),
    }
}

/// Such as "Move the rook from a1 to a8."
pub fn advice(best: Move) -> String {
    let (piece, to) = (role_name(best.role()), landing_square(best));
    let from = best.from().unwrap_or(to);
    let choice = (best.promotion()).map(|role| format!(", and choose a {}", role_name(role)));
    format!(
        "Move the {piece} from {from} to {to}{}.",
        choice.unwrap_or_default()
    )
}

/// Fills in the `{piece}` and `{square}` of a lesson's sentence about a move.
pub fn about_move(sentence: &str, played: Move) -> String {
    sentence
        .replace("{piece}", role_name(played.role()))
        .replace("{square}", &landing_square(played).to_string())
}

/// For a position in which the learner's opponent is stalemated.
pub fn stalemate(position: &Chess) -> String {
    let side = side_name(position.turn());
    format!("{side} is not in check and has no legal move. That is stalemate, and only a draw.")
}

/// Such as "1 move" or "3 moves".
pub fn count_of_moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}
