//! What a learner solved in an earlier release keeps its meaning.

use super::*;
use crate::storage::Progress;

/// Each released step: its lesson, the number under which it is stored, its task and its position.
const STORED_STEPS: &str = include_str!("stored_steps.txt");

fn stored(lesson: &str, solved: &[usize], finished: bool) -> Progress {
    let text = format!("[lessons.{lesson}]\nsolved = {solved:?}\nfinished = {finished}");
    toml::from_str(&text).unwrap()
}

fn solved_steps(progress: &Progress, lesson: &str) -> Vec<usize> {
    let steps = 0..course().named(lesson).unwrap().step_count();
    steps
        .filter(|&step| progress.has_solved(lesson, step))
        .collect()
}

/// As `stored_steps.txt` has it.
fn meaning(step: &toml::Table) -> String {
    let tasks = ["name", "pick", "answer", "reach", "find", "mate", "play"];
    let task = tasks.into_iter().filter(|&key| step.contains_key(key));
    let keys = ["pieces", "fen", "after", "watch"].into_iter();
    let position = keys.filter_map(|key| step.get(key)?.as_str());
    task.chain(position).collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_stored_step_counts_for_the_same_task_and_for_no_other() {
    for line in STORED_STEPS.lines() {
        let (lesson, rest) = line.split_once(' ').unwrap();
        let (number, released) = rest.split_once(' ').unwrap();
        let progress = stored(lesson, &[number.parse().unwrap()], false);
        let steps = written_steps(lesson);
        let solved = solved_steps(&progress, lesson).into_iter();
        let meanings: Vec<_> = solved.map(|step| meaning(&steps[step])).collect();
        assert_eq!(meanings, [released], "{line}");
    }
}

#[test]
fn a_finished_lesson_stays_finished_and_has_no_step_to_resume_at() {
    let progress = stored("opposition", &[0, 1, 2, 3], true);
    assert!(progress.is_finished("opposition"));
    assert_eq!(solved_steps(&progress, "opposition"), Vec::from_iter(0..9));
}

#[test]
fn a_lesson_that_was_left_half_done_still_has_its_new_steps_to_do() {
    let progress = stored("opposition", &[0, 1], false);
    assert_eq!(solved_steps(&progress, "opposition"), [1, 4]);
}

#[test]
fn each_step_is_stored_by_itself_and_the_last_one_finishes_the_lesson() {
    for lesson in course().lessons() {
        let (name, steps) = (&lesson.name, lesson.step_count());
        let mut progress = Progress::default();
        for step in 0..steps {
            assert!(!progress.is_finished(name), "{name}");
            progress.solve(name, step, steps);
            assert_eq!(solved_steps(&progress, name), Vec::from_iter(0..=step));
        }
        assert!(progress.is_finished(name), "{name}");
    }
}
