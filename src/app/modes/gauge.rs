//! What the evaluation bar shows, in the modes that have one.

use bevy::prelude::*;

use super::{Mode, Seating};
use crate::{
    app::{
        contracts::{Preferences, Step},
        insight::Insight,
        rules::Rules,
    },
    engine::Score,
};

pub(super) fn plugin(app: &mut App) {
    // It asks last, since the coach keeps the game waiting.
    app.init_resource::<Gauge>()
        .add_systems(Update, read_gauge.in_set(Step::Animate));
}

/// White's score, while the bar is on. It keeps the last one until the next is known.
#[derive(Resource, Debug, Default)]
pub struct Gauge(pub Option<Score>);

fn read_gauge(
    (mode, preferences): (Res<State<Mode>>, Res<Preferences>),
    (rules, seating): (Res<Rules>, Res<Seating>),
    mut insight: ResMut<Insight>,
    mut gauge: ResMut<Gauge>,
) {
    let is_allowed = *mode == Mode::Review || *mode == Mode::Play && seating.allows_help(&rules);
    gauge.0 = (preferences.evaluation_bar && is_allowed).then(|| {
        let appraisal = insight.ask(rules.shown_game(), rules.shown());
        let score = appraisal.map(|it| it.for_white(rules.shown_position()));
        score.or(gauge.0).unwrap_or(Score::DRAW)
    });
}
