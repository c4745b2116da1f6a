//! Makes moves. Each gives a new board, so nothing is ever unmade.

use shakmaty::{Bitboard, CastlingSide, Piece, Role, Square, attacks};

use super::{Board, Move};

impl Board {
    /// The board after the legal move `m`.
    #[inline]
    pub fn after(&self, m: Move) -> Self {
        let mut next = self.clone();
        next.play(m);
        next
    }

    /// The same board with the other side to move. The side that passes must not be in check.
    pub fn after_passing(&self) -> Self {
        let mut next = self.clone();
        next.en_passant = None;
        next.halfmoves = next.halfmoves.saturating_add(1);
        next.turn = !next.turn;
        next.find_checks_and_pins();
        next
    }

    /// The piece that makes `m`.
    #[inline]
    pub fn mover(&self, m: Move) -> Role {
        self.role_at(m.from()).unwrap_or(Role::Pawn)
    }

    /// The piece that `m` takes.
    #[inline]
    pub fn victim(&self, m: Move) -> Option<Role> {
        self.role_at(m.to())
            .filter(|_| m.castling_side().is_none())
            .or(self.is_en_passant(m).then_some(Role::Pawn))
    }

    /// Whether `m` neither captures nor promotes.
    #[inline]
    pub fn is_quiet(&self, m: Move) -> bool {
        self.victim(m).is_none() && m.promotion().is_none()
    }

    #[inline]
    pub(super) fn is_en_passant(&self, m: Move) -> bool {
        self.en_passant == Some(m.to()) && self.mover(m) == Role::Pawn
    }

    fn play(&mut self, m: Move) {
        let role = self.mover(m);
        self.halfmoves = self.halfmoves.saturating_add(1);
        match m.castling_side() {
            Some(side) => self.castle(m.from(), side),
            None => self.move_piece(m, role),
        }
        if role == Role::King {
            self.castling.discard(self.turn.backrank());
        }
        self.turn = !self.turn;
        self.find_checks_and_pins();
        self.en_passant = None;
        if role == Role::Pawn {
            self.finish_pawn_move(m);
        }
    }

    #[inline]
    fn move_piece(&mut self, m: Move, role: Role) {
        let (us, from, to) = (self.turn, m.from(), m.to());
        if let Some(victim) = self.role_at(to) {
            self.remove(victim.of(!us), to);
            self.halfmoves = 0;
        } else if self.is_en_passant(m) {
            self.remove((!us).pawn(), Square::from_coords(to.file(), from.rank()));
        }
        self.remove(role.of(us), from);
        self.put(m.promotion().unwrap_or(role).of(us), to);
        self.castling &= !Bitboard::from(from).with(to);
    }

    /// Both leave before either lands, since one may take the other's square.
    fn castle(&mut self, king: Square, side: CastlingSide) {
        let us = self.turn;
        let mut rooks = (self.castling & self.side(us)).into_iter();
        if let Some(rook) = rooks.find(|&rook| (rook > king) == side.is_king_side()) {
            self.remove(us.king(), king);
            self.remove(us.rook(), rook);
            self.put(us.king(), side.king_to(us));
            self.put(us.rook(), side.rook_to(us));
        }
    }

    fn finish_pawn_move(&mut self, m: Move) {
        self.halfmoves = 0;
        if m.from().abs_diff(m.to()) == 16 {
            let crossed = Square::new(m.from().to_u32().midpoint(m.to().to_u32()));
            let mut takers = self.pawns_attacking(crossed).into_iter();
            if takers.any(|from| self.en_passant_is_safe(Move::new(from, crossed))) {
                self.en_passant = Some(crossed);
            }
        }
    }

    #[inline]
    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.to_usize()] = Some(piece.role);
    }

    #[inline]
    fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.to_usize()] = None;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_role[piece.role].toggle(square);
        self.by_color[piece.color].toggle(square);
        self.keys.toggle(piece, square);
    }

    #[inline]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        let steppers = attacks::knight_attacks(king) & self.by_role.knight
            | attacks::pawn_attacks(us, king) & self.by_role.pawn;
        let sliders = attacks::bishop_attacks(king, Bitboard::EMPTY) & self.diagonal_sliders()
            | attacks::rook_attacks(king, Bitboard::EMPTY) & self.straight_sliders();
        self.checkers = steppers & self.side(!us);
        self.pinned = Bitboard::EMPTY;
        for slider in sliders & self.side(!us) {
            let shields = attacks::between(king, slider) & self.occupied();
            if shields.is_empty() {
                self.checkers.add(slider);
            } else if !shields.more_than_one() {
                self.pinned |= shields & self.side(us);
            }
        }
    }
}
