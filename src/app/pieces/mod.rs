//! Piece entities, kept equal to the lineup.

pub mod geometry;
mod hull;
pub mod meshes;
mod piece;
mod sets;

use bevy::prelude::*;

use super::{
    common::{Audience, BoardArea, GameSystems, Preferences},
    rules::{BoardChange, Rules},
};
use crate::{
    chess::{Lineup, role_name, side_name},
    storage::PieceSet,
};
use geometry::{position_of, standing_pose};
pub use hull::{Body, Hull};
pub use piece::{ActiveSet, Arrangement, Carried, Figure, Moving, Piece, ShownLineup};
pub use sets::shapes;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownLineup>()
        .init_resource::<Arrangement>()
        .init_resource::<ActiveSet>()
        .add_systems(
            Update,
            (
                choose_set,
                publish_lineup,
                sync_pieces.run_if(resource_changed::<ShownLineup>),
            )
                .chain()
                .in_set(GameSystems::Sync),
        );
}

/// Whether an entity may stand in for a piece of the new lineup.
type Likeness = fn(&Piece, &Piece) -> bool;

const SAME_GAME: &[Likeness] = &[|old, new| old.id == new.id];

/// Ids mean nothing from one game to the next, so pieces are matched by what they are.
const NEW_GAME: &[Likeness] = &[
    |old, new| (old.side, old.role, old.place) == (new.side, new.role, new.place),
    |old, new| (old.side, old.role) == (new.side, new.role),
    |old, new| old.side == new.side,
];

/// The club set hides least, so a phone has it unless the player chooses.
fn choose_set(
    preferences: Res<Preferences>,
    area: Res<BoardArea>,
    mut active: ResMut<ActiveSet>,
    mut figures: Query<&mut Figure>,
) {
    let usual = if area.is_phone {
        PieceSet::Club
    } else {
        default()
    };
    let set = preferences.set.unwrap_or(usual);
    active.set_if_neq(ActiveSet(set));
    for mut figure in figures.iter_mut().filter(|figure| figure.set != set) {
        figure.set = set;
    }
}

fn publish_lineup(
    mut changes: MessageReader<BoardChange>,
    rules: Res<Rules>,
    arrangement: Res<Arrangement>,
    mut lineup: ResMut<ShownLineup>,
) {
    if changes.read().count() > 0 || arrangement.is_changed() && !arrangement.is_added() {
        let played = || Lineup::at(rules.shown_game(), rules.shown());
        lineup.0 = arrangement.0.clone().unwrap_or_else(played);
    }
}

fn sync_pieces(
    mut commands: Commands,
    mut changes: MessageReader<BoardChange>,
    lineup: Res<ShownLineup>,
    (audience, set): (Res<Audience>, Res<ActiveSet>),
    pieces: Query<(Entity, &Piece)>,
) {
    let likenesses = match changes.read().last() {
        Some(BoardChange::Played(_) | BoardChange::Jumped) => SAME_GAME,
        Some(BoardChange::Replaced) | None => NEW_GAME,
    };
    let mut spare: Vec<_> = pieces.iter().collect();
    let mut wanted: Vec<_> = lineup.placements().iter().map(Piece::from).collect();
    for alike in likenesses {
        wanted.retain(|new| {
            let nearest = (spare.iter().enumerate())
                .filter(|(_, (_, old))| alike(old, new))
                .min_by(|(_, (_, a)), (_, (_, b))| distance(a, new).total_cmp(&distance(b, new)));
            let Some((index, _)) = nearest else {
                return true;
            };
            let (entity, old) = spare.swap_remove(index);
            if old != new {
                commands.entity(entity).insert((*new, name_of(new)));
            }
            false
        });
    }
    for (entity, _) in spare {
        commands.entity(entity).despawn();
    }
    for piece in wanted {
        let pose = standing_pose(&piece, *audience);
        let figure = Figure {
            set: set.0,
            role: piece.role,
        };
        commands.spawn((name_of(&piece), piece, figure, pose));
    }
}

fn name_of(piece: &Piece) -> Name {
    Name::new(format!(
        "{} {}",
        side_name(piece.side),
        role_name(piece.role)
    ))
}

