use shakmaty::{Color as Side, Position};

use super::*;
use crate::{
    app::{
        engine_plugin::Engines,
        testing::TestApp,
        ui::{OpenPage, Page},
    },
    chess::{Act, Chess960},
    engine::Elo,
    matches::{Player, rating::Experience},
};

fn casual_player() -> TestApp {
    let mut test = TestApp::after("", "");
    test.send(PlayRequest::Experience(Experience::Casual));
    test.send(PlayRequest::Start);
    test
}

fn play_a_move(test: &mut TestApp) {
    test.play("e4");
    test.wait_until(|test| test.rules().live_position().turn() == Side::White);
}

fn resign(test: &mut TestApp) -> i32 {
    test.send(PlayRequest::Act(Act::Resign(Side::White)));
    test.resource::<PlayerRating>().now().points()
}

fn computer(test: &TestApp, side: Side) -> Player {
    test.resource::<CurrentMatch>()
        .seats
        .get(side)
        .player
        .clone()
}

#[test]
fn the_computer_follows_the_rating_from_game_to_game() {
    let mut test = casual_player();
    assert_eq!(computer(&test, Side::Black), Elo::nearest(1000.0).into());
    play_a_move(&mut test);
    assert_eq!(resign(&mut test), 802);
    test.send(PlayRequest::Rematch);
    assert_eq!(computer(&test, Side::White), Elo::nearest(800.0).into());
}

#[test]
fn any_help_leaves_that_game_unrated_and_the_next_one_rated() {
    let helps: [fn(&mut TestApp); 4] = [
        |test| test.send(AssistanceRequest::Hint),
        |test| {
            test.send(PlayRequest::Undo);
            play_a_move(test);
        },
        |test| test.app.world_mut().resource_mut::<Preferences>().coach = true,
        |test| {
            test.app
                .world_mut()
                .resource_mut::<Preferences>()
                .evaluation_bar = true
        },
    ];
    for help in helps {
        let mut test = casual_player();
        play_a_move(&mut test);
        help(&mut test);
        assert_eq!(resign(&mut test), 1000);
        assert_eq!(test.resource::<PlayerRating>().history().games().len(), 1);

        test.app.insert_resource(Preferences::default());
        test.send(PlayRequest::NewGame);
        play_a_move(&mut test);
        assert_eq!(resign(&mut test), 802);
    }
}

#[test]
fn a_loss_is_not_undone() {
    let mut test = casual_player();
    play_a_move(&mut test);
    resign(&mut test);
    test.send(PlayRequest::Undo);
    test.send(PlayRequest::Act(Act::Resign(Side::Black)));
    assert_eq!(test.resource::<PlayerRating>().curve(), [1000, 802]);
}

#[test]
fn a_game_of_chess960_counts_and_gets_its_accuracy_on_the_page() {
    let mut test = casual_player();
    test.send(PlayRequest::Chess960(Some(Chess960::LAST)));
    play_a_move(&mut test);
    assert_eq!(resign(&mut test), 802);
    test.send(OpenPage(Page::Rating));
    test.wait_until(|test| {
        test.resource::<PlayerRating>().history().games()[0]
            .accuracy
            .is_some()
    });

    test.send(PlayRequest::NewGame);
    assert!(test.rules().chess960().is_some() && !test.resource::<Engines>().is_thinking());
}
