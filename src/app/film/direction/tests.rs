//! Plays every built-in game with the real animations, and holds the camera to its rules.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use shakmaty::{CastlingSide, Square};

use super::*;
use crate::{
    app::{
        common::ChangeMode,
        modes::showcase::Showcase,
        pieces::{Body, Figure, Moving, Piece, geometry::centre_of},
        scene::Lens,
        testing::TestApp,
    },
    chess::landing_square,
    library::{Opened, ShowcaseSource, famous_games},
};

const FRAME: Duration = Duration::from_millis(50);
/// A wide window, a tall one, and a strip.
const SCREENS: [Vec2; 3] = [
    Vec2::new(1280.0, 600.0),
    Vec2::new(700.0, 980.0),
    Vec2::new(1900.0, 400.0),
];
/// The near plane, and then some.
const CLEARANCE: f32 = 2.0;
/// In one frame no square crosses more of the screen's shorter side than this.
const FASTEST_PAN: f32 = 0.06;

fn records() -> Vec<PgnGame> {
    let games = famous_games();
    (0..games.count())
        .map(|index| games.open(index).unwrap().record)
        .collect()
}

fn pixel(shot: Shot, screen: Vec2, point: Vec3) -> Vec2 {
    Lens::fitted(shot, Rect::from_corners(Vec2::ZERO, screen)).pixel_of(shot, point)
}

fn check_frame(test: &mut TestApp, last: Option<Shot>) -> Shot {
    let show = test.resource::<Showcase>();
    let (shot, place) = (
        show.shot().unwrap(),
        format!("{:?} at {:?}", show.card.title, show.time()),
    );
    let played = test
        .rules()
        .shown_game()
        .ply(test.rules().shown())
        .and_then(|ply| ply.played);
    let world = test.app.world_mut();
    let mut pieces = world.query::<(&Piece, &Transform, Has<Moving>)>();
    for (piece, pose, is_moving) in pieces.iter(world) {
        let body = Body::new(
            Figure {
                set: default(),
                role: piece.role,
            },
            *pose,
        );
        let [foot, head] =
            [0.0, body.hull.height].map(|height| pose.transform_point(Vec3::Y * height));
        let eye = shot.eye().translation;
        assert!(
            eye.distance(foot).min(eye.distance(head)) > CLEARANCE + body.hull.height,
            "{place}: too near"
        );

        // The victim leaves for the side of the board, and is not followed.
        let Some(played) = played.filter(|_| is_moving && piece.place.square().is_some()) else {
            continue;
        };
        for screen in SCREENS {
            for point in [foot, head] {
                let seen = pixel(shot, screen, point);
                assert!(
                    seen.cmpge(Vec2::ZERO).all() && seen.cmple(screen).all(),
                    "{place}: {piece:?} is out of view at {seen}"
                );
            }
            let target = centre_of(landing_square(played));
            let pan =
                pixel(shot, screen, target).distance(pixel(last.unwrap_or(shot), screen, target));
            assert!(
                pan < FASTEST_PAN / 6.0 * screen.min_element(),
                "{place}: a cut of {pan} pixels during a move"
            );
        }
    }
    let (screen, middle) = (SCREENS[0], shot.focus());
    let pan = pixel(shot, screen, middle).distance(pixel(last.unwrap_or(shot), screen, middle));
    assert!(
        pan < FASTEST_PAN * screen.y,
        "{place}: a cut of {pan} pixels"
    );
    shot
}

/// Returns the last frame's shot.
fn check_frames_until(test: &mut TestApp, is_over: impl Fn(&Showcase) -> bool) -> Option<Shot> {
    const LONGEST_SHOW: Duration = Duration::from_secs(900);
    let mut last = None;
    for _ in 0..LONGEST_SHOW.div_duration_f32(FRAME) as u32 {
        if is_over(test.resource()) {
            return last;
        }
        last = Some(check_frame(test, last));
        test.wait(FRAME);
    }
    panic!("the show never ends");
}

