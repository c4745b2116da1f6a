//! An ending is first shown, then tried in short steps, and then played out.

use super::*;

const ENDINGS: [&str; 12] = [
    "two-rooks-mate",
    "queen-mate",
    "rook-mate",
    "active-king",
    "passed-pawns",
    "trading",
    "bishop-and-pawns",
    "square",
    "opposition",
    "minus-maior",
    "zugzwang",
    "triangulation",
];
/// Its rooks and pawn are more than `play` can solve, so it ends with a line to find.
const UNSOLVABLE: &str = "passed-pawns";
const LONGEST_SHORT_STEP: usize = 3;

#[test]
fn each_ending_is_shown_then_tried_in_short_steps_and_then_played_out() {
    let is_played_out = |step: &toml::Table| step.contains_key("play");
    for lesson in course().lessons() {
        let (name, steps) = (lesson.name.as_str(), written_steps(&lesson.name));
        if !ENDINGS.contains(&name) {
            assert!(!steps.iter().any(is_played_out), "{name} is an ending");
            continue;
        }
        let first = start_step(name, 0).view();
        assert!(first.shaded.any() || !first.drawings.is_empty(), "{name}");
        assert!(
            steps.last().is_some_and(is_played_out) || name == UNSOLVABLE,
            "{name}"
        );

        let lead_up = steps.iter().take_while(|step| !is_played_out(step));
        assert!(
            lead_up.clone().any(|step| step.contains_key("watch")),
            "{name}"
        );
        let is_a_try = |step: &&toml::Table| step.contains_key("find") || step.contains_key("mate");
        assert!(lead_up.filter(is_a_try).count() >= 2, "{name}");
        for (index, _) in steps.iter().enumerate().filter(|(_, step)| is_a_try(step)) {
            let active = start_step(name, index);
            let moves = active.turns().len() - 1;
            assert!(moves <= LONGEST_SHORT_STEP, "{}", active.place());
        }
    }
}
