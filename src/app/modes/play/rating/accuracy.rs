//! Works out the accuracy of past games. That takes a whole review, so it is done only while their
//! page is open.

use std::collections::HashSet;

use bevy::prelude::*;
use shakmaty::Color as Side;

use super::store::PlayerRating;
use crate::{
    app::{
        common::{BackgroundTask, Waker},
        ui::Page,
    },
    chess::Game,
    storage::GameId,
    study::{Evaluate, Evaluations, GameReview},
};

#[derive(Default)]
pub struct Reviews {
    running: Option<Running>,
    /// One that has failed would fail again.
    tried: HashSet<GameId>,
}

/// Dropping it stops the engine.
struct Running {
    id: GameId,
    side: Side,
    game: Game,
    task: Option<BackgroundTask<Option<Evaluations>>>,
}

/// The latest first.
pub fn review_past_games(
    (page, waker): (Res<Page>, Res<Waker>),
    mut rating: ResMut<PlayerRating>,
    mut reviews: Local<Reviews>,
) {
    let Reviews { running, tried } = &mut *reviews;
    if *page != Page::Rating {
        (*running, *tried) = default();
        return;
    }
    if let Some(Running {
        id,
        side,
        game,
        task,
    }) = running
    {
        let Some(found) = BackgroundTask::collect(task) else {
            return;
        };
        if let Some(evals) = found.ok().flatten().and_then(Evaluations::unpack) {
            let accuracy = GameReview::from_evals(game, &evals).accuracy[*side];
            rating.note_accuracy(id, accuracy.round() as u8);
        }
    }
    let games = rating.history().games().iter().rev();
    let mut waiting = games.filter(|it| it.accuracy.is_none() && tried.insert(it.id.clone()));
    *running = waiting.find_map(|played| {
        let game = played.record()?.game;
        let task = BackgroundTask::computing(&waker, Evaluate::main_line(&game), |_| {});
        Some(Running {
            id: played.id.clone(),
            side: played.side(),
            game,
            task: Some(task),
        })
    });
}
