//! What the scene is asked to sound.

use bevy::prelude::*;
use strum::VariantArray;

/// A moment that can be heard.
#[derive(Message, VariantArray, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SoundCue {
    Move,
    /// The blow.
    Capture,
    /// The victim meets the board.
    Fall,
    /// It is put down in its tray.
    Tray,
    Castling,
    Check,
    LowTime,
    End,
}

/// Of every sound.
pub const SAMPLE_RATE: u32 = 44_100;
