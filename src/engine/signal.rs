//! The way to interrupt an engine from another thread, and to see that it is still loading.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::platform::StopFlag;

/// Tells an engine that its answer is wanted now, or no longer. Clones share one flag.
///
/// ```
/// let stop = arrocco::StopSignal::default();
/// let given_to_engine = stop.clone();
/// assert!(!given_to_engine.is_raised());
/// stop.raise();
/// assert!(given_to_engine.is_raised());
/// ```
#[derive(Debug, Clone, Default)]
pub struct StopSignal {
    is_raised: StopFlag,
    is_loading: Arc<AtomicBool>,
}

impl StopSignal {
    pub(crate) fn raised_by(is_raised: StopFlag) -> Self {
        Self {
            is_raised,
            ..Self::default()
        }
    }

    pub fn is_raised(&self) -> bool {
        self.is_raised.load(Ordering::Relaxed)
    }

    pub fn raise(&self) {
        self.is_raised.store(true, Ordering::Relaxed);
    }

    /// Whether the call that was given this signal is waiting for its program to get ready.
    pub(crate) fn is_loading(&self) -> bool {
        self.is_loading.load(Ordering::Relaxed)
    }

    pub(super) fn while_loading<T>(&self, load: impl FnOnce() -> T) -> T {
        self.is_loading.store(true, Ordering::Relaxed);
        let loaded = load();
        self.is_loading.store(false, Ordering::Relaxed);
        loaded
    }
}
