//! What is on the board as a game or a position, to save, copy or play on from, whatever the mode.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::{Board, Position};

use super::{current_match::CurrentMatch, resource::Rules};
use crate::{
    chess::{Game, LeadIn, NodeId, Outcome, PgnGame, PositionSetup, to_unmistakable_fen},
    language::Letters,
    library::GameExport,
    matches::record,
};

/// What the board stands for. The mode that has it keeps this true.
#[derive(Resource, Debug, Default, PartialEq)]
pub enum ShownRecord {
    #[default]
    Match,
    /// The other game in [`Rules`], with these tags.
    Game(Vec<(String, String)>),
    /// Only the way to the shown position, without the tries that were taken back.
    Line,
    /// A position that may not be possible.
    Setup(PositionSetup),
    /// Pieces that make no position.
    Drill(Board),
}

#[derive(SystemParam)]
pub struct ShownGame<'w> {
    pub rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    kind: Res<'w, ShownRecord>,
}

impl ShownGame<'_> {
    pub fn is_match(&self) -> bool {
        *self.kind == ShownRecord::Match
    }

    pub fn setup(&self) -> PositionSetup {
        match &*self.kind {
            ShownRecord::Setup(setup) => setup.clone(),
            ShownRecord::Drill(board) => board.clone().into(),
            _ => self.rules.shown_position().into(),
        }
    }

    pub fn fen(&self) -> String {
        match *self.kind {
            ShownRecord::Setup(_) | ShownRecord::Drill(_) => self.setup().fen(),
            _ => to_unmistakable_fen(self.rules.shown_position()),
        }
    }

    /// With Chess960's rights always as X-FEN, which is what `convert` prints.
    pub fn plain_fen(&self) -> String {
        self.setup().plain_fen()
    }

    pub fn is_possible(&self) -> bool {
        match &*self.kind {
            ShownRecord::Setup(setup) => setup.position().is_ok(),
            kind => !matches!(kind, ShownRecord::Drill(_)),
        }
    }

    /// A position that is not possible is no game.
    pub fn record(&self) -> Option<PgnGame> {
        let (game, tags) = match &*self.kind {
            ShownRecord::Match => return Some(record(&self.current_match, &self.rules)),
            ShownRecord::Game(tags) => (self.rules.shown_game().clone(), tags.clone()),
            ShownRecord::Line => (self.way_here().game(), Vec::new()),
            ShownRecord::Setup(setup) => (Game::new(setup.position().ok()?), Vec::new()),
            ShownRecord::Drill(_) => return None,
        };
        Some(PgnGame { tags, game })
    }

    /// The shown position in the game of [`Self::record`], whose nodes may not be the board's.
    pub fn node_in(&self, record: &Game) -> NodeId {
        match *self.kind {
            ShownRecord::Match | ShownRecord::Game(_) => self.rules.shown(),
            _ => record.end_of_main_line(),
        }
    }

    /// As PGN writes it. A recorded game has the result of its tags at its last move.
    pub fn result(&self) -> &'static str {
        let is_at_end = self.rules.shown() == self.rules.shown_game().end_of_main_line();
        let recorded = match &*self.kind {
            ShownRecord::Game(tags) if is_at_end => PgnGame {
                tags: tags.clone(),
                ..default()
            }
            .result(),
            _ => "*",
        };
        let on_board = self.rules.shown_outcome().filter(|_| recorded == "*");
        on_board.map_or(recorded, Outcome::score)
    }

    pub fn export(&self, letters: Letters) -> GameExport {
        GameExport {
            earlier: Vec::new(),
            record: self.record(),
            fen: self.fen(),
            letters,
        }
    }

    /// The way to the shown position, if play could go on from there.
    pub fn lead_in(&self) -> Option<LeadIn> {
        match &*self.kind {
            ShownRecord::Setup(setup) => {
                let position = setup.position().ok()?;
                (!position.legal_moves().is_empty()).then(|| position.into())
            }
            ShownRecord::Drill(_) => None,
            _ => self
                .rules
                .shown_outcome()
                .is_none()
                .then(|| self.way_here()),
        }
    }

    fn way_here(&self) -> LeadIn {
        LeadIn::to(self.rules.shown_game(), self.rules.shown())
    }
}
