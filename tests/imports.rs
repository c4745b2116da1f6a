//! Holds the direction of imports that `docs/architecture.md` describes.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use syn::{
    Attribute, ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

/// A module may use those of the rows above its own.
const CRATE: &[&[&str]] = &[
    &["embedded", "platform"],
    &["language"],
    &["chess"],
    &["engine", "storage"],
    &["library", "study"],
    &["matches"],
    &["options"],
    &["app"],
    &["cli", "web"],
];
const APP: &[&[&str]] = &[
    &["common"],
    &["platform"],
    &["rules"],
    &["pieces"],
    &["picking", "engine_plugin"],
    &["animation"],
    &["scene"],
    &["ui"],
    &["film"],
    &["files"],
    &["modes"],
    &["probe"],
    &["launch"],
];
/// What makes sense on a desktop alone, and so need not go through `platform`.
const NATIVE_ONLY: &[&str] = &[
    "platform",
    "cli",
    "app::platform",
    "app::probe::fault_keys",
    "web",
    "app::film::export",
    "engine::external",
    "engine::uci",
    "engine::lab",
];
const SYSTEM_CALLS: &[&str] = &[
    "std::fs",
    "std::thread",
    "std::process",
    "std::env",
    "std::time::Instant",
    "std::time::SystemTime",
    "rand::rngs::SysRng",
    "tempfile",
    "directories",
    "ctrlc",
];

/// From the crate's root, or from another crate's name.
type Route = Vec<String>;

/// Gathers what one file refers to outside its tests.
struct Uses {
    module: Route,
    found: Vec<Route>,
}

impl Uses {
    fn note(&mut self, written: &[String]) {
        let ups = written.iter().take_while(|name| *name == "super").count();
        self.found.push(match written {
            [first, rest @ ..] if first == "crate" => rest.to_vec(),
            _ if ups > 0 => [&self.module[..self.module.len() - ups], &written[ups..]].concat(),
            _ => [&["extern".to_string()], written].concat(),
        });
    }

    fn note_tree(&mut self, stem: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [stem, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.note(&with(&name.ident)),
            UseTree::Rename(rename) => self.note(&with(&rename.ident)),
            UseTree::Glob(_) => self.note(stem),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.note_tree(stem, it)),
        }
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes
        .iter()
        .filter_map(|it| it.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Visit<'_> for Uses {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if !is_for_tests(&item.attrs) {
            self.module.push(item.ident.to_string());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Route = path
            .segments
            .iter()
            .map(|it| it.ident.to_string())
            .collect();
        self.note(&names);
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| {
        if path.is_dir() {
            files_in(&path)
        } else {
            vec![path]
        }
    });
    files.collect()
}

fn every_file() -> Vec<Uses> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file: PathBuf| {
        let relative = file.strip_prefix(&source).unwrap().with_extension("");
        let names = relative
            .iter()
            .map(|name| name.to_string_lossy().into_owned());
        let module = names
            .filter(|name| !["mod", "lib", "main"].contains(&name.as_str()))
            .collect();
        let mut uses = Uses {
            module,
            found: Vec::new(),
        };
        uses.visit_file(&syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap());
        uses
    };
    let is_test = |uses: &Uses| {
        uses.module
            .iter()
            .any(|name| name == "tests" || name == "testing")
    };
    let files = files_in(&source)
        .into_iter()
        .filter(|file| file.extension().is_some_and(|it| it == "rs"));
    files.map(read).filter(|uses| !is_test(uses)).collect()
}

fn assert_layered(parent: &[&str], rows: &[&[&str]]) {
    let child = |route: &Route| {
        let (stem, rest) = route.split_at_checked(parent.len())?;
        rest.first().filter(|_| stem == parent).cloned()
    };
    let row_of = |name: &str| rows.iter().position(|row| row.contains(&name));
    let (mut allowed, mut against) = (0, Vec::new());
    for uses in every_file() {
        let Some(own) = child(&uses.module) else {
            continue;
        };
        let own_row = row_of(&own).unwrap_or_else(|| panic!("{own} is in no row"));
        for other in uses
            .found
            .iter()
            .filter_map(child)
            .filter(|other| *other != own)
        {
            match row_of(&other) {
                Some(row) if row < own_row => allowed += 1,
                Some(_) => against.push(format!("{} uses {other}", uses.module.join("::"))),
                None => {}
            }
        }
    }
    against.dedup();
    assert!(against.is_empty(), "{against:#?}");
    assert!(allowed > 0, "no import was understood");
}

