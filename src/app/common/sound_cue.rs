//! What the scene is asked to sound.

use bevy::prelude::*;

/// A moment that can be heard.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SoundCue {
    Move,
    Capture,
    Castling,
    Check,
    LowTime,
    End,
}

/// Of every sound.
pub const SAMPLE_RATE: u32 = 44_100;
