//! [`EnginePlugin`]: a job goes out on an engine's turn, and a move comes in.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{ByColor, Color as Side, Move, Position};

use super::{
    contracts::{Activity, Moving, Now, Step},
    pacing::Waker,
    rules::{GameCommand, Revision, Rules},
};
use crate::{
    chess::{Act, Game},
    engine::{Engine, EngineError, Job, Request, Worker},
};

/// The pause between the pieces landing and an engine's reply, so that the eye can follow.
const BEAT: Duration = Duration::from_millis(250);

/// Plays the moves of whichever sides have an engine in [`Engines`].
pub struct EnginePlugin;

impl Plugin for EnginePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Engines>()
            .init_resource::<Waker>()
            .add_message::<EngineFailed>()
            .add_systems(
                Update,
                (
                    (collect_answer, play_answer).chain().in_set(Step::Input),
                    assign_job.in_set(Step::Sync),
                ),
            );
    }
}

/// An engine gave no legal move, and has left its seat.
#[derive(Message, Debug)]
pub struct EngineFailed {
    pub side: Side,
    pub error: EngineError,
}

#[derive(Resource, Default)]
pub struct Engines {
    seats: ByColor<Option<Worker>>,
    thought: Option<Thought>,
}

/// The work on one position. Dropping it stops the search, and its answer has nowhere to arrive.
struct Thought {
    about: Revision,
    side: Side,
    job: Job,
    answer: Option<Move>,
    /// Set once the board is still.
    due: Option<Duration>,
}

impl Engines {
    /// Gives a side to an engine, or with `None` takes it away.
    pub fn seat(&mut self, side: Side, engine: Option<Box<dyn Engine>>) {
        self.thought.take_if(|thought| thought.side == side);
        *self.seats.get_mut(side) = engine.map(Worker::spawn);
    }

    /// True from the moment it is an engine's turn until its move is played.
    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    /// Whether a move has been found, and only waits for the board.
    pub fn has_answer(&self, about: Revision) -> bool {
        self.thought
            .as_ref()
            .is_some_and(|thought| thought.about == about && thought.answer.is_some())
    }
}

fn assign_job(rules: Res<Rules>, waker: Res<Waker>, mut engines: ResMut<Engines>) {
    let Engines { seats, thought } = &mut *engines;
    thought.take_if(|thought| thought.about != rules.revision() || rules.is_parked());
    let side = rules.live_position().turn();
    if thought.is_none()
        && !rules.is_over()
        && !rules.is_paused()
        && !rules.is_parked()
        && let Some(worker) = seats.get(side)
    {
        let game = rules.game();
        let line = game.line(rules.live());
        let moves = line.iter().filter_map(|(_, ply)| ply.played).collect();
        let request = Request::new(game.position(Game::ROOT).clone(), moves)
            .with_clock(rules.clock().copied());
        let waker = waker.clone();
        *thought = Some(Thought {
            about: rules.revision(),
            side,
            job: worker.start(request, move || waker.wake()),
            answer: None,
            due: None,
        });
    }
}

fn collect_answer(mut engines: ResMut<Engines>, mut failures: MessageWriter<EngineFailed>) {
    let Some(thought) = engines.thought.as_mut().filter(|t| t.answer.is_none()) else {
        return;
    };
    match thought.job.poll() {
        None => {}
        Some(Ok(answer)) => thought.answer = Some(answer),
        Some(Err(error)) => {
            let side = thought.side;
            engines.seat(side, None);
            failures.write(EngineFailed { side, error });
        }
    }
}

fn play_answer(
    now: Res<Now>,
    mut activity: ResMut<Activity>,
    rules: Res<Rules>,
    motions: Query<(), With<Moving>>,
    mut engines: ResMut<Engines>,
    mut commands: MessageWriter<GameCommand>,
) {
    // Only the last move is waited for. Stepping through the game must not hold up the reply.
    let has_landed = motions.is_empty() || rules.is_looking_back();
    let Some(thought) = engines
        .thought
        .as_mut()
        .filter(|thought| has_landed || thought.due.is_some())
    else {
        return;
    };
    let due = *thought.due.get_or_insert(**now + BEAT);
    if **now < due {
        activity.wake_at(due);
    } else if let Some(answer) = thought.answer {
        commands.write(GameCommand::Act(Act::Play(answer)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{contracts::Notice, modes::PlayRequest, rules::Look, testing::Table};

    #[test]
    fn a_reply_waits_for_the_pieces_to_land_and_a_beat() {
        let mut table = Table::after("", "");
        let engine = table.seat_scripted(Side::Black);
        table.play("e4");
        engine.answer("e7e5");
        table.wait(Duration::from_millis(100));
        assert!(table.resource::<Engines>().is_thinking());
        table.settle();
        assert_eq!(table.moves(), "e4");
        table.wait_until(|table| table.moves() == "e4 e5");
        assert!(!table.resource::<Engines>().is_thinking());
    }

    #[test]
    fn undo_stops_the_search_and_its_late_answer_is_never_played() {
        let mut table = Table::after("", "");
        let engine = table.seat_scripted(Side::Black);
        table.play("e4");
        engine.wait_for_question();
        table.send(PlayRequest::Undo);
        assert!(!table.resource::<Engines>().is_thinking());
        assert!(engine.answer_late("e7e5"), "the search was told to stop");

        // The same position again, in which the stale answer would be legal.
        table.play("e4");
        engine.answer("c7c5");
        table.wait_until(|table| table.moves().len() > 2);
        assert_eq!(table.moves(), "e4 c5");
    }

    #[test]
    fn stepping_through_the_game_does_not_hold_up_the_reply() {
        let mut table = Table::after("", "");
        let engine = table.seat_scripted(Side::Black);
        table.play("e4");
        engine.answer("e7e5");
        while !table
            .resource::<Engines>()
            .has_answer(table.rules().revision())
        {
            table.wait(Duration::ZERO);
        }
        for look in [Look::Back, Look::Live].repeat(3) {
            table.send(GameCommand::Look(look));
            table.wait(Duration::from_millis(100));
        }
        assert_eq!(table.moves(), "e4 e5");
    }

    #[test]
    fn a_new_game_stops_the_search() {
        let mut table = Table::after("", "");
        let engine = table.seat_scripted(Side::Black);
        table.play("e4");
        engine.wait_for_question();
        table.send(PlayRequest::NewGame);
        assert!(engine.answer_late("e7e5"), "the search was told to stop");
        assert!(!table.resource::<Engines>().is_thinking());
    }

    #[test]
    fn an_illegal_answer_is_reported_and_the_game_is_kept() {
        let mut table = Table::after("", "");
        let engine = table.seat_scripted(Side::Black);
        table.play("e4");
        engine.answer("e7e4");
        table.wait_until(|table| table.resource::<Notice>().text.is_some());
        assert_eq!(table.moves(), "e4");
        assert!(!table.resource::<Engines>().is_thinking());
    }
}
