//! Puts the game together in its window, as the command line asks.

use std::{sync::LazyLock, thread};

use bevy::{
    prelude::*,
    window::{Monitor, WindowMode, WindowResizeConstraints, WindowResolution},
};

use super::{
    EnginePlugin, autosave,
    boot::{GraphicsFailure, LaunchError, add_bevy, check_theme},
    files::OpenRequest,
    hull::LIGHT_SHAPES,
    logic_plugin,
    modes::{Record, Seating, ShowRequest, Switch, angle_of},
    pacing,
    preferences::PreferencesPlugin,
    probe::ProbePlugin,
    rules::GameCommand,
    stage::Viewpoint,
    window_plugin,
};
use crate::{
    chess::Arbiter,
    options::{Options, View, Visit},
    storage::progress_path,
};

/// In logical pixels. The panel shrinks to fit down to this.
const SMALLEST_WINDOW: f32 = 240.0;

/// Runs the game until its window is closed.
pub fn run(options: Options, engines: EnginePlugin) -> Result<(), LaunchError> {
    check_theme(options.look.theme.as_deref())?;
    let probe = options.probe.clone().map(|path| {
        ProbePlugin::new(path.clone()).map_err(|cause| LaunchError::Probe { path, cause })
    });
    let probe = probe.transpose()?;

    // Bevy starts on one core, so the pieces are carved on another meanwhile.
    thread::spawn(|| LazyLock::force(&LIGHT_SHAPES));
    let mut app = App::new();
    add_bevy(&mut app, window(&options))?;
    let failure = GraphicsFailure::default();
    app.insert_resource(failure.clone()).add_plugins((
        logic_plugin,
        engines,
        window_plugin,
        PreferencesPlugin::new(&options),
    ));
    let (seating, arbiter) = autosave::start(&mut app, &options);
    app.insert_resource(viewpoint(options.look.view, &seating, &arbiter))
        .insert_resource(seating);
    app.world_mut()
        .write_message(GameCommand::Replace(Box::new(arbiter)));
    if let Some(path) = progress_path(options.data_dir.as_deref()) {
        let record = Record::open(path, &mut app.world_mut().resource_mut());
        app.insert_resource(record);
    }
    pay_visit(app.world_mut(), &options);
    if let Some(probe) = probe {
        app.add_plugins(probe);
    }
    if options.fullscreen {
        app.add_systems(Startup, fill_the_screen);
    } else if let Some(size) = options.size {
        // Bevy takes the first size for logical pixels, whatever the screen's scale factor.
        app.add_systems(Startup, move |mut window: Single<&mut Window>| {
            window
                .resolution
                .set_physical_resolution(size.width, size.height);
        });
    }
    pacing::run_schedules_on_one_thread(&mut app);
    app.run();
    failure
        .cause()
        .map_or(Ok(()), |cause| Err(LaunchError::Graphics(cause)))
}

/// A kiosk may have no window manager to grant the request, so the window also takes the size itself.
fn fill_the_screen(mut window: Single<&mut Window>, only_monitor: Option<Single<&Monitor>>) {
    window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    if let Some(monitor) = only_monitor {
        window
            .resolution
            .set_physical_resolution(monitor.physical_width, monitor.physical_height);
    }
}

fn pay_visit(world: &mut World, options: &Options) {
    match options.visit.clone() {
        Some(Visit::File(games)) => _ = world.write_message(OpenRequest::Show(games)),
        Some(Visit::Showcase(programme, speed)) => {
            world.write_message(Switch::Showcase(programme));
            world.write_message_batch([
                ShowRequest::Speed(speed),
                ShowRequest::TakeCamera(options.look.view.is_some()),
            ]);
        }
        Some(Visit::Lesson(lesson)) => _ = world.write_message(Switch::Lesson(lesson)),
        None => {}
    }
}

fn viewpoint(view: Option<View>, seating: &Seating, arbiter: &Arbiter) -> Viewpoint {
    let seat = seating.natural_seat(arbiter);
    view.map_or(Viewpoint::new(seat, angle_of(seating.view)), |view| {
        Viewpoint::of_view(view, seat)
    })
}

fn window(options: &Options) -> Window {
    Window {
        title: "Arrocco".into(),
        name: Some("arrocco".into()),
        resolution: options.size.map_or_else(default, |size| {
            WindowResolution::new(size.width, size.height)
        }),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW,
            min_height: SMALLEST_WINDOW,
            ..default()
        },
        ..default()
    }
}
