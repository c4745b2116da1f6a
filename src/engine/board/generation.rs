//! Lists the legal moves, in two batches, since a capture often makes the rest needless.

use shakmaty::{Bitboard, ByRole, Rank, Role, Square, attacks};

use super::squares::{ahead, pawn_attacks};
use super::{Board, Move};

const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];

impl Board {
    /// Targets that rule out no move.
    pub const ANYWHERE: ByRole<Bitboard> = ByRole {
        pawn: Bitboard::FULL,
        knight: Bitboard::FULL,
        bishop: Bitboard::FULL,
        rook: Bitboard::FULL,
        queen: Bitboard::FULL,
        king: Bitboard::FULL,
    };

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_tactical_move(|m| moves.push(m));
        self.for_each_quiet_move(&Self::ANYWHERE, |m| moves.push(m));
        moves
    }

    pub fn has_legal_move(&self) -> bool {
        let mut found = false;
        self.for_each_quiet_move(&Self::ANYWHERE, |_| found = true);
        if !found {
            self.for_each_tactical_move(|_| found = true);
        }
        found
    }

    /// Captures and promotions.
    #[inline]
    pub fn for_each_tactical_move(&self, mut visit: impl FnMut(Move)) {
        let (us, answers) = (self.turn, self.answers_to_check());
        let last_rank = Bitboard::from((!us).backrank());
        let pawns = self.pieces(us, Role::Pawn);
        let prey = self.side(!us) & answers;
        let promotions = last_rank & answers & !self.occupied();
        for from in pawns & (pawn_attacks(!us, prey) | ahead(!us, promotions)) {
            let reach =
                attacks::pawn_attacks(us, from) & prey | ahead(us, from.into()) & promotions;
            for to in reach & self.freedom(from) {
                let m = Move::new(from, to);
                if last_rank.contains(to) {
                    PROMOTIONS
                        .into_iter()
                        .for_each(|role| visit(m.promoting(role)));
                } else {
                    visit(m);
                }
            }
        }
        if let Some(to) = self.en_passant {
            let captures = self
                .pawns_attacking(to)
                .into_iter()
                .map(|from| Move::new(from, to));
            captures
                .filter(|&m| self.en_passant_is_safe(m))
                .for_each(&mut visit);
        }
        self.for_each_piece_move(|_| self.side(!us), answers, &mut visit);
    }

    /// The other moves, as far as they land on the `targets` for their piece.
    #[inline]
    pub fn for_each_quiet_move(&self, targets: &ByRole<Bitboard>, mut visit: impl FnMut(Move)) {
        let (us, answers) = (self.turn, self.answers_to_check());
        for from in self
            .pieces(us, Role::Pawn)
            .without(us.relative_rank(Rank::Seventh))
        {
            for to in self.pawn_pushes(from) & targets.pawn & answers & self.freedom(from) {
                visit(Move::new(from, to));
            }
        }
        self.for_each_piece_move(|role| targets[role] & !self.occupied(), answers, &mut visit);
        for to in self.castling_targets() & targets.king {
            visit(Move::castling(self.king(us), to));
        }
    }

    #[inline]
    fn for_each_piece_move(
        &self,
        targets: impl Fn(Role) -> Bitboard,
        answers: Bitboard,
        visit: &mut impl FnMut(Move),
    ) {
        let (us, occupied) = (self.turn, self.occupied());
        let mut visit_all = |role, from, reach: Bitboard| {
            for to in reach & targets(role) & answers & self.freedom(from) {
                visit(Move::new(from, to));
            }
        };
        for from in self.pieces(us, Role::Knight) {
            visit_all(Role::Knight, from, attacks::knight_attacks(from));
        }
        for from in self.pieces(us, Role::Bishop) {
            visit_all(Role::Bishop, from, attacks::bishop_attacks(from, occupied));
        }
        for from in self.pieces(us, Role::Rook) {
            visit_all(Role::Rook, from, attacks::rook_attacks(from, occupied));
        }
        for from in self.pieces(us, Role::Queen) {
            visit_all(Role::Queen, from, attacks::queen_attacks(from, occupied));
        }
        let king = self.king(us);
        for to in attacks::king_attacks(king) & targets(Role::King) {
            if self.is_safe_for_king(to) {
                visit(Move::new(king, to));
            }
        }
    }

    #[inline]
    pub(super) fn pawn_pushes(&self, from: Square) -> Bitboard {
        let (us, empty) = (self.turn, !self.occupied());
        let single = ahead(us, from.into()) & empty;
        single | ahead(us, single & us.relative_rank(Rank::Third)) & empty
    }

    /// The pawns of the side to move that attack `square`.
    #[inline]
    pub(super) fn pawns_attacking(&self, square: Square) -> Bitboard {
        attacks::pawn_attacks(!self.turn, square) & self.pieces(self.turn, Role::Pawn)
    }
}
