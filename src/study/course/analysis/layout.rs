//! A position of an ending, with the defending king left off the board.
//!
//! Whatever is asked of a layout is answered for all 64 places of that king at once, as a set of
//! squares. That makes a table quick enough to build while the learner waits.

use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, Chess, Color, File, Move, Position, Role, Square, attacks};

use super::{moved, moves_of};

/// A rook avoids some stalemates. A smaller piece is never needed to win these endings.
const PROMOTIONS: [Role; 2] = [Role::Queen, Role::Rook];

#[derive(Debug, Clone)]
pub struct Layout {
    pub board: Board,
    pub attacker: Color,
    pub turn: Color,
    /// The square that a pawn has just skipped, if an enemy pawn attacks it.
    en_passant: Option<Square>,
}

/// Tells apart the layouts of one table: ten bits for each man, of whom there are five at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u64);

/// How a move from one layout to the next involves the defending king.
#[derive(Debug, Clone, Copy)]
pub enum Way {
    /// Another piece moves. A pawn's double step needs the square that it skips to be free.
    Other {
        skips: Option<Square>,
    },
    KingSteps,
    KingTakes(Square),
}

impl Way {
    /// Where the king stands before the move, if it is among `ends` after it.
    pub fn origins(self, ends: Bitboard) -> Bitboard {
        match self {
            Self::Other { skips } => skips.map_or(ends, |skipped| ends.without(skipped)),
            Self::KingSteps => neighbours(ends),
            Self::KingTakes(square) => neighbours(ends & square),
        }
    }
}

impl Layout {
    pub fn of(position: &Chess, attacker: Color) -> Self {
        let mut board = position.board().clone();
        if let Some(king) = board.king_of(!attacker) {
            board.discard_piece_at(king);
        }
        let (turn, en_passant) = (position.turn(), position.pseudo_legal_ep_square());
        Self {
            board,
            attacker,
            turn,
            en_passant,
        }
    }

    pub fn key(&self) -> Key {
        let skipped = self.en_passant.map_or(0, u64::from);
        // The leading bit marks where the code begins, however many men follow.
        let mut code = 1 << 7 | skipped << 1 | u64::from(self.turn.is_white());
        for role in Role::ALL {
            for square in self.board.by_role(role) {
                let piece = u64::from(role) << 1 | u64::from(self.board.white().contains(square));
                code = code << 10 | piece << 6 | u64::from(square);
            }
        }
        Key(code)
    }

    pub fn is_attackers_turn(&self) -> bool {
        self.turn == self.attacker
    }

    /// A side's pieces, other than king and pawns.
    pub fn pieces(&self, side: Color) -> Bitboard {
        self.board.by_color(side) & !self.board.pawns() & !self.board.kings()
    }

    pub fn attacked_by(&self, side: Color) -> Bitboard {
        let men = self.board.by_color(side).into_iter();
        men.fold(Bitboard::EMPTY, |all, man| {
            all | self.board.attacks_from(man)
        })
    }

    /// Where the defending king makes a legal position of this layout.
    pub fn places(&self) -> Bitboard {
        let (free, king) = (!self.board.occupied(), self.board.kings());
        if self.is_attackers_turn() {
            free & !self.attacked_by(self.attacker)
        } else if self.attacked_by(!self.attacker).intersects(king) {
            Bitboard::EMPTY
        } else {
            free & !neighbours(king)
        }
    }

    /// Every move, with the layout after it. [`Self::places`] there tells when it is legal.
    pub fn successors(&self) -> impl Iterator<Item = (Way, Self)> {
        let moves = moves_of(&self.board, self.turn, &PROMOTIONS).into_iter();
        let others = moves
            .chain(self.captures_en_passant())
            .map(|m| self.after(m));
        let king = (!self.is_attackers_turn()).then(|| self.king_moves());
        others.chain(king.into_iter().flatten())
    }

    fn captures_en_passant(&self) -> impl Iterator<Item = Move> {
        self.en_passant.into_iter().flat_map(|to| {
            let takers = self.pawns_attacking(to, self.turn).into_iter();
            takers.map(move |from| Move::EnPassant { from, to })
        })
    }

    fn pawns_attacking(&self, square: Square, side: Color) -> Bitboard {
        attacks::pawn_attacks(!side, square) & self.board.by_piece(side.pawn())
    }

    fn king_moves(&self) -> impl Iterator<Item = (Way, Self)> {
        let prey = self.board.by_color(self.attacker) & !self.board.kings();
        let captures = prey.into_iter().map(|square| {
            let mut board = self.board.clone();
            board.discard_piece_at(square);
            (Way::KingTakes(square), self.next(board, None))
        });
        captures.chain([(Way::KingSteps, self.next(self.board.clone(), None))])
    }

    fn after(&self, m: Move) -> (Way, Self) {
        let pawn = m.from().filter(|_| m.role() == Role::Pawn);
        let skips = pawn.and_then(|from| attacks::between(from, m.to()).first());
        let en_passant = skips.filter(|&skipped| self.pawns_attacking(skipped, !self.turn).any());
        let board = moved(self.board.clone(), m);
        (Way::Other { skips }, self.next(board, en_passant))
    }

    fn next(&self, board: Board, en_passant: Option<Square>) -> Self {
        let (attacker, turn) = (self.attacker, !self.turn);
        Self {
            board,
            attacker,
            turn,
            en_passant,
        }
    }
}

/// Every square that is one king's step from one of `squares`.
pub fn neighbours(squares: Bitboard) -> Bitboard {
    let beside = squares.without(File::A).shift(-1) | squares.without(File::H).shift(1);
    let row = squares | beside;
    beside | row.shift(8) | row.shift(-8)
}
