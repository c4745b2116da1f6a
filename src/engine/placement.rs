//! What a piece is worth on each square, derived from the maxims of a first chess book.

use std::array;
use std::ops::AddAssign;
use std::sync::LazyLock;

use shakmaty::{ByRole, File, Piece, Rank, Role, Square};

/// Centipawns with all pieces on the board, and with only kings and pawns left.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Worth {
    pub middlegame: i32,
    pub endgame: i32,
}

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Self) {
        self.middlegame += other.middlegame;
        self.endgame += other.endgame;
    }
}

/// Seen from White's side.
static TABLES: LazyLock<ByRole<[Worth; 64]>> = LazyLock::new(|| {
    ByRole::new_with(|role| {
        array::from_fn(|index| Worth {
            middlegame: in_middlegame(role, Square::ALL[index]),
            endgame: in_endgame(role, Square::ALL[index]),
        })
    })
});

/// The material and the placement of `piece` on `square`.
pub(super) fn worth(piece: Piece, square: Square) -> Worth {
    let square = piece.color.fold_wb(square, square.flip_vertical());
    TABLES[piece.role][square.to_usize()]
}

/// From 0 in a corner to 6 on the four central squares.
pub(super) fn centrality(square: Square) -> i32 {
    steps_from_edge(square.file().into()) + steps_from_edge(square.rank().into())
}

fn steps_from_edge(coordinate: i32) -> i32 {
    coordinate.min(7 - coordinate)
}

fn in_middlegame(role: Role, square: Square) -> i32 {
    let centre = centrality(square);
    let central_file = steps_from_edge(square.file().into());
    let advance = i32::from(square.rank());
    let undeveloped = i32::from(square.rank() == Rank::First);
    match role {
        Role::Pawn => 85 + pawn_in_middlegame(square),
        // A knight on the rim is dim.
        Role::Knight => 290 + 9 * centre - 8 * undeveloped,
        Role::Bishop => 315 + 4 * centre - 14 * undeveloped,
        // Rooks belong on the central files and the seventh rank.
        Role::Rook => 470 + 4 * central_file + 20 * i32::from(square.rank() == Rank::Seventh),
        // The queen should not come out early.
        Role::Queen => 940 + 2 * central_file - 3 * (advance - 1).max(0),
        // The king hides at home, where castling takes it.
        Role::King => king_shelter(square.file()) - 25 * advance.min(4),
    }
}

/// Central pawns take space, and those on the wings stay at home to shelter the king.
fn pawn_in_middlegame(square: Square) -> i32 {
    let steps = (square.rank() - Rank::Second).max(0);
    let per_opening_step = match square.file() {
        File::D | File::E => 14,
        File::C => 4,
        File::A | File::H => -1,
        File::B | File::F | File::G => -5,
    };
    per_opening_step * steps.min(2) + 7 * (steps - 2).max(0).pow(2)
}

fn king_shelter(file: File) -> i32 {
    match file {
        File::B | File::G => 35,
        File::A | File::C | File::H => 22,
        File::D | File::E | File::F => 0,
    }
}

/// Pawns run, and every piece heads for the centre, the king most of all.
fn in_endgame(role: Role, square: Square) -> i32 {
    let centre = centrality(square);
    match role {
        Role::Pawn => 105 + 4 * (square.rank() - Rank::Second).pow(2),
        Role::Knight => 280 + 7 * centre,
        Role::Bishop => 305 + 4 * centre,
        Role::Rook => 530 + centre,
        Role::Queen => 950 + 4 * centre,
        Role::King => 10 * centre,
    }
}
