//! The theme and quality that the scene has just now.

use std::sync::LazyLock;
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use shakmaty::{ByColor, ByRole, Color as Side, Role};
use crate::app::scene::{
    inlay::{self, PIECE_SPAN},
    light::STUDIO,
    quality::ActiveQuality,
    surface::{self, FinishUniform, Surface, Variant, Vertex},
    theme::{Finish, Hex, Theme},
};
use crate::{
    app::{
        common::{Activity, GameSystems, Preferences},
        pieces::{
            LIGHT_SHAPES,
            geometry::FRAME_REACH,
            meshes::{self, Detail, Shape},
        },
    },
    storage::Quality,
};

/// What is on stage now. It is absent until the first delivery.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Scenery {
    pub theme: &'static Theme,
    pub quality: Quality,
}

