//! The probe: a JSON report that tells scripts and tests what is on screen. It takes no commands and
//! causes no frames. Its keys are in `docs/command-line.md`.

pub mod fault_keys;
mod report;
mod sources;
mod squares;
mod ui;

use std::io;

use bevy::prelude::*;

use super::{common::FallAsleep, platform::ProbeOutput};
use report::Report;
use sources::{GameProbe, ModeProbe, ScreenProbe};
use squares::SquarePixels;

#[derive(Resource, Clone)]
pub struct ProbePlugin(pub ProbeOutput);

impl Plugin for ProbePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone())
            .add_plugins(ui::plugin)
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
    let json = serde_json::to_string(&report).map_err(io::Error::from);
    if let Err(error) = json.and_then(|json| probe.0.replace(&json)) {
        warn_once!("The probe file cannot be written: {error}");
    }
}
