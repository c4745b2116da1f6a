use std::{env, fs, path::PathBuf, time::Duration};

use bevy::prelude::*;
use shakmaty::{Move, Square::*};
use tempfile::TempDir;

use super::state::{PuzzleRequest, Puzzles};
use crate::{
    app::{
        common::{BoardPolicy, ChangeMode, Mode, Notice, Preferences, PuzzleRecord, Stored},
        files::OpenRequest,
        modes::review::Review,
        picking::Gesture,
        testing::TestApp,
    },
    chess::target_square,
    library::Source,
    study::puzzles::{Origin, Phase, Puzzle, PuzzleSource, Solving, built_in},
};

/// An underpromotion, castling and en passant, and a row that is none.
const SPECIAL_MOVES: &str = "\
knight,8/2q1P1k1/8/7p/8/8/P7/K7 b - - 0 1,h5h4 e7e8n g7f7 e8c7,900
castle,3k4/7p/8/8/8/8/1r6/R3K3 b Q - 0 1,h7h6 e1c1 d8e7 c1b2,900
passant,4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1,d7d5 e5d6,900
broken,,,
";

fn solving(test: &TestApp) -> &Solving {
    test.resource::<Puzzles>().solving().unwrap()
}

fn rating(test: &TestApp) -> i32 {
    test.resource::<PuzzleRecord>().rating().points
}

fn await_turn(test: &mut TestApp) {
    while solving(test).phase == Phase::Waiting {
        test.wait(Duration::from_secs(1));
    }
}

fn click_move(test: &mut TestApp, legal: Move) {
    await_turn(test);
    test.send(Gesture::Tap(legal.from().unwrap()));
    test.send(Gesture::Tap(target_square(legal)));
    (legal.promotion()).inspect(|&role| test.send(Gesture::Promote(role)));
}

fn solve(test: &mut TestApp, puzzle: Puzzle) {
    test.send(ChangeMode::Puzzles(
        default(),
        Some(Box::new(puzzle.clone())),
    ));
    (puzzle.solution.iter().step_by(2)).for_each(|&legal| click_move(test, legal));
    assert_eq!(solving(test).phase, Phase::Solved(None), "{}", puzzle.id);
}

/// `ARROCCO_PUZZLES` may name another file.
#[test]
fn every_row_of_a_file_can_be_solved_by_clicks() {
    let folder = TempDir::new().unwrap();
    let own = folder.path().join("puzzles.csv");
    fs::write(&own, SPECIAL_MOVES).unwrap();
    let other = env::var_os("ARROCCO_PUZZLES").map(PathBuf::from);
    let mut test = TestApp::after("", "");
    test.app
        .world_mut()
        .resource_mut::<Preferences>()
        .reduced_motion = true;
    test.send(OpenRequest::Read(Source::File(
        other.clone().unwrap_or(own),
    )));
    test.wait_until(|test| {
        let puzzles = test.resource::<Puzzles>();
        puzzles.solving().is_some() && puzzles.share_read().is_none()
    });
    let file = test.resource::<Puzzles>().file.as_ref().unwrap().read();
    let all: Vec<_> = file.rows().map(|row| row.of_file().unwrap()).collect();
    assert_eq!(
        (all.len(), file.bad_rows),
        (file.good_rows, usize::from(other.is_none()))
    );
    drop(file);
    let said = test.resource::<Notice>().text().unwrap_or_default();
    assert_eq!(
        said.starts_with("1 bad row was skipped. In line 4"),
        other.is_none()
    );
    println!("{} puzzles", all.len());
    all.into_iter().for_each(|puzzle| solve(&mut test, puzzle));
}

#[test]
fn a_miss_costs_rating_once_and_analysis_leads_back_to_the_puzzle() {
    let mut test = TestApp::after("", "");
    let (before, puzzle) = (rating(&test), built_in()[0].built_in().unwrap());
    test.send(ChangeMode::Puzzles(
        default(),
        Some(Box::new(puzzle.clone())),
    ));
    await_turn(&mut test);
    let moves = &test.resource::<BoardPolicy>().moves;
    let wrong = *moves
        .iter()
        .find(|it| !puzzle.solution.contains(it))
        .unwrap();
    click_move(&mut test, wrong);
    test.wait_until(|test| matches!(solving(test).phase, Phase::Missed(..)));
    let (after, board) = (rating(&test), test.rules().shown_position().clone());
    assert!(after < before);

    test.send(ChangeMode::Analyse {
        back_to: Mode::Puzzle,
    });
    test.send(ChangeMode::Back);
    assert_eq!(
        (
            *test.resource::<State<Mode>>().get(),
            test.rules().shown_position()
        ),
        (Mode::Puzzle, &board)
    );
    test.send(PuzzleRequest::TryAgain);
    (puzzle.solution.iter().step_by(2)).for_each(|&legal| click_move(&mut test, legal));
    assert_eq!(
        (&solving(&test).phase, rating(&test)),
        (&Phase::Solved(None), after)
    );

    test.send(PuzzleRequest::Next);
    assert_ne!(solving(&test).puzzle.id, puzzle.id);
    test.send(ChangeMode::Back);
    assert_eq!(*test.resource::<State<Mode>>(), Mode::Play);
}

#[test]
fn a_mistake_from_a_reviewed_game_is_a_puzzle_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let start = |moves| {
        let mut test = TestApp::after("", moves);
        let stored = Stored::open(folder.path().join("puzzles.toml"), test.app.world_mut());
        test.app.insert_resource(PuzzleRecord(stored));
        test
    };
    let mut test = start("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    test.send(ChangeMode::ReportOnMatch);
    test.wait_until(|test| test.resource::<Review>().report.shown().is_some());
    drop(test);

    let mut test = start("");
    test.send(ChangeMode::Puzzles(PuzzleSource::Mistakes.into(), None));
    let played = "Nf6".parse().unwrap();
    assert_eq!(solving(&test).puzzle.origin, Origin::Mistake { played });
    await_turn(&mut test);
    test.click(D8);
    test.click(E7);
    test.wait_until(|test| matches!(solving(test).phase, Phase::Solved(_)));
    test.send(PuzzleRequest::Next);
    assert!(test.resource::<Puzzles>().solving().is_none());
}
