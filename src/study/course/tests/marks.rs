//! The board and the words agree, at every moment of every lesson.

use shakmaty::{Bitboard, Role};

use super::*;
use crate::{
    chess::{Drawing, role_name},
    study::course::{lesson::Step, task::Kind, zone::Zone},
};

/// More blue rings than this clutter the board.
const MOST_RINGS: usize = 4;

fn definition(active: &ActiveStep) -> &'static Step {
    &active.lesson().steps[active.step()]
}

/// All that can be on screen: while a step opens, and after any action at each turn of its solution.
fn every_moment() -> impl Iterator<Item = ActiveStep> {
    every_step().flat_map(|start| {
        let mut moments = played_through(ActiveStep::new(start.lesson(), start.step()));
        for turn in start.turns() {
            let help = [Action::Hint, Action::ShowMe];
            for action in turn
                .options()
                .into_iter()
                .chain(help)
                .chain(illegal_tries(&turn))
            {
                let mut active = turn.clone();
                active.act(action);
                moments.extend(played_through(active));
            }
            moments.push(turn.after(Action::Hint).after(Action::Hint));
        }
        moments
    })
}

/// Each of the learner's pieces to each square that it may not go to.
fn illegal_tries(active: &ActiveStep) -> Vec<Action> {
    let Input::Moves { mover, moves } = active.view().input else {
        return Vec::new();
    };
    let pieces = active.board().by_color(mover).into_iter();
    let is_legal = |ends| (moves.iter()).any(|&m| (m.from().unwrap(), landing_square(m)) == ends);
    (pieces.flat_map(|from| Square::ALL.map(|to| (from, to))))
        .filter(|&ends| !is_legal(ends))
        .map(|(from, to)| Action::Move {
            from,
            to,
            promotion: None,
        })
        .collect()
}

fn played_through(mut active: ActiveStep) -> Vec<ActiveStep> {
    let mut moments = vec![active.clone()];
    active.settle_by(|active| {
        active.advance();
        moments.push(active.clone());
    });
    moments
}

fn named_in(words: &str) -> Bitboard {
    let is_named = |square: &Square| words.contains(&square.to_string());
    Square::ALL.into_iter().filter(is_named).collect()
}

