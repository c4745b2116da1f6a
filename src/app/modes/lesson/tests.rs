use shakmaty::{Board, Role, Square::*};
use tempfile::TempDir;

use super::*;
use crate::{
    app::{
        common::{Activity, BoardPolicy, SoundCue},
        modes::editor::Editor,
        picking::{Gesture, Hand},
        testing::TestApp,
    },
    chess::{DrawingColor, Lineup, role_name, to_fen},
    study::course::{Lesson, Scene, Tone, View},
};

fn lesson(name: &str) -> &'static Lesson {
    Course::built_in().unwrap().named(name).unwrap()
}

fn view(test: &TestApp) -> &View {
    test.resource::<LessonState>().lesson().unwrap().1
}

fn rest(test: &mut TestApp) {
    test.wait(std::time::Duration::ZERO);
    test.wait_until(|test| test.resource::<Activity>().is_settled());
}

fn assert_pieces_show_the_view(test: &mut TestApp) {
    let lineup = match &view(test).board {
        Scene::Drill(lineup) => lineup.clone(),
        Scene::Game(lead_in) => {
            let game = lead_in.game();
            Lineup::at(&game, game.end_of_main_line())
        }
    };
    let pieces = test.pieces().into_iter();
    let shown: Board = pieces
        .filter_map(|(_, it, ..)| Some((it.place.square()?, it.role.of(it.side))))
        .collect();
    assert_eq!(shown, lineup.board());
}

#[test]
fn a_wrong_move_is_taken_back_and_the_game_comes_back_untouched() {
    let mut test = TestApp::timed("5+0", "", "e4 d5 exd5");
    let clock = *test.rules().clock().unwrap();
    test.send(ChangeMode::Lesson(Some(lesson("square"))));
    let start = to_fen(test.rules().shown_position());
    assert!(start.starts_with("8/8/8/8/P7/5k2/8/7K b"));

    test.click(F3);
    test.click(E3);
    rest(&mut test);
    assert_eq!(view(&test).feedback.as_ref().unwrap().tone, Tone::Wrong);
    assert_eq!(to_fen(test.rules().shown_position()), start);
    assert_pieces_show_the_view(&mut test);

    test.send(ChangeMode::Back);
    assert_eq!(
        (test.moves().as_str(), test.pieces().len()),
        ("e4 d5 exd5", 32)
    );
    assert_eq!(test.rules().clock().unwrap().left, clock.left);
}

#[test]
fn a_lesson_is_taken_up_where_it_was_left_and_then_counts_as_finished() {
    let folder = TempDir::new().unwrap();
    let rook = lesson("rook");
    let start = || {
        let mut test = TestApp::after("", "");
        let store = ProgressStore::open(folder.path().join("lessons.toml"), test.app.world_mut());
        test.app.insert_resource(store);
        test.send(ChangeMode::Lesson(None));
        test
    };
    let place = |test: &TestApp| {
        let (active, _) = test.resource::<LessonState>().lesson().unwrap();
        (active.lesson().name.as_str(), active.step())
    };
    let solutions = [
        &[D4, D7, D7, G7, G7, G2][..],
        &[A2, B2, B2, B8, B8, H8],
        &[B3, B7, B7, G7, G7, G3],
        &[D7, B4, G4],
    ];
    for (step, clicks) in solutions.into_iter().enumerate() {
        let mut test = start();
        test.send(LessonRequest::Open(rook));
        assert_eq!(place(&test), ("rook", step));
        for &square in clicks {
            test.click(square);
            rest(&mut test);
            assert_pieces_show_the_view(&mut test);
        }
        // Skipping a step does not count as solving it.
        (0..2).for_each(|_| test.send(LessonRequest::Next));
    }
    let test = start();
    let (store, lessons) = (
        test.resource::<ProgressStore>(),
        test.resource::<LessonState>(),
    );
    assert!(store.is_finished(rook));
    let next = store.lesson_to_continue(lessons.course.unwrap());
    assert_eq!(next.unwrap().name, lessons.lesson_after(rook).unwrap().name);
}

