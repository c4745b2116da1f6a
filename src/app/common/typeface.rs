//! The one typeface, for the panels, the films and the board's frame.

/// A variable font, with every weight.
pub static INTER: &[u8] = ttf_inter::REGULAR;
pub const WEIGHT_AXIS: &[u8; 4] = b"wght";
pub const SEMIBOLD: f32 = 600.0;
