use shakmaty::{Board, Square::*};
use tempfile::TempDir;

use super::*;
use crate::{
    app::{
        contracts::{Activity, Landed},
        modes::Editor,
        testing::Table,
    },
    chess::{Lineup, to_fen},
    study::course::{Scene, Tone},
};

fn lesson(name: &str) -> &'static Lesson {
    Course::built_in().unwrap().named(name).unwrap()
}

fn view(table: &Table) -> &View {
    table.resource::<Classroom>().lesson().unwrap().1
}

fn rest(table: &mut Table) {
    table.wait(std::time::Duration::ZERO);
    table.wait_until(|table| table.resource::<Activity>().is_settled());
}

fn assert_pieces_show_the_view(table: &mut Table) {
    let lineup = match &view(table).board {
        Scene::Drill(lineup) => lineup.clone(),
        Scene::Game(lead_in) => {
            let game = lead_in.game();
            Lineup::at(&game, game.end_of_main_line())
        }
    };
    let pieces = table.pieces().into_iter();
    let shown: Board = pieces
        .filter_map(|(_, it, ..)| Some((it.place.square()?, it.role.of(it.side))))
        .collect();
    assert_eq!(shown, lineup.board());
}

#[test]
fn a_wrong_move_is_taken_back_and_the_game_comes_back_untouched() {
    let mut table = Table::timed("5+0", "", "e4 d5 exd5");
    let clock = *table.rules().clock().unwrap();
    table.send(Switch::Lesson(Some(lesson("square"))));
    let start = to_fen(table.rules().shown_position());
    assert!(start.starts_with("8/8/8/8/P7/5k2/8/7K b"));

    table.click(F3);
    table.click(E3);
    rest(&mut table);
    assert_eq!(view(&table).feedback.as_ref().unwrap().tone, Tone::Wrong);
    assert_eq!(to_fen(table.rules().shown_position()), start);
    assert_pieces_show_the_view(&mut table);

    table.send(Switch::Back);
    assert_eq!(
        (table.moves().as_str(), table.pieces().len()),
        ("e4 d5 exd5", 32)
    );
    assert_eq!(table.rules().clock().unwrap().left, clock.left);
}

#[test]
fn a_lesson_is_taken_up_where_it_was_left_and_then_counts_as_finished() {
    let folder = TempDir::new().unwrap();
    let rook = lesson("rook");
    let start = || {
        let mut table = Table::after("", "");
        let record = Record::open(folder.path().join("lessons.toml"), table.app.world_mut());
        table.app.insert_resource(record);
        table.send(Switch::Lesson(None));
        table
    };
    let place = |table: &Table| {
        let (sitting, _) = table.resource::<Classroom>().lesson().unwrap();
        (sitting.lesson().name.as_str(), sitting.step())
    };
    let solutions = [
        &[D4, D7, D7, G7, G7, G2][..],
        &[A2, B2, B2, B8, B8, H8],
        &[B3, B7, B7, G7, G7, G3],
        &[D7, B4, G4],
    ];
    for (step, clicks) in solutions.into_iter().enumerate() {
        let mut table = start();
        table.send(LessonRequest::Open(rook));
        assert_eq!(place(&table), ("rook", step));
        for &square in clicks {
            table.click(square);
            rest(&mut table);
            assert_pieces_show_the_view(&mut table);
        }
        // Skipping a step does not count as solving it.
        (0..2).for_each(|_| table.send(LessonRequest::Next));
    }
    let table = start();
    let (record, classroom) = (table.resource::<Record>(), table.resource::<Classroom>());
    assert!(record.is_finished(rook));
    let next = record.lesson_to_continue(classroom.course.unwrap());
    assert_eq!(
        next.unwrap().name,
        classroom.lesson_after(rook).unwrap().name
    );
}

#[test]
fn the_pause_before_a_refutation_is_slept_through() {
    let mut table = Table::after("", "");
    table.send(Switch::Lesson(Some(lesson("square"))));
    table.click(F3);
    table.click(E3);
    table.wait_until(|table| {
        let activity = table.resource::<Activity>();
        activity.waiting && !activity.needs_frame() && activity.due.is_some()
    });
    rest(&mut table);
}

#[test]
fn a_move_in_a_drill_is_heard_and_the_editor_takes_the_drills_board() {
    let mut table = Table::after("", "");
    table.send(Switch::Lesson(Some(lesson("rook"))));
    rest(&mut table);
    let mut ear = table.resource::<Messages<Landed>>().get_cursor_current();
    table.click(D4);
    table.click(D7);
    let heard = (0..40).flat_map(|_| {
        table.wait(std::time::Duration::from_millis(20));
        ear.read(table.resource()).copied().collect::<Vec<_>>()
    });
    assert_eq!(heard.collect::<Vec<_>>(), [Landed::Move]);

    table.send(Switch::Editor);
    let board = table.resource::<Editor>().draft.board();
    assert_eq!(board.to_string(), "8/3R4/8/8/8/8/8/8");
}
