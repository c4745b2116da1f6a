//! Looking through an opened or finished game, and annotating it.

mod edit_saver;
mod opening;
mod report;
mod requests;
mod state;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use bevy::prelude::*;

use crate::{
    app::{
        common::{BoardPolicy, GameSystems, Mode, Notice, Waker},
        engine_plugin::AnalysisCache,
        picking::Attempt,
        rules::{BoardChange, Rules, ShownRecord},
    },
    chess::Edit,
};
use report::ReportRequest;
use requests::ReviewRequest;
pub use state::Review;

pub(super) fn plugin(app: &mut App) {
    let decide = (
        decide_attempts,
        requests::handle_requests,
        requests::handle_report_requests,
    );
    let publish = (update_report, follow_the_board);
    app.init_resource::<Review>()
        .add_message::<ReviewRequest>()
        .add_message::<ReportRequest>()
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
    rules: Res<Rules>,
    review: Res<Review>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<ReviewRequest>,
) {
    for attempt in attempts.read() {
        match attempt.judge(rules.shown_position()) {
            Err(refusal) => *notice = refusal.into(),
            Ok(None) => *notice = default(),
            Ok(Some(legal)) => {
                let edit = if review.is_complete() {
                    Edit::Vary(legal)
                } else {
                    Edit::Play(legal)
                };
                requests.write(ReviewRequest::Edit(rules.shown(), edit));
            }
        }
    }
}

/// What was said on opening a game stays until the player steps through it.
fn follow_the_board(
    mut changes: MessageReader<BoardChange>,
    (rules, review): (Res<Rules>, Res<Review>),
    mut policy: ResMut<BoardPolicy>,
    mut shown: ResMut<ShownRecord>,
    mut notice: ResMut<Notice>,
) {
    if changes
        .read()
        .last()
        .is_some_and(|&change| change != BoardChange::Replaced)
    {
        *notice = default();
    }
    shown.set_if_neq(ShownRecord::Game(review.heading.tags.clone()));
    let noted = rules.shown_game().notes(rules.shown()).drawings();
    policy.set_if_neq(BoardPolicy {
        drawings: noted.chain(review.report.drawing(rules.shown())).collect(),
        ..BoardPolicy::analysing(rules.shown_position())
    });
}

fn update_report(
    rules: Res<Rules>,
    waker: Res<Waker>,
    mut analysis: ResMut<AnalysisCache>,
    mut review: ResMut<Review>,
) {
    let (report, game) = (&mut review.report, rules.shown_game());
    report.keep_up_with(game, &waker);
    report.weigh_retry(game, rules.shown(), &mut analysis);
}
