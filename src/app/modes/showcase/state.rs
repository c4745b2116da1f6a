//! How far the show has got.

use std::time::Duration;

use bevy::prelude::*;

use super::playlist::Playlist;
use crate::{
    app::{
        common::{ChangeMode, Shot, WayBack},
        film::{Screenplay, TitleCard},
    },
    chess::{Drawing, DrawingColor, NodeId, PgnGame},
    language::tr,
    library::ShowcaseSource,
};

#[derive(Resource, Debug)]
pub struct Showcase {
    pub card: TitleCard,
    pub overlay: Overlay,
    pub is_paused: bool,
    /// One is the pace at which it was directed.
    pub speed: f32,
    pub presenter_has_camera: bool,
    /// Of the presenter's next stroke.
    pub color: DrawingColor,
    /// The presenter's, until the position changes.
    pub drawings: Vec<Drawing>,
    /// How much has been shown, over all games.
    pub running_time: Duration,
    pub(super) playlist: Option<Playlist>,
    /// `None` until the first game is ready.
    pub(super) screenplay: Option<Screenplay>,
    pub(super) time: Duration,
    /// How many plies into the next game the show is to begin.
    pub(super) first_ply: usize,
    pub(super) last_frame: Duration,
    /// The camera is not where the screenplay has it, and must ease there.
    pub(super) has_jumped: bool,
    /// The player has asked for reduced motion.
    pub(super) is_still: bool,
    pub(super) parked: Option<Parked>,
}

/// What was on the board when the show was left.
#[derive(Debug)]
pub(super) struct Parked {
    pub record: PgnGame,
    pub shown: NodeId,
    pub way_back: WayBack,
}

impl Default for Showcase {
    fn default() -> Self {
        Self {
            card: TitleCard {
                title: tr!("show-thinking"),
                ..default()
            },
            overlay: default(),
            is_paused: false,
            speed: 1.0,
            presenter_has_camera: false,
            color: default(),
            drawings: Vec::new(),
            running_time: Duration::ZERO,
            playlist: None,
            screenplay: None,
            time: Duration::ZERO,
            first_ply: 0,
            last_frame: Duration::ZERO,
            has_jumped: false,
            is_still: false,
            parked: None,
        }
    }
}

impl Showcase {
    #[cfg(test)]
    pub fn time(&self) -> Duration {
        self.time
    }

    /// From one.
    pub fn game_number(&self) -> usize {
        self.playlist
            .as_ref()
            .map_or(0, |playlist| playlist.place + 1)
    }

    pub fn is_self_play(&self) -> bool {
        self.game_count().is_none()
    }

    /// From self-play to the famous games, and from any others to self-play.
    pub fn change_source(&self) -> ChangeMode {
        ChangeMode::Showcase(if self.is_self_play() {
            ShowcaseSource::Famous
        } else {
            ShowcaseSource::Computer
        })
    }

    pub fn try_variation(&self) -> ChangeMode {
        ChangeMode::TryVariation {
            is_only_game: self.has_one_game(),
        }
    }

    pub(super) fn has_one_game(&self) -> bool {
        self.game_count() == Some(1)
    }

    pub fn game_count(&self) -> Option<usize> {
        self.playlist.as_ref()?.count()
    }

    pub fn shows_title(&self) -> bool {
        self.screenplay
            .as_ref()
            .is_none_or(|play| play.index_at(self.time) == 0)
    }

    /// Whether the last move has arrived, so that its caption gives nothing away.
    pub fn has_landed(&self) -> bool {
        self.is_paused
            || self
                .screenplay
                .as_ref()
                .is_some_and(|play| self.time >= play.beat_at(self.time).lands)
    }

    pub fn shows_result(&self) -> bool {
        let is_over = |play: &Screenplay| {
            self.time >= play.concludes
                || self.is_paused && play.index_at(self.time) + 1 == play.beats().len()
        };
        self.screenplay.as_ref().is_some_and(is_over)
    }

    /// A paused show is one that is talked about, so it has the whole board in view.
    pub fn shot(&self) -> Option<Shot> {
        let play = self
            .screenplay
            .as_ref()
            .filter(|_| !self.presenter_has_camera)?;
        Some(if self.is_paused || self.is_still {
            play.overview()
        } else {
            play.shot_at(self.time)
        })
    }
}

/// What the presenter has hidden.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Overlay {
    pub hides_all: bool,
    pub hides_buttons: bool,
}