#[test]
fn the_pause_before_a_refutation_is_slept_through() {
    let mut test = TestApp::after("", "");
    test.send(ChangeMode::Lesson(Some(lesson("square"))));
    test.click(F3);
    test.click(E3);
    test.wait_until(|test| {
        let activity = test.resource::<Activity>();
        activity.waiting && !activity.needs_frame() && activity.due.is_some()
    });
    rest(&mut test);
}

#[test]
fn a_move_in_a_drill_is_heard_and_the_editor_takes_the_drills_board() {
    let mut test = TestApp::after("", "");
    test.send(ChangeMode::Lesson(Some(lesson("rook"))));
    rest(&mut test);
    let mut ear = test.resource::<Messages<SoundCue>>().get_cursor_current();
    test.click(D4);
    test.click(D7);
    let heard = (0..40).flat_map(|_| {
        test.wait(std::time::Duration::from_millis(20));
        ear.read(test.resource()).copied().collect::<Vec<_>>()
    });
    assert_eq!(heard.collect::<Vec<_>>(), [SoundCue::Move]);

    test.send(ChangeMode::Editor);
    let board = test.resource::<Editor>().setup.board();
    assert_eq!(board.to_string(), "8/3R4/8/8/8/8/8/8");
}

#[test]
fn every_lesson_is_finished_by_clicks_that_follow_its_hints() {
    let mut test = TestApp::after("", "");
    let course = Course::built_in().unwrap();
    test.send(ChangeMode::Lesson(course.lessons().next()));
    for lesson in course.lessons() {
        for step in 0..lesson.step_count() {
            let is_solved = |test: &mut TestApp| {
                hurry(test);
                test.resource::<LessonState>()
                    .lesson()
                    .unwrap()
                    .0
                    .is_solved()
            };
            let finishes = (0..200).any(|tries| {
                is_solved(&mut test) || {
                    follow_a_hint(&mut test, tries);
                    false
                }
            });
            assert!(finishes, "{}, step {step}", lesson.name);
            assert_pieces_show_the_view(&mut test);
            test.send(LessonRequest::Next);
        }
        assert!(
            test.resource::<ProgressStore>().is_finished(lesson),
            "{}",
            lesson.name
        );
    }
}

/// Like `rest`, in long frames.
fn hurry(test: &mut TestApp) {
    let is_settled = (0..100_000).any(|_| {
        test.wait(std::time::Duration::from_secs(2));
        test.resource::<Activity>().is_settled() || {
            std::thread::sleep(std::time::Duration::from_millis(1));
            false
        }
    });
    assert!(is_settled);
}

/// Or asks for one, or tries the next answer.
fn follow_a_hint(test: &mut TestApp, tries: usize) {
    let drawn = |color| {
        test.resource::<BoardPolicy>()
            .drawings
            .iter()
            .find(|it| it.color == color)
            .copied()
    };
    let words = view(test)
        .feedback
        .as_ref()
        .map(|it| it.message.to_string())
        .unwrap_or_default();
    match (
        &view(test).input,
        drawn(DrawingColor::Yellow),
        drawn(DrawingColor::Green),
    ) {
        (Input::Answers(answers), ..) => {
            test.send(LessonRequest::Act(Action::Answer(tries % answers.len())))
        }
        (Input::Squares, Some(ring), _) => test.click(ring.from),
        (Input::Moves { .. }, _, Some(arrow)) if arrow.from != arrow.to => {
            test.click(arrow.from);
            test.click(arrow.to);
            if matches!(test.resource::<Hand>(), Hand::Promoting { .. }) {
                let is_named =
                    |role: &Role| words.contains(&format!("choose a {}", role_name(*role)));
                test.send(Gesture::Promote(
                    Role::ALL.into_iter().find(is_named).unwrap_or(Role::Queen),
                ));
            }
        }
        _ => test.send(LessonRequest::Act(Action::Hint)),
    }
}
