//! The folders of `assets` that grow by adding a file. `build.rs` lists each, in the order of names.
//! They are read before there is an `App`, so Bevy's embedded assets would come too late.

#[derive(Debug, Clone, Copy)]
pub struct Asset {
    /// With its extension.
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Debug, Clone, Copy)]
pub struct Picture {
    pub name: &'static str,
    pub bytes: &'static [u8],
}

/// Of the themes and the sets, for the settings.
pub const LOOKS: &[Picture] = include!(concat!(env!("OUT_DIR"), "/looks.rs"));
pub const LESSONS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
pub const SHOWCASE: &[Asset] = include!(concat!(env!("OUT_DIR"), "/showcase.rs"));
pub const THEMES: &[Asset] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));

pub const GLOSSARY: Asset = Asset {
    name: "glossary.toml",
    text: include_str!("../assets/lessons/glossary.toml"),
};
