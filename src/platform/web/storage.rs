//! The game's own files, kept in the browser's storage under their paths.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use wasm_bindgen::prelude::*;
use web_time::SystemTime;

#[wasm_bindgen(js_namespace = ["arrocco", "host", "storage"])]
extern "C" {
    #[wasm_bindgen(js_name = get)]
    fn get_item(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = set, catch)]
    fn set_item(key: &str, value: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(js_name = remove)]
    fn remove_item(key: &str);
    fn keys() -> Vec<String>;
}

#[wasm_bindgen(js_namespace = ["arrocco", "host", "locks"])]
extern "C" {
    fn take(name: &str) -> bool;
    fn release(name: &str);
}

/// Other programs on the same host share the storage.
const FOLDER: &str = "arrocco";

/// A value is the time of its last change, in milliseconds since 1970, and then the file's lines.
fn load(path: &Path) -> io::Result<(SystemTime, String)> {
    let value = get_item(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    let parts = value.split_once('\n').and_then(|(millis, text)| {
        let since_1970 = Duration::from_millis(millis.parse().ok()?);
        Some((SystemTime::UNIX_EPOCH.checked_add(since_1970)?, text.into()))
    });
    Ok(parts.unwrap_or((SystemTime::UNIX_EPOCH, value)))
}

fn store(path: &Path, time: SystemTime, text: &str) -> io::Result<()> {
    let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH);
    let value = format!("{}\n{text}", since_1970.unwrap_or_default().as_millis());
    set_item(&path.to_string_lossy(), &value).map_err(|error| {
        if error.name() == "QuotaExceededError" {
            io::Error::new(io::ErrorKind::StorageFull, "this browser's storage is full")
        } else {
            io::Error::new(
                io::ErrorKind::PermissionDenied,
                "this browser does not let the page store anything",
            )
        }
    })
}

pub fn read_to_string(path: impl AsRef<Path>) -> io::Result<String> {
    Ok(load(path.as_ref())?.1)
}

pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    read_to_string(path).map(String::into_bytes)
}

pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    store(path, SystemTime::now(), text)
}

pub fn remove(path: impl AsRef<Path>) -> io::Result<()> {
    load(path.as_ref())?;
    remove_item(&path.as_ref().to_string_lossy());
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let (time, text) = load(from)?;
    store(to, time, &text)?;
    remove(from)
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let paths = keys().into_iter().map(PathBuf::from);
    paths.filter(|path| path.parent() == Some(folder)).collect()
}

pub fn exists(path: &Path) -> bool {
    load(path).is_ok()
}

pub fn modified(path: &Path) -> io::Result<SystemTime> {
    Ok(load(path)?.0)
}

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    store(path, time, &load(path)?.1)
}

pub fn config_folder() -> Option<PathBuf> {
    Some(FOLDER.into())
}

pub use config_folder as data_folder;

pub fn temporary_folder() -> PathBuf {
    FOLDER.into()
}

/// Keeps two tabs from writing the same file. The browser releases it when its tab is gone.
#[derive(Debug)]
pub struct Lock(Option<String>);

impl Lock {
    /// Fails with [`io::ErrorKind::WouldBlock`] if another tab held it when this one started.
    pub fn try_take(path: &Path) -> io::Result<Self> {
        let name = path.to_string_lossy().into_owned();
        let lock = take(&name).then(|| Self(Some(name)));
        Ok(lock.ok_or(io::ErrorKind::WouldBlock)?)
    }

    /// A page cannot wait. What this guards is a read and a write with no pause between them.
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self(None))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(name) = &self.0 {
            release(name);
        }
    }
}
