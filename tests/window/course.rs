//! Lessons are finished by pointer, as a stuck learner does it: by asking for hints and following
//! them. `EVERY_LESSON=1` takes the whole course. The unit tests do so with no window.

use std::{env, fs};

use tempfile::TempDir;

use crate::{
    harness::{Game, Lesson, Probe},
    screen::Screen,
};

/// Those that follow the first lesson, each with its chapter.
const SAMPLE: [(u8, &str); 3] = [(1, "The rook"), (2, "Checkmate"), (3, "Promotion")];

#[test]
fn two_clicks_begin_the_course_and_hints_finish_its_lessons() {
    let (screen, data) = (Screen::of_size("800x600"), TempDir::new().unwrap());
    fs::write(
        data.path().join("settings.toml"),
        "version = 1\nanimation = \"none\"",
    )
    .unwrap();
    let mut game = Game::start_in(&screen, &data, &[]);
    game.press("Learn");
    game.press("Continue");
    let mut names = vec![finish_lesson(&game)];
    if env::var_os("EVERY_LESSON").is_some() {
        while game.settled().buttons.contains_key("Next lesson") {
            game.press("Next lesson");
            names.push(finish_lesson(&game));
        }
    } else {
        for (chapter, title) in SAMPLE {
            for label in ["Back", &format!("Chapter {chapter}"), title] {
                game.reach(label);
            }
            names.push(finish_lesson(&game));
        }
    }
    game.press("Back");
    game.until(|probe| probe.mode == "lesson" && probe.lesson.is_none());
    game.press("Back");
    game.until(|probe| probe.mode == "play");
    assert!(game.end_by("TERM").success());

    let stored: toml::Table = fs::read_to_string(data.path().join("lessons.toml"))
        .unwrap()
        .parse()
        .unwrap();
    for name in &names {
        assert_eq!(
            stored["lessons"][name]["finished"].as_bool(),
            Some(true),
            "{name}"
        );
    }
    println!("{} lessons", names.len());
}

fn waiting(game: &Game) -> (Lesson, Probe) {
    let mut probe = game.until(|probe| probe.lesson.is_some());
    (probe.lesson.take().unwrap(), probe)
}

/// Returns its name.
fn finish_lesson(game: &Game) -> String {
    let mut tried = 0;
    loop {
        let (lesson, probe) = waiting(game);
        if lesson.solved && lesson.step == lesson.steps {
            return lesson.name;
        } else if lesson.solved {
            tried = 0;
            game.press("Next");
        } else if lesson.answers.is_empty() {
            follow_a_hint(game, &lesson, &probe);
        } else {
            game.reach(&lesson.answers[tried]);
            tried += 1;
        }
    }
}

fn follow_a_hint(game: &Game, lesson: &Lesson, probe: &Probe) {
    let mut drawings = probe.drawings.iter().zip(&probe.drawing_colors);
    let is_hint = |&(ends, color): &(&String, &String)| {
        *color
            == if ends[..2] == ends[2..] {
                "yellow"
            } else {
                "green"
            }
    };
    let Some((ends, _)) = drawings
        .find(is_hint)
        .filter(|(ends, _)| (ends[..2] == ends[2..]) == lesson.wants_squares)
    else {
        return game.press("Hint");
    };
    if lesson.wants_squares {
        game.point(probe.squares[&ends[..2]], "click 1");
    } else {
        game.click(ends);
    }
    let after = game.until(|it| {
        it.drawing_colors != probe.drawing_colors
            || it.drawings != probe.drawings
            || it.buttons.contains_key("Queen")
    });
    if after.buttons.contains_key("Queen") {
        let is_named = |piece: &&str| probe.says(&format!("choose a {}", piece.to_lowercase()));
        game.press(
            ["Rook", "Bishop", "Knight"]
                .into_iter()
                .find(is_named)
                .unwrap_or("Queen"),
        );
    }
}
