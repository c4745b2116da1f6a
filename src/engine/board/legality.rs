//! What keeps a king safe: answers to check, pins, and the conditions of castling.

use shakmaty::{Bitboard, CastlingSide, Role, Square, attacks};

use super::squares::pawn_attacks;
use super::{Board, Move};

impl Board {
    /// Checks a move that may come from another position, as those from the hash table do.
    pub fn is_legal(&self, m: Move) -> bool {
        let (us, from, to) = (self.turn, m.from(), m.to());
        if m.castling_side().is_some() {
            return from == self.king(us) && self.castling_targets().contains(to);
        }
        let role = self.mover(m);
        let promotes = role == Role::Pawn && to.rank() == (!us).backrank();
        let promotion_fits = match m.promotion() {
            None => !promotes,
            Some(Role::Pawn | Role::King) => false,
            Some(_) => promotes,
        };
        if !promotion_fits || !self.side(us).contains(from) || self.side(us).contains(to) {
            return false;
        }
        let attacked = attacks::attacks(from, role.of(us), self.occupied());
        let reach = match role {
            Role::King => return attacked.contains(to) && self.is_safe_for_king(to),
            Role::Pawn if self.is_en_passant(m) => {
                return attacked.contains(to) && self.en_passant_is_safe(m);
            }
            Role::Pawn => attacked & self.side(!us) | self.pawn_pushes(from),
            _ => attacked,
        };
        (reach & self.answers_to_check() & self.freedom(from)).contains(to)
    }

    /// Where a piece other than the king may land: anywhere, unless it must capture or block.
    #[inline]
    pub(super) fn answers_to_check(&self) -> Bitboard {
        match self.checkers.first() {
            None => Bitboard::FULL,
            Some(_) if self.checkers.more_than_one() => Bitboard::EMPTY,
            Some(checker) => attacks::between(self.king(self.turn), checker).with(checker),
        }
    }

    /// Where the piece on `from` may land without uncovering its king.
    #[inline]
    pub(super) fn freedom(&self, from: Square) -> Bitboard {
        if self.pinned.contains(from) {
            attacks::ray(self.king(self.turn), from)
        } else {
            Bitboard::FULL
        }
    }

    #[inline]
    pub(super) fn is_safe_for_king(&self, square: Square) -> bool {
        let occupied = self.occupied() ^ self.pieces(self.turn, Role::King);
        self.attackers(square, occupied)
            .is_disjoint(self.side(!self.turn))
    }

    /// Two pawns leave their squares at once, which the pins do not foresee.
    pub(super) fn en_passant_is_safe(&self, m: Move) -> bool {
        let taken = Square::from_coords(m.to().file(), m.from().rank());
        let occupied = self
            .occupied()
            .without(m.from())
            .without(taken)
            .with(m.to());
        let attackers = self.attackers(self.king(self.turn), occupied);
        attackers.is_disjoint(self.side(!self.turn).without(taken))
    }

    /// Where the king lands in each castling that is legal now.
    #[inline]
    pub(super) fn castling_targets(&self) -> Bitboard {
        let (us, king) = (self.turn, self.king(self.turn));
        let way = |from, to| attacks::between(from, to).with(to);
        let target_with = |rook: Square| {
            let side = CastlingSide::from_king_side(rook > king);
            let (to, rook_to) = (side.king_to(us), side.rook_to(us));
            // In Chess960 the rook may be all that shields the king's new square.
            let others = self.occupied().without(king).without(rook);
            let is_safe = |square| self.attackers(square, others).is_disjoint(self.side(!us));
            let is_legal = !self.is_check()
                && (way(king, to) | way(rook, rook_to)).is_disjoint(others)
                && way(king, to).into_iter().all(is_safe);
            is_legal.then_some(to)
        };
        let rooks = self.castling & self.side(self.turn);
        rooks.into_iter().filter_map(target_with).collect()
    }

    /// Every square that the waiting side attacks.
    pub fn threats(&self) -> Bitboard {
        let (them, occupied) = (!self.turn, self.occupied());
        let theirs = self.side(them);
        let mut threats =
            pawn_attacks(them, theirs & self.by_role.pawn) | attacks::king_attacks(self.king(them));
        for from in theirs & self.by_role.knight {
            threats |= attacks::knight_attacks(from);
        }
        for from in theirs & self.diagonal_sliders() {
            threats |= attacks::bishop_attacks(from, occupied);
        }
        for from in theirs & self.straight_sliders() {
            threats |= attacks::rook_attacks(from, occupied);
        }
        threats
    }

    /// Whether the piece that makes `m` then attacks the enemy king itself.
    #[inline]
    pub fn checks_directly(&self, m: Move) -> bool {
        self.checking_squares(self.mover(m)).contains(m.to())
    }

    /// From where a piece of the side to move would give check.
    #[inline(always)]
    pub fn checking_squares(&self, role: Role) -> Bitboard {
        let (king, occupied) = (self.king(!self.turn), self.occupied());
        match role {
            Role::Pawn => attacks::pawn_attacks(!self.turn, king),
            Role::Knight => attacks::knight_attacks(king),
            Role::Bishop => attacks::bishop_attacks(king, occupied),
            Role::Rook => attacks::rook_attacks(king, occupied),
            Role::Queen => attacks::queen_attacks(king, occupied),
            Role::King => Bitboard::EMPTY,
        }
    }
}
