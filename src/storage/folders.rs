//! Where things are kept: in `data_dir` if one is given, and else where the platform wants them.
//! There is no such place on a system without a home folder.

use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

pub fn settings_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    Some(folder(data_dir, ProjectDirs::config_dir)?.join("settings.toml"))
}

pub fn games_folder(data_dir: Option<&Path>) -> Option<PathBuf> {
    folder(data_dir, ProjectDirs::data_dir)
}

pub fn progress_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    Some(games_folder(data_dir)?.join("lessons.toml"))
}

pub fn workspace_path(data_dir: Option<&Path>) -> Option<PathBuf> {
    Some(games_folder(data_dir)?.join("workspace.toml"))
}

pub fn library_folder(games_folder: &Path) -> PathBuf {
    games_folder.join("library")
}

/// Where the player's own files are first offered a place.
pub fn documents_folder() -> PathBuf {
    let of_user = |user: UserDirs| {
        user.document_dir()
            .filter(|folder| folder.is_dir())
            .unwrap_or(user.home_dir())
            .into()
    };
    UserDirs::new().map(of_user).unwrap_or_default()
}

fn folder(data_dir: Option<&Path>, platforms: fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    let fallback = || Some(platforms(&ProjectDirs::from("", "", "arrocco")?).into());
    data_dir.map(Path::to_owned).or_else(fallback)
}
