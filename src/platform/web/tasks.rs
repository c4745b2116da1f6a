//! What a page has in place of threads: its event loop, and Web Workers.

use std::{
    fmt, io,
    sync::{Arc, Mutex},
    time::Duration,
};

use js_sys::{Array, Promise, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::platform::computation::Computation;

#[wasm_bindgen(js_namespace = ["arrocco", "host", "workers"])]
extern "C" {
    /// Returns the job's number.
    fn start(name: &str, question: &[u8]) -> u32;
    /// Progress, as bytes in an array, or the answer as bytes. It is undefined once the job has failed or stopped.
    #[wasm_bindgen(js_name = nextMessage)]
    fn next_message(job: u32) -> Promise;
    fn stop(job: u32);
    fn sleep(millis: f64) -> Promise;
}

pub type Thread = std::thread::JoinHandle<()>;

pub fn spawn(_: &str, _: impl FnOnce() + Send + 'static) -> io::Result<Thread> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn thread_name() -> Option<String> {
    None
}

pub fn lower_thread_priority() {}

pub fn join<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    (one(), other())
}

pub fn with_helpers<T>(
    _: impl IntoIterator<Item = impl FnOnce() + Send>,
    main: impl FnOnce() -> T,
) -> T {
    main()
}

/// It runs between frames, and holds them up until it awaits something.
pub fn in_background(work: impl AsyncFnOnce() + Send + 'static) {
    spawn_local(async move { work().await });
}

pub async fn pause(length: Duration) {
    let _ = JsFuture::from(sleep((1000.0 * length.as_secs_f64()).ceil())).await;
}

/// Dropping it ends the worker, which could not hear a request while it searches.
#[derive(Debug)]
pub struct Computing(u32);

impl Drop for Computing {
    fn drop(&mut self) {
        stop(self.0);
    }
}

/// `done` is given `None` if the worker fails.
pub fn compute<C: Computation>(
    work: C,
    mut progress: impl FnMut(C::Progress) + Send + 'static,
    done: impl FnOnce(Option<C::Output>) + Send + 'static,
) -> Computing {
    let job = start(C::NAME, &postcard::to_allocvec(&work).unwrap_or_default());
    spawn_local(async move {
        let answer = loop {
            let message = JsFuture::from(next_message(job)).await.unwrap_or_default();
            match message.dyn_into::<Array>() {
                Ok(news) => decode(news.get(0)).into_iter().for_each(&mut progress),
                Err(answer) => break answer,
            }
        };
        done(decode(answer));
    });
    Computing(job)
}

fn decode<T: DeserializeOwned>(bytes: JsValue) -> Option<T> {
    postcard::from_bytes(&bytes.dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
}

/// Hands each message to a function at once.
pub struct Mailbox<M>(Arc<Mutex<Recipient<M>>>);

struct Recipient<M> {
    handle: Box<dyn FnMut(Vec<M>) -> Option<Duration> + Send>,
    /// A timer that was set before the last call is void.
    calls: u64,
}

impl<M: Send + 'static> Mailbox<M> {
    pub fn open(
        _: &str,
        handle: impl FnMut(Vec<M>) -> Option<Duration> + Send + 'static,
    ) -> io::Result<Self> {
        let handle = Box::new(handle);
        Ok(Self(Arc::new(Mutex::new(Recipient { handle, calls: 0 }))))
    }

    pub fn send(&self, message: M) {
        self.deliver(vec![message]);
    }

    fn deliver(&self, messages: Vec<M>) {
        let Ok(mut recipient) = self.0.lock() else {
            return;
        };
        recipient.calls += 1;
        let Some(wait) = (recipient.handle)(messages) else {
            return;
        };
        let (calls, mailbox) = (recipient.calls, Arc::downgrade(&self.0));
        spawn_local(async move {
            pause(wait).await;
            if let Some(mailbox) = mailbox.upgrade().map(Self)
                && mailbox.0.lock().is_ok_and(|it| it.calls == calls)
            {
                mailbox.deliver(Vec::new());
            }
        });
    }
}

impl<M> fmt::Debug for Mailbox<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Mailbox")
    }
}
