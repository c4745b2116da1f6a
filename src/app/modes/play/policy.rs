//! What this mode allows and marks.

use bevy::prelude::*;
use shakmaty::{Position, Square};

use super::{
    assistance::Assistance,
    attempts::{Intentions, hindrance, is_post_mortem},
    turning::Turning,
    wording::Advice,
};
use crate::{
    app::{
        common::{BoardPolicy, Mark, MarkKind},
        engine_plugin::Engines,
        rules::{CurrentMatch, Rules, Stage},
        ui::Page,
    },
    chess::{Drawing, DrawingColor, Obligation, Premove, Premoves},
};

pub fn publish_policy(
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    (intentions, assistance): (Res<Intentions>, Res<Assistance>),
    engines: Res<Engines>,
    (turning, page): (Res<Turning>, Res<Page>),
    mut policy: ResMut<BoardPolicy>,
) {
    if is_post_mortem(&rules) {
        policy.set_if_neq(BoardPolicy::analysing(rules.shown_position()));
        return;
    }
    let on_move = rules.live_position().turn();
    let queue = intentions.queue(&rules, &current_match);
    let mover = Some(queue.as_ref().map_or(on_move, Premoves::side))
        .filter(|&side| hindrance(&rules, &current_match, side).is_none());
    let obligation = rules.obligation();

    let marks = mover
        .map(|_| marks(&rules, &obligation, &intentions))
        .unwrap_or_default();

    // A move that is decided, and only waits for the board to be ready, costs its player nothing.
    let premove_waits = intentions.has_premove_due(&rules, &current_match);
    let advice = assistance.advice().filter(|_| !rules.is_looking_back());
    policy.set_if_neq(BoardPolicy {
        mover,
        moves: if mover.is_some() && queue.is_none() {
            obligation.moves
        } else {
            Vec::new()
        },
        premoves: queue.filter(|_| mover.is_some()),
        marks,
        thin_drawings: intentions
            .premoves
            .iter()
            .filter(|_| mover.is_some())
            .map(arrow)
            .collect(),
        drawings: Vec::from_iter(advice.and_then(Advice::drawing)),
        holds_reply: assistance.holds_reply(),
        allows_evaluation: current_match.allows_help(&rules),
        holds_clock: premove_waits
            || page.is_question()
            || current_match.stage(&rules) == Stage::Choosing
            || engines.has_answer(rules.revision())
            || engines.loading() == Some(on_move)
            || turning.is_under_way(),
        ..default()
    });
}

fn arrow(&Premove { from, to, .. }: &Premove) -> Drawing {
    let color = DrawingColor::Yellow;
    Drawing { from, to, color }
}

fn marks(rules: &Rules, obligation: &Obligation, intentions: &Intentions) -> Vec<Mark> {
    let mark = |kind| move |&square: &Square| Mark { square, kind };
    let touched = obligation.binding.iter().map(mark(MarkKind::Selected));
    let queued = intentions.premoves.iter().flat_map(|it| [&it.from, &it.to]);
    let queued = queued.map(mark(MarkKind::Premove));
    let claiming = intentions.claims_with_move.then(|| rules.claiming_moves());
    let claiming = claiming
        .into_iter()
        .flatten()
        .flat_map(|it| Mark::at_ends_of(it, MarkKind::Claim));
    touched.chain(queued).chain(claiming).collect()
}
