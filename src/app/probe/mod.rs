//! The probe: a JSON file that tells scripts and tests what is on screen. It takes no commands and
//! causes no frames. Its keys are in `docs/command-line.md`.

pub mod fault_keys;
mod squares;

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::{
    common::{Activity, Mode},
    picking::Hovered,
    pieces::{Hull, Piece},
    ui::{Desk, VisibleButtons},
};
use crate::chess::{Claim, role_name};
use squares::SquarePixels;

/// How far up a piece its head is, where every one of them is solid.
const HEAD_HEIGHT: f32 = 0.78;

#[derive(Resource, Clone)]
pub struct ProbePlugin {
    path: PathBuf,
}

impl ProbePlugin {
    /// Fails now, rather than on every frame, if the file cannot be written.
    pub fn new(path: PathBuf) -> io::Result<Self> {
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        fs::write(draft_of(&path), "")?;
        fs::remove_file(draft_of(&path))?;
        Ok(Self { path })
    }
}

impl Plugin for ProbePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone())
            .init_resource::<SquarePixels>()
            .add_systems(Last, (squares::locate_squares, write_report).chain());
    }
}

/// Physical, from the window's top left.
type Pixel = [f32; 2];

#[derive(Serialize)]
struct Report<'a> {
    frame: u32,
    settled: bool,
    thinking: bool,
    mode: &'static str,
    page: &'static str,
    moves: Vec<String>,
    fen: String,
    result: &'static str,
    termination: Option<&'static str>,
    claimable: Vec<&'static str>,
    clocks: Option<Clocks>,
    selected: Option<String>,
    hovered: Option<String>,
    cursor: Option<String>,
    focused: Option<&'a str>,
    message: Option<String>,
    showcase: Option<ShowReport<'a>>,
    lesson: Option<LessonReport>,
    drawings: Vec<String>,
    pieces: Vec<PieceReport>,
    squares: BTreeMap<String, Pixel>,
    buttons: BTreeMap<&'a str, Pixel>,
}

#[derive(Serialize)]
struct ShowReport<'a> {
    game: usize,
    title: &'a str,
    paused: bool,
    seconds: f32,
}

#[derive(Serialize)]
struct LessonReport {
    name: &'static str,
    step: usize,
    steps: usize,
    solved: bool,
}

/// In milliseconds.
#[derive(Serialize)]
struct Clocks {
    white: u128,
    black: u128,
}

#[derive(Serialize)]
struct PieceReport {
    id: u8,
    color: &'static str,
    role: &'static str,
    square: Option<String>,
    position: [f32; 3],
    head: Option<Pixel>,
}

fn message(desk: &Desk) -> Option<String> {
    desk.notice.text.clone().or(match desk.mode.get() {
        Mode::Play if !desk.rules.is_looking_back() => desk.assistance.words().map(String::from),
        Mode::Lesson => (desk.lessons.lesson())
            .and_then(|(_, view)| Some(view.feedback.as_ref()?.message.to_string())),
        _ => None,
    })
}

/// A recorded game has the result of its tags at its last move.
fn result(desk: &Desk) -> &'static str {
    let is_at_end = desk.rules.shown() == desk.rules.shown_game().end_of_main_line();
    let recorded = match desk.mode.get() {
        Mode::Review if is_at_end => desk.review.heading.result(),
        Mode::Showcase if is_at_end => desk.showcase.result,
        _ => "*",
    };
    let on_board = desk.rules.shown_outcome().filter(|_| recorded == "*");
    on_board.map_or(recorded, |outcome| outcome.score())
}

#[derive(SystemParam)]
struct Screen<'w, 's> {
    frames: Res<'w, FrameCount>,
    activity: Res<'w, Activity>,
    hovered: Res<'w, Hovered>,
    buttons: Res<'w, VisibleButtons>,
    squares: Res<'w, SquarePixels>,
    window: Single<'w, 's, &'static Window>,
    pieces: Query<'w, 's, (&'static Piece, &'static Transform)>,
}

