//! The theme, set and quality that the scene has just now.

use bevy::prelude::*;

use super::theme::Theme;
use crate::storage::{PieceSet, Quality};

/// What the scene is made of now. It is absent until the first set has been built.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Scenery {
    pub theme: &'static Theme,
    pub set: PieceSet,
    pub quality: Quality,
}
