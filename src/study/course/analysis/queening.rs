//! Where a pawn ending stops: the attacker has promoted, the defender has replied, and the new
//! piece is still on the board. Textbook rules say whether that wins.

use shakmaty::{Bitboard, File, Rank, Square, attacks};

use super::layout::{Layout, neighbours};

/// Against a queen, a pawn on its seventh rank is saved by stalemate on these files alone.
const DRAWING_FILES: [File; 4] = [File::A, File::C, File::F, File::H];
/// From this near to such a pawn, the attacking king arrives in time to help.
const HELPING_DISTANCE: u32 = 2;

/// The places of the defending king with which the promotion has won.
pub fn won_places(layout: &Layout) -> Bitboard {
    let defender = !layout.attacker;
    let free_pawns = free_pawns(layout);
    if let Some(rival) = layout.pieces(defender).first() {
        wins_rival(layout, rival)
    } else if layout.board.queens().any() {
        let about_to_queen = free_pawns & defender.relative_rank(Rank::Seventh);
        let saved = about_to_queen
            .into_iter()
            .flat_map(|pawn| saving_places(layout, pawn));
        !saved.collect::<Bitboard>()
    } else if free_pawns.is_empty() {
        Bitboard::FULL
    } else {
        // A rook does not always stop a pawn.
        Bitboard::EMPTY
    }
}

/// The defender's pawns that no pawn blocks.
fn free_pawns(layout: &Layout) -> Bitboard {
    let defender = !layout.attacker;
    let blocked = layout.board.pawns().shift(defender.fold_wb(-8, 8));
    layout.board.by_piece(defender.pawn()) & !blocked
}

/// Both sides have promoted, so the win takes a capture or a skewer of the defender's new piece.
fn wins_rival(layout: &Layout, rival: Square) -> Bitboard {
    let board = &layout.board;
    let guarding = neighbours(rival.into());
    if layout.attacked_by(layout.attacker).contains(rival) {
        return !guarding;
    }
    if board.attacks_from(rival).intersects(board.kings()) {
        return Bitboard::EMPTY;
    }
    let queen = (board.queens() & board.by_color(layout.attacker)).first();
    let checks = queen.map_or(Bitboard::EMPTY, |queen| board.attacks_from(queen));
    let skewered = (checks & board.attacks_from(rival) & !board.occupied())
        .into_iter()
        .flat_map(|check| attacks::between(check, rival) & !neighbours(check.into()));
    skewered.collect::<Bitboard>() & !neighbours(guarding)
}

/// Where the defending king draws by supporting a pawn on its seventh rank.
fn saving_places(layout: &Layout, pawn: Square) -> Bitboard {
    let (board, attacker) = (&layout.board, layout.attacker);
    let goal = Square::from_coords(pawn.file(), attacker.backrank());
    let is_helped =
        (board.king_of(attacker)).is_some_and(|king| king.distance(pawn) <= HELPING_DISTANCE);
    let is_stopped = layout.attacked_by(attacker).contains(goal) || board.occupied().contains(goal);
    if !DRAWING_FILES.contains(&pawn.file()) || is_helped || board.by_piece(attacker.pawn()).any() {
        Bitboard::EMPTY
    } else if is_stopped {
        neighbours(goal.into()).with(goal)
    } else {
        neighbours(pawn.into())
    }
}
