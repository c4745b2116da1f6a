use Square::*;
use shakmaty::Color as Side;

use super::*;
use crate::app::{
    pieces::geometry::centre_of,
    rules::PlayRequest,
    testing::{TestApp, aim_at, aim_through},
};
use crate::{app::picking::Pen, chess::DrawingColor};

const PROMOTING: &str = "4k3/P7/8/8/8/8/8/4K3 w";

fn hand(test: &TestApp) -> Hand {
    *test.resource::<Hand>()
}

#[test]
fn two_clicks_in_one_slow_frame_make_a_move() {
    let mut test = TestApp::after("", "");
    let clicks = [E2, E4].map(|square| {
        [
            Gesture::Press(aim_at(square)),
            Gesture::Release(aim_at(square)),
        ]
    });
    test.app
        .world_mut()
        .write_message_batch(clicks.into_iter().flatten());
    test.settle();
    assert_eq!(test.moves(), "e4");
}

#[test]
fn a_press_picks_the_visible_piece_and_not_the_square_behind_it() {
    let mut test = TestApp::after("", "");
    test.send(Gesture::Press(aim_through(&[E1, E2], centre_of(E2))));
    assert_eq!(hand(&test).selected(), Some(E1));
}

#[test]
fn a_second_click_puts_the_piece_down_unless_it_is_on_a_dot() {
    let mut test = TestApp::after("", "e4 e5");
    let beside_the_dot = aim_through(&[E1], centre_of(E2) + Vec3::Z * 0.3);
    test.click(E1);
    test.send(Gesture::Press(beside_the_dot.clone()));
    test.send(Gesture::Release(beside_the_dot));
    assert_eq!((hand(&test), test.moves().as_str()), (Hand::Empty, "e4 e5"));

    test.click(E1);
    test.send(Gesture::Press(aim_through(&[E1], centre_of(E2))));
    assert_eq!(test.moves(), "e4 e5 Ke2");
}

#[test]
fn a_press_becomes_a_drag_only_after_six_pixels() {
    let mut test = TestApp::after("", "");
    let moved_by = |pixels| Aim {
        pixel: aim_at(E2).pixel + Vec2::X * pixels,
        ..aim_at(E2)
    };
    test.send(Gesture::Press(aim_at(E2)));
    test.send(Gesture::Move(moved_by(6.0)));
    assert!(matches!(hand(&test), Hand::Pressing { .. }));
    test.send(Gesture::Move(moved_by(7.0)));
    assert!(matches!(hand(&test), Hand::Dragging { .. }));
}

#[test]
fn a_piece_dropped_on_the_head_of_one_it_can_take_takes_it() {
    let mut test = TestApp::after("", "e4 d5 exd5");
    test.drag(D8, aim_through(&[D8, D5], centre_of(D6)));
    assert_eq!(test.moves(), "e4 d5 exd5 Qxd5");
}

#[test]
fn a_piece_dropped_behind_one_it_cannot_take_goes_to_the_square_beneath() {
    let mut test = TestApp::after("", "");
    test.drag(G1, aim_through(&[F2], centre_of(F3)));
    assert_eq!(test.moves(), "Nf3");
}

#[test]
fn escape_a_lost_grip_or_a_drop_off_the_board_sends_the_piece_home() {
    let off_the_board = Gesture::Release(aim_through(&[], Vec3::X * 5.0));
    for ending in [Gesture::Cancel, Gesture::LetGo, off_the_board] {
        let mut test = TestApp::after("", "");
        test.send(Gesture::Press(aim_at(E2)));
        test.send(Gesture::Move(aim_at(E4)));
        assert_ne!(test.pose_on(E2).translation, centre_of(E2));
        test.send(ending);
        test.send(Gesture::Release(aim_at(E4)));
        test.settle();
        assert_eq!(test.moves(), "");
        assert_eq!(test.pose_on(E2).translation, centre_of(E2));
    }
}

#[test]
fn the_king_castles_by_two_steps_or_onto_its_rook() {
    let mut test = TestApp::after("r3k2r/8/8/8/8/8/8/R3K2R w KQkq", "");
    test.click(E1);
    test.click(H1);
    test.drag(E8, aim_at(C8));
    assert_eq!(test.moves(), "O-O O-O-O");
}

#[test]
fn a_click_on_another_piece_of_ones_own_selects_that() {
    let mut test = TestApp::after("", "");
    for (first, second) in [(B1, D2), (E7, E2)] {
        test.click(first);
        test.click(second);
        assert_eq!(hand(&test), Hand::Selected(second));
        test.send(Gesture::Cancel);
    }
}

#[test]
fn a_promotion_waits_for_its_piece_and_can_be_cancelled() {
    let mut test = TestApp::after(PROMOTING, "");
    for cancel in [Gesture::Cancel, Gesture::Press(aim_at(D4))] {
        test.drag(A7, aim_at(A8));
        assert_eq!(hand(&test), Hand::Promoting { from: A7, to: A8 });
        test.send(cancel);
        test.settle();
        assert_eq!(test.pose_on(A7).translation, centre_of(A7));
    }
    test.drag(A7, aim_at(A8));
    test.send(Gesture::Promote(Role::Rook));
    assert_eq!(test.moves(), "a8=R+");
}

#[test]
fn the_promotion_choice_closes_when_the_game_ends() {
    let mut test = TestApp::after(PROMOTING, "");
    test.drag(A7, aim_at(A8));
    test.send(PlayRequest::Act(crate::chess::Act::Resign(Side::Black)));
    assert_eq!(hand(&test), Hand::Empty);
}

#[test]
fn a_piece_stays_selected_through_the_opponents_move_unless_it_is_taken() {
    for (reply, expected) in [("Nf6", Hand::Selected(D5)), ("Qxd5", Hand::Empty)] {
        let mut test = TestApp::after("", "e4 d5 exd5");
        test.click(D5);
        test.play(reply);
        assert_eq!(hand(&test), expected);
    }
}

#[test]
fn a_sketch_lasts_until_a_click_and_a_cancelling_click_rings_nothing() {
    let mut test = TestApp::after("", "");
    let mut stroke = |from, to, has_cancelled| {
        let color = DrawingColor::Green;
        let start = Drawing {
            from,
            to: from,
            color,
        };
        test.send(Gesture::Draw {
            start,
            has_cancelled,
        });
        test.send(Gesture::Release(aim_at(to)));
        test.resource::<Pen>().drawings().count()
    };
    let strokes = [
        (E2, E4, true),
        (D5, D5, true),
        (D5, D5, false),
        (E2, E4, false),
    ];
    assert_eq!(
        strokes.map(|(from, to, cancels)| stroke(from, to, cancels)),
        [1, 1, 2, 1]
    );
    test.click(A5);
    assert_eq!(test.resource::<Pen>().drawings().count(), 0);
}
