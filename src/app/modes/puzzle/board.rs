//! Between the board and a puzzle: the player's moves, the opponent's, and what is shown.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::Position;

use super::state::Puzzles;
use crate::{
    app::{
        common::{Activity, BoardPolicy, CameraCommand, Notice, Pointing},
        engine_plugin::AnalysisCache,
        picking::Attempt,
        pieces::Moving,
        rules::{GameCommand, Rules},
    },
    chess::Game,
    study::puzzles::Phase,
};

/// From when the board is still. A new position takes longer to take in.
const BEFORE_REPLY: Duration = Duration::from_millis(250);
const BEFORE_FIRST_MOVE: Duration = Duration::from_millis(500);

pub fn play_attempts(
    mut attempts: MessageReader<Attempt>,
    rules: Res<Rules>,
    mut puzzles: ResMut<Puzzles>,
    mut notice: ResMut<Notice>,
) {
    for attempt in attempts.read() {
        let is_shown = !puzzles.is_new;
        let solving = puzzles.current.as_mut().map(|it| &mut it.solving);
        let Some(solving) = solving.filter(|it| is_shown && it.phase == Phase::Trying) else {
            continue;
        };
        match attempt.judge(rules.shown_position()) {
            Err(refusal) => *notice = refusal.into(),
            Ok(legal) => {
                *notice = default();
                legal.into_iter().for_each(|legal| solving.play(legal));
            }
        }
    }
}

pub fn weigh_other_move(
    mut puzzles: ResMut<Puzzles>,
    mut analysis: ResMut<AnalysisCache>,
    mut activity: ResMut<Activity>,
) {
    let solving = puzzles.current.as_mut().map(|it| &mut it.solving);
    let Some(solving) = solving.filter(|it| matches!(it.phase, Phase::Weighing(_))) else {
        return;
    };
    let game = solving.line().game();
    let tried = game.end_of_main_line();
    if analysis.has_given_up(&game, tried) {
        solving.weigh(None);
    } else if let Some(it) = analysis.assess(&game, tried) {
        solving.weigh(Some([it.before, it.after]));
    } else {
        activity.waiting = true;
    }
}

pub fn reply(
    (time, rules): (Res<Time<Real>>, Res<Rules>),
    moving: Query<(), With<Moving>>,
    mut puzzles: ResMut<Puzzles>,
    mut activity: ResMut<Activity>,
) {
    let is_new = puzzles.is_new;
    let Some(current) = (puzzles.current.as_mut()).filter(|it| it.solving.phase == Phase::Waiting)
    else {
        return;
    };
    activity.waiting = true;
    if is_new || !moving.is_empty() || rules.way_to(&current.solving.line()).is_some() {
        activity.pending = true;
        return;
    }
    let pause = if rules.shown() == Game::ROOT {
        BEFORE_FIRST_MOVE
    } else {
        BEFORE_REPLY
    };
    match *current.reply_due.get_or_insert(time.elapsed() + pause) {
        due if time.elapsed() < due => activity.wake_at(due),
        _ => {
            current.reply_due = None;
            current.solving.reply();
        }
    }
}

pub fn show_line(
    rules: Res<Rules>,
    mut puzzles: ResMut<Puzzles>,
    mut policy: ResMut<BoardPolicy>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: MessageWriter<CameraCommand>,
) {
    let is_new = std::mem::take(&mut puzzles.is_new);
    let for_looking = BoardPolicy {
        pointing: Pointing::Squares,
        ..default()
    };
    let Some(solving) = puzzles.solving() else {
        policy.set_if_neq(for_looking);
        return;
    };
    let (line, solver) = (solving.line(), solving.puzzle.solver());
    if is_new {
        camera.write(CameraCommand::Seat(solver));
        commands.write(GameCommand::show_line(&line));
    } else {
        commands.write_batch(rules.way_to(&line));
    }
    let allowed = match solving.phase {
        Phase::Trying => BoardPolicy {
            mover: Some(solver),
            moves: solving.position().legal_moves().to_vec(),
            ..default()
        },
        _ => for_looking,
    };
    policy.set_if_neq(BoardPolicy {
        drawings: Vec::from_iter(solving.drawing()),
        ..allowed
    });
}
