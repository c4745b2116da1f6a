//! The [`Rules`] resource, and the one system that writes it.

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Chess, Move};

use super::command::{BoardChange, GameCommand, Look};
use crate::{
    app::common::BoardPolicy,
    chess::{Act, Arbiter, Chess960, Edit, Game, NodeId, Outcome},
};

/// The one truth about the game. It never waits for an animation.
#[derive(Resource, Debug, Deref)]
pub struct Rules {
    /// The match's game, in every mode.
    #[deref]
    arbiter: Arbiter,
    /// The live node, or one on the way to it.
    looked_at: NodeId,
    /// While another game is on the board, the match is parked as it stands.
    other_game: Option<OtherGame>,
    revision: Revision,
    /// The same, for whichever game is on the board.
    shown_revision: Revision,
    /// The instant up to which the clock has been charged.
    charged_until: Duration,
}

/// A game that is looked through rather than played, so any node of it can be shown.
#[derive(Debug)]
struct OtherGame {
    game: Game,
    shown: NodeId,
}

/// Changes whenever the game does, but not as time passes or the player looks back.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Revision(u64);

impl Default for Rules {
    fn default() -> Self {
        Self {
            arbiter: default(),
            looked_at: Game::ROOT,
            other_game: None,
            revision: default(),
            shown_revision: default(),
            charged_until: Duration::ZERO,
        }
    }
}

impl Rules {
    pub fn shown(&self) -> NodeId {
        self.other_game
            .as_ref()
            .map_or(self.looked_at, |other_game| other_game.shown)
    }

    /// The game that is on the board.
    pub fn shown_game(&self) -> &Game {
        self.other_game
            .as_ref()
            .map_or(self.game(), |other_game| &other_game.game)
    }

    /// Whether the match's game has left a starting position, and has not ended.
    pub fn is_in_progress(&self) -> bool {
        let is_at_a_start = || *self.live_position() == Chess::new() || self.chess960().is_some();
        !self.is_over() && (self.live() != Game::ROOT || !is_at_a_start())
    }

    /// The start of the match's game, if it is one of Chess960's.
    pub fn chess960(&self) -> Option<Chess960> {
        Chess960::of(self.game().position(Game::ROOT))
    }

