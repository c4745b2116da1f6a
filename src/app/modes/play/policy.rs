//! What this mode allows and marks.

use bevy::prelude::*;
use shakmaty::{Position, Square};

use super::{
    assistance::Assistance,
    attempts::{Intentions, hindrance, is_post_mortem, premover},
    turning::Turning,
};
use crate::app::{
    common::{BoardPolicy, Mark, MarkKind},
    engine_plugin::Engines,
    rules::{CurrentMatch, Rules},
};

pub fn publish_policy(
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    (intentions, assistance): (Res<Intentions>, Res<Assistance>),
    engines: Res<Engines>,
    turning: Res<Turning>,
    mut policy: ResMut<BoardPolicy>,
) {
    if is_post_mortem(&rules) {
        policy.set_if_neq(BoardPolicy::analysing(rules.shown_position()));
        return;
    }
    let (on_move, premover) = (
        rules.live_position().turn(),
        premover(&rules, &current_match),
    );
    let mover = Some(premover.unwrap_or(on_move))
        .filter(|&side| hindrance(&rules, &current_match, side).is_none());
    let obligation = rules.obligation();

    let mut marks = Vec::new();
    if mover.is_some() {
        let mut mark = |kind, square: Square| marks.push(Mark { square, kind });
        obligation
            .binding
            .iter()
            .for_each(|&square| mark(MarkKind::Selected, square));
        intentions
            .premove
            .into_iter()
            .flatten()
            .for_each(|square| mark(MarkKind::Premove, square));
        if intentions.claims_with_move {
            for claiming in rules.claiming_moves() {
                marks.extend(Mark::at_ends_of(claiming, MarkKind::Claim));
            }
        }
    }

    // A move that is decided, and only waits for the board to be ready, costs its player nothing.
    let premove_waits = intentions.premove.is_some() && premover.is_none();
    let advice = assistance.advice().filter(|_| !rules.is_looking_back());
    policy.set_if_neq(BoardPolicy {
        mover,
        moves: if mover == Some(on_move) {
            obligation.moves
        } else {
            Vec::new()
        },
        marks,
        drawings: Vec::from_iter(advice.and_then(|advice| advice.drawing)),
        holds_reply: assistance.holds_reply(),
        holds_clock: premove_waits
            || engines.has_answer(rules.revision())
            || engines.loading() == Some(on_move)
            || turning.is_under_way(),
        ..default()
    });
}
