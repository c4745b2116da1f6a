//! What the panel asks of a review.

use bevy::prelude::*;

use super::{
    analysis::LiveAnalysis,
    report::ReportRequest,
    state::{Field, Review},
    wording::ReviewNotice,
};
use crate::{
    app::{
        common::{Notice, PuzzleRecord},
        rules::{GameCommand, Look, Rules},
    },
    chess::{Edit, NodeId, PgnGame},
    library::CopyName,
    study::puzzles::Mistake,
};

#[derive(Message, Debug, Clone, PartialEq)]
pub enum ReviewRequest {
    Edit(NodeId, Edit),
    Tag {
        name: String,
        value: String,
    },
    Undo,
    ShowOriginal,
    /// Writes the engine's review into the game.
    AddReport,
    /// Keeps the fault that led here as a puzzle.
    Practise(NodeId),
}

pub fn handle_requests(
    mut requests: MessageReader<ReviewRequest>,
    rules: Res<Rules>,
    mut review: ResMut<Review>,
    mut puzzles: ResMut<PuzzleRecord>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    for request in requests.read().cloned() {
        *notice = default();
        match request {
            ReviewRequest::Edit(node, edit) => {
                review.before_edit(rules.shown_game(), node, &edit);
                commands.write(GameCommand::Edit(node, edit));
            }
            ReviewRequest::Tag { name, value } => {
                // The result is chosen, not typed.
                let field = (name != "Result").then(|| Field::Tag(name.clone()));
                review.before_change(rules.shown_game(), rules.shown(), field);
                review.heading.set_tag(&name, value);
            }
            ReviewRequest::AddReport => _ = commands.write_batch(review.add_report(&rules)),
            ReviewRequest::Practise(node) => {
                let reviewed = review.report.shown().and_then(|found| found.move_to(node));
                puzzles.change(|it| {
                    _ = it.keep(reviewed.and_then(|it| Mistake::of(rules.shown_game(), it)))
                });
                notice.add(ReviewNotice::Practised);
            }
            ReviewRequest::Undo => {
                if let Some((PgnGame { tags, game }, node)) = review.earlier.pop_back() {
                    (review.heading.tags, review.typing_in, review.has_news) = (tags, None, true);
                    commands.write(GameCommand::ShowGame(Box::new(game), node));
                }
            }
            ReviewRequest::ShowOriginal => {
                if let Some(original) = review.original.take() {
                    let last = original.game.end_of_main_line();
                    let is_from_a_list = review.is_from_a_list;
                    // Under a new name, so that editing it leaves the earlier edits alone.
                    commands.write(review.begin(original, last, CopyName::default()));
                    review.is_from_a_list = is_from_a_list;
                }
            }
        }
    }
}

pub fn handle_report_requests(
    mut requests: MessageReader<ReportRequest>,
    rules: Res<Rules>,
    (mut review, mut analysis): (ResMut<Review>, ResMut<LiveAnalysis>),
    mut commands: MessageWriter<GameCommand>,
) {
    for &request in requests.read() {
        // It would give a second try away.
        analysis.is_on &= !matches!(request, ReportRequest::TryAgain(_));
        let wanted = review.report.handle(request, rules.shown_game());
        commands.write_batch(wanted.map(Look::At).map(GameCommand::Look));
    }
}
