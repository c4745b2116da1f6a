//! Entering and leaving: a game comes onto the board, with any edits that were made to it before.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::Move;

use super::{analysis::LiveAnalysis, edit_saver::EditSaver, state::Review, wording::ReviewNotice};
use crate::{
    app::{
        common::{ChangeMode, LastModeChange, Mode, Notice, WayBack},
        files::Homes,
        rules::{GameCommand, Rules, ShownGame},
    },
    chess::{Edit, Game, NodeId, PgnGame},
    library::{CopyName, Opened},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Mode::Review),
        (lead_back_to_the_match, enter).chain(),
    )
    .add_systems(OnExit(Mode::Review), park)
    .add_systems(OnEnter(Mode::Play), (close, lead_back_to_the_match));
}

#[derive(SystemParam)]
struct Opener<'w> {
    rules: Res<'w, Rules>,
    review: ResMut<'w, Review>,
    analysis: ResMut<'w, LiveAnalysis>,
    homes: ResMut<'w, Homes>,
    saver: ResMut<'w, EditSaver>,
    notice: ResMut<'w, Notice>,
    commands: MessageWriter<'w, GameCommand>,
}

fn enter(
    change: Res<LastModeChange>,
    shown: ShownGame,
    mut way_back: ResMut<WayBack>,
    mut opener: Opener,
) {
    let on_board = || shown.record().unwrap_or_default();
    match **change {
        ChangeMode::Review(ref opened) => opener.open(Opened::clone(opened)),
        ChangeMode::Report(ref opened) => {
            opener.open(Opened::clone(opened));
            opener.review.report.ask_for();
        }
        ChangeMode::Annotate(first) => opener.take_over(on_board(), first),
        ChangeMode::ReportOnMatch => {
            opener.take_over(on_board(), None);
            opener.review.report.ask_for();
        }
        ChangeMode::Analyse { back_to } => {
            opener.take_over(on_board(), None);
            (opener.analysis.is_on, *way_back) = (true, WayBack(back_to));
        }
        ChangeMode::TryVariation { is_only_game } => {
            opener.take_over_show(on_board(), is_only_game);
            *way_back = WayBack(Mode::Showcase);
        }
        _ => {
            if let Some((game, node)) = opener.review.parked.take() {
                opener
                    .commands
                    .write(GameCommand::ShowGame(Box::new(game), node));
            }
        }
    }
}

/// `Back` returns to it from any other mode but the match, or the one that it has gone back to.
fn park(
    (rules, change): (Res<Rules>, Res<LastModeChange>),
    (mut review, mut analysis): (ResMut<Review>, ResMut<LiveAnalysis>),
    mut way_back: ResMut<WayBack>,
) {
    review.parked = Some((rules.shown_game().clone(), rules.shown()));
    analysis.rest();
    *way_back = WayBack(match **change {
        ChangeMode::Back => Mode::Play,
        _ => Mode::Review,
    });
}

fn close(mut review: ResMut<Review>, mut analysis: ResMut<LiveAnalysis>) {
    (review.parked, review.report, analysis.is_on) = default();
}

fn lead_back_to_the_match(mut way_back: ResMut<WayBack>) {
    *way_back = WayBack(Mode::Play);
}

impl Opener<'_> {
    fn open(
        &mut self,
        Opened {
            record,
            copy,
            remarks,
            is_from_a_list,
            place,
        }: Opened,
    ) {
        remarks
            .iter()
            .for_each(|remark| self.notice.add(remark.clone()));
        let copy = copy.unwrap_or_else(|| CopyName::of(&record));
        let is_position = record.game.next(Game::ROOT).is_none();
        let (record, original) = match self.saver.edits.find(&copy) {
            Some(edited) if edited.to_string() != record.to_string() => (edited, Some(record)),
            _ => (record, None),
        };
        if original.is_some() {
            self.notice.add(ReviewNotice::EditedCopy);
        }
        // A position opens as itself, whatever has been tried from it.
        let last = if is_position {
            Game::ROOT
        } else {
            record.game.end_of_main_line()
        };
        self.commands.write(self.review.begin(record, last, copy));
        self.review.original = original;
        self.review.is_from_a_file = place.is_some();
        self.homes.begin_review(place);
        self.review.is_from_a_list = is_from_a_list;
        self.review.was_remarked_on = !remarks.is_empty();
    }

    /// The game that is on the board, at the position shown.
    fn take_over(&mut self, on_board: PgnGame, first: Option<Move>) {
        let copy = CopyName::of(&on_board);
        let mut record = self.saver.edits.find(&copy).unwrap_or(on_board);
        let shown = self.shown_in(&mut record.game);
        let game = record.game.clone();
        self.commands.write(self.review.begin(record, shown, copy));
        self.homes.begin_review(None);
        if let Some(edit) = first.map(Edit::Play) {
            self.review.before_edit(&game, shown, &edit);
            self.commands.write(GameCommand::Edit(shown, edit));
        }
    }

    /// A game that was presented from a review goes on in that review, and makes no second copy.
    fn take_over_show(&mut self, on_board: PgnGame, is_only_game: bool) {
        match self.review.parked.take_if(|_| is_only_game) {
            Some((mut game, _)) => {
                let shown = self.shown_in(&mut game);
                self.commands
                    .write(GameCommand::ShowGame(Box::new(game), shown));
            }
            None => self.take_over(on_board, None),
        }
        self.notice.add(ReviewNotice::TryAMove);
    }

    /// A copy may have lost some of the moves that lead there, which are then put back.
    fn shown_in(&self, copy: &mut Game) -> NodeId {
        let line = self.rules.shown_game().line(self.rules.shown());
        let moves = line.into_iter().filter_map(|(_, ply)| ply.played);
        moves.fold(Game::ROOT, |node, played| {
            Edit::Play(played).apply(copy, node)
        })
    }
}
