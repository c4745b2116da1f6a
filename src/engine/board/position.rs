//! Where the pieces stand, and what can be read off at once.

use shakmaty::{
    Bitboard, ByColor, ByRole, Chess, Color, EnPassantMode, Position, Role, Square, attacks,
};

use super::keys::{Key, Keys};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub(super) by_role: ByRole<Bitboard>,
    pub(super) by_color: ByColor<Bitboard>,
    pub(super) roles: [Option<Role>; 64],
    pub(super) turn: Color,
    /// The rooks that may still castle.
    pub(super) castling: Bitboard,
    /// Set only where the capture is legal, so that repetitions are those of the Laws.
    pub(super) en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub(super) halfmoves: u8,
    pub(super) keys: Keys,
    pub(super) checkers: Bitboard,
    /// The pieces of the side to move that shield their king.
    pub(super) pinned: Bitboard,
}

impl Board {
    pub fn new(position: &Chess) -> Self {
        let mut board = Self {
            by_role: ByRole::default(),
            by_color: ByColor::default(),
            roles: [None; 64],
            turn: position.turn(),
            castling: position.castles().castling_rights(),
            en_passant: position.ep_square(EnPassantMode::Legal),
            halfmoves: position.halfmoves().try_into().unwrap_or(u8::MAX),
            keys: Keys::default(),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
        };
        for (square, piece) in position.board() {
            board.put(piece, square);
        }
        board.find_checks_and_pins();
        board
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    pub fn halfmoves(&self) -> u8 {
        self.halfmoves
    }

    /// The hash of everything that makes two positions the same.
    #[inline]
    pub fn key(&self) -> Key {
        self.keys
            .position(self.turn, self.castling, self.en_passant)
    }

    #[inline]
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color.white | self.by_color.black
    }

    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color]
    }

    #[inline]
    pub fn all(&self, role: Role) -> Bitboard {
        self.by_role[role]
    }

    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.all(role)
    }

    /// The knights, bishops, rooks and queens of `color`.
    #[inline]
    pub fn officers(&self, color: Color) -> Bitboard {
        self.side(color) & !(self.by_role.pawn | self.by_role.king)
    }

    /// Whether `color` has nothing but its king.
    #[inline]
    pub fn is_bare(&self, color: Color) -> bool {
        !self.side(color).more_than_one()
    }

    /// Every board comes from a legal position, so both kings are there.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.pieces(color, Role::King).first().unwrap_or(Square::A1)
    }

    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.to_usize()]
    }

    /// Whether too little is left for any mate: bare kings, or a single minor piece.
    #[inline]
    pub fn is_dead(&self) -> bool {
        let minors = self.by_role.knight | self.by_role.bishop;
        self.occupied() == self.by_role.king | minors && !minors.more_than_one()
    }

    #[inline]
    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role.bishop | self.by_role.queen
    }

    #[inline]
    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.by_role.rook | self.by_role.queen
    }

    /// The pieces of both sides that would attack `square` if just the `occupied` ones blocked.
    #[inline]
    pub(super) fn attackers(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let pawns =
            |color: Color| attacks::pawn_attacks(!color, square) & self.pieces(color, Role::Pawn);
        pawns(Color::White)
            | pawns(Color::Black)
            | attacks::knight_attacks(square) & self.by_role.knight
            | attacks::king_attacks(square) & self.by_role.king
            | attacks::bishop_attacks(square, occupied) & self.diagonal_sliders()
            | attacks::rook_attacks(square, occupied) & self.straight_sliders()
    }
}
