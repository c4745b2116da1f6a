//! What is plainly true of a position, in the terms that a beginner is taught.

use shakmaty::{Bitboard, Board, Chess, Color, File, Move, Position, Rank, Role, Square, attacks};

use crate::{
    chess::{PieceAt, after, is_chess960, landing_square, piece_value, taken_square},
    engine::static_exchange,
};

/// The piece that a move takes.
pub fn victim(capture: Move) -> Option<PieceAt> {
    let (role, square) = capture.capture().zip(taken_square(capture))?;
    Some(PieceAt { role, square })
}

/// Whether a capture comes out ahead once all the captures on its square are made.
pub fn takes_for_profit(position: &Chess, legal: Move) -> bool {
    legal.is_capture() && static_exchange(position, legal) > 0
}

/// The pieces of the side to move that the opponent could take for profit, given another move.
pub fn threatened(position: &Chess) -> Bitboard {
    let Ok(passed) = position.clone().swap_turn() else {
        return Bitboard::EMPTY;
    };
    let captures = passed.capture_moves().into_iter();
    captures
        .filter(|&capture| takes_for_profit(&passed, capture))
        .map(Move::to)
        .collect()
}

/// Whether the opponent could mate at once, given another move.
pub fn faces_mate(position: &Chess) -> bool {
    position.clone().swap_turn().is_ok_and(|passed| {
        (passed.legal_moves().into_iter()).any(|legal| after(&passed, legal).is_checkmate())
    })
}

/// Two pieces that a move attacks at once, each undefended or worth more than the attacker.
pub fn fork(position: &Chess, legal: Move) -> Option<[PieceAt; 2]> {
    let (next, square) = (after(position, legal), landing_square(legal));
    let (board, attacker) = (next.board(), next.board().role_at(square)?);
    let is_target = |&target: &Square| {
        let is_undefended = board
            .attacks_to(target, next.turn(), board.occupied())
            .is_empty();
        board.role_at(target).is_some_and(|role| {
            role != Role::Pawn && (is_undefended || piece_value(role) > piece_value(attacker))
        })
    };
    let mut targets: Vec<_> = (board.attacks_from(square) & next.us())
        .into_iter()
        .filter(is_target)
        .filter_map(|target| PieceAt::on(board, target))
        .collect();
    targets.sort_by_key(|target| -piece_value(target.role));
    targets.first_chunk().copied()
}

/// A piece that shields its king or queen from a cheaper piece on the same line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pin {
    pub pinned: PieceAt,
    pub behind: PieceAt,
}

/// Of one side's knights, bishops and rooks.
pub fn pins(board: &Board, side: Color) -> Vec<Pin> {
    let own = board.by_color(side);
    let mut pins = Vec::new();
    for behind in (board.kings() | board.queens()) & own {
        let on_lines = attacks::rook_attacks(behind, Bitboard::EMPTY) & board.rooks_and_queens()
            | attacks::bishop_attacks(behind, Bitboard::EMPTY) & board.bishops_and_queens();
        for pinner in on_lines & !own {
            let is_cheaper = board.role_at(pinner) < board.role_at(behind);
            let shield = (attacks::between(behind, pinner) & board.occupied()).single_square();
            let pieces = own & (board.knights() | board.bishops() | board.rooks());
            // One that can take its pinner is not held by it.
            let is_held = |&pinned: &Square| {
                pieces.contains(pinned) && !board.attacks_from(pinned).contains(pinner)
            };
            if let Some(pinned) = shield.filter(|it| is_cheaper && is_held(it))
                && let [Some(pinned), Some(behind)] =
                    [pinned, behind].map(|it| PieceAt::on(board, it))
            {
                pins.push(Pin { pinned, behind });
            }
        }
    }
    pins
}

/// The knights and bishops that stand where they began.
pub fn undeveloped(position: &Chess) -> Bitboard {
    let (board, start) = (position.board(), Board::new());
    let at_home = if is_chess960(position) {
        board.knights() | board.bishops()
    } else {
        board.knights() & start.knights() | board.bishops() & start.bishops()
    };
    at_home & position.us() & position.turn().backrank()
}

/// The file with no pawn on it that a rook comes to from another.
pub fn open_file_taken(board: &Board, legal: Move) -> Option<File> {
    let file = legal.to().file();
    let changes_file = legal.role() == Role::Rook && legal.from()?.file() != file;
    (changes_file && !legal.is_capture() && (board.pawns() & file).is_empty()).then_some(file)
}

/// The file on which a move puts a second pawn of its side.
pub fn doubles_pawns(position: &Chess, legal: Move) -> Option<File> {
    let file = legal.to().file();
    let changes_file = legal.role() == Role::Pawn && legal.is_capture() && !legal.is_promotion();
    (changes_file && (position.our(Role::Pawn) & file).any()).then_some(file)
}

/// Whether no enemy pawn stands ahead of this one, on its file or beside it.
pub fn is_passed(board: &Board, side: Color, pawn: Square) -> bool {
    let advance = |square: Square| -> Rank { side.relative_rank(square.rank()) };
    (board.by_piece((!side).pawn()).into_iter())
        .all(|other| other.file().distance(pawn.file()) > 1 || advance(other) <= advance(pawn))
}
