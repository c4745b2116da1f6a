//! Which marks lie on which squares. `decals` decides how they look.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::{Position, Square};

use crate::{
    app::{
        common::{BoardPolicy, GameSystems, Mark, MarkKind, Notice, Preferences, in_order},
        picking::{Hand, Hovered, KeyCursor},
        pieces::{Moving, Piece},
        rules::Rules,
        scene::sets::SceneSystems,
    },
    chess::target_square,
};

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        in_order::<SceneSystems>().in_set(GameSystems::Dress),
    )
    .add_systems(Update, sync_marks.in_set(SceneSystems::Marks));
}

#[derive(SystemParam)]
struct Situation<'w, 's> {
    moving: Query<'w, 's, &'static Piece, With<Moving>>,
    rules: Res<'w, Rules>,
    policy: Res<'w, BoardPolicy>,
    hand: Res<'w, Hand>,
    hovered: Res<'w, Hovered>,
    cursor: Res<'w, KeyCursor>,
    notice: Res<'w, Notice>,
    preferences: Res<'w, Preferences>,
}

impl Situation<'_, '_> {
    fn marks(&self) -> Vec<Mark> {
        let mut wanted = Wanted::default();
        self.mark_the_last_move(&mut wanted);
        self.mark_a_check(&mut wanted);
        wanted.add(MarkKind::Threat, self.notice.squares);
        for asked in &self.policy.marks {
            wanted.add(asked.kind, [asked.square]);
        }
        wanted.add(MarkKind::Hover, self.hovered.0);
        wanted.add(MarkKind::Cursor, self.cursor.0);
        self.mark_the_hand(&mut wanted);
        wanted.0
    }

    fn mark_the_last_move(&self, wanted: &mut Wanted) {
        let last_ply = self.rules.shown_game().ply(self.rules.shown());
        if self.preferences.marks
            && let Some(played) = last_ply.and_then(|ply| ply.played)
        {
            for end in Mark::at_ends_of(played, MarkKind::LastMove) {
                wanted.add(end.kind, [end.square]);
            }
        }
    }

    /// It shows once the piece that gives it has arrived.
    fn mark_a_check(&self, wanted: &mut Wanted) {
        let position = self.rules.shown_position();
        let checkers = position.checkers();
        let mut on_their_way = self.moving.iter().filter_map(|piece| piece.place.square());
        if checkers.is_empty() || on_their_way.any(|square| checkers.contains(square)) {
            return;
        }
        wanted.add(MarkKind::Check, position.board().king_of(position.turn()));
        if position.is_checkmate() {
            wanted.add(MarkKind::Threat, checkers);
        }
    }

    fn mark_the_hand(&self, wanted: &mut Wanted) {
        if let Hand::Drawing { from } = *self.hand {
            wanted.add(MarkKind::Selected, [from]);
        }
        let Some(from) = self.hand.selected() else {
            return;
        };
        wanted.add(MarkKind::Selected, [from]);
        if let Hand::Promoting { to, .. } = *self.hand {
            wanted.add(MarkKind::Selected, [to]);
        } else if self.preferences.marks {
            for &legal in self
                .policy
                .moves
                .iter()
                .filter(|it| it.from() == Some(from))
            {
                // A dot would be hidden under the rook that the king castles onto.
                let is_onto_rook = legal.is_castle() && target_square(legal) == legal.to();
                let kind = if legal.is_capture() || is_onto_rook {
                    MarkKind::Capture
                } else {
                    MarkKind::Move
                };
                wanted.add(kind, [target_square(legal)]);
            }
        }
    }
}

/// Holds each mark once, though a promotion is four moves to one square.
#[derive(Default)]
struct Wanted(Vec<Mark>);

impl Wanted {
    fn add(&mut self, kind: MarkKind, squares: impl IntoIterator<Item = Square>) {
        for mark in squares.into_iter().map(|square| Mark { square, kind }) {
            if !self.0.contains(&mark) {
                self.0.push(mark);
            }
        }
    }
}

fn sync_marks(mut commands: Commands, situation: Situation, marks: Query<(Entity, &Mark)>) {
    let mut missing = situation.marks();
    for (entity, mark) in &marks {
        match missing.iter().position(|wanted| wanted == mark) {
            Some(index) => _ = missing.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for mark in missing {
        commands.spawn((Name::new("Mark"), mark));
    }
}

#[cfg(test)]
mod tests {
    use Square::*;

    use super::*;
    use crate::app::testing::TestApp;

    fn marked(test: &mut TestApp, kind: MarkKind) -> Vec<Square> {
        let world = test.app.world_mut();
        let mut marks = world.query::<&Mark>();
        let of_kind = marks.iter(world).filter(|mark| mark.kind == kind);
        let mut squares: Vec<_> = of_kind.map(|mark| mark.square).collect();
        squares.sort();
        squares
    }

    #[test]
    fn a_selected_piece_shows_its_moves_and_its_captures_apart() {
        let mut test = TestApp::after("", "e4 d5");
        test.click(E4);
        assert_eq!(marked(&mut test, MarkKind::Selected), [E4]);
        assert_eq!(marked(&mut test, MarkKind::Move), [E5]);
        assert_eq!(marked(&mut test, MarkKind::Capture), [D5]);
        assert_eq!(marked(&mut test, MarkKind::LastMove), [D5, D7]);
    }

    #[test]
    fn castling_is_marked_where_the_king_lands() {
        let mut test = TestApp::after("4k3/8/8/8/8/8/8/4K2R w K", "O-O");
        assert_eq!(marked(&mut test, MarkKind::LastMove), [E1, G1]);
    }

    #[test]
    fn mate_marks_the_king_and_the_piece_that_gives_it() {
        let mut test = TestApp::after("", "f3 e5 g4 Qh4");
        assert_eq!(marked(&mut test, MarkKind::Check), [E1]);
        assert_eq!(marked(&mut test, MarkKind::Threat), [H4]);
    }

    #[test]
    fn the_setting_hides_the_hints_and_keeps_the_selection() {
        let mut test = TestApp::after("", "e4 d5");
        test.app.world_mut().resource_mut::<Preferences>().marks = false;
        test.click(E4);
        assert_eq!(marked(&mut test, MarkKind::Selected), [E4]);
        assert_eq!(marked(&mut test, MarkKind::Move), []);
        assert_eq!(marked(&mut test, MarkKind::LastMove), []);
    }
}
