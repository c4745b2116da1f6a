//! Linux, macOS and Windows.

use std::{
    env,
    ffi::OsStr,
    fs::{self, File},
    io::{self, Read, Write},
    panic,
    path::{Path, PathBuf},
    process::Command,
    thread::{self, JoinHandle},
};

use directories::{ProjectDirs, UserDirs};
use rand::{TryRng, rngs::SysRng};
use tempfile::{NamedTempFile, SpooledTempFile};
use web_time::SystemTime;

use super::Unreplaceable;

pub use std::{
    env::{
        consts::{ARCH as PROCESSOR_NAME, OS as SYSTEM_NAME},
        home_dir as home_folder, temp_dir as temporary_folder,
    },
    fs::{read, read_to_string, remove_file as remove, rename},
    thread::sleep,
};

/// Less text than this needs no temporary file.
const HELD_IN_MEMORY: usize = 8 << 20;
/// The search keeps a move list on the stack at every ply.
const STACK_BYTES: usize = 8 << 20;

/// For a file that may be too large to [`read`] at once.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// A crash leaves the old file or the new one, whole.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut partial = NamedTempFile::new_in(folder)?;
    partial.write_all(text.as_bytes())?;
    partial.as_file().sync_all()?;
    partial.persist(path)?;
    // The new name has to be on disk before an older file is removed. Not every system can do this.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Writes a file of the player's own so that it is whole, or else as it was before. It is a hidden
/// file beside the target, and leaves nothing behind if dropped before [`Self::finish`].
#[derive(Debug)]
pub struct Replacement {
    partial: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    /// Fails now, before any work is done, if `path` cannot be written.
    pub fn of(path: &Path) -> io::Result<Self> {
        // A link is followed, rather than replaced by a file.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&target).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(Unreplaceable::Folder.into()),
            Some(old) if !old.is_file() => return Err(Unreplaceable::NotPlainFile.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(Unreplaceable::ReadOnly.into());
            }
            _ => {}
        }
        let folder = target.parent().filter(|folder| folder.is_dir());
        let folder = folder.ok_or(Unreplaceable::NoFolder)?;
        // Made as any new file is, since a temporary one could be read by its owner alone.
        let partial = tempfile::Builder::new()
            .prefix(".arrocco-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            partial.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { partial, target })
    }

    pub fn file(&self) -> &File {
        self.partial.as_file()
    }

    /// For another program to write to.
    pub fn draft_path(&self) -> &Path {
        self.partial.path()
    }

    pub fn finish(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.partial.persist(self.target)?;
        Ok(())
    }
}

/// Keeps two copies of the program from writing the same file. The system releases it if its
/// process dies.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Fails with [`io::ErrorKind::WouldBlock`] if it is held.
    pub fn try_take(path: &Path) -> io::Result<Self> {
        let file = create_with_folder(path)?;
        file.try_lock()?;
        Ok(Self(file))
    }

    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = create_with_folder(path)?;
        file.lock()?;
        Ok(Self(file))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing it is not enough while a child process that is being started shares it.
        let _ = self.0.unlock();
    }
}

fn create_with_folder(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create(path)
}

/// Room for more text than memory should hold. It is gone once dropped.
pub type ScratchFile = SpooledTempFile;

pub fn scratch_file() -> ScratchFile {
    SpooledTempFile::new(HELD_IN_MEMORY)
}

/// In no order. A folder that cannot be read is empty.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.map(|file| file.path()).collect()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}

/// By whatever links and relative paths. Two that do not exist count as the same.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().ok() == other.canonicalize().ok()
}

pub fn modified(path: &Path) -> io::Result<SystemTime> {
    fs::metadata(path)?.modified()
}

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(time)
}

/// Like [`data_folder`], it is `None` on a system without a home folder.
pub fn config_folder() -> Option<PathBuf> {
    Some(project_folders()?.config_dir().into())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(project_folders()?.data_dir().into())
}

fn project_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "arrocco")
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

/// Dropping it lets the thread run on.
pub type Thread = JoinHandle<()>;

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<Thread> {
    let thread = thread::Builder::new().name(name.into());
    thread.stack_size(STACK_BYTES).spawn(work)
}

pub fn thread_name() -> Option<String> {
    thread::current().name().map(String::from)
}

/// Does both at once, and passes on a panic of either.
pub fn join<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        let one = one.join().unwrap_or_else(|it| panic::resume_unwind(it));
        (one, other)
    })
}

/// Runs each helper beside `main`, and waits for all. A helper that gets no thread is left out.
pub fn with_helpers<T>(
    helpers: impl IntoIterator<Item = impl FnOnce() + Send>,
    main: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        for helper in helpers {
            let _ = thread::Builder::new().spawn_scoped(scope, helper);
        }
        main()
    })
}

pub fn random_seed() -> u64 {
    let since_1970 = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (SysRng.try_next_u64()).unwrap_or_else(|_| since_1970().as_nanos() as u64)
}

/// Ctrl+C, or a request to terminate, calls `handler` on another thread. A process has only one.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// The Wayland or X11 display that a window would open on.
pub fn display_name() -> Option<String> {
    let displays = ["WAYLAND_DISPLAY", "DISPLAY"].map(env::var);
    displays.into_iter().flatten().find(|name| !name.is_empty())
}

/// A program that is only spoken to through pipes.
pub fn background_command(program: impl AsRef<OsStr>) -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

/// A double click opens a console for the game alone, and closing that would end the game. One that
/// is shared with a shell stays, for messages and Ctrl+C.
pub fn release_own_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

        let mut processes = [0; 2];
        // SAFETY: the length is that of the buffer, and nothing holds the console's handles.
        unsafe {
            if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn the_old_file_stays_until_the_new_one_is_finished() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.pgn");
        fs::write(&path, "old").unwrap();
        for (finishes, expected) in [(false, "old"), (true, "new")] {
            let replacement = Replacement::of(&path).unwrap();
            replacement.file().write_all(b"new").unwrap();
            if finishes {
                replacement.finish().unwrap();
            } else {
                drop(replacement);
            }
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }

    #[test]
    fn a_path_that_cannot_be_written_says_why() {
        let folder = TempDir::new().unwrap();
        for (path, why) in [
            ("", "is a folder"),
            ("no/such.pgn", "folder does not exist"),
        ] {
            let error = Replacement::of(&folder.path().join(path)).unwrap_err();
            assert!(error.to_string().contains(why), "{error}");
        }
    }

    #[test]
    fn a_lock_is_held_until_it_is_dropped() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("new/game.lock");
        let lock = Lock::try_take(&path).unwrap();
        let refusal = Lock::try_take(&path).unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::WouldBlock);
        drop(lock);
        assert!(Lock::try_take(&path).is_ok());
    }

    #[test]
    fn joined_work_runs_on_two_threads() {
        let here = || thread::current().id();
        let (one, other) = join(here, here);
        assert!(one != other && other == here());
    }
}
