//! Brings a game onto the board, with any edits that were made to it before.

use bevy::prelude::*;
use shakmaty::Move;

use super::{Keeper, Review};
use crate::{
    app::{
        contracts::Notice,
        modes::{Mode, Seating, Switch},
        rules::{GameCommand, Rules},
    },
    chess::{Edit, Game, NodeId},
    library::{CopyName, Opened},
    matches::record,
};

pub fn take_the_board(
    mut switches: MessageReader<Switch>,
    mode: Res<State<Mode>>,
    (rules, seating): (Res<Rules>, Res<Seating>),
    (mut review, mut keeper): (ResMut<Review>, ResMut<Keeper>),
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    match switches.read().last() {
        Some(Switch::Review(opened)) => {
            let Opened {
                record,
                copy,
                remarks,
            } = Opened::clone(opened);
            remarks.iter().for_each(|remark| notice.add(remark));
            let copy = copy.unwrap_or_else(|| CopyName::of(&record));
            let is_position = record.game.next(Game::ROOT).is_none();
            let (record, original) = match keeper.edits.find(&copy) {
                Some(edited) if edited.to_string() != record.to_string() => (edited, Some(record)),
                _ => (record, None),
            };
            if original.is_some() {
                notice.add("This is your edited copy of the game.");
            }
            // A position opens as itself, whatever has been tried from it.
            let last = if is_position {
                Game::ROOT
            } else {
                record.game.end_of_main_line()
            };
            commands.write(review.begin(record, last, copy));
            (review.original, review.was_remarked_on) = (original, !remarks.is_empty());
        }
        Some(&Switch::Annotate(first)) => {
            let played = record(&seating, &rules);
            let copy = CopyName::of(&played);
            let mut record = keeper.edits.find(&copy).unwrap_or(played);
            let line = rules.game().line(rules.shown()).into_iter();
            let shown = follow(&mut record.game, line.filter_map(|(_, ply)| ply.played));
            let game = record.game.clone();
            commands.write(review.begin(record, shown, copy));
            if let Some(edit) = first.map(Edit::Play) {
                review.before_edit(&game, shown, &edit);
                commands.write(GameCommand::Edit(shown, edit));
            }
        }
        Some(Switch::Editor | Switch::Showcase(_) | Switch::Lesson(_)) if *mode == Mode::Review => {
            review.parked = Some((rules.shown_game().clone(), rules.shown()));
        }
        Some(Switch::BackToReview) => {
            let parked = review.parked.take();
            commands.write_batch(
                parked.map(|(game, shown)| GameCommand::Exhibit(Box::new(game), shown)),
            );
        }
        Some(Switch::Back) => (review.parked, review.report) = default(),
        _ => {}
    }
}

/// The copy may have lost some of these moves, which are then put back.
fn follow(game: &mut Game, moves: impl Iterator<Item = Move>) -> NodeId {
    moves.fold(Game::ROOT, |node, played| {
        Edit::Play(played).apply(game, node)
    })
}
