//! What the course tells the home page.

use bevy::prelude::*;

use crate::study::course::Lesson;

/// Where a learner who has begun the course goes on.
#[derive(Resource, Debug, Default)]
pub struct NextLesson(pub Option<&'static Lesson>);
