use std::collections::HashMap;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use shakmaty::{Color as Side, Position, Role, Square::*};

use super::{motion::millis, *};
use crate::{
    app::{
        geometry::{TABLE_HEIGHT, centre_of},
        hull::Body,
        modes::PlayRequest,
        rules::GameCommand,
        testing::{Table, aim_at},
    },
    chess::{Act, Game},
    storage::Speed,
};

const CASTLING: &str = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq";

/// A position, the moves that lead on from it, and the move to watch.
const EVERY_KIND: [(&str, &str, &str); 16] = [
    ("", "", "e4"),
    ("", "", "Nf3"),
    ("", "e4 e5", "Qh5"),
    ("", "e4 e5", "Ke2"),
    ("", "e4 d5", "exd5"),
    ("", "e4 e5 Nf3 Nc6", "Nxe5"),
    ("", "e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7"),
    ("", "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 Bc5 Nxf7 d6", "Nxh8"),
    ("", "e4 a6 e5 d5", "exd6"),
    (CASTLING, "", "O-O"),
    (CASTLING, "O-O", "O-O-O"),
    ("4k3/P7/8/8/8/8/8/4K3 w", "", "a8=Q"),
    ("rnbqkbnr/pPpppppp/8/8/8/8/8/4K3 w", "", "bxa8=N"),
    ("6rk/6pp/7N/8/8/8/8/K7 w", "", "Nf7"),
    ("k7/2qqq3/2qqq3/2rrb3/2N5/8/7P/7K w", "", "Nxd6"),
    ("k7/2rrr3/2rbr3/2rrr3/2N5/8/7P/7K w", "", "Nxd6"),
];

/// The motions that have just been planned.
fn planned(table: &mut Table) -> HashMap<Entity, Motion> {
    let world = table.app.world_mut();
    let mut motions = world.query::<(Entity, &Motion)>();
    motions
        .iter(world)
        .map(|(entity, motion)| (entity, motion.clone()))
        .collect()
}

fn length(table: &mut Table) -> Duration {
    planned(table).values().map(Motion::length).max().unwrap()
}

/// Samples what has just been planned, more finely than the planner does.
fn assert_nothing_intersects(table: &mut Table) {
    let (motions, pieces) = (planned(table), table.pieces());
    for step in 0..=length(table).as_micros() as u64 / 700 {
        let time = Duration::from_micros(step * 700);
        for (mover, motion) in &motions {
            let body = motion.body(time);
            assert!(body.pose.translation.y >= TABLE_HEIGHT - 1e-3);
            for (other, piece, figure, pose) in pieces.iter().filter(|(other, ..)| other != mover) {
                let other = motions
                    .get(other)
                    .map_or(Body::new(figure.0, *pose), |m| m.body(time));
                assert!(
                    !body.touches(&other, 0.0),
                    "a {:?} passes through {piece:?} at {time:?} after {}",
                    motion.figure(),
                    table.moves(),
                );
            }
        }
    }
}

#[test]
fn no_two_pieces_intersect_in_any_kind_of_move() {
    for (fen, before, watched) in EVERY_KIND {
        let mut table = Table::after(fen, before);
        table.play(watched);
        assert_nothing_intersects(&mut table);
    }
}

#[test]
fn no_two_pieces_intersect_in_seeded_games() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..6 {
        let mut table = Table::after("", "");
        while table.rules().outcome().is_none()
            && table.rules().live_position().fullmoves().get() < 50
        {
            let moves = table.rules().live_position().legal_moves();
            let played = *moves.choose(&mut random).unwrap();
            table.send(GameCommand::Act(Act::Play(played)));
            assert_nothing_intersects(&mut table);
            table.settle();
        }
    }
}

#[test]
fn no_two_pieces_intersect_after_a_drop_on_another_piece() {
    for (fen, before, from, to) in [
        ("", "e4 d5 exd5", D8, D5),
        (CASTLING, "", E1, H1),
        (CASTLING, "", E1, A1),
    ] {
        let mut table = Table::after(fen, before);
        table.drag(from, aim_at(to));
        assert_ne!(table.moves(), before);
        assert_nothing_intersects(&mut table);
    }
}

