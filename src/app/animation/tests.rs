use std::collections::HashMap;

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use shakmaty::{
    Bitboard, CastlingMode, CastlingSide, Chess, Color as Side, File, Position, PositionError,
    Rank, Role, Setup,
    Square::{self, *},
};

use super::{motion::millis, *};
use crate::{
    app::{
        pieces::{
            Body,
            geometry::{TABLE_HEIGHT, centre_of},
        },
        rules::{GameCommand, PlayRequest},
        testing::{TestApp, aim_at},
    },
    chess::{Act, Arbiter, Game},
    storage::{PieceSet, Speed},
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
fn planned(test: &mut TestApp) -> HashMap<Entity, Motion> {
    let world = test.app.world_mut();
    let mut motions = world.query::<(Entity, &Motion)>();
    motions
        .iter(world)
        .map(|(entity, motion)| (entity, motion.clone()))
        .collect()
}

fn length(test: &mut TestApp) -> Duration {
    planned(test).values().map(Motion::length).max().unwrap()
}

/// Samples what has just been planned, more finely than the planner does.
fn assert_nothing_intersects(test: &mut TestApp) {
    let (motions, pieces) = (planned(test), test.pieces());
    for step in 0..=length(test).as_micros() as u64 / 700 {
        let time = Duration::from_micros(step * 700);
        for (mover, motion) in &motions {
            let body = motion.body(time);
            assert!(body.pose.translation.y >= TABLE_HEIGHT - 1e-3);
            for (other, piece, figure, pose) in pieces.iter().filter(|(other, ..)| other != mover) {
                let other = motions
                    .get(other)
                    .map_or(Body::new(*figure, *pose), |m| m.body(time));
                assert!(
                    !body.touches(&other, 0.0),
                    "a {:?} passes through {piece:?} at {time:?} after {}",
                    motion.figure(),
                    test.moves(),
                );
            }
        }
    }
}

fn with_set(mut test: TestApp, set: PieceSet) -> TestApp {
    test.app.world_mut().resource_mut::<Preferences>().set = Some(set);
    test.settle();
    test
}

#[test]
fn no_two_pieces_intersect_in_any_kind_of_move() {
    for set in PieceSet::ALL {
        for (fen, before, watched) in EVERY_KIND {
            let mut test = with_set(TestApp::after(fen, before), set);
            test.play(watched);
            assert_nothing_intersects(&mut test);
        }
    }
}

#[test]
fn every_castling_of_chess960_is_seen_and_passes_through_nothing() {
    let mut test = TestApp::after("", "");
    for set in PieceSet::ALL {
        test = with_set(test, set);
        for (king, rook) in (1..7).flat_map(|king| (0..8).map(move |rook| (king, rook))) {
            let Some(start) = ready_to_castle(File::new(king), File::new(rook)) else {
                continue;
            };
            test.send(GameCommand::Replace(Box::new(Arbiter::new(start, None))));
            test.settle();
            test.play(if rook > king { "O-O" } else { "O-O-O" });
            assert_eq!(planned(&mut test).len(), 2, "{king} {rook}");
            assert!(
                (millis(300)..millis(950)).contains(&length(&mut test)),
                "{king} {rook}"
            );
            assert_nothing_intersects(&mut test);
        }
    }
}

/// Behind its pawns, and with a piece on each square that the castling does not need.
fn ready_to_castle(king: File, rook: File) -> Option<Chess> {
    if king == rook {
        return None;
    }
    let side = CastlingSide::from_king_side(rook > king);
    let needed = [king, rook, side.king_to_file(), side.rook_to_file()];
    let needed = *needed.iter().min()?..=*needed.iter().max()?;
    let mut setup = Setup::initial();
    for square in Bitboard::from(Rank::First) {
        match square.file() {
            file if file == king => setup.board.set_piece_at(square, Side::White.king()),
            file if file == rook => setup.board.set_piece_at(square, Side::White.rook()),
            file if needed.contains(&file) => setup.board.discard_piece_at(square),
            _ => setup.board.set_piece_at(square, Side::White.queen()),
        }
    }
    setup.castling_rights = Square::from_coords(rook, Rank::First).into();
    let position = setup.position(CastlingMode::Chess960);
    Some(
        position
            .or_else(PositionError::ignore_too_much_material)
            .unwrap(),
    )
}

#[test]
fn a_victim_in_the_open_rolls_and_is_carried_low() {
    for set in PieceSet::ALL {
        for (before, capture, square) in [
            ("e4 d5", "exd5", D5),
            ("e4 e5 Nf3 Nc6 d4 exd4 Nxd4", "Nxd4", D4),
        ] {
            let mut test = with_set(TestApp::after("", before), set);
            let victim = test.entity_on(square);
            test.play(capture);
            let motion = planned(&mut test).remove(&victim).unwrap();
            let pose_at = |time| motion.sample(millis(time)).1;
            let (down, rolled) = (pose_at(300), pose_at(370));
            assert!(
                down.up().y < 0.2 && down.rotation.angle_between(rolled.rotation) > 0.5,
                "{set:?} {capture}"
            );
            let highest = (0..800)
                .map(|time| pose_at(time).translation.y)
                .fold(0.0, f32::max);
            assert!(highest < 0.45, "{set:?} {capture}: {highest}");
        }
    }
}

#[test]
fn no_two_pieces_intersect_in_seeded_games() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    for set in PieceSet::ALL.into_iter().cycle().take(6) {
        let mut test = with_set(TestApp::after("", ""), set);
        for _ in 0..98 {
            if test.rules().is_over() {
                break;
            }
            let moves = test.rules().live_position().legal_moves();
            let played = *moves.choose(&mut random).unwrap();
            test.send(GameCommand::Act(Act::Play(played)));
            assert_nothing_intersects(&mut test);
            test.settle();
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
        let mut test = TestApp::after(fen, before);
        test.drag(from, aim_at(to));
        assert_ne!(test.moves(), before);
        assert_nothing_intersects(&mut test);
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
        let mut test = TestApp::after(fen, before);
        test.play(watched);
        let ratio = length(&mut test).div_duration_f32(millis(stated));
        assert!((0.85..1.15).contains(&ratio), "{watched}: {ratio}");
    }
}

#[test]
fn a_victim_with_room_topples_away_from_the_blow_and_ends_in_its_tray() {
    let mut test = TestApp::after("4k3/8/8/3r4/8/8/8/3QK3 w", "");
    let victim = test.entity_on(D5);
    test.play("Qxd5");
    test.wait(millis(350));
    assert!(test.pose_of(victim).up().z < -0.95);
    test.settle();
    let pose = test.pose_of(victim);
    assert_eq!(pose.translation.y, TABLE_HEIGHT);
    assert!(pose.up().y > 0.999);
}

#[test]
fn the_passed_pawn_falls_on_its_own_square() {
    let mut test = TestApp::after("", "e4 a6 e5 d5");
    let victim = test.entity_on(D5);
    test.play("exd6");
    test.wait(millis(350));
    let pose = test.pose_of(victim);
    assert!(pose.up().y < 0.3 && pose.translation.distance(centre_of(D5)) < 0.5);
}

#[test]
fn the_rook_leaps_over_the_king() {
    let mut test = TestApp::after(CASTLING, "");
    test.play("O-O");
    test.wait(millis(335));
    let (king, rook) = (test.pose_on(G1).translation, test.pose_on(F1).translation);
    assert!(rook.y > 1.67 && (rook.x - king.x).abs() < 0.1);
}

#[test]
fn a_promoted_pawn_looks_like_a_pawn_until_it_has_arrived() {
    let mut test = TestApp::after("4k3/P7/8/8/8/8/8/4K3 w", "");
    let pawn = test.entity_on(A7);
    test.play("a8=Q");
    test.wait(millis(200));
    assert_eq!(
        test.app.world().get::<Figure>(pawn).unwrap().role,
        Role::Pawn
    );
    test.settle();
    assert_eq!(
        test.app.world().get::<Figure>(pawn).unwrap().role,
        Role::Queen
    );
}

#[test]
fn a_mated_king_leans_and_stands_up_again_on_undo() {
    let mut test = TestApp::after("", "f3 e5 g4 Qh4");
    assert!((0.8..0.995).contains(&test.pose_on(E1).up().y));
    test.send(PlayRequest::Undo);
    test.settle();
    assert!(test.pose_on(E1).up().y > 0.9999);
}

#[test]
fn a_king_that_resigns_tips_over_into_free_space() {
    let mut test = TestApp::after("", "e4");
    test.send(PlayRequest::Act(Act::Resign(Side::Black)));
    assert_nothing_intersects(&mut test);
    test.settle();
    assert!(test.pose_on(E8).up().y < 0.1);
}

#[test]
fn an_interrupted_motion_restarts_from_where_the_piece_is() {
    let mut test = TestApp::after("", "");
    test.play("Nf3");
    test.wait(millis(120));
    let in_the_air = test.pose_on(F3).translation;
    test.send(GameCommand::Act(Act::TakeBackTo(Game::ROOT)));
    assert!(in_the_air.y > 0.5);
    assert_eq!(test.pose_on(G1).translation, in_the_air);
}

#[test]
fn with_no_animation_a_move_lands_at_once_and_is_still_heard() {
    let mut test = TestApp::after("", "e4 d5");
    test.app.world_mut().resource_mut::<Preferences>().animation = Speed::None;
    let mut ear = test.resource::<Messages<SoundCue>>().get_cursor_current();
    test.play("exd5");
    assert_eq!(test.pose_on(D5).translation, centre_of(D5));
    let heard: Vec<_> = ear.read(test.resource()).copied().collect();
    assert_eq!(heard, [SoundCue::Capture]);
}
