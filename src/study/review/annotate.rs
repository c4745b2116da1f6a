//! Writes a review into a game's record, beside whatever an annotator has put there.

use shakmaty::{Color, Position};

use super::{GameReview, ReviewedMove};
use crate::{
    chess::{Command, Game, PgnGame, side_name},
    language::in_english,
    study::{Fault, evaluation_text},
};

/// Of the better line.
const PLIES_SHOWN: usize = 6;

impl GameReview {
    /// Doing it again adds nothing.
    pub fn annotate(&self, record: &mut PgnGame) {
        for side in Color::ALL {
            let tag = format!("{}Accuracy", side_name(side));
            record.set_tag(&tag, format!("{:.0}", self.accuracy.get(side)));
        }
        for reviewed in &self.moves {
            note_score(&mut record.game, reviewed);
            if let Some(fault) = &reviewed.fault {
                note_fault(&mut record.game, reviewed, fault);
            }
        }
    }
}

fn note_score(game: &mut Game, reviewed: &ReviewedMove) {
    if game.position(reviewed.node).is_checkmate() {
        return;
    }
    let commands = &mut game.notes_mut(reviewed.node).commands;
    let (name, value) = (String::from("eval"), evaluation_text(reviewed.score));
    commands.retain(|command| command.name != name);
    commands.insert(0, Command { name, value });
}

fn note_fault(game: &mut Game, reviewed: &ReviewedMove, Fault { judgement, why }: &Fault) {
    let notes = game.notes_mut(reviewed.node);
    if !notes.nags.iter().any(|nag| nag.is_about_the_move()) {
        notes.nags.insert(0, judgement.nag());
    }
    let remark = in_english(|| {
        format!(
            "{}. {why} {} was best.",
            judgement.english_name(),
            reviewed.best
        )
    });
    if !notes.comment.contains(&remark) {
        notes.comment = format!("{} {remark}", notes.comment).trim_start().into();
    }
    let mut line = reviewed.before.line.iter().take(PLIES_SHOWN);
    let start = game.parent(reviewed.node).unwrap_or(Game::ROOT);
    // The line is the engine's, and so is legal.
    let _ = line.try_fold(start, |node, &best| game.play(node, best));
}