    pub fn is_parked(&self) -> bool {
        self.other_game.is_some()
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn shown_revision(&self) -> Revision {
        self.shown_revision
    }

    pub fn is_looking_back(&self) -> bool {
        !self.is_parked() && self.looked_at != self.live()
    }

    pub fn shown_position(&self) -> &Chess {
        self.shown_game().position(self.shown())
    }

    /// The ending, if the board shows the position in which it came.
    pub fn shown_outcome(&self) -> Option<Outcome> {
        match &self.other_game {
            Some(other_game) => Outcome::at(&other_game.game, other_game.shown),
            None => self.outcome().filter(|_| !self.is_looking_back()),
        }
    }

    /// The time from `until` to `now` is free.
    fn charge_clock(&mut self, until: Duration, now: Duration) {
        let passed = until.saturating_sub(std::mem::replace(&mut self.charged_until, now));
        if self.arbiter.let_pass(passed) {
            self.moved_on(true);
        }
    }

    fn apply(&mut self, command: &GameCommand) {
        match *command {
            GameCommand::Act(act) => self.act(act),
            GameCommand::Suspend => self.act(Act::Pause),
            GameCommand::ChargeOnlyUntil(_) => {}
            GameCommand::Look(look) => self.look(look),
            GameCommand::Replace(ref arbiter) => {
                self.arbiter.clone_from(arbiter);
                self.moved_on(true);
            }
            GameCommand::ShowGame(ref game, shown) => {
                self.act(Act::Pause);
                let game = Game::clone(game);
                self.show(Some(OtherGame { game, shown }));
            }
            GameCommand::Edit(node, ref edit) => self.edit(node, edit),
            GameCommand::ShowMatch => self.show(None),
        }
    }

    fn show(&mut self, other_game: Option<OtherGame>) {
        self.other_game = other_game;
        self.shown_revision.0 += 1;
    }

    fn edit(&mut self, node: NodeId, edit: &Edit) {
        if let Some(OtherGame { game, shown }) = &mut self.other_game
            && game.holds(node)
        {
            *shown = edit.apply(game, node);
            self.shown_revision.0 += 1;
        }
    }

    /// A player who is looking back is left there, unless the game is declared over or taken back.
    fn act(&mut self, act: Act) {
        let was_live = !self.is_looking_back();
        if self.arbiter.apply(act) {
            self.moved_on(
                was_live || self.declared().is_some() || matches!(act, Act::TakeBackTo(_)),
            );
        }
    }

    fn moved_on(&mut self, show_it: bool) {
        self.revision.0 += 1;
        self.shown_revision.0 += 1;
        if show_it {
            self.looked_at = self.live();
        }
    }

    fn look(&mut self, look: Look) {
        let (game, shown) = (self.shown_game(), self.shown());
        let node = match look {
            Look::At(node) => Some(node).filter(|&node| game.holds(node)),
            Look::Back => game.parent(shown),
            Look::Forward => game.next(shown),
            Look::Live => game.onward(shown).last(),
        };
        match (node, &mut self.other_game) {
            (Some(node), Some(other_game)) => other_game.shown = node,
            (Some(node), None) if self.arbiter.has_passed(node) => self.looked_at = node,
            _ => {}
        }
    }

    /// The move that led to the shown position, if it was played from this one.
    fn move_from(&self, position: &Chess) -> Option<Move> {
        let ply = self.shown_game().ply(self.shown())?;
        ply.played
            .filter(|_| self.shown_game().position(ply.from) == position)
    }
}

/// The clock is charged first, so a move that comes after the flag has fallen is too late.
pub fn apply_commands(
    mut commands: MessageReader<GameCommand>,
    time: Res<Time<Real>>,
    policy: Res<BoardPolicy>,
    mut rules: ResMut<Rules>,
    mut changes: MessageWriter<BoardChange>,
) {
    let commands: Vec<_> = commands.read().collect();
    let (was_shown, was_outcome) = (rules.shown(), rules.shown_outcome());
    let was_position = rules.shown_position().clone();
    let limits = commands.iter().filter_map(|command| match command {
        GameCommand::Suspend => Some(Duration::ZERO),
        GameCommand::ChargeOnlyUntil(time) => Some(*time),
        _ => None,
    });
    let until = limits.chain(policy.holds_clock.then_some(Duration::ZERO));
    rules.charge_clock(until.fold(time.elapsed(), Duration::min), time.elapsed());
    commands.iter().for_each(|command| rules.apply(command));

    let is_replaced = commands.iter().any(|command| {
        matches!(
            command,
            GameCommand::Replace(_) | GameCommand::ShowGame(..) | GameCommand::ShowMatch
        )
    });
    changes.write(match rules.move_from(&was_position) {
        _ if is_replaced => BoardChange::Replaced,
        Some(played) => BoardChange::Played(played),
        None if (was_shown, was_outcome) != (rules.shown(), rules.shown_outcome()) => {
            BoardChange::Jumped
        }
        None => return,
    });
}

#[cfg(test)]
mod tests {
    use shakmaty::{Color as Side, Position};

    use super::*;
    use crate::app::testing::TestApp;

    #[test]
    fn looking_back_changes_the_board_and_not_the_game() {
        let mut test = TestApp::after("", "e4 e5");
        let revision = test.rules().revision();
        test.send(GameCommand::Look(Look::Back));
        assert_eq!(test.rules().shown_position().turn(), Side::Black);
        assert_eq!(test.moves(), "e4 e5");
        assert_eq!(test.rules().revision(), revision);
    }

    #[test]
    fn a_move_played_while_looking_back_leaves_the_view_alone() {
        let mut test = TestApp::after("", "e4");
        test.send(GameCommand::Look(Look::At(Game::ROOT)));
        test.play("e5");
        assert_eq!(test.moves(), "e4 e5");
        assert_eq!(test.rules().shown(), Game::ROOT);
    }

    #[test]
    fn a_deleted_move_cannot_be_looked_at() {
        let mut test = TestApp::after("", "e4");
        let deleted = test.rules().live();
        test.send(GameCommand::Act(Act::TakeBackTo(Game::ROOT)));
        for look in [Look::At(deleted), Look::Forward] {
            test.send(GameCommand::Look(look));
            assert_eq!(test.rules().shown(), Game::ROOT);
        }
    }

    #[test]
    fn a_finished_game_takes_no_more_moves() {
        let mut test = TestApp::after("7k/8/8/8/8/8/1p6/K7 w", "Kxb2");
        test.play("Kg8");
        assert_eq!(test.moves(), "Kxb2");
    }
}
