//! The [`Rules`] resource, and the one system that writes it.

use bevy::prelude::*;
use shakmaty::{Chess, Color as Side, Move};

use super::contracts::Step;
use crate::chess::{Game, NodeId, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rules>()
        .add_message::<GameCommand>()
        .add_message::<BoardChange>()
        .add_systems(Update, apply_commands.in_set(Step::Apply));
}

/// The one truth about the game. It never waits for an animation.
#[derive(Resource, Debug)]
pub struct Rules {
    game: Game,
    /// Where play has got to.
    live: NodeId,
    /// What the board shows: the live node, or one on the way to it.
    shown: NodeId,
    /// An ending that a player brought about at the live node, rather than the position.
    declared: Option<Outcome>,
    revision: Revision,
}

/// Changes whenever the live game does, and not when the player looks back through it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Revision(u64);

#[derive(Message, Debug, Clone)]
pub enum GameCommand {
    /// Extends the live node. Ignored if it is illegal there or the game is over.
    Play(Move),
    Resign(Side),
    /// Deletes the moves after a node, and any ending.
    TakeBackTo(NodeId),
    Look(Look),
    Replace(Box<Game>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    At(NodeId),
    Back,
    Forward,
    Live,
}

/// Why the board must change. At most one is written in a frame.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardChange {
    /// The shown position went forward by this one move.
    Played(Move),
    /// It is another position of the same game, or has a new ending.
    Jumped,
    /// It belongs to another game, whose pieces have other ids.
    Replaced,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            game: Game::default(),
            live: Game::ROOT,
            shown: Game::ROOT,
            declared: None,
            revision: Revision::default(),
        }
    }
}

impl Rules {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn live(&self) -> NodeId {
        self.live
    }

    pub fn shown(&self) -> NodeId {
        self.shown
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_looking_back(&self) -> bool {
        self.shown != self.live
    }

    pub fn live_position(&self) -> &Chess {
        self.game.position(self.live)
    }

    pub fn shown_position(&self) -> &Chess {
        self.game.position(self.shown)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| Outcome::at(&self.game, self.live))
    }

    /// The ending, if the board shows the position in which it came.
    pub fn shown_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| !self.is_looking_back())
    }

    fn apply(&mut self, command: &GameCommand) {
        match *command {
            GameCommand::Look(look) => return self.look(look),
            GameCommand::Play(_) | GameCommand::Resign(_) if self.outcome().is_some() => return,
            GameCommand::Play(played) => {
                let Ok(next) = self.game.play(self.live, played) else {
                    return;
                };
                if !self.is_looking_back() {
                    self.shown = next;
                }
                self.live = next;
            }
            GameCommand::Resign(loser) => {
                self.declared = Some(Outcome::of_resignation(self.live_position(), loser));
                self.shown = self.live;
            }
            GameCommand::TakeBackTo(node) if self.has_passed(node) => {
                self.game.truncate(node);
                (self.live, self.shown, self.declared) = (node, node, None);
            }
            GameCommand::TakeBackTo(_) => return,
            GameCommand::Replace(ref game) => {
                *self = Self {
                    game: Game::clone(game),
                    revision: self.revision,
                    ..default()
                };
            }
        }
        self.revision.0 += 1;
    }

    fn look(&mut self, look: Look) {
        let node = match look {
            Look::At(node) => Some(node),
            Look::Back => self.game.parent(self.shown),
            Look::Forward => self.game.next(self.shown),
            Look::Live => Some(self.live),
        };
        if let Some(node) = node.filter(|&node| self.has_passed(node)) {
            self.shown = node;
        }
    }

    /// Whether play went through `node`. A command can name one that has just been deleted.
    fn has_passed(&self, node: NodeId) -> bool {
        self.game.ancestry(self.live).any(|passed| passed == node)
    }
}

fn apply_commands(
    mut commands: PopulatedMessageReader<GameCommand>,
    mut rules: ResMut<Rules>,
    mut changes: MessageWriter<BoardChange>,
) {
    let (was_shown, was_outcome) = (rules.shown, rules.shown_outcome());
    let mut replaced = false;
    for command in commands.read() {
        replaced |= matches!(command, GameCommand::Replace(_));
        rules.apply(command);
    }
    changes.write(match rules.game.ply(rules.shown) {
        _ if replaced => BoardChange::Replaced,
        Some(ply) if ply.from == was_shown => BoardChange::Played(ply.played),
        _ if (was_shown, was_outcome) != (rules.shown, rules.shown_outcome()) => {
            BoardChange::Jumped
        }
        _ => return,
    });
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;
    use crate::app::testing::Table;

    #[test]
    fn looking_back_changes_the_board_and_not_the_game() {
        let mut table = Table::after("", "e4 e5");
        let revision = table.rules().revision();
        table.send(GameCommand::Look(Look::Back));
        assert_eq!(table.rules().shown_position().turn(), Side::Black);
        assert_eq!(table.moves(), "e4 e5");
        assert_eq!(table.rules().revision(), revision);
    }

    #[test]
    fn a_move_played_while_looking_back_leaves_the_view_alone() {
        let mut table = Table::after("", "e4");
        table.send(GameCommand::Look(Look::At(Game::ROOT)));
        table.play("e5");
        assert_eq!(table.moves(), "e4 e5");
        assert_eq!(table.rules().shown(), Game::ROOT);
    }

    #[test]
    fn a_deleted_move_cannot_be_looked_at() {
        let mut table = Table::after("", "e4");
        let deleted = table.rules().live();
        table.send(GameCommand::TakeBackTo(Game::ROOT));
        for look in [Look::At(deleted), Look::Forward] {
            table.send(GameCommand::Look(look));
            assert_eq!(table.rules().shown(), Game::ROOT);
        }
    }

    #[test]
    fn a_finished_game_takes_no_more_moves() {
        let mut table = Table::after("7k/8/8/8/8/8/1p6/K7 w", "Kxb2");
        table.play("Kg8");
        assert_eq!(table.moves(), "Kxb2");
    }
}
