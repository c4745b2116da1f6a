//! Starts Bevy, with a window or without one, and names what stands in the way.

use std::{panic, panic::AssertUnwindSafe, path::PathBuf};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    winit::{DisplayHandleWrapper, WinitPlugin},
};
use thiserror::Error;

use super::{graphics::open_device, theme::Theme};
use crate::{app::platform::default_plugins, platform, platform::Os};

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
    #[error("{}", no_display(*.0))]
    NoDisplay(Os),
    #[error(
        "cannot open a window on the display {0:?}; check that it is running, and that \
         libxkbcommon-x11, libXcursor and libXi are installed"
    )]
    DeadDisplay(String),
    #[error("{}", no_adapter(*.0))]
    NoAdapter(Os),
    #[error("the graphics adapter keeps failing ({0}); update its driver, or try --quality low")]
    Graphics(String),
    #[error(
        "Arrocco stopped on a fault of its own, and will resume your game; there is a report in {}",
        .0.display()
    )]
    Crashed(PathBuf),
    #[error("Arrocco stopped on a fault of its own, and no folder would take its report")]
    CrashedUnreported,
}

fn no_display(os: Os) -> &'static str {
    match os {
        Os::Linux => {
            "no display found; run Arrocco in a desktop session, or set DISPLAY or WAYLAND_DISPLAY"
        }
        Os::MacOs | Os::Windows | Os::Browser => {
            "no display found; run Arrocco in a desktop session"
        }
    }
}

fn no_adapter(os: Os) -> &'static str {
    match os {
        Os::Linux => {
            "no usable graphics adapter found; install a Vulkan or OpenGL driver, such as Mesa, \
             which also works without a GPU"
        }
        Os::Browser => "no usable graphics adapter found; Arrocco needs a browser that has WebGL2",
        Os::MacOs => "no usable graphics adapter found; Arrocco needs a Mac that has Metal",
        Os::Windows => {
            "no usable graphics adapter found; install your graphics card's driver, with \
             Direct3D 12, Vulkan or OpenGL 3.3"
        }
    }
}

fn theme_names() -> String {
    let names: Vec<_> = Theme::all().iter().map(|theme| theme.name).collect();
    names.join(", ")
}

pub fn check_theme(name: Option<&str>) -> Result<(), LaunchError> {
    let unknown = name.filter(|name| Theme::named(name).is_none());
    unknown.map_or(Ok(()), |name| Err(LaunchError::UnknownTheme(name.into())))
}

/// All but the event loop, with a graphics device that is already open.
pub fn bevy_plugins(
    display: Option<&DisplayHandleWrapper>,
) -> Result<PluginGroupBuilder, LaunchError> {
    let plugins = default_plugins()
        .set(RenderPlugin {
            render_creation: open_device(display).ok_or(LaunchError::NoAdapter(Os::CURRENT))?,
            // A pipeline that compiles in the background leaves its meshes out meanwhile.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,rfd=off,arrocco=warn".into(),
            ..default()
        })
        .disable::<WinitPlugin>();
    Ok(plugins)
}

pub fn add_bevy(app: &mut App, window: Window) -> Result<(), LaunchError> {
    connect_to_display(app)?;
    let plugins = bevy_plugins(app.world().get_resource())?;
    app.add_plugins(plugins.set(WindowPlugin {
        primary_window: Some(window),
        // The game may have a question first.
        close_when_requested: false,
        ..default()
    }));
    Ok(())
}

/// Bevy panics when it finds no display, and offers no way to ask beforehand. Nothing else runs
/// under this catch, so no other fault is taken for that one.
fn connect_to_display(app: &mut App) -> Result<(), LaunchError> {
    // A page always has one, and could catch nothing.
    if platform::IS_BROWSER {
        app.add_plugins(WinitPlugin::default());
        return Ok(());
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    panic::set_hook(usual_hook);
    connected.map_err(|_| {
        (platform::display_name().filter(|_| Os::CURRENT == Os::Linux)).map_or(
            LaunchError::NoDisplay(Os::CURRENT),
            LaunchError::DeadDisplay,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_is_given_its_own_remedy() {
        for (os, own) in [
            (Os::Linux, "Mesa"),
            (Os::MacOs, "Metal"),
            (Os::Windows, "Direct3D"),
        ] {
            let said = format!(
                "{} {}",
                LaunchError::NoAdapter(os),
                LaunchError::NoDisplay(os)
            );
            let found =
                ["Mesa", "Metal", "Direct3D"].map(|word| said.contains(word) == (word == own));
            assert_eq!(found, [true; 3], "{said}");
            assert_eq!(said.contains("DISPLAY"), os == Os::Linux);
        }
    }
}
