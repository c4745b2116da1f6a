//! Judges a position without looking ahead.

use shakmaty::{Board, Chess, Color, Position, Role, Square};

use super::exchange::value;
use super::placement::{Worth, centrality, worth};
use super::score::Score;

const BISHOP_PAIR: i32 = 30;

/// The [`piece_material`] of both sides when a game starts.
const OPENING_MATERIAL: i32 = 6200;

/// The position's worth to the side to move.
pub(super) fn evaluate(position: &Chess) -> Score {
    let (board, turn) = (position.board(), position.turn());
    let material = piece_material(board, turn) + piece_material(board, !turn);
    let middlegame_share = material.min(OPENING_MATERIAL);
    let balance = army(board, turn, middlegame_share) - army(board, !turn, middlegame_share);
    let leader = if balance > 0 { turn } else { !turn };
    Score::centipawns(if is_drawish(board, leader) {
        balance / 8
    } else {
        balance
    })
}

/// Whether `color` has nothing but its king.
pub(super) fn is_bare(board: &Board, color: Color) -> bool {
    !board.by_color(color).more_than_one()
}

/// The material of `color` without its king and pawns.
fn piece_material(board: &Board, color: Color) -> i32 {
    [Role::Knight, Role::Bishop, Role::Rook, Role::Queen]
        .into_iter()
        .map(|role| value(role) * board.by_piece(role.of(color)).count() as i32)
        .sum()
}

fn army(board: &Board, color: Color, middlegame_share: i32) -> i32 {
    let mut total = Worth::default();
    for piece in Role::ALL.map(|role| role.of(color)) {
        for square in board.by_piece(piece) {
            total += worth(piece, square);
        }
    }
    let endgame_share = OPENING_MATERIAL - middlegame_share;
    let tapered = total.middlegame * middlegame_share + total.endgame * endgame_share;
    let has_pair = board.by_piece(color.bishop()).more_than_one();
    tapered / OPENING_MATERIAL + BISHOP_PAIR * i32::from(has_pair) + mop_up(board, color)
}

/// Mating a king that has no pieces left takes more moves than a search sees, so this rewards the
/// plan: drive it to a corner, and bring up one's own king.
fn mop_up(board: &Board, hunter: Color) -> i32 {
    let is_hunt =
        piece_material(board, !hunter) == 0 && piece_material(board, hunter) >= value(Role::Rook);
    match (board.king_of(hunter), board.king_of(!hunter)) {
        (Some(king), Some(prey)) if is_hunt => {
            15 * (6 - centrality(prey)) + 14 * (14 - straight_steps(king, prey))
        }
        _ => 0,
    }
}

fn straight_steps(from: Square, to: Square) -> i32 {
    (from.file() - to.file()).abs() + (from.rank() - to.rank()).abs()
}

/// Without pawns, a lead of one minor piece seldom wins.
fn is_drawish(board: &Board, leader: Color) -> bool {
    board.by_piece(leader.pawn()).is_empty()
        && piece_material(board, leader) - piece_material(board, !leader) <= value(Role::Bishop)
}

#[cfg(test)]
mod tests {
    use shakmaty::{CastlingMode, EnPassantMode};

    use super::*;
    use crate::engine::testing::{START, game, position};

    fn score(fen: &str) -> Score {
        evaluate(&position(fen))
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let request = game(START, "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6");
        let setup = request.position().to_setup(EnPassantMode::Legal);
        let mirrored = setup.into_mirrored().position(CastlingMode::Standard);
        assert_eq!(evaluate(request.position()), evaluate(&mirrored.unwrap()));
        assert_eq!(score(START), Score::DRAW);
    }

    #[test]
    fn the_king_hides_among_pieces_and_comes_out_without_them() {
        let army = "rnbqkbnr/pppppppp/8/8";
        let hidden = score(&format!("{army}/8/8/PPPPPPPP/RNBQ1RK1"));
        assert!(hidden > score(&format!("{army}/4K3/8/PPPPPPPP/RNBQ1R2")));
        assert!(score("6k1/p7/8/8/8/8/P7/6K1") < score("6k1/p7/8/8/4K3/8/P7/8"));
    }

    #[test]
    fn a_lone_knight_is_worth_less_than_a_pawn() {
        assert!(score("k7/8/8/8/8/8/N7/K7") < score("k7/8/8/8/8/8/P7/K7"));
    }
}
