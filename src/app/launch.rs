//! Opens the window, or says why it cannot.

use std::{
    env,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::LazyLock,
    thread,
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{WindowMode, WindowResizeConstraints, WindowResolution},
    winit::EventLoopProxyWrapper,
};
use thiserror::Error;

use super::{
    autosave,
    files::OpenRequest,
    hull::LIGHT_SHAPES,
    logic_plugin,
    modes::{Record, Seating, ShowRequest, Switch, angle_of},
    pacing,
    preferences::{GraphicsFailure, PreferencesPlugin},
    probe::ProbePlugin,
    rules::GameCommand,
    stage::Viewpoint,
    theme::Theme,
    window_plugin,
};
use crate::{
    chess::Arbiter,
    options::{Options, View, Visit},
    storage::progress_path,
};

/// In logical pixels. The panel shrinks to fit down to this.
const SMALLEST_WINDOW: f32 = 240.0;

#[derive(Debug, Error)]
pub enum LaunchError {
    #[error("there is no theme called {0:?}; choose {names}", names = theme_names())]
    UnknownTheme(String),
    #[error(
        "cannot write the probe file {path:?}: {cause}; choose a folder that exists and can be written"
    )]
    Probe {
        path: PathBuf,
        cause: std::io::Error,
    },
    #[error(
        "no display found; run Arrocco in a desktop session, or set DISPLAY or WAYLAND_DISPLAY"
    )]
    NoDisplay,
    #[error(
        "cannot open a window on the display {0:?}; check that it is running, and that \
         libxkbcommon-x11, libXcursor and libXi are installed"
    )]
    DeadDisplay(String),
    #[error(
        "no usable graphics adapter found; install a Vulkan driver (on Debian, libvulkan1 and \
         mesa-vulkan-drivers, which also work without a GPU)"
    )]
    NoAdapter,
    #[error("the graphics adapter failed ({0}); start Arrocco again, and it will use low quality")]
    Graphics(String),
}

fn theme_names() -> String {
    let names: Vec<_> = Theme::all().iter().map(|theme| theme.name).collect();
    names.join(", ")
}

pub fn check_theme(name: Option<&str>) -> Result<(), LaunchError> {
    let unknown = name.filter(|name| Theme::named(name).is_none());
    unknown.map_or(Ok(()), |name| Err(LaunchError::UnknownTheme(name.into())))
}

/// Runs the game until its window is closed.
pub fn run(options: Options) -> Result<(), LaunchError> {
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
    if let Some(size) = options.size.filter(|_| !options.fullscreen) {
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
        mode: if options.fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        },
        ..default()
    }
}

pub fn bevy_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(RenderPlugin {
            // A pipeline that compiles in the background leaves its meshes out meanwhile.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,rfd=off,arrocco=warn".into(),
            ..default()
        })
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Bevy panics when it finds no display or no adapter, and offers no way to ask beforehand.
/// Returns whether it started.
pub fn add_quietly(app: &mut App, plugins: PluginGroupBuilder) -> bool {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    added.is_ok()
}

fn add_bevy(app: &mut App, window: Window) -> Result<(), LaunchError> {
    let primary_window = Some(window);
    if add_quietly(
        app,
        bevy_plugins().set(WindowPlugin {
            primary_window,
            ..default()
        }),
    ) {
        return Ok(());
    }
    // How far it got tells what was missing.
    if app.world().contains_resource::<EventLoopProxyWrapper>() {
        return Err(LaunchError::NoAdapter);
    }
    let displays = ["WAYLAND_DISPLAY", "DISPLAY"].map(env::var);
    let named = displays.into_iter().flatten().find(|name| !name.is_empty());
    Err(named.map_or(LaunchError::NoDisplay, LaunchError::DeadDisplay))
}
