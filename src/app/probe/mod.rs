//! The probe: a JSON file that tells scripts and tests what is on screen. It takes no commands and
//! causes no frames. Its keys are in `docs/command-line.md`.

pub mod fault_keys;
mod report;
mod sources;
mod squares;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::common::FallAsleep;
use report::Report;
use sources::{GameProbe, ModeProbe, ScreenProbe};
use squares::SquarePixels;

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
        fs::write(partial_of(&path), "")?;
        fs::remove_file(partial_of(&path))?;
        Ok(Self { path })
    }
}

impl Plugin for ProbePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone())
            .init_resource::<SquarePixels>()
            .add_systems(
                Last,
                (squares::locate_squares, write_report)
                    .chain()
                    .after(FallAsleep),
            );
    }
}

fn write_report(probe: Res<ProbePlugin>, game: GameProbe, modes: ModeProbe, screen: ScreenProbe) {
    let report = Report {
        game: game.report(),
        mode: modes.report(),
        screen: screen.report(),
    };
    if let Err(error) = replace(&probe.path, &report) {
        warn_once!("The probe file cannot be written: {error}");
    }
}

fn partial_of(path: &Path) -> PathBuf {
    path.with_added_extension("part")
}

/// Written beside the file and renamed, so that a reader never sees half a report.
fn replace(path: &Path, report: &Report) -> io::Result<()> {
    fs::write(partial_of(path), serde_json::to_vec(report)?)?;
    fs::rename(partial_of(path), path)
}
