//! Brings a game onto the board, with any edits that were made to it before.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::Move;

use super::{edit_saver::EditSaver, state::Review};
use crate::{
    app::{
        common::{ChangeMode, Mode, Notice},
        modes::showcase::Showcase,
        rules::{CurrentMatch, GameCommand, Rules},
    },
    chess::{Edit, Game, NodeId, PgnGame},
    library::{CopyName, Opened},
    matches::record,
};

#[derive(SystemParam)]
pub struct Opener<'w> {
    rules: Res<'w, Rules>,
    review: ResMut<'w, Review>,
    saver: ResMut<'w, EditSaver>,
    notice: ResMut<'w, Notice>,
    commands: MessageWriter<'w, GameCommand>,
}

pub fn take_the_board(
    mut mode_changes: MessageReader<ChangeMode>,
    mode: Res<State<Mode>>,
    current_match: Res<CurrentMatch>,
    showcase: Res<Showcase>,
    mut opener: Opener,
) {
    match mode_changes.read().last() {
        Some(ChangeMode::Review(opened)) => opener.open(Opened::clone(opened)),
        Some(&ChangeMode::Annotate(first)) => {
            opener.take_over(record(&current_match, &opener.rules), first)
        }
        Some(ChangeMode::TryVariation) => opener.take_over_show(&showcase),
        Some(ChangeMode::Editor | ChangeMode::Showcase(_) | ChangeMode::Lesson(_))
            if *mode == Mode::Review =>
        {
            opener.review.parked = Some((opener.rules.shown_game().clone(), opener.rules.shown()));
        }
        Some(ChangeMode::BackToReview) => {
            if let Some((game, shown)) = opener.review.parked.take() {
                opener
                    .commands
                    .write(GameCommand::ShowGame(Box::new(game), shown));
            }
        }
        Some(ChangeMode::Back) => {
            let review = &mut *opener.review;
            (review.parked, review.report) = default();
        }
        _ => {}
    }
}

impl Opener<'_> {
    fn open(
        &mut self,
        Opened {
            record,
            copy,
            remarks,
        }: Opened,
    ) {
        remarks.iter().for_each(|remark| self.notice.add(remark));
        let copy = copy.unwrap_or_else(|| CopyName::of(&record));
        let is_position = record.game.next(Game::ROOT).is_none();
        let (record, original) = match self.saver.edits.find(&copy) {
            Some(edited) if edited.to_string() != record.to_string() => (edited, Some(record)),
            _ => (record, None),
        };
        if original.is_some() {
            self.notice.add("This is your edited copy of the game.");
        }
        // A position opens as itself, whatever has been tried from it.
        let last = if is_position {
            Game::ROOT
        } else {
            record.game.end_of_main_line()
        };
        self.commands.write(self.review.begin(record, last, copy));
        self.review.original = original;
        self.review.was_remarked_on = !remarks.is_empty();
    }

    /// The game that is on the board, at the position shown.
    fn take_over(&mut self, on_board: PgnGame, first: Option<Move>) {
        let copy = CopyName::of(&on_board);
        let mut record = self.saver.edits.find(&copy).unwrap_or(on_board);
        let shown = self.shown_in(&mut record.game);
        let game = record.game.clone();
        self.commands.write(self.review.begin(record, shown, copy));
        if let Some(edit) = first.map(Edit::Play) {
            self.review.before_edit(&game, shown, &edit);
            self.commands.write(GameCommand::Edit(shown, edit));
        }
    }

    /// A game that was presented from a review goes on in that review, and makes no second copy.
    fn take_over_show(&mut self, showcase: &Showcase) {
        match self
            .review
            .parked
            .take_if(|_| showcase.game_count() == Some(1))
        {
            Some((mut game, _)) => {
                let shown = self.shown_in(&mut game);
                self.commands
                    .write(GameCommand::ShowGame(Box::new(game), shown));
            }
            None => self.take_over(showcase.record(&self.rules), None),
        }
        self.notice
            .add("Move a piece to try it. The game itself stays as it is.");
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
