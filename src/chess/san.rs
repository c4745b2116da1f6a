//! Names a move as it is played. This is the hot path of reading a file.

use shakmaty::{
    Chess, Move, MoveList, Position, Role, attacks,
    san::{San, SanPlus, Suffix},
};

/// Does what [`SanPlus::from_move_and_play_unchecked`] does, but lists legal moves only where a
/// second piece reaches the square or a check might be mate.
pub fn play_and_name(position: &mut Chess, legal: Move) -> SanPlus {
    let (role, occupied) = (legal.role(), position.board().occupied());
    let reaching = attacks::attacks(legal.to(), role.of(position.turn()), occupied);
    let san = if role != Role::Pawn && (reaching & position.our(role)).more_than_one() {
        San::from_move(position, legal)
    } else {
        San::disambiguate(legal, &MoveList::new())
    };
    position.play_unchecked(legal);
    let suffix = position
        .is_check()
        .then(|| Suffix::from_position(position))
        .flatten();
    SanPlus { san, suffix }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

    use super::*;

    #[test]
    fn moves_get_the_names_that_shakmaty_gives_them() {
        let mut random = SmallRng::seed_from_u64(5);
        for _ in 0..100 {
            let mut position = Chess::default();
            for _ in 0..300 {
                if let Some(&legal) = position.legal_moves().choose(&mut random) {
                    let wanted = SanPlus::from_move(position.clone(), legal);
                    assert_eq!(play_and_name(&mut position, legal), wanted);
                }
            }
        }
    }
}
