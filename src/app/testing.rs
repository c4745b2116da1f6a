//! The game without a window, with a clock that tests move by hand.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    time::Duration,
};

use bevy::{app::Plugins, prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy};
use shakmaty::{Color as Side, Move, Role, Square, san::SanPlus};

use super::{
    common::Activity,
    engine_plugin::{EnginePlugin, Engines},
    launch::logic_plugin,
    picking::{Aim, Gesture},
    pieces::{Figure, Piece, geometry::centre_of},
    rules::{CurrentMatch, GameCommand, Rules},
};
use crate::{
    chess::{Act, Arbiter, Game},
    engine::{Engine, EngineError, Level, Request, StopSignal, Worker},
    matches::{Player, Terms},
};

const FRAME: Duration = Duration::from_millis(20);
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct TestApp {
    pub app: App,
}

impl TestApp {
    /// A settled board after moves in SAN from a FEN, which is empty for the usual start.
    pub fn after(fen: &str, moves: &str) -> Self {
        Self::on_terms(Terms::default(), fen, moves)
    }

    /// With a clock such as `5+3`, of which setting up takes no time.
    pub fn timed(clock: &str, fen: &str, moves: &str) -> Self {
        let time = Some(clock.parse().unwrap());
        Self::on_terms(Terms { time, ..default() }, fen, moves)
    }

    /// The logic and some more, before its first frame.
    pub fn with_plugins<M>(engines: EnginePlugin, more: impl Plugins<M>) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, logic_plugin, engines))
            .add_plugins(more)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        Self { app }
    }

    pub fn on_terms(terms: Terms, fen: &str, moves: &str) -> Self {
        let mut test = Self::with_plugins(default(), ());
        test.app.world_mut().resource_mut::<CurrentMatch>().terms = terms;
        let start = Game::of(fen, "").0.position(Game::ROOT).clone();
        test.send(GameCommand::Replace(Box::new(Arbiter::new(
            start, terms.time,
        ))));
        moves.split_whitespace().for_each(|san| test.play(san));
        test.send(GameCommand::Act(Act::Pause));
        test.settle();
        test.send(GameCommand::Act(Act::Resume));
        test
    }

    /// Writes a message and runs a frame in which no time passes.
    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.app.update();
    }

    pub fn play(&mut self, san: &str) {
        let parsed: SanPlus = san.parse().unwrap();
        let played = parsed.san.to_move(self.rules().live_position()).expect(san);
        self.send(GameCommand::Act(Act::Play(played)));
    }

    pub fn click(&mut self, square: Square) {
        self.send(Gesture::Press(aim_at(square)));
        self.send(Gesture::Release(aim_at(square)));
    }

    pub fn drag(&mut self, from: Square, to: Aim) {
        self.send(Gesture::Press(aim_at(from)));
        self.send(Gesture::Move(to.clone()));
        self.send(Gesture::Release(to));
    }

    pub fn wait(&mut self, time: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time))
            .update();
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    pub fn settle(&mut self) {
        self.wait(Duration::ZERO);
        for _ in 0..20 {
            if self.resource::<Activity>().is_settled() {
                return;
            }
            self.wait(Duration::from_millis(150));
        }
        panic!("the board never settled");
    }

    /// Runs frames until something that another thread does has come about.
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..PATIENCE.as_millis() {
            if holds(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
            self.wait(FRAME);
        }
        panic!("gave up waiting, after the moves {:?}", self.moves());
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn rules(&self) -> &Rules {
        self.resource()
    }

    /// The live game in SAN.
    pub fn moves(&self) -> String {
        let line = self.rules().game().line(self.rules().live());
        let moves: Vec<_> = line.iter().map(|(_, ply)| ply.san.to_string()).collect();
        moves.join(" ")
    }

    /// In the order of their ids.
    pub fn pieces(&mut self) -> Vec<(Entity, Piece, Figure, Transform)> {
        let world = self.app.world_mut();
        let mut query = world.query::<(Entity, &Piece, &Figure, &Transform)>();
        let mut pieces: Vec<_> = (query.iter(world))
            .map(|(entity, &piece, &figure, &pose)| (entity, piece, figure, pose))
            .collect();
        pieces.sort_by_key(|(_, piece, ..)| piece.id);
        pieces
    }

    pub fn entity_on(&mut self, square: Square) -> Entity {
        let mut pieces = self.pieces().into_iter();
        pieces
            .find(|(_, piece, ..)| piece.place.square() == Some(square))
            .unwrap()
            .0
    }

    pub fn pose_of(&self, entity: Entity) -> Transform {
        *self.app.world().get(entity).unwrap()
    }

    pub fn pose_on(&mut self, square: Square) -> Transform {
        let entity = self.entity_on(square);
        self.pose_of(entity)
    }

    /// Gives a side to an engine that answers only what the test tells it to.
    pub fn seat_scripted(&mut self, side: Side) -> ScriptedEngine {
        let mut current_match = self.app.world_mut().resource_mut::<CurrentMatch>();
        current_match.seats.get_mut(side).player = Player::from(Level::MIN);
        self.app.update();
        let (answers, script) = channel();
        let (reporter, reports) = channel();
        let engine = Scripted { script, reporter };
        let mut engines = self.app.world_mut().resource_mut::<Engines>();
        engines.seat(side, Some(Worker::spawn(Box::new(engine))));
        self.app.update();
        ScriptedEngine { answers, reports }
    }
}

/// Straight down at the middle of a square.
pub fn aim_at(square: Square) -> Aim {
    aim_through(&[], centre_of(square))
}

/// At a point of the board, through the pieces on some squares.
pub fn aim_through(pieces: &[Square], ground: Vec3) -> Aim {
    Aim {
        pixel: ground.xz() * 70.0,
        ray: Ray3d::new(ground + Vec3::Y * 20.0, Dir3::NEG_Y),
        pieces: pieces.to_vec(),
    }
}

#[derive(Debug, PartialEq)]
enum Report {
    Asked,
    Answered { was_stopped: bool },
}

struct Scripted {
    script: Receiver<Move>,
    reporter: Sender<Report>,
}

impl Engine for Scripted {
    fn choose(&mut self, request: &Request, stop: &StopSignal) -> Result<Move, EngineError> {
        let _ = self.reporter.send(Report::Asked);
        // The script ends when the test does.
        let any_move = shakmaty::Position::legal_moves(request.position())[0];
        let answer = self.script.recv().unwrap_or(any_move);
        let was_stopped = stop.is_raised();
        let _ = self.reporter.send(Report::Answered { was_stopped });
        Ok(answer)
    }
}

/// The test's end of a scripted engine.
pub struct ScriptedEngine {
    answers: Sender<Move>,
    reports: Receiver<Report>,
}

impl ScriptedEngine {
    pub fn wait_for_question(&self) {
        assert_eq!(self.reports.recv_timeout(PATIENCE), Ok(Report::Asked));
    }

    /// Answers the next question with a quiet pawn move such as `e7e5`, legal or not.
    pub fn answer(&self, pawn_move: &str) {
        self.wait_for_question();
        self.answer_late(pawn_move);
    }

    /// Answers the question that was already asked, and tells whether it had been withdrawn.
    pub fn answer_late(&self, pawn_move: &str) -> bool {
        let (from, to) = pawn_move.split_at(2);
        let answer = Move::Normal {
            role: Role::Pawn,
            from: from.parse().unwrap(),
            capture: None,
            to: to.parse().unwrap(),
            promotion: None,
        };
        self.answers.send(answer).unwrap();
        self.reports.recv_timeout(PATIENCE) == Ok(Report::Answered { was_stopped: true })
    }
}
