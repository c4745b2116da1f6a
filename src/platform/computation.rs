//! Long thinking, in a form that can be sent to a Web Worker, which shares no memory with its page.

use std::sync::{Arc, atomic::AtomicBool};

use serde::{Serialize, de::DeserializeOwned};

/// Raised once the answer is no longer wanted. A Web Worker is ended instead.
pub type StopFlag = Arc<AtomicBool>;

/// A question with all that is needed to answer it. List each kind in `web/worker.rs`.
pub trait Computation: Serialize + DeserializeOwned + Send + 'static {
    const NAME: &str;
    type Output: Serialize + DeserializeOwned + Send + 'static;
    /// What it tells on the way.
    type Progress: Serialize + DeserializeOwned;

    fn compute(self, stop: StopFlag, progress: &mut dyn FnMut(Self::Progress)) -> Self::Output;
}

/// The worker's side: bytes in and bytes out. `None` unless the question is a `C`.
#[cfg(target_family = "wasm")]
pub fn answer<C: Computation>(
    name: &str,
    question: &[u8],
    progress: fn(Vec<u8>),
) -> Option<Vec<u8>> {
    (name == C::NAME).then_some(())?;
    let work: C = postcard::from_bytes(question).ok()?;
    let mut tell = |news| _ = postcard::to_allocvec(&news).map(progress);
    postcard::to_allocvec(&work.compute(StopFlag::default(), &mut tell)).ok()
}