#[test]
fn each_motion_takes_about_its_stated_time() {
    for (fen, before, watched, stated) in [
        ("", "", "e4", 250),
        ("", "e4 d5", "exd5", 600),
        (CASTLING, "", "O-O", 550),
        ("", "e4 a6 e5 d5", "exd6", 600),
        ("7k/P7/7p/8/8/8/8/4K3 w", "", "a8=R", 500),
        ("", "f3 e5 g4", "Qh4", 900),
    ] {
        let mut table = Table::after(fen, before);
        table.play(watched);
        let ratio = length(&mut table).div_duration_f32(millis(stated));
        assert!((0.85..1.15).contains(&ratio), "{watched}: {ratio}");
    }
}

#[test]
fn a_victim_with_room_topples_away_from_the_blow_and_ends_in_its_tray() {
    let mut table = Table::after("4k3/8/8/3r4/8/8/8/3QK3 w", "");
    let victim = table.entity_on(D5);
    table.play("Qxd5");
    table.wait(millis(350));
    assert!(table.pose_of(victim).up().z < -0.95);
    table.settle();
    let pose = table.pose_of(victim);
    assert_eq!(pose.translation.y, TABLE_HEIGHT);
    assert!(pose.up().y > 0.999);
}

#[test]
fn the_passed_pawn_falls_on_its_own_square() {
    let mut table = Table::after("", "e4 a6 e5 d5");
    let victim = table.entity_on(D5);
    table.play("exd6");
    table.wait(millis(350));
    let pose = table.pose_of(victim);
    assert!(pose.up().y < 0.3 && pose.translation.distance(centre_of(D5)) < 0.5);
}

#[test]
fn the_rook_leaps_over_the_king() {
    let mut table = Table::after(CASTLING, "");
    table.play("O-O");
    table.wait(millis(335));
    let (king, rook) = (table.pose_on(G1).translation, table.pose_on(F1).translation);
    assert!(rook.y > 1.67 && (rook.x - king.x).abs() < 0.1);
}

#[test]
fn a_promoted_pawn_looks_like_a_pawn_until_it_has_arrived() {
    let mut table = Table::after("4k3/P7/8/8/8/8/8/4K3 w", "");
    let pawn = table.entity_on(A7);
    table.play("a8=Q");
    table.wait(millis(200));
    assert_eq!(table.app.world().get(pawn), Some(&Figure(Role::Pawn)));
    table.settle();
    assert_eq!(table.app.world().get(pawn), Some(&Figure(Role::Queen)));
}

#[test]
fn a_mated_king_leans_and_stands_up_again_on_undo() {
    let mut table = Table::after("", "f3 e5 g4 Qh4");
    assert!((0.8..0.995).contains(&table.pose_on(E1).up().y));
    table.send(PlayRequest::Undo);
    table.settle();
    assert!(table.pose_on(E1).up().y > 0.9999);
}

#[test]
fn a_king_that_resigns_tips_over_into_free_space() {
    let mut table = Table::after("", "e4");
    table.send(PlayRequest::Act(Act::Resign(Side::Black)));
    assert_nothing_intersects(&mut table);
    table.settle();
    assert!(table.pose_on(E8).up().y < 0.1);
}

#[test]
fn an_interrupted_motion_restarts_from_where_the_piece_is() {
    let mut table = Table::after("", "");
    table.play("Nf3");
    table.wait(millis(120));
    let in_the_air = table.pose_on(F3).translation;
    table.send(GameCommand::Act(Act::TakeBackTo(Game::ROOT)));
    assert!(in_the_air.y > 0.5);
    assert_eq!(table.pose_on(G1).translation, in_the_air);
}

#[test]
fn with_no_animation_a_move_lands_at_once_and_is_still_heard() {
    let mut table = Table::after("", "e4 d5");
    table
        .app
        .world_mut()
        .resource_mut::<Preferences>()
        .animation = Speed::None;
    let mut ear = table.resource::<Messages<Landed>>().get_cursor_current();
    table.play("exd5");
    assert_eq!(table.pose_on(D5).translation, centre_of(D5));
    let heard: Vec<_> = ear.read(table.resource()).copied().collect();
    assert_eq!(heard, [Landed::Capture]);
}
