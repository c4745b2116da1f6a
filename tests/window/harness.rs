//! One run of the game, played through its probe file.

use std::{
    cell::OnceCell,
    collections::HashMap,
    fs::{self, File},
    path::Path,
    process::{Child, Command, ExitStatus},
    thread::sleep,
    time::{Duration, Instant},
};

use serde::Deserialize;
use tempfile::TempDir;

use crate::screen::{PATIENCE, Picture, Pixel, Screen, Window, signal};

pub const ARROCCO: &str = env!("CARGO_BIN_EXE_arrocco");

#[derive(Debug, Deserialize)]
pub struct Probe {
    pub frame: u32,
    pub settled: bool,
    pub thinking: bool,
    pub mode: String,
    pub size: Pixel,
    pub page: String,
    pub moves: Vec<String>,
    pub fen: String,
    pub result: String,
    pub termination: Option<String>,
    pub claimable: Vec<String>,
    pub clocks: Option<Clocks>,
    pub selected: Option<String>,
    pub hovered: Option<String>,
    pub cursor: Option<String>,
    pub focused: Option<String>,
    pub message: Option<String>,
    pub drawings: Vec<String>,
    pub drawing_colors: Vec<String>,
    pub pieces: Vec<Piece>,
    pub squares: HashMap<String, Pixel>,
    pub buttons: HashMap<String, Pixel>,
    pub button_sizes: HashMap<String, Pixel>,
    pub button_places: HashMap<String, [Pixel; 2]>,
    pub texts: Vec<String>,
    pub text_places: Vec<TextPlace>,
    pub analysis: Option<Analysis>,
    pub puzzle: Option<Puzzle>,
    pub opening: Option<Opening>,
    pub lesson: Option<Lesson>,
    pub rating: HashMap<String, i32>,
}

#[derive(Debug, Deserialize)]
pub struct TextPlace {
    pub rect: [Pixel; 2],
    pub clip: [Pixel; 2],
    pub cut_short: bool,
    pub floats: bool,
}

#[derive(Debug, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub step: usize,
    pub steps: usize,
    pub solved: bool,
    pub wants_squares: bool,
    pub answers: Vec<String>,
}

/// In milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub struct Clocks {
    pub white: u64,
    pub black: u64,
}

#[derive(Debug, Deserialize)]
pub struct Piece {
    pub id: u8,
    pub color: String,
    pub role: String,
    pub square: Option<String>,
    pub position: [f32; 3],
    pub head: Pixel,
}

#[derive(Debug, Deserialize)]
pub struct Analysis {
    pub depth: u32,
    pub lines: Vec<Line>,
    pub running: bool,
}

#[derive(Debug, Deserialize)]
pub struct Line {
    pub moves: Vec<String>,
    pub mate: Option<i32>,
}

#[derive(Debug, Deserialize)]
pub struct Puzzle {
    pub state: String,
}

#[derive(Debug, Deserialize)]
pub struct Opening {
    pub eco: String,
}

impl Probe {
    pub fn on(&self, square: &str) -> Option<&Piece> {
        self.pieces
            .iter()
            .find(|piece| piece.square.as_deref() == Some(square))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts.iter().any(|text| text == words)
    }

    pub fn says(&self, word: &str) -> bool {
        self.message
            .as_ref()
            .is_some_and(|message| message.contains(word))
    }
}

pub struct Game<'a> {
    pub screen: &'a Screen,
    process: Child,
    scratch: TempDir,
    window: OnceCell<Window>,
}

impl<'a> Game<'a> {
    pub fn start(screen: &'a Screen, arguments: &[&str]) -> Self {
        Self::start_with(screen, None, |command| command.args(arguments))
    }

    pub fn start_in(screen: &'a Screen, data_dir: &TempDir, arguments: &[&str]) -> Self {
        Self::start_with(screen, Some(data_dir.path()), |command| {
            command.args(arguments)
        })
    }

    /// What it saves stays in `home`, with its own files in `data` there, and no dialog can open.
    pub fn start_confined(screen: &'a Screen, home: &Path) -> Self {
        Self::start_with(screen, Some(&home.join("data")), |command| {
            command
                .env("HOME", home)
                .env("PATH", "")
                .env_remove("XDG_CONFIG_HOME")
                .env_remove("XDG_RUNTIME_DIR")
                .env_remove("DBUS_SESSION_BUS_ADDRESS")
        })
    }

