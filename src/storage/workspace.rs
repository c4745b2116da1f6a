//! What the player left lying about, and expects to find again.

use serde::{Deserialize, Serialize};

use super::{Document, FileKind, Format};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Workspace {
    /// In logical pixels, once the player has resized the window.
    pub window_size: Option<[u32; 2]>,
    /// The last position that was set up by hand. It need not be legal.
    pub editor_fen: Option<String>,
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
    fn version_1_opens_whole() {
        let folder = tempfile::TempDir::new().unwrap();
        let copy = folder.path().join("workspace.toml");
        std::fs::write(&copy, include_str!("../../tests/samples/workspace-v1.toml")).unwrap();
        let expected = Workspace {
            window_size: Some([1000, 700]),
            editor_fen: Some("8/8/8/8/8/8/8/r7 b - - 0 1".into()),
        };
        let (_, loaded) = StoredFile::<Workspace>::open(copy, || {});
        assert_eq!(loaded.unwrap(), expected);
    }
}
