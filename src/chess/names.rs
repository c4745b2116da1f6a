//! What the sides and the pieces are called: in files and scripts, and for the player.

use shakmaty::{Color, Role};

use crate::language::{Argument, Arguments, noun};

/// "White" or "Black", always in English.
pub fn side_name(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

/// "pawn", "knight" and so on, always in English.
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

/// In the player's language.
pub fn side_word(side: Color) -> String {
    noun(side.fold_wb("white", "black"))
}

/// In the player's language.
pub fn role_word(role: Role) -> String {
    noun(role_name(role))
}

impl Argument for Role {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        arguments.set(name, role_name(*self));
    }
}
