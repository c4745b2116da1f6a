//! The folders of `assets` that grow by adding a file. `build.rs` lists each, in the order of names.
//! They are read before there is an `App`, so Bevy's embedded assets would come too late.

#[derive(Debug, Clone, Copy)]
pub struct Asset {
    /// With its extension, and any folders beneath the one that is listed.
    pub name: &'static str,
    pub text: &'static str,
}

impl Asset {
    /// The first part of its name.
    pub fn folder(self) -> &'static str {
        self.name.split('/').next().unwrap_or_default()
    }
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
pub const LANGUAGES: &[Asset] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
