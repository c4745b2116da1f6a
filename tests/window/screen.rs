//! A private X server. Unless it is given a window manager, window and screen pixels coincide.

use std::{
    fmt::{self, Display, Formatter},
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

/// Software rendering wants every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

pub fn turn() -> MutexGuard<'static, ()> {
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub type Pixel = [f32; 2];

/// A window's id, which stays the same for as long as its program runs.
#[derive(Debug, Clone, Copy)]
pub struct Window(u32);

impl Display for Window {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// It is ended when this is dropped.
pub struct Program(Child);

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    /// What a game is told to take. With `None` it chooses.
    pub window_size: Option<String>,
    window_manager: Option<Program>,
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
            window_size: Some(size.into()),
            window_manager: None,
            display: format!(":{}", number.trim()),
            server,
            folder,
            _turn: turn,
        }
    }

    pub fn with_window_manager(size: &str) -> Self {
        let mut screen = Self::of_size(size);
        let mut openbox = screen.command("openbox");
        openbox
            .env("HOME", screen.folder.path())
            .stderr(Stdio::null());
        let openbox = openbox
            .spawn()
            .expect("openbox is installed by scripts/test");
        (screen.window_manager, screen.window_size) = (Some(Program(openbox)), None);
        wait_until("the window manager", || {
            !screen.ask("xdotool", "get_num_desktops").is_empty()
        });
        screen
    }

    /// Lays another program's window over the whole screen.
    pub fn cover(&self) -> Program {
        let mut cover = self.command("xmessage");
        cover.args(["-title", "Cover", "-geometry", "3000x2000+0+0", "Cover"]);
        let cover = cover.stderr(Stdio::null()).spawn();
        let cover = Program(cover.expect("xmessage is installed by scripts/test"));
        self.find_window("Cover");
        cover
    }

    /// Waits until it is on screen. A search fails if any window closes meanwhile, as xclip's does
    /// after the next copy, so this one is repeated and all else goes by the id.
    pub fn find_window(&self, title: &str) -> Window {
        let (search, mut id) = (format!("search --onlyvisible --name ^{title}$"), None);
        wait_until(title, || {
            id = self.ask("xdotool", &search).parse().ok();
            id.is_some()
        });
        Window(id.unwrap())
    }

    pub fn origin_of(&self, window: Window) -> Pixel {
        match self.window_manager {
            Some(_) => self.measure(window, ["Absolute upper-left X:", "Absolute upper-left Y:"]),
            None => [0.0; 2],
        }
    }

    pub fn size_of(&self, window: Window) -> [f32; 2] {
        self.measure(window, ["Width:", "Height:"])
    }

    fn measure(&self, window: Window, names: [&str; 2]) -> [f32; 2] {
        let facts = self.ask("xwininfo", &format!("-id {window}"));
        names.map(|name| {
            let value = facts
                .lines()
                .find_map(|line| line.trim().strip_prefix(name));
            value.unwrap().trim().parse().unwrap()
        })
    }

    fn ask(&self, program: &str, arguments: &str) -> String {
        let answer = self.command(program).args(arguments.split(' ')).output();
        String::from_utf8(answer.unwrap().stdout)
            .unwrap()
            .trim()
            .into()
    }

    /// A command that shows its windows here.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("LANGUAGE", "en")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn xdotool(&self, script: &str) {
        let status = self
            .command("xdotool")
            .args(script.split_whitespace())
            .status()
            .expect("xdotool is installed by scripts/test");
        assert!(status.success(), "xdotool {script}");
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
        wait_until("the clipboard", || self.clipboard() == text);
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

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(10));
    }
}

pub fn signal(process: &Child, name: &str) {
    let _ = Command::new("sh")
        .args(["-c", &format!("kill -{name} {}", process.id())])
        .status();
}

/// The server's own picture of its screen, in XWD format.
pub struct Picture(pub Vec<u8>);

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