    /// It starts in an empty folder, which also shows that it needs no files beside it.
    pub fn start_with(
        screen: &'a Screen,
        data_dir: Option<&Path>,
        prepare: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Self {
        let scratch = TempDir::new().unwrap();
        let process = prepare(&mut screen.command(ARROCCO))
            .args(screen.window_size.iter().flat_map(|size| ["--size", size]))
            .args(["--probe", "probe.json", "--data-dir"])
            .arg(data_dir.unwrap_or(scratch.path()))
            .current_dir(scratch.path())
            .stderr(File::create(scratch.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        Self {
            screen,
            process,
            scratch,
            window: OnceCell::new(),
        }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.scratch.path().join("log")).unwrap()
    }

    pub fn probe(&self) -> Option<Probe> {
        let json = fs::read(self.scratch.path().join("probe.json")).ok()?;
        Some(serde_json::from_slice(&json).unwrap())
    }

    #[track_caller]
    fn eventually<T>(&self, mut look: impl FnMut() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            let last = || {
                self.probe().map(|probe| Probe {
                    pieces: Vec::new(),
                    squares: HashMap::new(),
                    button_sizes: HashMap::new(),
                    button_places: HashMap::new(),
                    text_places: Vec::new(),
                    ..probe
                })
            };
            assert!(
                started.elapsed() < PATIENCE,
                "gave up at {:?}\n{}",
                last(),
                self.log()
            );
            sleep(Duration::from_millis(10));
        }
    }

    /// The first settled report of which `holds` is true.
    #[track_caller]
    pub fn until(&self, holds: impl Fn(&Probe) -> bool) -> Probe {
        self.eventually(|| self.probe().filter(|probe| probe.settled && holds(probe)))
    }

    /// Like [`Self::until`], for a show that never settles.
    #[track_caller]
    pub fn running(&self, holds: impl Fn(&Probe) -> bool) -> Probe {
        self.eventually(|| self.probe().filter(&holds))
    }

    #[track_caller]
    pub fn press_in_motion(&self, label: &str) {
        let probe = self.running(|probe| probe.buttons.contains_key(label));
        self.point(probe.buttons[label], "click 1");
    }

    #[track_caller]
    pub fn settled(&self) -> Probe {
        self.until(|_| true)
    }

    /// The probe runs ahead of the screen, so a picture is waited for too.
    #[track_caller]
    pub fn picture_in_which(&self, holds: impl Fn(&Picture) -> bool) -> Picture {
        self.eventually(|| Some(self.screen.picture()).filter(&holds))
    }

    pub fn point(&self, pixel: Pixel, then: &str) {
        // A zoomed board reaches beyond the screen, and xdotool takes a negative number for a flag.
        let ([left, top], [x, y]) = (self.origin(), pixel);
        let [x, y] = [left + x, top + y].map(|it| it.round() as u16);
        self.screen.xdotool(&format!("mousemove {x} {y} {then}"));
    }

    pub fn window(&self) -> Window {
        *self.window.get_or_init(|| {
            // Until then, the title may be that of the run before.
            self.running(|_| true);
            self.screen.find_window("Arrocco")
        })
    }

    /// Where the window's top left pixel is on the screen.
    pub fn origin(&self) -> Pixel {
        self.screen.origin_of(self.window())
    }

    /// A settled report, after the window has had time to take a new size.
    #[track_caller]
    pub fn resting(&self) -> Probe {
        self.catch_up();
        self.settled()
    }

    pub fn focus(&self) {
        let window = self.window();
        self.screen.xdotool(&format!("windowfocus --sync {window}"));
    }

    pub fn key(&self, name: &str) {
        self.focus();
        self.screen.xdotool(&format!("key {name}"));
    }

    #[track_caller]
    pub fn type_in(&self, text: &str) {
        self.focus();
        let typed = self
            .screen
            .command("xdotool")
            .args(["type", "--", &text.replace('\n', "\r")])
            .status();
        assert!(typed.unwrap().success());
        self.catch_up();
    }

    /// Waits for the frames that take in what was typed, so that a click cannot overtake it.
    #[track_caller]
    pub fn catch_up(&self) {
        let frame = self.settled().frame;
        for later in frame + 1..frame + 3 {
            self.key("F12");
            self.until(|probe| probe.frame >= later);
        }
    }

    #[track_caller]
    pub fn press(&self, label: &str) {
        let probe = self.until(|probe| probe.buttons.contains_key(label));
        self.point(probe.buttons[label], "click 1");
        // egui sees one click in a frame, so the next must not catch up with this one.
        self.until(|later| later.frame >= probe.frame + 2);
        sleep(Duration::from_millis(200));
    }

    /// Like [`Self::press`], for one that may have to be scrolled to.
    #[track_caller]
    pub fn reach(&self, label: &str) {
        let mut keys = ["Next", "Next", "Next", "Prior", "Prior", "Prior"]
            .into_iter()
            .cycle();
        self.eventually(|| {
            let is_there = self.settled().buttons.contains_key(label);
            if !is_there {
                self.key(keys.next()?);
                self.catch_up();
            }
            is_there.then_some(())
        });
        self.press(label);
    }

    #[track_caller]
    fn gesture(&self, squares: &str, [take, put]: [&str; 2]) {
        let (from, to) = squares.split_at(2);
        self.point(self.until(|probe| !probe.thinking).squares[from], take);
        self.point(
            self.until(|probe| probe.selected.as_deref() == Some(from))
                .squares[to],
            put,
        );
    }

    /// Clicks two squares, given as `e2e4`, whether or not that is a move.
    #[track_caller]
    pub fn click(&self, squares: &str) {
        self.gesture(squares, ["click 1", "click 1"]);
    }

    #[track_caller]
    pub fn drag(&self, squares: &str) {
        self.gesture(squares, ["mousedown 1", "mouseup 1"]);
    }

    /// Clicks each move, and waits for it to be played.
    #[track_caller]
    pub fn play(&self, moves: &str) -> Probe {
        for squares in moves.split_whitespace() {
            let before = self.until(|probe| !probe.thinking).moves.len();
            self.click(squares);
            self.until(|probe| probe.moves.len() > before);
        }
        self.settled()
    }

    pub fn is_running(&mut self) -> bool {
        self.process.try_wait().unwrap().is_none()
    }

    pub fn end_by(&mut self, signal_name: &str) -> ExitStatus {
        signal(&self.process, signal_name);
        self.wait_for_end()
    }

    pub fn wait_for_end(&mut self) -> ExitStatus {
        let started = Instant::now();
        while self.process.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < PATIENCE, "it goes on running");
            sleep(Duration::from_millis(10));
        }
        self.process.wait().unwrap()
    }
}

impl Drop for Game<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
