//! Knights, bishops, rooks and queens: where they stand and what they reach.

use shakmaty::{Bitboard, ByColor, ByRole, Color, File, Piece, Rank, Role, Square, attacks};

use super::terms::{Tally, Term, by_officer, by_role};
use crate::engine::board::Board;
use crate::engine::board::squares::{
    advance, ahead, beside, distance, east, files_from_edge, path_ahead, west,
};

/// The squares that one side attacks.
pub struct Reach {
    pub by: ByRole<Bitboard>,
    pub all: Bitboard,
    pub twice: Bitboard,
    /// The surroundings of this side's own king.
    pub king_zone: Bitboard,
}

impl Reach {
    #[inline(always)]
    pub fn of_pawns_and_king(board: &Board, us: Color) -> Self {
        let (front, king) = (ahead(us, board.pieces(us, Role::Pawn)), board.king(us));
        // A king on the edge has as large a zone as any other.
        let centre = Square::from_coords(
            king.file().clamp(File::B, File::G),
            king.rank().clamp(Rank::Second, Rank::Seventh),
        );
        let mut reach = Self {
            by: ByRole::default(),
            all: Bitboard::EMPTY,
            twice: Bitboard::EMPTY,
            king_zone: attacks::king_attacks(centre).with(centre),
        };
        reach.add(Role::Pawn, east(front));
        reach.add(Role::Pawn, west(front));
        reach.add(Role::King, attacks::king_attacks(king));
        reach
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by[role] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }
}

/// The index of a piece's weight in [`Term::Placement`].
#[inline]
pub fn placement(Piece { color, role }: Piece, square: Square) -> usize {
    32 * by_role(role) + 4 * advance(color, square) + files_from_edge(square.file())
}

/// Also completes the reach of `us`.
#[inline(always)]
pub fn count(board: &Board, us: Color, reach: &mut ByColor<Reach>, tally: &mut impl Tally) {
    let pawns = board.pieces(us, Role::Pawn);
    let blocked = pawns & ahead(!us, board.occupied());
    let mut survey = Survey {
        board,
        us,
        room: !(blocked | board.pieces(us, Role::King) | reach[!us].by.pawn),
        target: reach[!us].king_zone,
        extra_pawns: pawns.count() as i32 - 5,
        reach: &mut reach[us],
        tally,
    };
    survey.officers(Role::Knight, Term::KnightMobility);
    survey.officers(Role::Bishop, Term::BishopMobility);
    survey.officers(Role::Rook, Term::RookMobility);
    survey.officers(Role::Queen, Term::QueenMobility);

    let minors = board.side(us) & (board.all(Role::Knight) | board.all(Role::Bishop));
    tally.count_rare(
        Term::MinorBehindPawn,
        0,
        minors & ahead(!us, board.all(Role::Pawn)),
    );
    if board.pieces(us, Role::Bishop).more_than_one() {
        tally.note(Term::BishopPair, 0);
    }
}

/// One side's officers being counted.
struct Survey<'a, T> {
    board: &'a Board,
    us: Color,
    /// The squares that are worth reaching.
    room: Bitboard,
    /// The enemy king's zone.
    target: Bitboard,
    extra_pawns: i32,
    reach: &'a mut Reach,
    tally: &'a mut T,
}

impl<T: Tally> Survey<'_, T> {
    #[inline(always)]
    fn officers(&mut self, role: Role, mobility: Term) {
        let (board, us, index) = (self.board, self.us, by_officer(role));
        for square in board.pieces(us, role) {
            let attacked = self.attacked_from(role, square);
            self.reach.add(role, attacked);
            let tally = &mut *self.tally;
            tally.note(Term::Material, by_role(role));
            tally.note(Term::Placement, placement(role.of(us), square));
            tally.note(mobility, (attacked & self.room).count());
            tally.add(Term::WithPawns, index, self.extra_pawns);
            tally.add(Term::FromOwnKing, index, distance(square, board.king(us)));
            tally.add(
                Term::FromEnemyKing,
                index,
                distance(square, board.king(!us)),
            );
            if attacked.intersects(self.target) {
                tally.note(Term::Attacker, index);
                tally.count(Term::ZoneAttack, 0, attacked & self.target);
            }
            match role {
                Role::Knight => self.outpost(role, square),
                Role::Bishop => self.bishop(square),
                Role::Rook => self.rook(square),
                _ => {}
            }
        }
    }

    /// Bishops and rooks look through queens, and rooks through each other, as in a battery.
    #[inline(always)]
    fn attacked_from(&self, role: Role, square: Square) -> Bitboard {
        let board = self.board;
        let solid = board.occupied() ^ board.all(Role::Queen);
        match role {
            Role::Knight => attacks::knight_attacks(square),
            Role::Bishop => attacks::bishop_attacks(square, solid),
            Role::Rook => attacks::rook_attacks(square, solid ^ board.pieces(self.us, role)),
            _ => attacks::queen_attacks(square, board.occupied()),
        }
    }

    #[inline(always)]
    fn outpost(&mut self, role: Role, square: Square) {
        let us = self.us;
        let challengers = beside(path_ahead(us, square)) & self.board.pieces(!us, Role::Pawn);
        let is_outpost = challengers.is_empty() & (3..=5).contains(&advance(us, square));
        let is_defended = self.reach.by.pawn.contains(square);
        let index = 2 * by_officer(role) + usize::from(is_defended);
        self.tally.add(Term::Outpost, index, is_outpost.into());
    }

    #[inline(always)]
    fn bishop(&mut self, square: Square) {
        self.outpost(Role::Bishop, square);
        let board = self.board;
        let shade = if square.is_light() {
            Bitboard::LIGHT_SQUARES
        } else {
            Bitboard::DARK_SQUARES
        };
        let pawns = board.pieces(self.us, Role::Pawn) & shade;
        let blocked = ahead(!self.us, board.occupied());
        self.tally.count(Term::BishopPawns, 0, pawns & !blocked);
        self.tally.count(Term::BishopPawns, 1, pawns & blocked);
        let centre = attacks::bishop_attacks(square, board.all(Role::Pawn)) & Bitboard::CENTER;
        self.tally
            .add(Term::LongDiagonal, 0, centre.more_than_one().into());
    }

    #[inline(always)]
    fn rook(&mut self, square: Square) {
        let pawns = self.board.all(Role::Pawn) & square.file();
        let is_clear = pawns.is_disjoint(self.board.side(self.us));
        self.tally
            .add(Term::RookFile, pawns.is_empty().into(), is_clear.into());
    }
}
