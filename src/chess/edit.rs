//! The changes that an annotator makes to a game.

use shakmaty::{Move, Position};

use super::{Drawing, Game, Nag, NodeId};

/// Each is made at one node.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    /// Follows the move if the game has it, and otherwise adds it.
    Play(Move),
    /// The same, in a game whose main line is complete and must stay as it was played.
    Vary(Move),
    /// Makes these edits one after the other, each where the last has led, and looks at the first.
    Line(Vec<Edit>),
    /// Lifts the variation that holds the node by one level.
    Promote,
    /// Deletes the variation that holds the node, or in the main line the moves from it on.
    Delete,
    /// Sets a mark in place of any other of its kind, or takes it away if it is there.
    Mark(Nag),
    Comment(String),
    /// Adds an arrow or a ring, or rubs it out if it is there.
    Draw(Drawing),
}

impl Edit {
    /// Returns the node to look at afterwards.
    pub fn apply(&self, game: &mut Game, node: NodeId) -> NodeId {
        match *self {
            Self::Play(played) => return game.play(node, played).unwrap_or(node),
            Self::Vary(played) => return vary(game, node, played),
            Self::Line(ref edits) => {
                let reached = edits.iter().scan(node, |node, edit| {
                    *node = edit.apply(game, *node);
                    Some(*node)
                });
                return Vec::from_iter(reached).first().copied().unwrap_or(node);
            }
            Self::Delete => {
                let first = start_of_variation(game, node).unwrap_or(node);
                game.delete(first);
                return game.parent(first).unwrap_or(node);
            }
            Self::Promote => {
                if let Some(first) = start_of_variation(game, node) {
                    game.make_first(first);
                }
            }
            Self::Mark(nag) => toggle(&mut game.notes_mut(node).nags, nag),
            Self::Comment(ref text) => game.notes_mut(node).comment = text.trim().into(),
            Self::Draw(drawing) => game.notes_mut(node).toggle(drawing),
        }
        node
    }

    /// Whether it would do more than step to a move that is there already.
    pub fn changes(&self, game: &Game, node: NodeId) -> bool {
        match *self {
            Self::Play(played) => game.child(node, played).is_none(),
            Self::Vary(played) => game
                .child(sequel(game, node).unwrap_or(node), played)
                .is_none(),
            Self::Line(ref edits) => {
                let (mut game, mut node) = (game.clone(), node);
                edits.iter().any(|edit| {
                    let changes = edit.changes(&game, node);
                    node = edit.apply(&mut game, node);
                    changes
                })
            }
            Self::Promote => start_of_variation(game, node).is_some(),
            Self::Delete | Self::Mark(_) => node != Game::ROOT,
            Self::Comment(ref text) => game.notes(node).comment != text.trim(),
            Self::Draw(_) => true,
        }
    }
}

/// The first move of the innermost variation that holds `node`. `None` in the main line.
pub fn start_of_variation(game: &Game, node: NodeId) -> Option<NodeId> {
    game.ancestry(node).find(|&node| {
        game.parent(node)
            .is_some_and(|parent| game.next(parent) != Some(node))
    })
}

/// PGN has no variation after the last move, so one begins by giving that move again.
fn vary(game: &mut Game, node: NodeId, played: Move) -> NodeId {
    let last_move = game
        .ply(node)
        .filter(|_| node == game.end_of_main_line() && game.position(node).is_legal(played))
        .and_then(|ply| Some((ply.from, ply.played?)));
    let from = match last_move {
        Some((parent, last)) => sequel(game, node).unwrap_or_else(|| game.branch(parent, last)),
        None => node,
    };
    game.play(from, played).unwrap_or(node)
}

/// The variation that repeats the game's last move, if `node` is that move.
fn sequel(game: &Game, node: NodeId) -> Option<NodeId> {
    let last = game.ply(node).filter(|_| node == game.end_of_main_line())?;
    let mut variations = game.children(last.from).iter().copied().skip(1);
    variations.find(|&other| game.ply(other).is_some_and(|ply| ply.played == last.played))
}

fn toggle(nags: &mut Vec<Nag>, nag: Nag) {
    // A move is good or bad, and a position is better for one side: neither has two marks.
    let kinds = [1..=6, 10..=21];
    let kind = kinds.into_iter().find(|kind| kind.contains(&nag.0));
    let was_there = nags.contains(&nag);
    nags.retain(|old| *old != nag && !kind.as_ref().is_some_and(|kind| kind.contains(&old.0)));
    if !was_there {
        nags.push(nag);
        nags.sort();
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::san::San;

    use super::*;
    use crate::chess::PgnGame;

    struct Sheet(Game, NodeId);

    impl Sheet {
        fn after(moves: &str) -> Self {
            let (game, last) = Game::of("", moves);
            Self(game, last)
        }

        fn edit(&mut self, edit: Edit) {
            self.1 = edit.apply(&mut self.0, self.1);
        }

        fn play(&mut self, back: usize, how: fn(Move) -> Edit, moves: &str) {
            self.1 = self.0.ancestry(self.1).nth(back).unwrap();
            for san in moves.split_whitespace() {
                let san: San = san.parse().unwrap();
                self.edit(how(san.to_move(self.0.position(self.1)).unwrap()));
            }
        }

        fn text(&self) -> String {
            let (tags, game) = (Vec::new(), self.0.clone());
            let written = PgnGame { tags, game }.to_string();
            written.lines().last().unwrap().into()
        }
    }

    #[test]
    fn a_nested_variation_is_promoted_one_level_at_a_time() {
        let mut sheet = Sheet::after("e4 e5");
        sheet.play(1, Edit::Play, "c5 Nf3");
        sheet.play(1, Edit::Play, "c3 d5");
        assert_eq!(sheet.text(), "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) *");
        sheet.edit(Edit::Promote);
        assert_eq!(sheet.text(), "1. e4 e5 (1... c5 2. c3 (2. Nf3) 2... d5) *");
        sheet.edit(Edit::Promote);
        assert_eq!(sheet.text(), "1. e4 c5 (1... e5) 2. c3 (2. Nf3) 2... d5 *");
        assert!(!Edit::Promote.changes(&sheet.0, sheet.1));
    }

    #[test]
    fn delete_takes_a_whole_variation_but_only_the_rest_of_the_main_line() {
        let mut sheet = Sheet::after("d4 d5 c4");
        sheet.play(1, Edit::Play, "Bf4 Nf6 e3");
        sheet.edit(Edit::Delete);
        assert_eq!(sheet.text(), "1. d4 d5 2. c4 *");
        sheet.edit(Edit::Delete);
        assert_eq!(sheet.text(), "1. d4 *");
    }

    #[test]
    fn moves_after_the_end_of_a_complete_game_leave_its_main_line_alone() {
        let mut sheet = Sheet::after("e4 e5");
        sheet.play(0, Edit::Vary, "Nf3 Nc6");
        sheet.1 = sheet.0.end_of_main_line();
        sheet.play(0, Edit::Vary, "f4");
        assert_eq!(sheet.text(), "1. e4 e5 (1... e5 2. Nf3 (2. f4) 2... Nc6) *");
    }

    #[test]
    fn a_mark_replaces_only_marks_of_its_own_kind() {
        let mut sheet = Sheet::after("e4");
        for nag in [14, 1, 146, 4, 14] {
            sheet.edit(Edit::Mark(Nag(nag)));
        }
        assert_eq!(sheet.0.notes(sheet.1).nags, [Nag(4), Nag(146)]);
    }
}
