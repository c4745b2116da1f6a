//! Drives `arrocco convert` over the files in `tests/cases`. Beside each input, `.fens` holds the
//! last position of each game, `.error` words of the message, `.written` pieces of the PGN that
//! is printed, and `.status` how the last position stands.

use std::{
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    said: String,
}

fn command(arguments: &[&str], input: &[u8]) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arrocco"));
    command.arg("convert").args(arguments).stdin(file);
    command
}

fn convert(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let output = command(arguments, input.as_ref()).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        said: String::from_utf8(output.stderr).unwrap(),
    }
}

fn convert_file(path: &Path, format: &str) -> Run {
    convert(&[path.to_str().unwrap(), "--to", format], "")
}

/// Each input that has an answer with this extension, and the answer.
fn cases(answer: &str) -> Vec<(PathBuf, String)> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let cases: Vec<_> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| {
            path.extension()
                .is_some_and(|kind| kind == "pgn" || kind == "fen")
        })
        .filter_map(|path| {
            Some((
                path.clone(),
                fs::read_to_string(path.with_extension(answer)).ok()?,
            ))
        })
        .collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn every_game_reaches_its_last_position_also_after_being_written() {
    for (path, fens) in cases("fens") {
        let run = convert_file(&path, "fen");
        assert_eq!(run.out, fens, "{path:?}");
        assert_eq!(
            run.status,
            i32::from(path.with_extension("error").exists()),
            "{path:?}"
        );
        let written = convert_file(&path, "pgn").out;
        assert_eq!(
            convert(&["-", "--to", "fen"], &written).out,
            fens,
            "{path:?}"
        );
        assert_eq!(
            convert(&["-", "--to", "pgn"], &written).out,
            written,
            "{path:?}"
        );
    }
}

#[test]
fn a_bad_game_is_reported_with_its_file_and_cause() {
    for (path, causes) in cases("error") {
        let run = convert_file(&path, "fen");
        let (_, message) = run.said.split_once(path.to_str().unwrap()).unwrap();
        assert_eq!(run.status, 1);
        assert!(
            causes.lines().all(|cause| message.contains(cause)),
            "{}",
            run.said
        );
    }
}

#[test]
fn written_games_hold_what_they_must() {
    for (path, pieces) in cases("written") {
        let written = convert_file(&path, "pgn").out;
        assert!(
            pieces.lines().all(|piece| written.contains(piece)),
            "{written}"
        );
    }
}

#[test]
fn json_says_how_the_last_position_stands() {
    for (path, status) in cases("status") {
        let game: Value = serde_json::from_str(&convert_file(&path, "json").out).unwrap();
        let found = game["termination"]
            .as_str()
            .or(game["claimable"][0].as_str());
        assert_eq!(found.unwrap_or("ongoing"), status.trim(), "{path:?}");
    }
}

#[test]
fn json_has_the_tags_as_text_and_the_moves_in_english() {
    let run = convert(
        &["-", "--to", "json"],
        r#"[White "A \"{B}\" \\/"] 1. Cf3 1-0"#,
    );
    let wanted = json!({
        "tags": {"White": r#"A "{B}" \/"#, "Result": "1-0"},
        "moves": ["Nf3"],
    "opening": {"eco": "A04", "name": "Zukertort Opening"},
        "fen": "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
        "result": "1-0",
        "termination": null,
        "claimable": [],
    });
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), wanted);
}

#[test]
fn letters_are_chosen_for_reading_and_for_writing() {
    let game = "[FEN \"7k/8/8/8/8/8/8/R1K5 w\"] 1. Rb1";
    assert!(
        convert(&["-", "--to", "pgn"], game)
            .said
            .contains("--letters")
    );
    let run = convert(
        &[
            "-",
            "--to",
            "pgn",
            "--letters",
            "it",
            "--out-letters",
            "figurine",
        ],
        game,
    );
    assert!(run.out.contains("1. ♔b1 *") && run.said.is_empty());
}

#[test]
fn undecodable_bytes_get_one_notice_that_names_the_option() {
    let games = b"[White \"Zo\xeb\"] 1. e4 *\n".repeat(2);
    let run = convert(&["-", "--to", "pgn"], &games);
    assert_eq!((run.status, run.said.matches("--encoding").count()), (0, 1));
    let run = convert(&["-", "--to", "pgn", "--encoding", "latin1"], &games);
    assert!(run.out.contains("Zoë") && run.said.is_empty());
    assert_eq!(
        convert(&["-", "--to", "pgn", "--encoding", "runes"], &games).status,
        2
    );
}

#[test]
fn a_file_that_gives_no_game_gets_a_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    for (run, words) in [
        (
            convert_file(&folder.path().join("missing.pgn"), "fen"),
            "no such file",
        ),
        (convert_file(folder.path(), "fen"), "a folder"),
        (convert(&["-", "--to", "fen"], ""), "empty"),
    ] {
        assert!(run.status == 1 && run.said.contains(words), "{}", run.said);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = command(&["-", "--to", "pgn"], &b"1. e4 *\n".repeat(50_000));
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
