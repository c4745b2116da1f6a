//! Which program an external engine is.

use std::{
    fmt::{self, Display, Formatter},
    path::{self, Path, PathBuf},
    process::Command,
};

use crate::platform::{background_command, installed_program};

/// Offered in the panel when they are installed.
const WELL_KNOWN: [&str; 6] = [
    "stockfish",
    "gnuchess",
    "ethereal-chess",
    "toga2",
    "fruit",
    "lc0",
];

/// An engine's executable file. It is run directly, so no character of its path is special.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Program(PathBuf);

impl Program {
    /// A bare name is looked for among the installed programs. The path is made absolute, so that a
    /// saved game finds it again from any folder.
    pub fn at(path: &Path) -> Self {
        let is_bare = path.parent() == Some(Path::new(""));
        let installed = is_bare.then(|| installed_program(path)).flatten();
        Self(installed.unwrap_or_else(|| path::absolute(path).unwrap_or_else(|_| path.into())))
    }

    pub fn installed() -> Vec<Self> {
        let found = WELL_KNOWN.map(|name| installed_program(Path::new(name)));
        found.into_iter().flatten().map(Self).collect()
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn command(&self) -> Command {
        let mut command = background_command(&self.0);
        // Engines look for their networks and books in the current folder.
        if let Some(folder) = self.0.parent() {
            command.current_dir(folder);
        }
        // Unlike other engines, it speaks UCI only when told to.
        if self.0.file_stem().is_some_and(|name| name == "gnuchess") {
            command.arg("--uci");
        }
        command
    }
}

/// The file's name.
impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.0.file_name().unwrap_or(self.0.as_os_str());
        let name = name.to_string_lossy();
        f.write_str(name.strip_suffix(".exe").unwrap_or(&name))
    }
}
