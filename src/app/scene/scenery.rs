//! The theme and quality that the scene has just now.

use bevy::prelude::*;

use super::theme::Theme;
use crate::storage::Quality;

/// What is on stage now. It is absent until the first delivery.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Scenery {
    pub theme: &'static Theme,
    pub quality: Quality,
}
