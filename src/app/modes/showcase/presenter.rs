//! What a presenter can do to a running show.

use bevy::prelude::*;

use super::state::{Overlay, Showcase};
use crate::{
    app::{
        common::{CameraCommand, Notice},
        picking::Attempt,
        rules::Look,
        ui::{OpenPage, Page},
    },
    chess::{Drawing, DrawingColor},
    options::ShowSpeed,
};

const SPEEDS: [f32; 7] = [0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0];

#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum ShowcaseRequest {
    Pause(bool),
    /// Pauses, and shows another position of the game.
    Step(Look),

    Faster,
    Slower,
    Speed(ShowSpeed),
    NextGame,
    PreviousGame,
    TakeCamera(bool),
    Color(DrawingColor),
    Erase,
    Overlay(Overlay),
}

impl Showcase {
    fn pause(&mut self, is_paused: bool) {
        self.has_jumped |= std::mem::replace(&mut self.is_paused, is_paused) != is_paused;
    }

    pub(super) fn go_to(&mut self, look: Look) {
        let Some(play) = &self.screenplay else { return };
        let (beats, index) = (play.beats(), play.index_at(self.time));
        let beat = match look {
            Look::At(node) => beats.iter().find(|beat| beat.node == node),
            Look::Back => beats.get(index.saturating_sub(1)),
            Look::Forward => beats.get(index + 1),
            Look::Live => beats.last(),
        };
        if let Some(beat) = beat {
            (self.time, self.has_jumped) = (beat.lands, true);
        }
    }

    fn skip(&mut self, games: isize) {
        if let Some(playlist) = &mut self.playlist {
            playlist.ask_for(games);
        }
    }
}

pub fn handle_requests(
    mut requests: MessageReader<ShowcaseRequest>,
    mut show: ResMut<Showcase>,
    mut notice: ResMut<Notice>,
) {
    for &request in requests.read() {
        *notice = default();
        let speed = show.speed;
        match request {
            ShowcaseRequest::Pause(is_paused) => show.pause(is_paused),
            ShowcaseRequest::Step(look) => {
                show.pause(true);
                show.go_to(look);
            }

            ShowcaseRequest::Faster => {
                show.speed = SPEEDS
                    .into_iter()
                    .find(|&next| next > speed)
                    .unwrap_or(speed)
            }
            ShowcaseRequest::Slower => {
                show.speed = SPEEDS
                    .into_iter()
                    .rfind(|&next| next < speed)
                    .unwrap_or(speed)
            }
            ShowcaseRequest::Speed(speed) => show.speed = speed.factor(),
            ShowcaseRequest::NextGame => show.skip(1),
            ShowcaseRequest::PreviousGame => show.skip(-1),
            ShowcaseRequest::TakeCamera(takes) => {
                (show.presenter_has_camera, show.has_jumped) = (takes, true)
            }
            ShowcaseRequest::Color(color) => show.color = color,
            ShowcaseRequest::Erase => show.drawings.clear(),
            ShowcaseRequest::Overlay(overlay) => show.overlay = overlay,
        }
    }
}

/// These pages hide the board, or are about the position that is on it now.
pub fn pause_for_pages(mut opened: MessageReader<OpenPage>, mut show: ResMut<Showcase>) {
    for OpenPage(page) in opened.read() {
        if matches!(
            page,
            Page::Open | Page::PlayOn | Page::Save | Page::Picture | Page::Clip
        ) {
            show.pause(true);
        }
    }
}

/// A stroke pauses the show, and the same stroke again rubs it out.
pub fn draw(mut attempts: MessageReader<Attempt>, mut show: ResMut<Showcase>) {
    for &attempt in attempts.read() {
        if let Attempt::Move { from, to, .. } = attempt {
            let drawing = Drawing {
                from,
                to,
                color: show.color,
            };
            drawing.toggle_in(&mut show.drawings);
            show.pause(true);
        }
    }
}

/// Whoever touches the camera has it.
pub fn yield_camera(mut commands: MessageReader<CameraCommand>, mut show: ResMut<Showcase>) {
    let is_directed = |command: &CameraCommand| {
        matches!(command, CameraCommand::Join(_) | CameraCommand::Follow(_))
    };
    show.presenter_has_camera |= commands
        .read()
        .filter(|command| !is_directed(command))
        .count()
        > 0;
}
