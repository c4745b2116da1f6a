//! Runs the show: brings on each game, lets time pass, and moves pieces and camera.

use std::time::Duration;

use bevy::prelude::*;

use super::{state::Showcase, wording::GameLeftOut};
use crate::{
    app::{
        common::{
            Activity, BoardPolicy, CameraCommand, Notice, Pace, Pointing, Preferences, Waker,
            WindowHidden,
        },
        film::{Brief, Screenplay, TitleCard, best_seat},
        pieces::ActiveSet,
        rules::{GameCommand, Look, Rules, ShownGame, ShownRecord},
    },
    chess::Game,
};

/// A longer gap is a sleep or a stall, which the show does not race to make up.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

pub fn bring_on_next_game(
    (waker, set, window): (Res<Waker>, Res<ActiveSet>, Option<Single<&Window>>),
    mut show: ResMut<Showcase>,
    mut shown: ResMut<ShownRecord>,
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
            let brief = Brief {
                is_directed: true,
                has_words: true,
                seat: best_seat(&record),
                set: set.0,
                aspect: window.map_or(16.0 / 9.0, |it| it.width().max(1.0) / it.height().max(1.0)),
            };
            show.screenplay = Some(Screenplay::of(&record, &line, brief));
            (show.card, show.time, show.has_jumped) =
                (TitleCard::of(&record), Duration::ZERO, true);
            *shown = ShownRecord::Game(record.tags);
            show.drawings.clear();
            let first = line.get(std::mem::take(&mut show.first_ply));
            let first = first.copied().unwrap_or(Game::ROOT);
            if first != Game::ROOT {
                show.go_to(Look::At(first));
            }
            commands.write(GameCommand::ShowGame(Box::new(record.game), first));
        }
        Some(Err(error)) => *notice = Notice::saying(GameLeftOut(error)),
        None => {}
    }
}

/// The settings may have chosen another language.
pub fn reword_card(shown: ShownGame, mut show: ResMut<Showcase>) {
    if let Some(record) = shown.record().filter(|_| show.screenplay.is_some()) {
        show.card = TitleCard::of(&record);
    }
}

/// However slow the frames or fast the show, no move is skipped. It rests while nobody can see it.
pub fn advance(
    time: Res<Time<Real>>,
    (preferences, hidden): (Res<Preferences>, Res<WindowHidden>),
    mut show: ResMut<Showcase>,
    mut activity: ResMut<Activity>,
) {
    let show = &mut *show;
    show.is_still = preferences.reduced_motion;
    let passed = (time.elapsed() - std::mem::replace(&mut show.last_frame, time.elapsed()))
        .min(LONGEST_FRAME);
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
    let reached = (show.time + passed.mul_f32(show.speed)).min(next_move.unwrap_or(play.length));
    show.running_time += reached - std::mem::replace(&mut show.time, reached);
    if reached == play.length
        && let Some(playlist) = &mut show.playlist
    {
        playlist.ask_for(1);
    }
    activity.animating |= !show.presenter_has_camera && !show.is_still;
    activity.wake_at(time.elapsed() + Duration::from_millis(100));
}

pub fn direct(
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
        if beat.node != Game::ROOT {
            *notice = default();
        }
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
