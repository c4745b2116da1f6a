//! Where things are kept: in `data_dir` if one is given, and else where the platform wants them.
//! There is no such place on a system without a home folder.

use std::path::{Path, PathBuf};

use crate::platform;

pub fn settings_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    let folder = data_dir
        .map(Path::to_owned)
        .or_else(platform::config_folder)?;
    Some(folder.join("settings.toml"))
}

pub fn games_folder(data_dir: Option<&Path>) -> Option<PathBuf> {
    data_dir.map(Path::to_owned).or_else(platform::data_folder)
}

pub fn progress_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    Some(games_folder(data_dir)?.join("lessons.toml"))
}

pub fn rating_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    Some(games_folder(data_dir)?.join("rating.toml"))
}

pub fn puzzles_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    Some(games_folder(data_dir)?.join("puzzles.toml"))
}

pub fn workspace_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    Some(games_folder(data_dir)?.join("workspace.toml"))
}

pub fn library_folder(games_folder: &Path) -> PathBuf {
    games_folder.join("library")
}
