//! Starts Bevy, with a window or without one, and names what stands in the way.

use std::{
    env,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, error_handler::RenderError},
    winit::EventLoopProxyWrapper,
};
use thiserror::Error;

use super::theme::Theme;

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

/// What the graphics adapter failed with. It outlives the app, to be reported after it.
#[derive(Resource, Debug, Clone, Default)]
pub struct GraphicsFailure(Arc<OnceLock<String>>);

impl GraphicsFailure {
    /// Returns whether it is the first.
    pub fn note(&self, error: &RenderError) -> bool {
        self.0.set(format!("{:?}", error.ty)).is_ok()
    }

    pub fn cause(&self) -> Option<String> {
        self.0.get().cloned()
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

pub fn add_bevy(app: &mut App, window: Window) -> Result<(), LaunchError> {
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
