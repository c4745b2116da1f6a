//! An engine's process with all that it starts, since engines are often started by a script. They
//! end together, even if Arrocco is killed.

#[cfg(unix)]
pub use unix::ProcessGroup;
#[cfg(windows)]
pub use windows::ProcessGroup;

#[cfg(unix)]
mod unix {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    use nix::{sys::signal, unistd::Pid};

    /// Waits for its input to close, as it does when Arrocco dies, and kills its own group.
    const WATCH: &str = "read -r line; kill -s KILL 0";

    /// A process group. Drop it before waiting for the child, which frees its number for others.
    pub struct ProcessGroup {
        group: Pid,
        /// An engine can still play on a system with no shell.
        watcher: Option<Child>,
    }

    impl ProcessGroup {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let child = command.process_group(0).spawn()?;
            let group = Pid::from_raw(child.id().cast_signed());
            let watcher = Command::new("/bin/sh")
                .args(["-c", WATCH])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(group.as_raw())
                .spawn()
                .ok();
            Ok((child, Self { group, watcher }))
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            let _ = signal::killpg(self.group, signal::SIGKILL);
            let _ = self.watcher.as_mut().map(Child::wait);
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::{
        io,
        os::windows::io::AsRawHandle,
        process::{Child, Command},
    };

    use win32job::{ExtendedLimitInfo, Job};

    /// A job object, whose processes the system ends when its handle is closed.
    pub struct ProcessGroup {
        _job: Option<Job>,
    }

    impl ProcessGroup {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let mut limits = ExtendedLimitInfo::new();
            limits.limit_kill_on_job_close();
            let job = Job::create_with_limit_info(&limits).ok();
            let child = command.spawn()?;
            let handle = child.as_raw_handle() as isize;
            let _job = job.filter(|job| job.assign_process(handle).is_ok());
            Ok((child, Self { _job }))
        }
    }
}