fn task_of(view: &View) -> String {
    view.task
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn ends(drawings: &[Drawing]) -> Bitboard {
    drawings.iter().flat_map(|it| [it.from, it.to]).collect()
}

fn blue_rings(view: &View) -> Bitboard {
    let is_blue_ring = |it: &&Drawing| it.from == it.to && it.color == DrawingColor::Blue;
    view.drawings
        .iter()
        .filter(is_blue_ring)
        .map(|it| it.to)
        .collect()
}

#[test]
fn each_square_that_the_words_name_is_marked_and_the_rings_are_few() {
    let mut faults = BTreeSet::new();
    for active in every_moment() {
        let (view, feedback) = (active.view(), active.words());
        let mut words = format!("{} {} {feedback}", view.text, task_of(&view));
        if let Input::Answers(answers) = &view.input {
            words.extend(answers.iter().map(|answer| format!(" {answer}")));
        }
        let named = match definition(&active).is_reading {
            true => named_in(&feedback) & !named_in(&task_of(&view)),
            false => named_in(&words),
        };
        if !named.is_subset(ends(&view.drawings) | view.targets) {
            faults.insert(format!(
                "{} leaves a square unmarked: {words}",
                active.place()
            ));
        }
        if blue_rings(&view).count() > MOST_RINGS {
            faults.insert(format!("{} has too many rings: {words}", active.place()));
        }
    }
    assert_none(faults);
}

#[test]
fn no_ring_gives_the_answer_away_before_a_hint() {
    let mut faults = Vec::new();
    for turn in every_step().flat_map(|start| start.turns()) {
        let step = definition(&turn);
        let answer = match step.task.as_ref().map(|task| &task.kind) {
            _ if turn.is_solved() => continue,
            Some(Kind::Clicks(_)) => {
                let helped = turn.after(Action::ShowMe).view().drawings.into_iter();
                let yellow = helped.filter(|it| it.color == DrawingColor::Yellow);
                yellow.map(|it| it.to).collect()
            }
            _ => match turn.shown() {
                // A lesson may show its move on purpose.
                Action::Move { to, .. } => Bitboard::from(to) & !ends(&step.marks),
                _ => continue,
            },
        };
        let mut moments = vec![(turn.clone(), Bitboard::EMPTY)];
        for option in turn.options() {
            let tried = turn.after(option);
            // A refutation has to name its square, whichever that is.
            let is_refuted =
                |it: Feedback| matches!(it.message, Message::Tactic(_) | Message::Ending(_));
            if tried.is_wrong() && !tried.view().feedback.is_some_and(is_refuted) {
                moments.push(match option {
                    Action::Move { to, .. } => (tried, to.into()),
                    _ => (tried, Bitboard::EMPTY),
                });
            }
        }
        for (active, own_try) in moments {
            if blue_rings(&active.view()).intersects(answer & !own_try) {
                faults.push(format!("{}: {}", active.place(), active.words()));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn words_that_put_a_piece_on_a_square_are_true_while_they_are_shown() {
    let mut faults = Vec::new();
    for turn in every_step().flat_map(|start| start.turns()) {
        let (view, board) = (turn.view(), turn.board());
        let hint = turn.after(Action::Hint).words();
        for words in [task_of(&view), view.text.to_string(), turn.words(), hint] {
            for (square, role) in named_in(&words)
                .into_iter()
                .flat_map(|it| Role::ALL.map(|role| (it, role)))
            {
                let phrase = format!("{} on {square}", role_name(role));
                if words.contains(&phrase) && board.role_at(square) != Some(role) {
                    faults.push(format!("{} has no {phrase}: {words}", turn.place()));
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_learner_who_is_told_of_an_arrow_a_ring_or_shading_can_see_one() {
    let mut faults = Vec::new();
    for active in every_moment().filter(|active| active.view().has_help) {
        let view = active.view();
        let words = format!("{} {} {}", view.text, task_of(&view), active.words());
        for (word, is_shown) in [
            (" arrow", view.drawings.iter().any(|it| it.from != it.to)),
            (" ringed", blue_rings(&view).any()),
            (" shad", view.shaded.any()),
        ] {
            if words.contains(word) && !is_shown {
                faults.push(format!("{} speaks of{word}: {words}", active.place()));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn the_words_of_a_played_out_ending_name_no_square_as_the_position_moves_on() {
    for lesson in course().lessons() {
        let steps = written_steps(&lesson.name);
        for (_, step) in steps
            .iter()
            .zip(&lesson.steps)
            .filter(|(it, _)| it.contains_key("play"))
        {
            // Its text, task, hint and praise.
            for words in words_of(step).iter().take(4).map(filled_in) {
                assert!(named_in(&words).is_empty(), "{}: {words}", lesson.name);
            }
        }
    }
}

#[test]
fn shading_shows_only_on_the_position_that_it_describes() {
    for active in every_moment() {
        let (step, board) = (definition(&active), active.board());
        let shaded = active.view().shaded;
        let is_right = match step.zone {
            Zone::Fixed(_) => shaded.is_empty() || board == step.start.board_after(&step.prelude),
            live => shaded == live.on(&board),
        };
        assert!(is_right, "{}", active.place());
    }
}

#[test]
fn a_star_is_on_an_empty_square_or_on_a_piece_that_the_task_says_to_capture() {
    for active in every_step() {
        let (view, board) = (active.view(), active.board());
        let allowed = match task_of(&view).starts_with("Capture") {
            true => board.by_color(!view.seat),
            false => !board.occupied(),
        };
        assert!(view.targets.is_subset(allowed), "{}", active.place());
    }
}
