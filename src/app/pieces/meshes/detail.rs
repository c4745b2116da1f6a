//! How finely a piece is meshed.

use serde::Deserialize;

/// How finely a piece is meshed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    /// For software rendering, where every triangle costs. Smooth at play distance.
    Light,
    /// Smooth close up.
    Full,
}

impl Detail {
    /// Picks the value that suits this detail.
    pub(super) fn choose<T>(self, light: T, full: T) -> T {
        match self {
            Self::Light => light,
            Self::Full => full,
        }
    }
}
