//! An engine's turn: it is asked, it answers, and its move is played once the board is still.

use std::time::Duration;

use bevy::prelude::*;

use super::seats::{EngineNews, Engines, PendingAnswer, Progress};
use crate::{
    app::{
        common::{Activity, BoardPolicy, Preferences},
        pieces::Moving,
        rules::{GameCommand, Rules},
    },
    chess::Act,
    engine::OfferAnswer,
    storage::Speed,
};

/// The pause between the pieces landing and an engine's reply, so that the eye can follow.
const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(250);

pub fn assign_job(time: Res<Time<Real>>, rules: Res<Rules>, mut engines: ResMut<Engines>) {
    (engines.pending).take_if(|pending| pending.about != rules.revision() || rules.is_parked());
    if engines.pending.is_none() && !rules.is_over() && !rules.is_parked() {
        engines.pending = engines.next_answer(&rules, time.elapsed());
    }
}

pub fn collect_answer(
    (time, mut activity): (Res<Time<Real>>, ResMut<Activity>),
    (rules, preferences): (Res<Rules>, Res<Preferences>),
    mut engines: ResMut<Engines>,
    mut commands: MessageWriter<GameCommand>,
    mut news: MessageWriter<EngineNews>,
) {
    let Some(PendingAnswer {
        side,
        asked_at,
        pause,
        progress,
        ..
    }) = &mut engines.pending
    else {
        return;
    };
    let (side, asked_at) = (*side, *asked_at);
    // Whoever turns the animations off does not want to wait.
    let pause = if preferences.animation == Speed::None {
        Duration::ZERO
    } else {
        *pause
    };
    if time.elapsed() < asked_at + pause {
        return activity.wake_at(asked_at + pause);
    }
    let (done, took) = match progress {
        Progress::Offer(job) => {
            let Some((score, took)) = job.poll_timed() else {
                return;
            };
            let answer = score.map(|score| OfferAnswer::of(side, rules.live_position(), score));
            (
                answer.map(|it| answer_offer(it, &mut commands, &mut news)),
                took,
            )
        }
        Progress::Move(job) => {
            let Some((found, took)) = job.poll_timed() else {
                return;
            };
            (found.map(|found| *progress = Progress::Found(found)), took)
        }
        Progress::Found(_) => return,
    };
    if rules.on_the_clock() == Some(side) {
        commands.write(GameCommand::ChargeOnlyUntil(asked_at + took.max(pause)));
    }
    if let Err(error) = done {
        news.write(engines.fail(side, error));
    }
}

fn answer_offer(
    answer: OfferAnswer,
    commands: &mut MessageWriter<GameCommand>,
    news: &mut MessageWriter<EngineNews>,
) {
    if answer == OfferAnswer::Accept {
        commands.write(GameCommand::Act(Act::AcceptDraw));
    } else {
        commands.write(GameCommand::Act(Act::DeclineDraw));
        news.write(EngineNews::Declined(answer));
    }
}

pub fn play_answer(
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    (rules, policy): (Res<Rules>, Res<BoardPolicy>),
    motions: Query<(), With<Moving>>,
    mut engines: ResMut<Engines>,
    mut commands: MessageWriter<GameCommand>,
) {
    // Only the last move is waited for. Stepping through the game must not hold up the reply.
    let has_landed = motions.is_empty() || rules.is_looking_back();
    let Some(pending) = engines
        .pending
        .as_mut()
        .filter(|pending| has_landed || pending.due.is_some())
    else {
        return;
    };
    let due = *pending
        .due
        .get_or_insert(time.elapsed() + PAUSE_BEFORE_REPLY);
    if time.elapsed() < due {
        activity.wake_at(due);
    } else if let Progress::Found(answer) = pending.progress
        && !policy.holds_reply
    {
        commands.write(GameCommand::Act(Act::Play(answer)));
    }
}

/// A mode ends its hold after [`play_answer`] has run, and nothing else would bring another frame.
pub fn wake_for_a_released_answer(
    policy: Res<BoardPolicy>,
    engines: Res<Engines>,
    mut activity: ResMut<Activity>,
) {
    if let Some(pending) = &engines.pending
        && let (Progress::Found(_), Some(due)) = (&pending.progress, pending.due)
        && !policy.holds_reply
    {
        activity.wake_at(due);
    }
}
