//! What must hold for every piece.
