//! Any legal move may be tried in a review, and in an earlier position of a finished game.

use bevy::prelude::*;
use shakmaty::{Chess, Move};

use super::{requests::ReviewRequest, state::Review};
use crate::{
    app::{
        common::{ChangeMode, Mode, Notice},
        modes::play::is_post_mortem,
        picking::Attempt,
        rules::Rules,
    },
    chess::{Edit, Refusal, legal_moves_between, why_illegal, why_stuck},
};

pub fn decide_attempts(
    mut attempts: MessageReader<Attempt>,
    mode: Res<State<Mode>>,
    rules: Res<Rules>,
    review: Res<Review>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<ReviewRequest>,
    mut mode_changes: MessageWriter<ChangeMode>,
) {
    let is_reviewing = *mode == Mode::Review;
    if !is_reviewing && !is_post_mortem(&rules) {
        return attempts.clear();
    }
    for &attempt in attempts.read() {
        match judge(rules.shown_position(), attempt) {
            Err(refusal) => *notice = refusal.into(),
            Ok(None) => *notice = default(),
            Ok(Some(legal)) if is_reviewing => {
                let edit = if review.is_complete() {
                    Edit::Vary
                } else {
                    Edit::Play
                };
                requests.write(ReviewRequest::Edit(rules.shown(), edit(legal)));
            }
            Ok(legal) => _ = mode_changes.write(ChangeMode::Annotate(legal)),
        }
    }
}

fn judge(position: &Chess, attempt: Attempt) -> Result<Option<Move>, Refusal> {
    match attempt {
        Attempt::Select(square) => why_stuck(position, square).map_or(Ok(None), Err),
        Attempt::Move {
            from,
            to,
            promotion,
        } => {
            let mut legal = legal_moves_between(position, from, to).into_iter();
            let meant = legal.find(|legal| legal.promotion() == promotion);
            why_illegal(position, from, to).map_or(Ok(meant), Err)
        }
        Attempt::Discard(_) | Attempt::Withdraw => Ok(None),
    }
}
