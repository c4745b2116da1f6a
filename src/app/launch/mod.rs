//! Puts the game together in its window, as the command line or the address asks.

mod address;
#[cfg(test)]
mod tests;

use std::{panic, panic::AssertUnwindSafe};

use bevy::prelude::*;

use address::AddressPlugin;

use super::{
    common,
    common::{ChangeMode, PuzzleRecord, Stored, run_schedules_on_one_thread},
    engine_plugin::EnginePlugin,
    files,
    files::{
        CrashReporter, OpenRequest, PreferencesPlugin, WorkspacePlugin, autosave, forget_reports,
    },
    film::board_plugin,
    modes,
    modes::{lesson::ProgressStore, play::PlayerRating, showcase::ShowcaseRequest},
    picking,
    pieces::{meshes::Detail, shapes},
    platform::{ProbeOutput, WindowSizePlugin},
    probe::{ProbePlugin, fault_keys},
    rules,
    rules::{CurrentMatch, GameCommand, angle_of},
    scene,
    scene::{GraphicsFailure, LaunchError, Viewpoint, add_bevy, check_theme},
    ui,
};
use crate::{
    chess::Arbiter,
    options::{Options, StartMode, View},
    platform,
    platform::{IS_BROWSER, Os, release_own_console},
    storage::{games_folder, progress_path, puzzles_path, rating_path, workspace_path},
};

/// Runs the game until its window is closed.
pub fn run(options: Options, engines: EnginePlugin) -> Result<(), LaunchError> {
    if IS_BROWSER {
        // The page runs the loop from here on, and tells of a panic.
        build(&options, engines)?
            .init_resource::<GraphicsFailure>()
            .add_plugins(AddressPlugin(options.left_out))
            .run();
        return Ok(());
    }
    let reporter = CrashReporter::install(games_folder(options.data_dir.as_deref()));
    let failure = GraphicsFailure::default();
    // Unwinding drops the app, and with it the stores, which write what they hold.
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = build(&options, engines)?;
        app.insert_resource(failure.clone())
            .add_plugins(reporter.clone());
        run_schedules_on_one_thread(&mut app, Os::CURRENT);
        release_own_console();
        Ok(app.run())
    }));
    match (ended, failure.cause()) {
        (Ok(Err(error)), _) => Err(error),
        (_, Some(cause)) => Err(LaunchError::Graphics(cause)),
        (Ok(Ok(AppExit::Success)), None) => {
            forget_reports(&reporter);
            Ok(())
        }
        // Bevy exits with an error when its render thread has panicked.
        (Ok(Ok(AppExit::Error(_))) | Err(_), None) => Err(reporter
            .report()
            .map_or(LaunchError::CrashedUnreported, LaunchError::Crashed)),
    }
}

fn build(options: &Options, engines: EnginePlugin) -> Result<App, LaunchError> {
    check_theme(options.look.theme.as_deref())?;
    let probe = options.probe.clone().map(|path| {
        ProbeOutput::open(path.clone())
            .map(ProbePlugin)
            .map_err(|cause| LaunchError::Probe { path, cause })
    });
    let probe = probe.transpose()?;

    // Bevy starts on one core, so the pieces are carved on another meanwhile.
    let set = options.look.set.unwrap_or_default();
    let _ = platform::spawn("carving", move || _ = shapes(set, Detail::Light));
    let mut app = App::new();
    let window_size = WindowSizePlugin::new(options);
    add_bevy(&mut app, window_size.window())?;
    add_game(&mut app, options, engines);
    app.add_plugins(window_size);
    if let Some(probe) = probe {
        app.add_plugins(probe);
    }
    if options.has_fault_keys {
        app.add_plugins(fault_keys::plugin);
    }
    Ok(app)
}

/// With what the last run has stored.
fn add_game(app: &mut App, options: &Options, engines: EnginePlugin) {
    app.add_plugins((
        logic_plugin,
        engines,
        window_plugin,
        PreferencesPlugin::new(options),
    ));
    let (current_match, arbiter) = autosave::start(app, options);
    app.insert_resource(viewpoint(options.look.view, &current_match, &arbiter))
        .insert_resource(current_match);
    app.world_mut()
        .write_message(GameCommand::Replace(Box::new(arbiter)));
    if let Some(path) = progress_path(options.data_dir.as_deref()) {
        let progress = ProgressStore::open(path, app.world_mut());
        app.insert_resource(progress);
    }
    if let Some(path) = rating_path(options.data_dir.as_deref()) {
        let rating = PlayerRating::open(path, app.world_mut());
        app.insert_resource(rating);
    }
    if let Some(path) = puzzles_path(options.data_dir.as_deref()) {
        let record = PuzzleRecord(Stored::open(path, app.world_mut()));
        app.insert_resource(record);
    }
    if let Some(path) = workspace_path(options.data_dir.as_deref()) {
        app.add_plugins(WorkspacePlugin(path));
    }
    enter_start_mode(app.world_mut(), options);
}

fn enter_start_mode(world: &mut World, options: &Options) {
    match options.start_mode.clone() {
        Some(StartMode::File(games)) => _ = world.write_message(OpenRequest::Show(games)),
        Some(StartMode::Showcase(source, speed)) => {
            world.write_message(ChangeMode::Showcase(source));
            world.write_message_batch([
                ShowcaseRequest::Speed(speed),
                ShowcaseRequest::TakeCamera(options.look.view.is_some()),
            ]);
        }
        Some(StartMode::Lesson(lesson)) => _ = world.write_message(ChangeMode::Lesson(lesson)),
        Some(StartMode::Puzzles(selection, first)) => {
            _ = world.write_message(ChangeMode::Puzzles(selection, first))
        }
        None => {}
    }
}

fn viewpoint(view: Option<View>, current_match: &CurrentMatch, arbiter: &Arbiter) -> Viewpoint {
    let seat = current_match.natural_seat(arbiter);
    view.map_or(Viewpoint::new(seat, angle_of(current_match.view)), |view| {
        Viewpoint::of_view(view, seat)
    })
}

/// All that can be done with the board, still with no window. It needs an [`EnginePlugin`].
pub fn logic_plugin(app: &mut App) {
    app.add_plugins((board_plugin, ui::logic_plugin, files::plugin, modes::plugin));
}

/// Shows the game, and lets a person play it.
fn window_plugin(app: &mut App) {
    app.add_plugins((
        common::pacing_plugin,
        rules::suspension_plugin,
        scene::recovery_plugin,
        scene::plugin,
        scene::sound_plugin,
        picking::plugin,
        ui::plugin,
    ));
}
