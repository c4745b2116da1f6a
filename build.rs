//! Lists the lesson files for the binary to embed, so that adding a lesson is adding its file.

use std::{env, error::Error, fs, path::Path};

const LESSONS: &str = "assets/lessons";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LESSONS}");
    let mut names = Vec::new();
    for entry in fs::read_dir(LESSONS)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| name.starts_with(char::is_numeric) && name.ends_with(".toml"));
    names.sort();

    let entry = |name: &String| {
        let path = format!("/{LESSONS}/{name}");
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))"#);
        format!("Source {{ name: {name:?}, text: {text} }},\n")
    };
    let list: String = names.iter().map(entry).collect();
    let generated = Path::new(&env::var("OUT_DIR")?).join("lessons.rs");
    Ok(fs::write(generated, format!("&[\n{list}]"))?)
}
