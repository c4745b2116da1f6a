//! What the game is being used for, and the message that changes it.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use shakmaty::Move;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    library::{Opened, ShowcaseSource},
    study::{
        course::Lesson,
        puzzles::{Puzzle, Selection},
    },
};

/// Each mode is also the set of its own systems, which run only while it is the state.
#[derive(
    States, SystemSet, VariantArray, IntoStaticStr, Debug, Default, Clone, Copy, PartialEq, Eq, Hash,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Play,
    Review,
    Editor,
    Showcase,
    Lesson,
    Puzzle,
}

impl Mode {
    /// The name that scripts know it by.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn configure_sets(app: &mut App, schedule: impl ScheduleLabel + Clone) {
        for (index, &mode) in Self::VARIANTS.iter().enumerate() {
            app.configure_sets(schedule.clone(), mode.run_if(in_state(mode)));
            // No two of them run in one frame.
            for &other in &Self::VARIANTS[..index] {
                app.configure_sets(schedule.clone(), mode.ambiguous_with(other));
            }
        }
    }
}

#[derive(Message, Debug, Clone)]
pub enum ChangeMode {
    /// To the mode that [`WayBack`] names.
    Back,
    /// To the match, as it was left.
    Play,
    Review(Box<Opened>),
    /// The same, and asks for the engine's report.
    Report(Box<Opened>),
    /// Reviews the match's finished game from the position shown, with a move if one was made.
    Annotate(Option<Move>),
    /// The same, and asks for the engine's report.
    ReportOnMatch,
    /// Reviews what is on the board, in any mode, with live analysis.
    Analyse {
        back_to: Mode,
    },
    /// Reviews the game of the showcase, from the position shown.
    TryVariation {
        is_only_game: bool,
    },
    Editor,
    Showcase(ShowcaseSource),
    /// Shows the game that is on the board, from the position shown.
    Present,
    /// To a lesson's first step, or to the course's contents.
    Lesson(Option<&'static Lesson>),
    /// To the step at which a lesson was left.
    ResumeLesson(&'static Lesson),
    /// With the one to begin with, if that is not left to the game.
    Puzzles(Selection, Option<Box<Puzzle>>),
}

impl ChangeMode {
    pub const ANALYSE: Self = Self::Analyse {
        back_to: Mode::Play,
    };

    pub fn mode(&self, way_back: WayBack) -> Mode {
        match self {
            Self::Back => way_back.0,
            Self::Play => Mode::Play,
            Self::Review(_)
            | Self::Report(_)
            | Self::Annotate(_)
            | Self::ReportOnMatch
            | Self::Analyse { .. }
            | Self::TryVariation { .. } => Mode::Review,
            Self::Editor => Mode::Editor,
            Self::Showcase(_) | Self::Present => Mode::Showcase,
            Self::Lesson(_) | Self::ResumeLesson(_) => Mode::Lesson,
            Self::Puzzles(..) => Mode::Puzzle,
        }
    }
}

/// What `OnEnter` is asked for, since a state carries no data. There is none at the start.
#[derive(Resource, Debug, Deref)]
pub struct LastModeChange(pub ChangeMode);

/// Where `Back` and Escape lead: to the match, unless another mode waits to be returned to.
#[derive(Resource, Debug, Default, Clone, Copy)]
pub struct WayBack(pub Mode);