fn distance(a: &Piece, b: &Piece) -> f32 {
    position_of(a).distance(position_of(b))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
    use shakmaty::{Position, Square};

    use super::*;
    use crate::{
        app::{
            rules::{GameCommand, Look},
            testing::TestApp,
        },
        chess::{Act, Arbiter, Game},
    };

    /// Between them: castling, en passant, promotions, and games with few and many pieces.
    const STARTS: [&str; 4] = [
        "",
        "r3k2r/pPpp1ppp/8/3Pp3/8/8/PpP2PPP/R3K2R w KQkq e6",
        "n1n1k3/PPPP4/8/8/8/8/4pppp/K4N1N b",
        "4k3/8/8/8/8/8/8/QQQQK3 w",
    ];

    #[derive(Debug, Clone)]
    enum Action {
        Play(Index),
        Undo(Index),
        Jump(Index),
        NewGame(Index),
    }

    fn action() -> impl Strategy<Value = Action> {
        prop_oneof![
            12 => any::<Index>().prop_map(Action::Play),
            2 => any::<Index>().prop_map(Action::Undo),
            2 => any::<Index>().prop_map(Action::Jump),
            1 => any::<Index>().prop_map(Action::NewGame),
        ]
    }

    fn command_for(action: &Action, rules: &Rules) -> GameCommand {
        let passed: Vec<_> = rules.game().ancestry(rules.live()).collect();
        let moves = rules.live_position().legal_moves();
        match action {
            Action::Play(_) if moves.is_empty() => GameCommand::Look(Look::Live),
            Action::Play(index) => GameCommand::Act(Act::Play(*index.get(&moves))),
            Action::Undo(index) => GameCommand::Act(Act::TakeBackTo(*index.get(&passed))),
            Action::Jump(index) => GameCommand::Look(Look::At(*index.get(&passed))),
            Action::NewGame(index) => GameCommand::Replace(Box::new(Arbiter::resuming(
                Game::of(index.get::<&str>(&STARTS), "").0,
                None,
                None,
                None,
            ))),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 48,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..default()
        })]

        #[test]
        fn entities_equal_the_lineup_even_in_mid_animation(
            start in prop::sample::select(&STARTS[..]),
            // No wait at all puts several commands into one frame.
            script in prop::collection::vec((action(), prop::option::weighted(0.85, 0..700_u64)), 1..60),
        ) {
            let mut test = TestApp::after(start, "");
            for (action, wait) in &script {
                let command = command_for(action, test.rules());
                test.app.world_mut().write_message(command);
                let Some(millis) = *wait else { continue };
                test.wait(Duration::from_millis(millis));

                let lineup = Lineup::at(test.rules().game(), test.rules().shown());
                let expected: Vec<_> = lineup.placements().iter().map(Piece::from).collect();
                let pieces: Vec<_> = test.pieces().into_iter().map(|(_, piece, ..)| piece).collect();
                prop_assert_eq!(&pieces, &expected);
                let board = test.rules().shown_position().board();
                for square in Square::ALL {
                    prop_assert_eq!(lineup.on(square).map(|p| p.piece), board.piece_at(square));
                }
            }
            test.settle();
            for (_, piece, figure, pose) in test.pieces() {
                prop_assert_eq!(figure.role, piece.role);
                // A mated king leans, which lifts the middle of its base a little.
                prop_assert!(pose.translation.distance(position_of(&piece)) < 0.2);
            }
        }
    }

    #[test]
    fn a_pawn_keeps_its_entity_through_promotion_capture_and_undo() {
        let mut test = TestApp::after("1r2k3/P7/8/8/8/8/8/4K3 w", "");
        let pawn = test.entity_on(Square::A7);
        test.play("a8=Q");
        assert_eq!(test.entity_on(Square::A8), pawn);
        test.play("Rxa8");
        assert_ne!(test.entity_on(Square::A8), pawn);
        test.send(GameCommand::Act(Act::TakeBackTo(Game::ROOT)));
        assert_eq!(test.entity_on(Square::A7), pawn);
    }

    #[test]
    fn a_phone_has_the_club_set_unless_the_player_has_chosen() {
        let mut test = TestApp::after("", "");
        test.app.world_mut().resource_mut::<BoardArea>().is_phone = true;
        for (chosen, shown) in [
            (None, PieceSet::Club),
            (Some(PieceSet::Modern), PieceSet::Modern),
        ] {
            test.app.world_mut().resource_mut::<Preferences>().set = chosen;
            test.settle();
            assert!(
                test.pieces()
                    .iter()
                    .all(|(_, _, figure, _)| figure.set == shown)
            );
        }
    }

    #[test]
    fn a_new_game_sends_the_same_entities_home() {
        let mut test = TestApp::after("", "Nf3");
        let knight = test.entity_on(Square::F3);
        test.send(GameCommand::Replace(Box::default()));
        assert_eq!(test.entity_on(Square::G1), knight);
    }
}
