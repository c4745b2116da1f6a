//! The keys of the probe's file.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::chess::Opening;

/// From the window's top left. They are physical on a desktop, and a page's CSS pixels in a browser.
pub type Pixel = [f32; 2];

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(flatten)]
    pub screen: ScreenReport<'a>,
    #[serde(flatten)]
    pub game: GameReport,
    #[serde(flatten)]
    pub mode: ModeReport<'a>,
}

#[derive(Serialize)]
pub struct ScreenReport<'a> {
    pub frame: u32,
    pub settled: bool,
    pub size: Pixel,
    pub page: &'static str,
    pub selected: Option<String>,
    pub hovered: Option<String>,
    pub cursor: Option<String>,
    pub focused: Option<&'a str>,
    pub pieces: Vec<PieceReport>,
    pub squares: BTreeMap<String, Pixel>,
    pub buttons: BTreeMap<&'a str, Pixel>,
    pub button_sizes: BTreeMap<&'a str, Pixel>,
    pub button_places: BTreeMap<&'a str, [Pixel; 2]>,
    pub texts: Vec<&'a str>,
    pub text_places: Vec<TextPlace>,
}

/// Rectangles are their top left and their bottom right.
#[derive(Serialize)]
pub struct TextPlace {
    pub rect: [Pixel; 2],
    pub clip: [Pixel; 2],
    pub cut_short: bool,
    pub floats: bool,
}

#[derive(Serialize)]
pub struct GameReport {
    pub thinking: bool,
    pub moves: Vec<String>,
    pub fen: String,
    pub result: &'static str,
    pub termination: Option<&'static str>,
    pub claimable: Vec<&'static str>,
    pub clocks: Option<Clocks>,
    pub opening: Option<Opening>,
    pub rating: Ratings,
    pub drawings: Vec<String>,
    pub drawing_colors: Vec<String>,
}

#[derive(Serialize)]
pub struct ModeReport<'a> {
    pub mode: &'static str,
    pub message: Option<String>,
    pub showcase: Option<ShowReport<'a>>,
    pub lesson: Option<LessonReport>,
    pub analysis: Option<AnalysisReport>,
    pub puzzle: Option<PuzzleReport<'a>>,
}

#[derive(Serialize)]
pub struct AnalysisReport {
    pub depth: u32,
    pub lines: Vec<LineReport>,
    pub running: bool,
}

#[derive(Serialize)]
pub struct LineReport {
    pub moves: Vec<String>,
    /// White's.
    #[serde(flatten)]
    pub score: LineScore,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LineScore {
    Cp(i32),
    Mate(i32),
}

#[derive(Serialize)]
pub struct PuzzleReport<'a> {
    pub id: &'a str,
    /// A mistake of the player's own has none.
    pub rating: Option<u16>,
    pub state: &'static str,
    /// How much of a file has been read, from 0 to 1, while that goes on.
    pub reading: Option<f32>,
}

#[derive(Serialize)]
pub struct ShowReport<'a> {
    pub game: usize,
    pub title: &'a str,
    pub paused: bool,
    pub seconds: f32,
}

#[derive(Serialize)]
pub struct LessonReport {
    pub name: &'static str,
    pub step: usize,
    pub steps: usize,
    pub solved: bool,
    pub wants_squares: bool,
    pub answers: Vec<String>,
}

#[derive(Serialize)]
pub struct Ratings {
    pub games: i32,
    pub puzzles: i32,
}

/// In milliseconds.
#[derive(Serialize)]
pub struct Clocks {
    pub white: u128,
    pub black: u128,
}

#[derive(Serialize)]
pub struct PieceReport {
    pub id: u8,
    pub color: &'static str,
    pub role: &'static str,
    pub square: Option<String>,
    pub position: [f32; 3],
    pub head: Option<Pixel>,
}
