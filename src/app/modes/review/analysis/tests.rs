use shakmaty::{Color as Side, Square::*};

use super::*;
use crate::{
    app::{
        common::{BoardPolicy, ChangeMode},
        modes::review::{Review, requests::ReviewRequest},
        rules::{GameCommand, Look},
        testing::TestApp,
    },
    chess::Edit,
    engine::Level,
    library::Opened,
    matches::rating::is_rated,
};

fn analysis(test: &TestApp) -> &LiveAnalysis {
    test.resource()
}

fn analysing(pgn: &str) -> TestApp {
    let mut test = TestApp::after("", "");
    test.send(ChangeMode::Review(Box::new(Opened::of(pgn))));
    test.send(AnalysisRequest::Switch(true));
    test
}

#[test]
fn the_lines_follow_the_board_and_one_can_be_kept_and_undone() {
    let mut test = analysing("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 0-1");
    test.send(GameCommand::Look(Look::Back));
    test.wait_until(|test| analysis(test).depth >= 5);
    let (best, policy) = (
        analysis(&test).lines[0].clone(),
        test.resource::<BoardPolicy>(),
    );
    assert_eq!(
        (best.sans[0].to_string(), policy.live_score),
        ("Qxf7#".into(), Some(Score::mate_in(1)))
    );
    assert_eq!((policy.drawings[0].to, policy.thin_drawings.len()), (F7, 2));

    let line = Edit::Line(vec![test.resource::<Review>().edit_for(best.moves[0])]);
    test.send(ReviewRequest::Edit(test.rules().shown(), line));
    let text = |test: &TestApp| test.resource::<Review>().record(test.rules()).to_string();
    assert!(text(&test).contains("4. d3 (4. Qxf7#) 0-1"));
    assert!(analysis(&test).lines.is_empty() && !analysis(&test).is_running());
    assert!(analysis(&test).score() > Some(Score::mate_in(1)));
    test.send(ReviewRequest::Undo);
    assert!(text(&test).contains("4. d3 0-1"));

    test.send(ChangeMode::Back);
    assert!(analysis(&test).depth().is_none() && !analysis(&test).is_running());
}

#[test]
fn the_engine_waits_with_its_first_lines_until_the_piece_has_landed() {
    let mut test = analysing("1. e4");
    let mover = test.app.world_mut().spawn(Moving).id();
    test.send(GameCommand::Look(Look::Back));
    test.wait_until(|test| analysis(test).search.is_none());
    assert!(analysis(&test).is_running() && !analysis(&test).lines.is_empty());
    test.app.world_mut().despawn(mover);
    test.wait_until(|test| analysis(test).search.is_some() && !analysis(test).is_first_look);
}

#[test]
fn the_threat_is_what_a_free_move_would_win() {
    for (moves, expected) in [
        ("1. e4 e5 2. Bc4 Nc6 3. Qh5", "The threat is Qxf7#."),
        ("1. a3", "Nothing much is threatened."),
        ("1. e4 f5 2. Qh5+", "The king is in check already."),
    ] {
        let mut test = analysing(moves);
        test.send(AnalysisRequest::ShowThreat(true));
        test.wait_until(|test| analysis(test).threat != Some(Threat::Looking));
        assert_eq!(analysis(&test).threat.unwrap().to_string(), expected);
    }
}

#[test]
fn it_is_off_while_a_game_that_allows_no_help_waits() {
    for (has_computer, ban) in [(true, HelpBan::RatedGame), (false, HelpBan::NoHelp)] {
        let mut test = TestApp::after("", "e4 e5");
        if has_computer {
            let mut current_match = test.app.world_mut().resource_mut::<CurrentMatch>();
            current_match.seats.get_mut(Side::Black).player = Level::MIN.into();
        }
        test.send(ChangeMode::ANALYSE);
        assert_eq!(
            (analysis(&test).ban, analysis(&test).depth()),
            (Some(ban), None)
        );
        test.send(AnalysisRequest::AllowHelp);
        assert!(analysis(&test).is_running());
        assert!(!is_rated(test.resource::<CurrentMatch>(), test.rules()));
    }
}

#[test]
fn an_engine_that_is_gone_is_named_once() {
    let mut test = analysing("1. e4");
    let mut preferences = test.app.world_mut().resource_mut::<Preferences>();
    preferences.analysis_engine = Some("/no/such/fish".into());
    test.wait_until(|test| !analysis(test).is_on);
    assert!(test.resource::<Notice>().text().unwrap().contains("fish"));
}
