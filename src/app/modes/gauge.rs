//! What the evaluation bar shows, in the modes that have one.

use bevy::prelude::*;

use crate::{
    app::{
        common::{GameSystems, Mode, Preferences},
        engine_plugin::AnalysisCache,
        rules::{CurrentMatch, Rules},
    },
    engine::Score,
};

pub(super) fn plugin(app: &mut App) {
    // It asks last, since the coach keeps the game waiting.
    app.init_resource::<EvalBar>()
        .add_systems(Update, update_eval_bar.in_set(GameSystems::Animate));
}

/// White's score, while the bar is on. It keeps the last one until the next is known.
#[derive(Resource, Debug, Default)]
pub struct EvalBar(pub Option<Score>);

fn update_eval_bar(
    (mode, preferences): (Res<State<Mode>>, Res<Preferences>),
    (rules, current_match): (Res<Rules>, Res<CurrentMatch>),
    mut analysis: ResMut<AnalysisCache>,
    mut eval_bar: ResMut<EvalBar>,
) {
    let is_allowed =
        *mode == Mode::Review || *mode == Mode::Play && current_match.allows_help(&rules);
    eval_bar.0 = (preferences.evaluation_bar && is_allowed).then(|| {
        let eval = analysis.ask(rules.shown_game(), rules.shown());
        let score = eval.map(|it| it.for_white(rules.shown_position()));
        score.or(eval_bar.0).unwrap_or(Score::DRAW)
    });
}