#[test]
fn the_crates_modules_use_only_those_beneath_them() {
    assert_layered(&[], CRATE);
}

#[test]
fn the_apps_modules_use_only_those_beneath_them() {
    assert_layered(&["app"], APP);
}

/// The modules that name something of another crate, such as `std::fs`.
fn users_of(files: &[Uses], path: &str) -> Vec<String> {
    let path: Route = format!("extern::{path}")
        .split("::")
        .map(String::from)
        .collect();
    let is_user = |uses: &&Uses| uses.found.iter().any(|route| route.starts_with(&path));
    files
        .iter()
        .filter(is_user)
        .map(|uses| uses.module.join("::"))
        .collect()
}

#[test]
fn only_the_app_knows_bevy_and_only_the_panels_know_egui() {
    let files = every_file();
    assert!(!users_of(&files, "bevy_egui").is_empty());
    for module in users_of(&files, "bevy") {
        assert!(module.starts_with("app"), "{module} uses Bevy");
    }
    for module in users_of(&files, "bevy_egui") {
        // The board's letters are cut from egui's font, so that the binary carries only one.
        let is_at_home = module.split("::").any(|name| name == "ui")
            || module == "app::scene::furniture::coordinates";
        assert!(is_at_home, "{module} uses egui");
    }
}

#[test]
fn the_system_is_reached_through_platform() {
    let (files, mut against) = (every_file(), Vec::new());
    assert!(users_of(&files, "std::fs").contains(&"platform::native::files".into()));
    for call in SYSTEM_CALLS {
        let users = users_of(&files, call).into_iter();
        let portable = users
            .filter(|it| !it.is_empty() && !NATIVE_ONLY.iter().any(|home| it.starts_with(home)));
        against.extend(portable.map(|module| format!("{module} uses {call}")));
    }
    assert!(against.is_empty(), "{against:#?}");
}

#[test]
fn no_mode_imports_another() {
    let is_mode = |route: &Route| matches!(&route[..], [_, modes, _] if modes == "modes");
    let mut imports = imports_among_siblings();
    imports.retain(|(from, _)| is_mode(from));
    assert!(imports.is_empty(), "{imports:#?}");
}

/// From each module to the siblings that it, or anything in it, uses.
fn imports_among_siblings() -> BTreeSet<(Route, Route)> {
    let files = every_file();
    // A name that a parent passes on is its child's.
    let origin = |route: &Route| {
        let (name, parent) = route.split_last()?;
        let parent = files.iter().find(|uses| uses.module == parent)?;
        let is_it = |it: &&Route| it.len() > 2 && it[0] == "extern" && it.last() == Some(name);
        Some([&parent.module, &parent.found.iter().find(is_it)?[1..]].concat())
    };
    let mut imports = BTreeSet::new();
    for Uses { module, found } in &files {
        for route in found
            .iter()
            .map(|route| origin(route).unwrap_or_else(|| route.clone()))
        {
            if let Some(fork) = module
                .iter()
                .zip(&route)
                .position(|(own, other)| own != other)
            {
                imports.insert((module[..=fork].to_vec(), route[..=fork].to_vec()));
            }
        }
    }
    imports
}

#[test]
fn there_is_no_import_circle() {
    let mut imports = imports_among_siblings();
    assert!(imports.len() > 500, "few imports were understood");
    // An import that nothing leads to, or that leads to nothing, is on no circle.
    for _ in 0..imports.len() {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        imports.retain(|(from, to)| used.contains(from) && users.contains(to));
    }
    let words = |(from, to): &(Route, Route)| format!("{} uses {}", from.join("::"), to.join("::"));
    assert!(
        imports.is_empty(),
        "{:#?}",
        imports.iter().map(words).collect::<Vec<_>>()
    );
}

#[test]
fn only_platform_and_the_start_up_ask_for_the_target() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let asks = |file: &PathBuf| fs::read_to_string(file).is_ok_and(|text| text.contains("\"wasm"));
    let mut askers: Vec<_> = files_in(&source).into_iter().filter(asks).collect();
    assert!(askers.contains(&source.join("lib.rs")));
    askers.retain(|file| {
        *file != source.join("lib.rs") && !file.iter().any(|name| name == "platform")
    });
    assert!(askers.is_empty(), "{askers:#?}");
}
