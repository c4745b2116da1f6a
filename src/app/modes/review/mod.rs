//! Looking through an opened or finished game, and annotating it.

mod analysis;
mod edit_saver;
mod opening;
mod report;
mod report_run;
mod requests;
mod state;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use bevy::prelude::*;

use crate::{
    app::{
        common::{BoardPolicy, GameSystems, Mode, Notice, Preferences, PuzzleRecord, Waker},
        engine_plugin::AnalysisCache,
        picking::{Attempt, Stroke},
        rules::{BoardChange, Rules, ShownRecord},
        ui::{Page, on_page},
    },
    chess::Edit,
    matches::was_played_here_by_a_person,
    study::puzzles::Mistake,
};
pub use analysis::LiveAnalysis;
use analysis::{AnalysisRequest, EngineOptions};
use report::ReportRequest;
use requests::ReviewRequest;
pub use state::Review;
use wording::ReviewNotice;

pub(super) fn plugin(app: &mut App) {
    let decide = (
        decide_attempts,
        requests::handle_requests,
        requests::handle_report_requests,
        analysis::handle_requests,
    );
    let publish = (
        clear_notice,
        update_report,
        analysis::follow_the_board,
        analysis::find_threat,
        publish_board,
        analysis::ask_for_options.run_if(on_page(Page::Analyser)),
    );
    app.init_resource::<Review>()
        .init_resource::<LiveAnalysis>()
        .init_resource::<EngineOptions>()
        .add_message::<ReviewRequest>()
        .add_message::<ReportRequest>()
        .add_message::<AnalysisRequest>()
        .add_plugins((opening::plugin, edit_saver::plugin, ui::plugin))
        .add_systems(
            Update,
            (
                decide.chain().in_set(GameSystems::Decide),
                publish.chain().in_set(GameSystems::Publish),
            )
                .in_set(Mode::Review),
        );
}

fn decide_attempts(
    mut attempts: MessageReader<Attempt>,
    mut strokes: MessageReader<Stroke>,
    rules: Res<Rules>,
    review: Res<Review>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<ReviewRequest>,
) {
    let drawn = strokes.read().map(|stroke| Edit::Draw(stroke.0));
    requests.write_batch(drawn.map(|edit| ReviewRequest::Edit(rules.shown(), edit)));
    for attempt in attempts.read() {
        match attempt.judge(rules.shown_position()) {
            Err(refusal) => *notice = refusal.into(),
            Ok(None) => *notice = default(),
            Ok(Some(legal)) => {
                _ = requests.write(ReviewRequest::Edit(rules.shown(), review.edit_for(legal)))
            }
        }
    }
}

/// What was said on opening a game stays until the player steps through it.
fn clear_notice(mut changes: MessageReader<BoardChange>, mut notice: ResMut<Notice>) {
    if (changes.read().last()).is_some_and(|&change| change != BoardChange::Replaced) {
        *notice = default();
    }
}

fn publish_board(
    (rules, review, analysis): (Res<Rules>, Res<Review>, Res<LiveAnalysis>),
    mut policy: ResMut<BoardPolicy>,
    mut shown: ResMut<ShownRecord>,
) {
    shown.set_if_neq(ShownRecord::Game(review.heading.tags.clone()));
    let noted = rules.shown_game().notes(rules.shown()).drawings();
    let [bold, thin_drawings] = analysis.arrows();
    // It belongs to the position before, and would be taken for one of the lines.
    let better = review
        .report
        .drawing(rules.shown())
        .filter(|_| analysis.depth().is_none());
    policy.set_if_neq(BoardPolicy {
        drawings: noted.chain(better).chain(bold).collect(),
        thin_drawings,
        keeps_strokes: true,
        live_score: analysis.score(),
        ..BoardPolicy::analysing(rules.shown_position())
    });
}

fn update_report(
    (rules, preferences, waker): (Res<Rules>, Res<Preferences>, Res<Waker>),
    mut cache: ResMut<AnalysisCache>,
    mut review: ResMut<Review>,
    mut puzzles: ResMut<PuzzleRecord>,
    mut notice: ResMut<Notice>,
) {
    let (
        Review {
            report, heading, ..
        },
        game,
    ) = (&mut *review, rules.shown_game());
    match report.keep_up_with(game, preferences.analyser(), &waker) {
        Some(Ok(())) => {
            let moves = report.shown().into_iter().flat_map(|found| &found.moves);
            let own = moves.filter(|it| {
                was_played_here_by_a_person(heading, it.mover) && Mistake::is_instructive(it)
            });
            let mut kept = 0;
            puzzles.change(|it| kept = it.keep(own.filter_map(|it| Mistake::of(game, it))));
            ReviewNotice::of_kept(kept)
                .into_iter()
                .for_each(|it| notice.add(it));
        }
        Some(Err(failure)) => notice.warn(failure),
        None => {}
    }
    report.weigh_retry(game, rules.shown(), &mut cache);
}
