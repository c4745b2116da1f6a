//! What a running clock needs besides the rules: a frame for each new digit, and a warning.

use bevy::prelude::*;
use shakmaty::ByColor;

use super::resource::Rules;
use crate::app::common::{Activity, BoardPolicy, GameSystems, SoundCue};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (wake_for_next_digit, warn_of_low_time).in_set(GameSystems::React),
    );
}

/// The last digit to change is the flag, which therefore falls without any input.
fn wake_for_next_digit(
    time: Res<Time<Real>>,
    rules: Res<Rules>,
    policy: Res<BoardPolicy>,
    mut activity: ResMut<Activity>,
) {
    if let Some((clock, side)) = rules
        .clock()
        .zip(rules.on_the_clock())
        .filter(|_| !policy.holds_clock)
    {
        activity.wake_at(time.elapsed() + clock.until_next_digit(side));
    }
}

fn warn_of_low_time(
    rules: Res<Rules>,
    mut sounds: MessageWriter<SoundCue>,
    mut had_plenty: Local<ByColor<bool>>,
) {
    let has_plenty =
        ByColor::new_with(|side| rules.clock().is_some_and(|clock| !clock.is_low(side)));
    if rules
        .on_the_clock()
        .is_some_and(|side| *had_plenty.get(side) && !has_plenty.get(side))
    {
        sounds.write(SoundCue::LowTime);
    }
    *had_plenty = has_plenty;
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use shakmaty::{Color as Side, Role, Square::*};

    use super::*;
    use crate::app::{
        engine_plugin::Engines,
        picking::{Gesture, Hand},
        pieces::geometry::centre_of,
        rules::command::{GameCommand, Look},
        testing::{TestApp, aim_at},
    };

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    fn left(test: &TestApp) -> [u128; 2] {
        Side::ALL.map(|side| test.rules().clock().unwrap().left.get(side).as_millis())
    }

    fn score(test: &TestApp) -> Option<&'static str> {
        test.rules().outcome().map(|outcome| outcome.score())
    }

    #[test]
    fn the_clock_keeps_real_time_whatever_the_frame_rate() {
        for frames in [1, 7, 700] {
            let mut test = TestApp::timed("1+0", "", "e4");
            (0..frames).for_each(|_| test.wait(millis(35_000 / frames)));
            assert_eq!(left(&test), [60_000, 25_000]);
        }
    }

    #[test]
    fn a_running_clock_asks_for_a_frame_at_its_next_digit_and_no_sooner() {
        let mut test = TestApp::timed("1+0", "", "e4");
        for (passes, until_due) in [(300, 700), (45_030, 70)] {
            test.wait(millis(passes));
            let activity = test.resource::<Activity>();
            assert!(activity.is_settled());
            assert_eq!(
                activity.due,
                Some(test.resource::<Time<Real>>().elapsed() + millis(until_due))
            );
        }
    }

    #[test]
    fn low_time_is_heard_once() {
        let mut test = TestApp::timed("1+0", "", "e4");
        let mut ear = test.resource::<Messages<SoundCue>>().get_cursor_current();
        let heard = [39_000, 2_000, 2_000].map(|passes| {
            test.wait(millis(passes));
            ear.read(test.resource())
                .any(|&sound| sound == SoundCue::LowTime)
        });
        assert_eq!(heard, [false, true, false]);
    }

    #[test]
    fn a_flag_that_falls_during_a_drag_sends_the_piece_home() {
        let mut test = TestApp::timed("1+0", "", "e4");
        test.send(Gesture::Press(aim_at(E7)));
        test.send(Gesture::Move(aim_at(E5)));
        test.wait(millis(60_000));
        test.send(Gesture::Release(aim_at(E5)));
        test.settle();
        assert_eq!((score(&test), test.moves().as_str()), (Some("1-0"), "e4"));
        assert_eq!(test.pose_on(E7).translation, centre_of(E7));
    }

    #[test]
    fn a_flag_that_falls_during_the_promotion_choice_closes_it() {
        let mut test = TestApp::timed("1+0", "4k2r/P7/8/8/8/8/8/4K3 b", "Rh7");
        test.drag(A7, aim_at(A8));
        assert!(matches!(test.resource::<Hand>(), Hand::Promoting { .. }));
        test.wait(millis(60_000));
        assert_eq!(*test.resource::<Hand>(), Hand::Empty);
        test.send(Gesture::Promote(Role::Queen));
        assert_eq!((score(&test), test.moves().as_str()), (Some("0-1"), "Rh7"));
    }

    #[test]
    fn a_move_in_the_frame_that_finds_the_flag_down_is_too_late() {
        let mut test = TestApp::timed("1+0", "", "e4");
        test.click(E7);
        test.app
            .world_mut()
            .write_message(Gesture::Press(aim_at(E5)));
        test.wait(millis(60_001));
        assert_eq!((score(&test), test.moves().as_str()), (Some("1-0"), "e4"));
    }

    #[test]
    fn looking_back_does_not_stop_the_clock() {
        let mut test = TestApp::timed("1+0", "", "e4 e5");
        test.send(GameCommand::Look(Look::Back));
        test.wait(millis(5_000));
        assert_eq!(left(&test), [55_000, 60_000]);
    }

    #[test]
    fn a_suspended_machine_wakes_to_a_paused_clock_that_lost_nothing() {
        let mut test = TestApp::timed("1+0", "", "e4");
        test.app.world_mut().write_message(GameCommand::Suspend);
        test.wait(millis(3_600_000));
        assert!(test.rules().is_paused());
        assert_eq!(left(&test), [60_000, 60_000]);
    }

    #[test]
    fn an_engine_pays_for_its_thought_and_nobody_for_the_wait_after_it() {
        let mut test = TestApp::timed("1+0", "", "");
        let engine = test.seat_scripted(Side::Black);
        test.play("e4");
        test.wait(millis(100));
        engine.answer("e7e5");
        test.resource::<Engines>().wait_for(Side::Black);
        test.wait(Duration::ZERO);
        test.wait_until(|test| test.moves() == "e4 e5");
        assert_eq!(left(&test), [60_000, 59_900]);
    }

    #[test]
    fn an_answer_that_waited_an_hour_for_a_frame_costs_only_the_time_to_find_it() {
        let mut test = TestApp::timed("1+0", "", "");
        let engine = test.seat_scripted(Side::Black);
        test.play("e4");
        engine.answer("e7e5");
        test.resource::<Engines>().wait_for(Side::Black);
        test.wait(millis(3_600_000));
        test.wait_until(|test| test.moves() == "e4 e5");
        let [white, black] = left(&test);
        assert_eq!((score(&test), white), (None, 60_000));
        assert!(black > 30_000, "{black}");
    }
}
