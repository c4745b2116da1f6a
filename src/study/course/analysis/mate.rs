//! A plain search for short forced mates.

use shakmaty::{Chess, Move, Position};

use crate::chess::after;

/// The first move of the quickest mate that takes at most `moves` moves.
pub fn mating_move(position: &Chess, moves: usize) -> Option<Move> {
    let legal = position.legal_moves();
    (1..=moves).find_map(|moves| {
        let mates = |&m: &Move| is_mated_within(&after(position, m), moves - 1);
        legal.iter().copied().find(mates)
    })
}

/// The reply that puts mate off for longest, looking `moves` moves ahead. Of equals, it takes the
/// biggest piece.
pub fn longest_defence(position: &Chess, moves: usize) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&reply| {
        let next = after(position, reply);
        let survived = (1..=moves).take_while(|&moves| mating_move(&next, moves).is_none());
        (survived.count(), reply.capture())
    })
}

fn is_mated_within(position: &Chess, moves: usize) -> bool {
    if moves == 0 {
        return position.is_checkmate();
    }
    let replies = position.legal_moves();
    let loses = |&reply: &Move| mating_move(&after(position, reply), moves).is_some();
    replies.iter().all(loses) && (position.is_check() || !replies.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::parse_fen;

    #[test]
    fn a_mate_in_two_is_not_a_mate_in_one() {
        let position = parse_fen("k7/8/2K5/8/8/8/8/7R w").unwrap();
        assert_eq!(mating_move(&position, 1), None);
        assert!(mating_move(&position, 2).is_some());
    }

    #[test]
    fn stalemate_is_no_mate() {
        assert!(!is_mated_within(
            &parse_fen("k7/2Q5/8/8/8/8/8/7K b").unwrap(),
            2
        ));
    }
}
