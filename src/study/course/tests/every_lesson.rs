//! What must hold of every lesson.

use std::collections::HashSet;

use shakmaty::{Bitboard, Board, Position};

use super::*;
use crate::study::course::diagram::Diagram;

/// What fits the panel, in characters.
const LONGEST_TEXT: usize = 260;
const LONGEST_FEEDBACK: usize = 170;
const LONGEST_ANSWER: usize = 34;
const LONGEST_TITLE: usize = 24;

#[test]
fn each_lesson_has_its_own_name_and_three_tasks() {
    let names: HashSet<_> = course().lessons().map(|lesson| &lesson.name).collect();
    assert_eq!(names.len(), course().lessons().count());
    assert!(names.len() >= 30);
    for lesson in course().lessons() {
        let tasks = lesson.steps.iter().filter(|step| step.task.is_some());
        assert!(tasks.count() >= 3, "{}", lesson.name);
    }
}

#[test]
fn the_chapters_fit_the_path() {
    assert!((8..=10).contains(&course().chapters.len()));
    for chapter in &course().chapters {
        let fits = (3..=8).contains(&chapter.lessons.len())
            && chapter.title.to_string().len() <= LONGEST_TITLE;
        assert!(fits, "{}", chapter.title);
    }
}

#[test]
fn the_diagrams_of_a_chapter_differ_and_none_is_blank() {
    for chapter in &course().chapters {
        let mut seen = vec![Diagram {
            board: Board::empty(),
            marked: Bitboard::EMPTY,
        }];
        for lesson in &chapter.lessons {
            assert!(!seen.contains(&lesson.diagram()), "{}", lesson.name);
            seen.push(lesson.diagram());
        }
    }
}

#[test]
fn doing_as_shown_solves_each_task_and_any_other_try_is_answered() {
    for mut active in every_step() {
        for _ in 0..MOST_TRIES {
            if !active.is_solved() {
                assert_each_try_is_answered(&active);
                active.does(active.shown());
                assert!(!active.is_wrong(), "{}: {}", active.place(), active.words());
            }
        }
        assert!(active.is_solved(), "{}", active.place());
        assert_fits(&active);
    }
}

#[test]
fn each_task_has_a_hint_and_can_be_got_wrong() {
    for active in every_step().filter(|active| !active.is_solved()) {
        let hinted = active.after(Action::Hint);
        assert_eq!(hinted.view().feedback.unwrap().tone, Tone::Hint);
        assert_fits(&hinted);

        let any_move = |from| {
            Square::ALL.map(|to| Action::Move {
                from,
                to,
                promotion: None,
            })
        };
        let mut tries = active
            .options()
            .into_iter()
            .chain(Square::ALL.into_iter().flat_map(any_move));
        assert!(
            tries.any(|action| active.after(action).is_wrong()),
            "{}",
            active.place()
        );
    }
}

/// A wrong try leaves the board as it was, with a reason. No mate is called wrong.
fn assert_each_try_is_answered(active: &ActiveStep) {
    let before = active.view();
    for option in active.options() {
        let tried = active.after(option);
        assert_fits(&tried);
        if tried.is_wrong() {
            let after = tried.view();
            assert_eq!((&after.board, &after.input), (&before.board, &before.input));
            let mut unjudged = active.clone();
            unjudged.act(option);
            let is_mate = matches!(option, Action::Move { .. })
                && unjudged
                    .position()
                    .is_some_and(|position| position.is_checkmate());
            assert!(!is_mate, "{}: {option:?}", active.place());
        }
    }
}

fn assert_fits(active: &ActiveStep) {
    let view = active.view();
    let mut texts = vec![(view.text.to_string(), LONGEST_TEXT)];
    texts.extend(view.task.map(|task| (task.to_string(), LONGEST_FEEDBACK)));
    texts.extend(
        view.feedback
            .map(|feedback| (feedback.message.to_string(), LONGEST_FEEDBACK)),
    );
    if let Input::Answers(answers) = view.input {
        texts.extend(
            answers
                .into_iter()
                .map(|answer| (answer.to_string(), LONGEST_ANSWER)),
        );
    }
    for (text, longest) in texts {
        let text = text.replace('\u{a0}', " ");
        let is_plain = text.is_ascii() && !text.contains('{');
        assert!(
            is_plain && (1..=longest).contains(&text.len()),
            "{}: {text}",
            active.place()
        );
    }
}
