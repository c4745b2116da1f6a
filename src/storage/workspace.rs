//! What the player left lying about, and expects to find again.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Document, FileKind, Format};

const MOST_RECENT_FILES: usize = 5;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Workspace {
    /// In logical pixels, once the player has resized the window.
    pub window_size: Option<[u32; 2]>,
    /// The last position that was set up by hand. It need not be legal.
    pub editor_fen: Option<String>,
    /// The latest first.
    pub recent_files: Vec<PathBuf>,
}

impl Workspace {
    /// A path that is not text cannot be stored.
    pub fn note_opened(&mut self, path: PathBuf) {
        if path.to_str().is_some() {
            self.recent_files.retain(|earlier| *earlier != path);
            self.recent_files.insert(0, path);
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}

impl Format for Workspace {
    const VERSION: u32 = 1;
    const KIND: FileKind = FileKind::Workspace;
}

impl Document for Workspace {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::StoredFile;

    #[test]
    fn the_last_five_files_are_remembered_once_each() {
        let mut workspace = Workspace::default();
        "abcdefc"
            .chars()
            .for_each(|name| workspace.note_opened(name.to_string().into()));
        assert_eq!(
            workspace.recent_files,
            ["c", "f", "e", "d", "b"].map(PathBuf::from)
        );
    }

    #[test]
    fn version_1_opens_whole() {
        let folder = tempfile::TempDir::new().unwrap();
        let copy = folder.path().join("workspace.toml");
        std::fs::write(&copy, include_str!("../../tests/samples/workspace-v1.toml")).unwrap();
        let expected = Workspace {
            window_size: Some([1000, 700]),
            editor_fen: Some("8/8/8/8/8/8/8/r7 b - - 0 1".into()),
            recent_files: Vec::new(),
        };
        let (_, loaded) = StoredFile::<Workspace>::open(copy, || {});
        assert_eq!(loaded.unwrap(), expected);
    }
}
