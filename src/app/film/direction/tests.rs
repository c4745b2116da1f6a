//! Plays every built-in game with the real animations, and holds the camera to its rules.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use shakmaty::{CastlingSide, Position, Role, Square};

use super::{
    director::{BRILLIANT, SLOW_MOTION},
    *,
};
use crate::{
    app::{
        animation::time_move,
        common::ChangeMode,
        film::Band,
        modes::showcase::Showcase,
        pieces::{Body, Figure, Moving, Piece, geometry::centre_of},
        scene::Lens,
        testing::TestApp,
    },
    chess::{landing_square, taken_square},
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
const CLEARANCE: f32 = 1.2;
/// During a move, in one frame no square crosses more of the screen's shorter side than this.
const FASTEST_PAN: f32 = 0.01;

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
            eye.distance(foot).min(eye.distance(head)) > CLEARANCE,
            "{place}: too near"
        );

        // The victim leaves for the side of the board, and is not followed.
        // A mated king has a shot of its own.
        let is_mover = |played: &_| {
            piece.place.square().is_some()
                && (piece.role != Role::King
                    || piece.place.square() == Some(landing_square(*played)))
        };
        let Some(played) = played.filter(|played| is_moving && is_mover(played)) else {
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
                pan < FASTEST_PAN * screen.min_element(),
                "{place}: a cut of {pan} pixels during a move"
            );
        }
    }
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
fn the_camera_never_meets_a_piece_loses_the_moving_one_or_cuts_during_its_move() {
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

fn brief(record: &PgnGame, set: PieceSet, picture: Vec2) -> Brief {
    Brief {
        is_directed: true,
        has_words: true,
        seat: best_seat(record),
        set,
        aspect: picture.x / picture.y,
    }
}

/// What the words leave of a wide film, a square one and an upright one.
fn pictures() -> [Vec2; 3] {
    use bevy_egui::egui::{Pos2, Rect};
    [[1280.0, 720.0], [1080.0, 1080.0], [720.0, 1280.0]].map(|size| {
        let picture = Band::of(Rect::from_min_size(Pos2::ZERO, size.into())).picture;
        Vec2::new(picture.width(), picture.height())
    })
}

fn bodies(game: &Game, node: NodeId, set: PieceSet) -> Vec<(Option<Square>, Body)> {
    action::Tableau::at(game, node, set, default()).pieces
}

/// Returns its height in the picture.
fn check_is_seen(
    square: Square,
    bodies: &[(Option<Square>, Body)],
    shot: Shot,
    picture: Vec2,
    place: &str,
) -> f32 {
    let (own, others): (Vec<&(_, Body)>, Vec<_>) =
        bodies.iter().partition(|(on, _)| *on == Some(square));
    let at = |share: f32| centre_of(square).with_y(share * own[0].1.hull.height);
    let [foot, top] = [0.0, 1.0].map(|share| pixel(shot, picture, at(share)));
    let inside = Rect::from_corners(Vec2::ZERO, picture);
    assert!(
        inside.contains(foot) && inside.contains(top),
        "{place}: {square} is cropped"
    );
    for point in [0.65, 0.8].map(at) {
        let is_hidden = others
            .iter()
            .any(|(_, body)| body.hides(point, shot.eye().translation));
        assert!(!is_hidden, "{place}: {square} is hidden");
    }
    foot.distance(top)
}

#[test]
fn in_every_famous_game_the_mover_and_its_target_are_whole_unhidden_and_clear_of_the_words() {
    // Each set takes each shape of picture in turn.
    let sets = PieceSet::ALL.into_iter().cycle();
    for (number, record) in records().iter().enumerate() {
        for (picture, set) in pictures().into_iter().zip(sets.clone().skip(number)) {
            let (game, line): (_, Vec<_>) =
                (&record.game, record.game.onward(Game::ROOT).collect());
            let screenplay = Screenplay::of(record, &line, brief(record, set, picture));
            for beat in &screenplay.beats()[1..] {
                let ply = game.ply(beat.node).unwrap();
                let (played, place) = (
                    ply.played.unwrap(),
                    format!("game {number}, {}, {set:?} in {picture}", ply.san),
                );
                let arrives =
                    beat.begins + time_move(game, beat.node, set).arrival.div_f32(beat.pace.0);
                let [first, last] = [beat.begins, arrives].map(|time| screenplay.shot_at(time));
                let [before, after] = [ply.from, beat.node].map(|node| bodies(game, node, set));
                if let Some(taken) = taken_square(played) {
                    check_is_seen(taken, &before, first, picture, &place);
                }
                let tallest =
                    check_is_seen(played.from().unwrap(), &before, first, picture, &place).max(
                        check_is_seen(landing_square(played), &after, last, picture, &place),
                    );
                if beat.pace == SLOW_MOTION {
                    let (share, pitch) =
                        (tallest / picture.min_element(), first.pitch.to_degrees());
                    assert!(
                        share > 1.0 / 3.0 && pitch < 21.0,
                        "{place}: {share} at {pitch} degrees"
                    );
                }
            }
        }
    }
}

#[test]
fn the_title_stands_above_every_piece() {
    let record = Opened::of("1. e4 1-0").record;
    for picture in pictures() {
        let screenplay = Screenplay::of(&record, &[Game::ROOT], brief(&record, default(), picture));
        for shot in [0, 3, 5].map(|seconds| screenplay.shot_at(Duration::from_secs(seconds))) {
            assert!(shot.headroom > 0.3);
            for (_, body) in bodies(&record.game, Game::ROOT, default()) {
                let top = pixel(
                    shot,
                    picture,
                    body.pose.translation.with_y(body.hull.height),
                );
                assert!(top.y > shot.headroom * picture.y);
            }
        }
    }
}

#[test]
fn a_capture_is_cut_to_closer_and_lower_and_only_the_decisive_move_is_slow() {
    let record = Opened::of("1. e4 d5 2. exd5!! Nf6 3. d4 1-0").record;
    let line: Vec<_> = record.game.onward(Game::ROOT).collect();
    let screenplay = Screenplay::of(&record, &line, brief(&record, default(), SCREENS[0]));
    let beats = &screenplay.beats()[1..];
    let slow: Vec<_> = beats.iter().map(|beat| beat.pace == SLOW_MOTION).collect();
    assert_eq!(slow, [false, false, true, false, false]);

    let [quiet, capture] = [1, 2].map(|index| screenplay.shot_at(beats[index].begins));
    let height_of_pawn = |shot| {
        let foot = centre_of(Square::D5);
        pixel(shot, SCREENS[0], foot).distance(pixel(shot, SCREENS[0], foot + Vec3::Y))
    };
    assert!(capture.pitch < quiet.pitch && height_of_pawn(capture) > 2.0 * height_of_pawn(quiet));
    let heard: Vec<_> = screenplay.sounds.iter().map(|&(_, cue)| cue).collect();
    use SoundCue::*;
    assert_eq!(heard, [Move, Move, Capture, Fall, Tray, Move, Move]);
}
