//! Holds the direction of imports that `docs/architecture.md` describes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use syn::{
    Attribute, ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

/// A module may use those of the rows above its own.
const CRATE: &[&[&str]] = &[
    &["chess", "embedded", "platform"],
    &["engine", "storage"],
    &["library", "study"],
    &["matches"],
    &["options"],
    &["app"],
    &["cli"],
];
const APP: &[&[&str]] = &[
    &["set", "theme"],
    &["hull"],
    &["contracts"],
    &["graphics", "window"],
    &["boot"],
    &["geometry", "rules"],
    &["pacing"],
    &["crash", "errand"],
    &["fault_keys"],
    &[
        "animation",
        "pieces",
        "marks",
        "ai",
        "insight",
        "clocks",
        "picking",
    ],
    &["stage", "direction"],
    &["modes", "export", "preferences", "workspace"],
    &["files"],
    &["ui", "autosave"],
    &["probe"],
    &["launch"],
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

#[test]
fn only_the_app_knows_bevy_and_only_the_panels_know_egui() {
    // The board's letters are cut from egui's font, so that the binary carries only one.
    let egui_homes = ["app::ui", "app::stage::coordinates"];
    for (library, homes) in [("bevy", &["app"][..]), ("bevy_egui", &egui_homes)] {
        let mut users = every_file();
        users.retain(|uses| {
            uses.found
                .iter()
                .any(|route| route.starts_with(&["extern".into(), library.into()]))
        });
        assert!(!users.is_empty());
        for module in users.iter().map(|uses| uses.module.join("::")) {
            let is_at_home = homes.iter().any(|home| module.starts_with(home));
            assert!(is_at_home, "{module} uses {library}");
        }
    }
}
