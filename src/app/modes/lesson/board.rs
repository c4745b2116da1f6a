//! Puts a lesson's view on the board.

use bevy::prelude::*;
use shakmaty::Bitboard;

use super::state::LessonState;
use crate::{
    app::{
        common::{BoardPolicy, CameraCommand, Mark, MarkKind, Pointing},
        picking::Hand,
        pieces::Arrangement,
        rules::{GameCommand, Rules, ShownRecord},
    },
    chess::{LeadIn, Lineup},
    study::course::{Input, Scene, View},
};

pub fn show_scene(
    rules: Res<Rules>,
    mut lessons: ResMut<LessonState>,
    (mut arrangement, mut policy): (ResMut<Arrangement>, ResMut<BoardPolicy>),
    mut hand: ResMut<Hand>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: MessageWriter<CameraCommand>,
) {
    let Some(open) = &mut lessons.open else {
        policy.set_if_neq(policy_for_looking());
        return;
    };
    let (wanted, drill) = match &open.view.board {
        Scene::Game(lead_in) => (lead_in.clone(), None),
        // The first position has no check or last move to mark.
        Scene::Drill(lineup) => (LeadIn::from(shakmaty::Chess::new()), Some(lineup.clone())),
    };
    if std::mem::take(&mut open.is_new) {
        *hand = Hand::Empty;
        camera.write(CameraCommand::Seat(open.view.seat));
        commands.write(GameCommand::show_line(&wanted));
    } else {
        commands.write_batch(rules.way_to(&wanted));
    }
    arrangement.set_if_neq(Arrangement(drill));
    policy.set_if_neq(policy_of(&open.view));
}

/// No piece can be picked up.
fn policy_for_looking() -> BoardPolicy {
    BoardPolicy {
        pointing: Pointing::Squares,
        ..default()
    }
}

fn policy_of(view: &View) -> BoardPolicy {
    let marks =
        |squares: Bitboard, kind| squares.into_iter().map(move |square| Mark { square, kind });
    let allowed = match &view.input {
        Input::Moves { mover, moves } => BoardPolicy {
            mover: Some(*mover),
            moves: moves.clone(),
            ..default()
        },
        Input::None | Input::Squares | Input::Answers(_) => policy_for_looking(),
    };
    BoardPolicy {
        marks: marks(view.shaded, MarkKind::Zone)
            .chain(marks(view.targets, MarkKind::Target))
            .collect(),
        drawings: view.drawings.clone(),
        is_drill: matches!(view.board, Scene::Drill(_)),
        ..allowed
    }
}

pub fn publish_record(arrangement: Res<Arrangement>, mut shown: ResMut<ShownRecord>) {
    let drill = arrangement.0.as_ref().map(Lineup::board);
    shown.set_if_neq(drill.map_or(ShownRecord::Line, ShownRecord::Drill));
}
