//! Looking through an opened or finished game, and annotating it.

mod attempts;
mod edit_saver;
mod opening;
mod report;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    app::{
        common::{BoardPolicy, GameSystems, Mode, ModeChange, Notice},
        rules::{BoardChange, GameCommand, Rules},
    },
    chess::{Edit, Game, NodeId, PgnGame},
    library::CopyName,
};
pub use edit_saver::EditSaver;
use report::Report;
pub use report::{ReportRequest, Retry};

const UNDO_DEPTH: usize = 50;

pub(super) fn plugin(app: &mut App) {
    let is_reviewing = in_state(Mode::Review);
    app.init_resource::<Review>()
        .add_message::<ReviewRequest>()
        .add_message::<ReportRequest>()
        .add_plugins(edit_saver::plugin)
        .add_systems(PreUpdate, opening::take_the_board.after(ModeChange))
        .add_systems(
            Update,
            (
                (
                    attempts::decide_attempts,
                    (handle_requests, report::handle_requests).run_if(is_reviewing.clone()),
                )
                    .chain()
                    .in_set(GameSystems::Decide),
                (report::make_report, report::weigh_retry, follow_the_board)
                    .chain()
                    .in_set(GameSystems::Sync)
                    .run_if(is_reviewing),
            ),
        );
}

/// All of the record but its moves, which are the exhibit in [`Rules`].
#[derive(Resource, Debug, Default)]
pub struct Review {
    /// The tags, beside a game with no moves.
    pub heading: PgnGame,
    /// The game as it was opened, while a copy with earlier edits is shown in its place.
    pub original: Option<PgnGame>,
    /// The reader had a doubt about it.
    pub was_remarked_on: bool,
    pub report: Report,
    /// Where edits are kept.
    copy: CopyName,
    /// The game and the shown node, while another mode has the board.
    parked: Option<(Game, NodeId)>,
    has_news: bool,
    earlier: VecDeque<(PgnGame, NodeId)>,
    /// Letters typed into one field are undone together.
    typing_in: Option<Field>,
}

#[derive(Debug, PartialEq)]
enum Field {
    Comment(NodeId),
    Tag(String),
}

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
}

impl Review {
    pub fn record(&self, rules: &Rules) -> PgnGame {
        PgnGame {
            tags: self.heading.tags.clone(),
            game: rules.shown_game().clone(),
        }
    }

    pub fn is_parked(&self) -> bool {
        self.parked.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether the game was played to its end, so that no move may be added to its main line.
    fn is_complete(&self) -> bool {
        self.heading.result() != "*"
    }

    /// Takes over a record, and returns the command that puts it on the board.
    fn begin(&mut self, record: PgnGame, shown: NodeId, copy: CopyName) -> GameCommand {
        *self = Self { copy, ..default() };
        self.heading.tags = record.tags;
        GameCommand::ShowGame(Box::new(record.game), shown)
    }

    fn before_edit(&mut self, game: &Game, node: NodeId, edit: &Edit) {
        if !game.holds(node) || !edit.changes(game, node) {
            return;
        }
        let field = matches!(edit, Edit::Comment(_)).then_some(Field::Comment(node));
        self.before_change(game, node, field);
    }

    fn before_change(&mut self, game: &Game, node: NodeId, field: Option<Field>) {
        if field.is_none() || field != self.typing_in {
            if self.earlier.len() == UNDO_DEPTH {
                self.earlier.pop_front();
            }
            let (tags, game) = (self.heading.tags.clone(), game.clone());
            self.earlier.push_back((PgnGame { tags, game }, node));
        }
        (self.typing_in, self.has_news) = (field, true);
    }

    fn add_report(&mut self, rules: &Rules) -> Option<GameCommand> {
        let mut record = self.record(rules);
        self.report.shown()?.annotate(&mut record);
        self.before_change(rules.shown_game(), rules.shown(), None);
        self.heading.tags = record.tags;
        Some(GameCommand::ShowGame(Box::new(record.game), rules.shown()))
    }
}

fn handle_requests(
    mut requests: MessageReader<ReviewRequest>,
    rules: Res<Rules>,
    mut review: ResMut<Review>,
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
            ReviewRequest::Undo => {
                if let Some((PgnGame { tags, game }, node)) = review.earlier.pop_back() {
                    (review.heading.tags, review.typing_in, review.has_news) = (tags, None, true);
                    commands.write(GameCommand::ShowGame(Box::new(game), node));
                }
            }
            ReviewRequest::ShowOriginal => {
                if let Some(original) = review.original.take() {
                    let last = original.game.end_of_main_line();
                    // Under a new name, so that editing it leaves the earlier edits alone.
                    commands.write(review.begin(original, last, CopyName::default()));
                }
            }
        }
    }
}

/// What was said on opening a game stays until the player steps through it.
fn follow_the_board(
    mut changes: MessageReader<BoardChange>,
    (rules, review): (Res<Rules>, Res<Review>),
    mut policy: ResMut<BoardPolicy>,
    mut notice: ResMut<Notice>,
) {
    if changes
        .read()
        .last()
        .is_some_and(|&change| change != BoardChange::Replaced)
    {
        *notice = default();
    }
    let noted = rules.shown_game().notes(rules.shown()).drawings();
    policy.set_if_neq(BoardPolicy {
        drawings: noted.chain(review.report.drawing(rules.shown())).collect(),
        ..BoardPolicy::analysing(rules.shown_position())
    });
}