#[test]
fn the_camera_never_meets_a_piece_loses_the_moving_one_or_cuts() {
    let mut test = TestApp::after("", "");
    test.send(ChangeMode::Showcase(ShowcaseSource::Famous));
    for game in 0..famous_games().count() {
        let last = check_frames_until(&mut test, |show| show.game_number() != game + 1);
        assert!(last.is_some(), "game {game} was not shown");
    }
    assert_eq!(
        test.resource::<Showcase>().game_number(),
        1,
        "it did not loop"
    );
}

#[test]
fn the_camera_keeps_its_rules_in_games_of_random_moves() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (start, result) in [
        ("", "1-0"),
        ("", "0-1"),
        ("r3k2r/1PP3P1/8/3pP3/8/8/1pp3p1/R3K2R w KQkq d6", "*"),
    ] {
        let (mut game, mut node) = Game::of(start, "");
        for _ in 0..40 {
            let Some(&played) = game.position(node).legal_moves().choose(&mut random) else {
                break;
            };
            node = game.play(node, played).unwrap();
        }
        let tags = vec![("Result".into(), result.into())];
        let mut test = TestApp::after("", "");
        test.send(ChangeMode::Showcase(
            ShowcaseSource::of(&PgnGame { tags, game }).unwrap(),
        ));
        check_frames_until(&mut test, Showcase::shows_result);
    }
}

#[test]
fn the_famous_games_have_every_special_move_and_their_captions() {
    let records = records();
    assert!(records.len() >= 8);
    let mut moves = Vec::new();
    for record in &records {
        let (game, title) = (&record.game, record.tag("Title").unwrap());
        let line = game.line(game.end_of_main_line());
        let notes: Vec<_> = line.iter().map(|&(node, _)| game.notes(node)).collect();
        assert!(
            notes
                .iter()
                .filter(|notes| !notes.comment.is_empty())
                .count()
                >= 3,
            "{title}"
        );
        assert_eq!(
            notes
                .iter()
                .filter(|notes| notes.nags.contains(&BRILLIANT))
                .count(),
            1,
            "{title}"
        );
        for &(node, _) in &line {
            let mut arrows = game
                .notes(node)
                .drawings()
                .filter(|drawing| drawing.from != drawing.to);
            assert!(
                arrows.all(|arrow| game.position(node).board().occupied().contains(arrow.from)),
                "{title}"
            );
        }
        let last = game.position(game.end_of_main_line());
        assert!(
            !last.is_checkmate() || record.result() == last.turn().fold_wb("0-1", "1-0"),
            "{title}"
        );
        moves.extend(line.iter().filter_map(|(_, ply)| ply.played));
    }
    for wing in CastlingSide::ALL {
        assert!(
            moves
                .iter()
                .any(|played| played.castling_side() == Some(wing))
        );
    }
    assert!(moves.iter().any(|played| played.is_en_passant()));
    assert!(moves.iter().any(|played| played.is_promotion()));
}

#[test]
fn a_capture_is_shown_closer_and_lower_and_only_the_decisive_move_slowly() {
    let record = Opened::of("1. e4 d5 2. exd5!! Nf6 3. d4 1-0").record;
    let line: Vec<_> = record.game.onward(Game::ROOT).collect();
    let screenplay = Screenplay::of(&record, &line, Style::Show, Side::White);
    let beats = &screenplay.beats()[1..];
    let slow: Vec<_> = beats.iter().map(|beat| beat.pace == SLOW_MOTION).collect();
    assert_eq!(slow, [false, false, true, false, false]);

    let [quiet, capture] = [1, 2].map(|index| screenplay.shot_at(beats[index].begins));
    let height_of_pawn = |shot| {
        let foot = centre_of(Square::D5);
        pixel(shot, SCREENS[0], foot).distance(pixel(shot, SCREENS[0], foot + Vec3::Y))
    };
    assert!(capture.pitch < quiet.pitch && height_of_pawn(capture) > 2.0 * height_of_pawn(quiet));
}
