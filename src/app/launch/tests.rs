//! No system's order is left to chance.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel},
    log::LogPlugin,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};
use bevy_egui::EguiPrimaryContextPass;
use strum::VariantArray;
use tempfile::TempDir;

use super::*;
use crate::app::{common::Mode, testing::TestApp};

fn assert_unambiguous(app: &mut App, label: impl ScheduleLabel) {
    app.world_mut().schedule_scope(label, |world, schedule| {
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
        if let Err(error) = schedule.initialize(world) {
            panic!(
                "{:?}: {}",
                schedule.label(),
                error.to_string(schedule.graph(), world)
            );
        }
        assert!(schedule.systems_len() > 0, "{:?}", schedule.label());
    });
}

/// Bevy's own plugins leave some of their systems unordered in the schedules around `Update`.
#[test]
fn the_logic_has_one_order_in_every_schedule() {
    let mut app = TestApp::with_plugins(default(), ()).app;
    assert_unambiguous(&mut app, PreUpdate);
    assert_unambiguous(&mut app, Update);
    assert_unambiguous(&mut app, Last);
    for &mode in Mode::VARIANTS {
        assert_unambiguous(&mut app, OnEnter(mode));
    }
}

#[test]
fn the_whole_game_has_one_order_in_its_frame_and_in_the_panels_pass() {
    let data = TempDir::new().unwrap();
    let options = Options {
        data_dir: Some(data.path().into()),
        ..default()
    };
    let no_device = RenderPlugin {
        render_creation: WgpuSettings {
            backends: None,
            ..default()
        }
        .into(),
        ..default()
    };
    let bevy = DefaultPlugins
        .set(no_device)
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins(bevy);
    add_game(&mut app, &options, default());
    app.add_plugins((
        WindowSizePlugin::new(&options),
        CrashReporter::new(options.data_dir.clone()),
    ));
    assert_unambiguous(&mut app, Update);
    assert_unambiguous(&mut app, EguiPrimaryContextPass);
}
