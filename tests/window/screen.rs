//! A private X server with no window manager, so that window and screen pixels coincide.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempDir;

/// Software rendering wants every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

pub fn turn() -> MutexGuard<'static, ()> {
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub type Pixel = [f32; 2];

pub struct Screen {
    pub size: String,
    display: String,
    server: Child,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn new() -> Self {
        Self::of_size("1280x720")
    }

    pub fn of_size(size: &str) -> Self {
        let turn = turn();
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-screen",
                "0",
                &format!("{size}x24"),
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed by scripts/test");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            size: size.into(),
            display: format!(":{}", number.trim()),
            server,
            folder,
            _turn: turn,
        }
    }

    /// A command that shows its windows here.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn xdotool(&self, script: &str) {
        let status = self
            .command("xdotool")
            .args(script.split_whitespace())
            .status();
        assert!(
            status
                .expect("xdotool is installed by scripts/test")
                .success()
        );
    }

    /// xclip stays to serve the text, until something else is copied or the server ends.
    pub fn copy(&self, text: &str) {
        let source = self.folder.path().join("clipboard");
        fs::write(&source, text).unwrap();
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .arg(source)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        assert!(
            xclip
                .status()
                .expect("xclip is installed by scripts/test")
                .success()
        );
        while self.clipboard() != text {
            std::thread::yield_now();
        }
    }

    pub fn clipboard(&self) -> String {
        let pasted = self
            .command("xclip")
            .args(["-selection", "clipboard", "-out"])
            .output();
        String::from_utf8(pasted.unwrap().stdout).unwrap()
    }

    pub fn picture(&self) -> Picture {
        Picture(fs::read(self.folder.path().join("Xvfb_screen0")).unwrap())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Unlike a kill, this lets the server remove its socket.
        signal(&self.server, "TERM");
        let _ = self.server.wait();
    }
}

pub fn signal(process: &Child, name: &str) {
    let _ = Command::new("sh")
        .args(["-c", &format!("kill -{name} {}", process.id())])
        .status();
}

/// The server's own picture of its screen, in XWD format.
pub struct Picture(Vec<u8>);

impl Picture {
    fn header(&self, field: usize) -> usize {
        u32::from_be_bytes(self.0.as_chunks().0[field]) as usize
    }

    /// The relative luminance of the 3x3 pixels around one, as contrast ratios are defined on.
    pub fn luminance(&self, [x, y]: Pixel) -> f32 {
        let (header_size, bytes_per_line, colours) =
            (self.header(0), self.header(12), self.header(19));
        let at = |x: usize, y: usize| {
            let start = header_size + 12 * colours + y * bytes_per_line + 4 * x;
            let [blue, green, red] =
                [0, 1, 2].map(|channel| (f32::from(self.0[start + channel]) / 255.0).powf(2.2));
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        (0..9)
            .map(|index| at(x as usize + index % 3 - 1, y as usize + index / 3 - 1))
            .sum::<f32>()
            / 9.0
    }
}
