//! The order of the work on files.

use bevy::prelude::*;
use strum::VariantArray;

/// Within `GameSystems::Files`. A dialog's answer is acted on in the frame in which it comes.
#[derive(SystemSet, VariantArray, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileSystems {
    Dialogs,
    Saving,
    Opening,
    Closing,
}
