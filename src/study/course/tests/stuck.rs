//! A learner who is stuck presses Hint until the board shows what to do, and does that.

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::*;
use crate::chess::role_name;

/// The idea, and then the move.
const MOST_HINTS: usize = 2;
/// How many tries a learner makes at random before giving up.
const DETOURS: [usize; 5] = [0, 1, 2, 4, 8];

#[test]
fn hints_alone_finish_every_task_from_wherever_the_learner_has_got_to() {
    let mut random = SmallRng::seed_from_u64(1);
    for start in every_step() {
        for detour in DETOURS {
            let mut active = start.clone();
            for _ in 0..detour {
                if let Some(&any) = active.options().choose(&mut random) {
                    active.does(any);
                }
            }
            for _ in 0..MOST_TRIES {
                if !active.is_solved() {
                    follow_a_hint(&mut active);
                }
            }
            assert!(active.is_solved(), "{}", active.place());
        }
    }
}

fn follow_a_hint(active: &mut ActiveStep) {
    if matches!(active.view().input, Input::Answers(_)) {
        return (active.options().into_iter()).for_each(|answer| active.does(answer));
    }
    let hinted = (0..MOST_HINTS).find_map(|_| {
        active.does(Action::Hint);
        drawn_action(active)
    });
    active.does(hinted.unwrap_or_else(|| panic!("{}: no hint is drawn", active.place())));
    assert!(!active.is_wrong(), "{}: {}", active.place(), active.words());
}

fn drawn_action(active: &ActiveStep) -> Option<Action> {
    let view = active.view();
    let drawn = |color| view.drawings.iter().find(|it| it.color == color);
    let Input::Moves { moves, .. } = &view.input else {
        return Some(Action::Select(drawn(DrawingColor::Yellow)?.from));
    };
    let arrow = drawn(DrawingColor::Green)?;
    // An arrow cannot show the piece to promote to, so the words name it.
    let is_named = |role| {
        active
            .words()
            .contains(&format!("choose a {}", role_name(role)))
    };
    let is_meant = |m: &&Move| {
        (m.from(), landing_square(**m)) == (Some(arrow.from), arrow.to)
            && m.promotion().is_none_or(is_named)
    };
    moves.iter().find(is_meant).copied().map(action)
}
