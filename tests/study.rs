//! Drives `arrocco review` and `arrocco lesson --list`.

use std::{
    io::{Seek, Write},
    process::Command,
};

use serde_json::Value;

const TWO_GAMES: &str = "1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e5 2. Cf3 Dh4 3. Cxh4 1-0\n";

/// The status, the output and the messages.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arrocco"));
    let output = command
        .args(arguments.split(' '))
        .stdin(file)
        .output()
        .unwrap();
    let [out, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, said)
}

fn assert_judges_the_second_game(line: &str) {
    let review: Value = serde_json::from_str(line).unwrap();
    let (blunder, reply) = (&review["moves"][3], &review["moves"][4]);
    assert_eq!(
        (&blunder["san"], &blunder["judgement"]),
        (&"Qh4".into(), &"blunder".into())
    );
    assert_eq!(
        blunder["why"],
        "Puts the queen on h4, where it can be taken."
    );
    assert_eq!(
        (&reply["best"], &reply["judgement"], &reply["why"]),
        (&"Nxh4".into(), &Value::Null, &Value::Null)
    );
    assert!(review["accuracy"]["white"].as_f64() > review["accuracy"]["black"].as_f64());
}

#[test]
fn json_has_a_line_for_each_game_and_the_same_for_one_alone() {
    let (status, all, _) = run("review - --to json --nodes 20000", TWO_GAMES);
    assert_eq!((status, all.lines().count()), (0, 2));
    let (_, second, _) = run("review - --to json --nodes 20000 --game 2", TWO_GAMES);
    assert!(all.ends_with(&second));
    assert_judges_the_second_game(&second);
}

#[cfg(unix)]
#[test]
fn an_external_engine_gives_a_review_too() {
    let folder = tempfile::TempDir::new().unwrap();
    let engine = folder.path().join("engine");
    let script = r#"printf '#!/bin/sh\nexec "%s" uci\n' "$0" >"$1" && chmod +x "$1""#;
    let made = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_arrocco")])
        .arg(&engine)
        .status();
    assert!(made.unwrap().success());
    let (status, out, said) = run(
        &format!("review - --to json --game 2 --engine {}", engine.display()),
        TWO_GAMES,
    );
    assert_eq!(status, 0, "{said}");
    assert_judges_the_second_game(&out);
}

#[test]
fn the_annotated_game_can_be_read_again() {
    let (_, annotated, _) = run("review - --nodes 20000 --game 1", TWO_GAMES);
    assert!(
        annotated.contains("g4 $4") && annotated.contains("[WhiteAccuracy"),
        "{annotated}"
    );
    assert_eq!(
        run("convert - --to pgn", &annotated),
        (0, annotated, String::new())
    );
}

#[test]
fn faults_are_named() {
    for (arguments, input, status, words) in [
        (
            "review - --game 3",
            TWO_GAMES,
            1,
            "no game 3: the file has 2",
        ),
        (
            "review - --engine /no/fish",
            TWO_GAMES,
            1,
            "/no/fish was not found",
        ),
        ("review - --nodes 0", TWO_GAMES, 2, "--nodes"),
        ("review -", "1. e4 e4 *", 1, "line 1"),
        ("puzzle --id 00000", "", 1, "no built-in puzzle has the id"),
        ("puzzle missing.csv.zst", "", 1, "no such file"),
        (
            "puzzle Cargo.toml",
            "",
            1,
            "no puzzle could be read; in line 1",
        ),
        (
            "puzzle assets/puzzles/built-in.csv --id 00000",
            "",
            1,
            "no puzzle has the id",
        ),
        (
            "lesson kriegspiel",
            "",
            1,
            "no lesson called \"kriegspiel\"",
        ),
    ] {
        let (found, out, said) = run(arguments, input);
        assert_eq!((found, out.as_str()), (status, ""), "{arguments}");
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn the_list_of_lessons_begins_each_line_with_a_name() {
    let (status, list, _) = run("lesson --list", "");
    let names: Vec<_> = list
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(status == 0 && names.len() >= 30);
    for technique in [
        "square",
        "opposition",
        "minus-maior",
        "zugzwang",
        "triangulation",
    ] {
        assert!(names.contains(&technique));
    }
}
