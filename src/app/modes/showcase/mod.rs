//! Games that play themselves before a directed camera, one after another, for ever.

mod card;
mod playlist;
mod presenter;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        common::{
            Activity, BoardPolicy, CameraCommand, ChangeMode, GameSystems, Mode, ModeChange,
            Notice, Now, Pace, Pointing, Preferences, Shot, Waker, WindowHidden,
        },
        film::{Screenplay, Style, best_seat},
        rules::{GameCommand, Look, Rules},
    },
    chess::{Drawing, Game, Ink, PgnGame},
};
use card::Card;
use playlist::Playlist;
pub use presenter::ShowcaseRequest;

/// A longer gap is a sleep or a stall, which the show does not race to make up.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let is_showing = in_state(Mode::Showcase);
    let decide = (
        presenter::handle_requests,
        presenter::draw,
        presenter::yield_camera,
        bring_on_next_game,
        advance,
        direct,
    );
    app.init_resource::<Showcase>()
        .add_message::<ShowcaseRequest>()
        .add_systems(PreUpdate, take_the_board.after(ModeChange))
        .add_systems(
            Update,
            decide
                .chain()
                .in_set(GameSystems::Decide)
                .run_if(is_showing),
        );
}

#[derive(Resource, Debug)]
pub struct Showcase {
    pub card: Card,
    tags: Vec<(String, String)>,
    /// As PGN writes it.
    pub result: &'static str,
    pub is_paused: bool,
    /// One is the pace at which it was directed.
    pub speed: f32,
    pub presenter_has_camera: bool,
    pub ink: Ink,
    /// The presenter's, until the position changes.
    pub drawings: Vec<Drawing>,
    /// How much has been shown, over all games.
    pub running_time: Duration,
    playlist: Option<Playlist>,
    /// `None` until the first game is ready.
    screenplay: Option<Screenplay>,
    time: Duration,
    /// How many plies into the next game the show is to begin.
    first_ply: usize,
    last_frame: Duration,
    /// The camera is not where the screenplay has it, and must ease there.
    has_jumped: bool,
    /// The player has asked for reduced motion.
    is_still: bool,
}

impl Default for Showcase {
    fn default() -> Self {
        Self {
            card: Card {
                title: "The computer is thinking…".into(),
                ..default()
            },
            tags: Vec::new(),
            result: "*",
            is_paused: false,
            speed: 1.0,
            presenter_has_camera: false,
            ink: default(),
            drawings: Vec::new(),
            running_time: Duration::ZERO,
            playlist: None,
            screenplay: None,
            time: Duration::ZERO,
            first_ply: 0,
            last_frame: Duration::ZERO,
            has_jumped: false,
            is_still: false,
        }
    }
}

impl Showcase {
    #[cfg(test)]
    pub fn time(&self) -> Duration {
        self.time
    }

    pub fn record(&self, rules: &Rules) -> PgnGame {
        PgnGame {
            tags: self.tags.clone(),
            game: rules.shown_game().clone(),
        }
    }

    /// From one.
    pub fn game_number(&self) -> usize {
        self.playlist
            .as_ref()
            .map_or(0, |playlist| playlist.place + 1)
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

fn take_the_board(
    mut mode_changes: MessageReader<ChangeMode>,
    now: Res<Now>,
    mut show: ResMut<Showcase>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: ResMut<Messages<CameraCommand>>,
) {
    if let Some(ChangeMode::Showcase(programme)) = mode_changes.read().last() {
        // An old command would be taken for the presenter's hand on the camera.
        camera.clear();
        *show = Showcase {
            playlist: Some(Playlist::new(programme.clone())),
            speed: show.speed,
            last_frame: **now,
            ..default()
        };
        commands.write(GameCommand::ShowGame(Box::default(), Game::ROOT));
    }
}

fn bring_on_next_game(
    waker: Res<Waker>,
    mut show: ResMut<Showcase>,
    mut notice: ResMut<Notice>,
    mut activity: ResMut<Activity>,
    mut commands: MessageWriter<GameCommand>,
) {
    let Some(playlist) = &mut show.playlist else {
        return;
    };
    let delivered = playlist.deliver(&waker);
    activity.pending |= playlist.has_work();
    match delivered {
        Some(Ok(record)) => {
            let line: Vec<_> = record.game.onward(Game::ROOT).collect();
            show.screenplay = Some(Screenplay::of(
                &record,
                &line,
                Style::Show,
                best_seat(&record),
            ));
            (show.card, show.time, show.has_jumped) = (Card::of(&record), Duration::ZERO, true);
            (show.result, show.tags) = (record.result(), record.tags);
            show.drawings.clear();
            let first = line.get(std::mem::take(&mut show.first_ply));
            let first = first.copied().unwrap_or(Game::ROOT);
            if first != Game::ROOT {
                show.go_to(Look::At(first));
            }
            commands.write(GameCommand::ShowGame(Box::new(record.game), first));
        }
        Some(Err(error)) => *notice = Notice::saying(format!("A game was left out. {error}")),
        None => {}
    }
}

/// However slow the frames or fast the show, no move is skipped. It rests while nobody can see it.
fn advance(
    now: Res<Now>,
    (preferences, hidden): (Res<Preferences>, Res<WindowHidden>),
    mut show: ResMut<Showcase>,
    mut activity: ResMut<Activity>,
) {
    let show = &mut *show;
    show.is_still = preferences.reduced_motion;
    let passed = (**now - std::mem::replace(&mut show.last_frame, **now)).min(LONGEST_FRAME);
    let Some(play) = show
        .screenplay
        .as_ref()
        .filter(|_| !show.is_paused && !hidden.0)
    else {
        return;
    };
    let next_move = play
        .beats()
        .get(play.index_at(show.time) + 1)
        .map(|beat| beat.begins);
    let time = (show.time + passed.mul_f32(show.speed)).min(next_move.unwrap_or(play.length));
    show.running_time += time - std::mem::replace(&mut show.time, time);
    if time == play.length
        && let Some(playlist) = &mut show.playlist
    {
        playlist.ask_for(1);
    }
    activity.animating |= !show.presenter_has_camera && !show.is_still;
    activity.wake_at(**now + Duration::from_millis(100));
}

fn direct(
    (rules, hidden): (Res<Rules>, Res<WindowHidden>),
    mut show: ResMut<Showcase>,
    mut policy: ResMut<BoardPolicy>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: MessageWriter<CameraCommand>,
) {
    let Some(beat) = show.screenplay.as_ref().map(|play| play.beat_at(show.time)) else {
        *policy = BoardPolicy {
            pointing: Pointing::Strokes,
            ..default()
        };
        return;
    };
    let is_on_board = beat.node == rules.shown();
    if !is_on_board {
        commands.write(GameCommand::Look(Look::At(beat.node)));
        show.drawings.clear();
        notice.text.take_if(|_| beat.node != Game::ROOT);
    }
    let noted = rules.shown_game().notes(rules.shown()).drawings();
    let noted = noted.filter(|_| is_on_board && show.has_landed());
    policy.set_if_neq(BoardPolicy {
        pointing: Pointing::Strokes,
        pace: Some(if show.is_paused {
            Pace::NORMAL
        } else {
            Pace(beat.pace.0 * show.speed)
        }),
        drawings: noted.chain(show.drawings.iter().copied()).collect(),
        ..default()
    });
    if hidden.0 {
        return;
    }
    let command = if std::mem::take(&mut show.has_jumped) {
        CameraCommand::Join
    } else {
        CameraCommand::Follow
    };
    camera.write_batch(show.shot().map(command));
}
