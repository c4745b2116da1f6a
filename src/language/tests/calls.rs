//! What the project's own files ask of the languages.

use std::{collections::BTreeSet, fs, path::Path};

/// Of every file that may hold words, but for tests and the languages themselves.
fn texts_in(path: &Path) -> Vec<String> {
    let stem = path.file_stem().unwrap();
    if stem == "tests" || stem == "languages" {
        Vec::new()
    } else if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        entries
            .flat_map(|it| texts_in(&it.unwrap().path()))
            .collect()
    } else {
        Vec::from_iter(fs::read_to_string(path).ok())
    }
}

/// With each run of white space as one space.
pub fn project_text() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let texts = ["src", "assets", "scripts"]
        .map(|it| texts_in(&root.join(it)))
        .concat();
    let lines = texts.iter().flat_map(|text| text.lines());
    let code = lines.filter(|line| !line.trim_start().starts_with("//"));
    Vec::from_iter(code.flat_map(str::split_whitespace)).join(" ")
}

/// Each one's id, and the names of its arguments.
pub fn tr_calls() -> Vec<(String, BTreeSet<String>)> {
    let text = project_text();
    let starts = text
        .match_indices("tr!(")
        .filter(|&(at, _)| !text[..at].ends_with(char::is_alphabetic));
    let call = |(at, start): (usize, &str)| {
        let (id, rest) = text[at + start.len()..]
            .trim_start()
            .strip_prefix('"')?
            .split_once('"')?;
        Some((id.into(), names_given(rest)))
    };
    starts.filter_map(call).collect()
}

/// The word after each comma that is in no inner bracket or string, up to the call's end.
fn names_given(rest: &str) -> BTreeSet<String> {
    let (mut names, mut depth, mut is_quoted) = (BTreeSet::new(), 0, false);
    for (at, letter) in rest.char_indices() {
        match letter {
            '"' => is_quoted ^= true,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].trim_start().split([' ', ',', ')']).next();
                names.extend(name.filter(|it| !it.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    names
}