impl Screen<'_, '_> {
    fn physical(&self, logical: Vec2) -> Pixel {
        (logical * self.window.scale_factor()).to_array()
    }

    fn pieces(&self, desk: &Desk) -> Vec<PieceReport> {
        let report = |(piece, pose): (&Piece, &Transform)| {
            let head = if desk.viewpoint.shows_figurines() {
                pose.translation
            } else {
                pose.transform_point(Vec3::Y * HEAD_HEIGHT * Hull::of(piece.role).height)
            };
            PieceReport {
                id: piece.id.0,
                color: piece.side.fold_wb("white", "black"),
                role: role_name(piece.role),
                square: piece.place.square().map(|square| square.to_string()),
                position: pose.translation.to_array(),
                head: desk.sight.pixel_of(head).map(|pixel| self.physical(pixel)),
            }
        };
        let mut pieces: Vec<_> = self.pieces.iter().map(report).collect();
        pieces.sort_by_key(|piece| piece.id);
        pieces
    }
}

fn write_report(probe: Res<ProbePlugin>, desk: Desk, screen: Screen) {
    let (rules, outcome) = (&desk.rules, desk.rules.shown_outcome());
    let line = rules.shown_game().line(rules.shown());
    let claims = Claim::all_at(rules.shown_game(), rules.shown());
    let squares = screen
        .squares
        .iter()
        .filter(|_| screen.activity.is_settled());
    let report = Report {
        frame: screen.frames.0,
        settled: screen.activity.is_settled(),
        thinking: desk.engines.is_thinking(),
        mode: desk.mode.get().key(),
        page: desk.page.key(),
        moves: line.iter().map(|(_, ply)| ply.san.to_string()).collect(),
        fen: desk.fen(),
        result: result(&desk),
        termination: outcome.map(|outcome| outcome.termination.key()),
        claimable: claims
            .into_iter()
            .filter(|_| outcome.is_none())
            .map(Claim::key)
            .collect(),
        clocks: rules
            .clock()
            .filter(|_| !rules.is_parked())
            .map(|clock| Clocks {
                white: clock.left.white.as_millis(),
                black: clock.left.black.as_millis(),
            }),
        selected: desk.hand.selected().map(|square| square.to_string()),
        hovered: screen.hovered.0.map(|square| square.to_string()),
        cursor: desk.cursor.0.map(|square| square.to_string()),
        focused: screen.buttons.focused.as_deref(),
        message: message(&desk),
        showcase: (*desk.mode == Mode::Showcase).then(|| ShowReport {
            game: desk.showcase.game_number(),
            title: &desk.showcase.card.title,
            paused: desk.showcase.is_paused,
            seconds: desk.showcase.running_time.as_secs_f32(),
        }),
        lesson: desk.lessons.lesson().map(|(active, _)| LessonReport {
            name: &active.lesson().name,
            step: active.step() + 1,
            steps: active.lesson().step_count(),
            solved: active.is_solved(),
        }),
        drawings: desk
            .policy
            .drawings
            .iter()
            .map(|drawing| format!("{}{}", drawing.from, drawing.to))
            .collect(),
        pieces: screen.pieces(&desk),
        squares: squares
            .map(|&(square, pixel)| (square.to_string(), screen.physical(pixel)))
            .collect(),
        buttons: (screen.buttons.iter())
            .map(|(label, pixel)| (label.as_str(), screen.physical(*pixel)))
            .collect(),
    };
    if let Err(error) = replace(&probe.path, &report) {
        bevy::log::warn_once!("The probe file cannot be written: {error}");
    }
}

fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("part")
}

/// Written beside the file and renamed, so that a reader never sees half a report.
fn replace(path: &Path, report: &Report) -> io::Result<()> {
    fs::write(draft_of(path), serde_json::to_vec(report)?)?;
    fs::rename(draft_of(path), path)
}
