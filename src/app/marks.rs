//! Which marks lie on which squares. The stage decides how they look.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::{Position, Square};

use super::{
    contracts::{
        Hand, Hovered, KeyCursor, Mark, MarkKind, Moving, Notice, Piece, Policy, Preferences, Step,
    },
    rules::Rules,
};
use crate::chess::landing_square;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_marks.after(Step::Animate).before(Step::Dress));
}

#[derive(SystemParam)]
struct Situation<'w, 's> {
    moving: Query<'w, 's, &'static Piece, With<Moving>>,
    rules: Res<'w, Rules>,
    policy: Res<'w, Policy>,
    hand: Res<'w, Hand>,
    hovered: Res<'w, Hovered>,
    cursor: Res<'w, KeyCursor>,
    notice: Res<'w, Notice>,
    preferences: Res<'w, Preferences>,
}

impl Situation<'_, '_> {
    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        let mut mark = |kind: MarkKind, square: Square| {
            // A promotion is four moves to one square.
            if !marks.contains(&Mark { square, kind }) {
                marks.push(Mark { square, kind });
            }
        };
        let position = self.rules.shown_position();
        let hints = self.preferences.marks;

        let last_ply = self.rules.shown_game().ply(self.rules.shown());
        if hints && let Some(played) = last_ply.and_then(|ply| ply.played) {
            Mark::at_ends_of(played, MarkKind::LastMove).for_each(|end| mark(end.kind, end.square));
        }
        // A check shows once the piece that gives it has arrived.
        let is_on_its_way = |square| {
            self.moving
                .iter()
                .any(|piece| piece.place.square() == Some(square))
        };
        let has_arrived = !position.checkers().into_iter().any(is_on_its_way);
        if position.is_check()
            && has_arrived
            && let Some(king) = position.board().king_of(position.turn())
        {
            mark(MarkKind::Check, king);
        }
        if position.is_checkmate() && has_arrived {
            position
                .checkers()
                .for_each(|square| mark(MarkKind::Threat, square));
        }
        self.notice
            .squares
            .for_each(|square| mark(MarkKind::Threat, square));
        self.policy
            .marks
            .iter()
            .for_each(|asked| mark(asked.kind, asked.square));
        if let Some(square) = self.hovered.0 {
            mark(MarkKind::Hover, square);
        }
        if let Some(square) = self.cursor.0 {
            mark(MarkKind::Cursor, square);
        }
        if let Hand::Drawing { from } = *self.hand {
            mark(MarkKind::Selected, from);
        }
        let Some(from) = self.hand.selected() else {
            return marks;
        };
        mark(MarkKind::Selected, from);
        if let Hand::Promoting { to, .. } = *self.hand {
            mark(MarkKind::Selected, to);
        } else if hints {
            for &legal in &self.policy.moves {
                if legal.from() == Some(from) {
                    let kind = if legal.is_capture() {
                        MarkKind::Capture
                    } else {
                        MarkKind::Move
                    };
                    mark(kind, landing_square(legal));
                }
            }
        }
        marks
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
    use crate::app::testing::Table;

    fn marked(table: &mut Table, kind: MarkKind) -> Vec<Square> {
        let world = table.app.world_mut();
        let mut marks = world.query::<&Mark>();
        let of_kind = marks.iter(world).filter(|mark| mark.kind == kind);
        let mut squares: Vec<_> = of_kind.map(|mark| mark.square).collect();
        squares.sort();
        squares
    }

    #[test]
    fn a_selected_piece_shows_its_moves_and_its_captures_apart() {
        let mut table = Table::after("", "e4 d5");
        table.click(E4);
        assert_eq!(marked(&mut table, MarkKind::Selected), [E4]);
        assert_eq!(marked(&mut table, MarkKind::Move), [E5]);
        assert_eq!(marked(&mut table, MarkKind::Capture), [D5]);
        assert_eq!(marked(&mut table, MarkKind::LastMove), [D5, D7]);
    }

    #[test]
    fn castling_is_marked_where_the_king_lands() {
        let mut table = Table::after("4k3/8/8/8/8/8/8/4K2R w K", "O-O");
        assert_eq!(marked(&mut table, MarkKind::LastMove), [E1, G1]);
    }

    #[test]
    fn mate_marks_the_king_and_the_piece_that_gives_it() {
        let mut table = Table::after("", "f3 e5 g4 Qh4");
        assert_eq!(marked(&mut table, MarkKind::Check), [E1]);
        assert_eq!(marked(&mut table, MarkKind::Threat), [H4]);
    }

    #[test]
    fn the_setting_hides_the_hints_and_keeps_the_selection() {
        let mut table = Table::after("", "e4 d5");
        table.app.world_mut().resource_mut::<Preferences>().marks = false;
        table.click(E4);
        assert_eq!(marked(&mut table, MarkKind::Selected), [E4]);
        assert_eq!(marked(&mut table, MarkKind::Move), []);
        assert_eq!(marked(&mut table, MarkKind::LastMove), []);
    }
}
