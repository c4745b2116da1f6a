//! Lists the files that the binary embeds, so that adding a lesson, a theme, a showcase game or a
//! language is adding its files. `src/embedded.rs` includes the lists.

use std::{env, error::Error, fs, io, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // As much as the search's threads have on a desktop.
        println!("cargo::rustc-link-arg=-zstack-size={}", 8 << 20);
    }
    list("languages", |name| name.ends_with(".ftl"))?;
    list("lessons", |name| {
        name.starts_with(char::is_numeric) && name.ends_with(".toml")
    })?;
    list("showcase", |name| {
        name.starts_with(char::is_numeric) && name.ends_with(".pgn")
    })?;
    list("looks", |name| name.ends_with(".png"))?;
    list("themes", |name| {
        name.starts_with(char::is_alphanumeric) && name.ends_with(".toml")
    })
}

fn list(folder: &str, belongs: fn(&str) -> bool) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/{folder}");
    let mut names = names_in(&Path::new("assets").join(folder))?;
    names.retain(|name| belongs(name));
    names.sort();

    let entry = |name: &String| {
        let path = format!("/assets/{folder}/{name}");
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), {path:?})"#);
        if name.ends_with(".png") {
            format!("Picture {{ name: {name:?}, bytes: include_bytes!({path}) }},\n")
        } else {
            format!("Asset {{ name: {name:?}, text: include_str!({path}) }},\n")
        }
    };
    let entries: String = names.iter().map(entry).collect();
    let generated = Path::new(&env::var("OUT_DIR")?).join(format!("{folder}.rs"));
    Ok(fs::write(generated, format!("&[\n{entries}]"))?)
}

/// Those in a folder beneath it are given with that folder's name and a slash.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            names.extend(names_in(&path)?.iter().map(|it| format!("{name}/{it}")));
        } else {
            names.push(name.into());
        }
    }
    Ok(names)
}
