//! Puts a lesson's view on the board.

use bevy::prelude::*;
use shakmaty::Bitboard;

use super::state::LessonState;
use crate::{
    app::{
        common::{BoardPolicy, CameraCommand, Mark, MarkKind, Pointing},
        picking::Hand,
        pieces::Arrangement,
        rules::{GameCommand, Look, Rules, ShownRecord},
    },
    chess::{Edit, Game, LeadIn, Lineup},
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
        commands.write(show_game(&wanted));
    } else {
        commands.write_batch(way_to(&wanted, &rules));
    }
    arrangement.set_if_neq(Arrangement(drill));
    policy.set_if_neq(policy_of(&open.view));
}

fn show_game(lead_in: &LeadIn) -> GameCommand {
    let game = lead_in.game();
    let end = game.end_of_main_line();
    GameCommand::ShowGame(Box::new(game), end)
}

/// One more move is played and not set out, so that it has its animation and its sound.
fn way_to(wanted: &LeadIn, rules: &Rules) -> Option<GameCommand> {
    let (game, node) = (rules.shown_game(), rules.shown());
    let shown = LeadIn::to(game, node);
    let is_same_game = shown.start == wanted.start;
    Some(match wanted.moves.strip_prefix(&shown.moves[..]) {
        Some([]) if is_same_game => return None,
        Some(&[next]) if is_same_game => GameCommand::Edit(node, Edit::Play(next)),
        _ if is_same_game && shown.moves.starts_with(&wanted.moves) => {
            let taken_back = shown.moves.len() - wanted.moves.len();
            let earlier = game.ancestry(node).nth(taken_back).unwrap_or(Game::ROOT);
            GameCommand::Look(Look::At(earlier))
        }
        _ => show_game(wanted),
    })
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
