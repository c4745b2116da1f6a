//! What sentences call the sides and the pieces.

use shakmaty::{Color, Role};

/// "White" or "Black", as a sentence names them.
pub fn side_name(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

/// "pawn", "knight" and so on.
pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}
