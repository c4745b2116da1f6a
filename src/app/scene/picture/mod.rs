//! Draws only what has changed, and goes on improving it for a moment once it rests.
//!
//! The last picture of the scene is kept. Most frames change only a panel, and copy it. A piece that
//! moves is drawn again in the rectangle around it. At rest, more samples of that rectangle are
//! blended in, which smooths outlines and softens shadows, and then the loop sleeps.

mod damage;
mod half_resolution;
mod pass;
mod plan;
mod readiness;

use bevy::prelude::*;

pub use damage::Crisp;
pub use readiness::WholeFrames;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        readiness::plugin,
        plan::plugin,
        pass::plugin,
        half_resolution::plugin,
    ));
}
