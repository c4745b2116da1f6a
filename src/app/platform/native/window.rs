//! The window's size: one that fits the monitor, or the whole screen.

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowMode, WindowResizeConstraints, WindowResolution},
};

use crate::{
    app::common::{GameSystems, Remembered, ToggleFullscreen},
    options::{Options, Size},
};

/// In logical pixels, as are the two below.
const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// The panel shrinks to fit down to this.
const SMALLEST_SIDE: f32 = 240.0;
/// What a desktop needs for its bars and the window's frame, since winit knows no work area.
const DESKTOP_MARGIN: Vec2 = Vec2::new(32.0, 104.0);

pub struct WindowSizePlugin {
    asked: Option<Size>,
    is_fullscreen: bool,
}

impl WindowSizePlugin {
    pub fn new(options: &Options) -> Self {
        Self {
            asked: options.size,
            is_fullscreen: options.fullscreen,
        }
    }

    pub fn window(&self) -> Window {
        Window {
            title: "Arrocco".into(),
            name: Some("arrocco".into()),
            resolution: self.asked.map_or_else(default, |size| {
                WindowResolution::new(size.width, size.height)
            }),
            resize_constraints: WindowResizeConstraints {
                min_width: SMALLEST_SIDE,
                min_height: SMALLEST_SIDE,
                ..default()
            },
            ..default()
        }
    }
}

impl Plugin for WindowSizePlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<ToggleFullscreen>().add_systems(
            Update,
            (note_chosen_size, toggle_fullscreen)
                .chain()
                .in_set(GameSystems::Input),
        );
        match self.asked {
            // Bevy takes the first size for logical pixels, whatever the screen's scale factor.
            Some(Size { width, height }) => {
                app.add_systems(Startup, move |mut window: Single<&mut Window>| {
                    window.resolution.set_physical_resolution(width, height);
                })
            }
            None => app.add_systems(Startup, fit_to_monitor),
        };
        if self.is_fullscreen {
            app.world_mut().write_message(ToggleFullscreen);
        }
    }
}

/// The primary one, or any where the system names none.
type Monitors<'w, 's> = Query<'w, 's, (&'static Monitor, Has<PrimaryMonitor>)>;

fn fit_to_monitor(
    remembered: Res<Remembered>,
    monitors: Monitors,
    mut window: Single<&mut Window>,
) {
    let monitor = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    let screen = monitor.map_or(Vec2::INFINITY, |(monitor, _)| {
        monitor.physical_size().as_vec2() / monitor.scale_factor as f32
    });
    let chosen = remembered
        .window_size
        .map(|size| UVec2::from(size).as_vec2());
    let size = fitted(chosen.unwrap_or(USUAL_SIZE), screen);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn fitted(wanted: Vec2, screen: Vec2) -> Vec2 {
    (wanted.min(screen - DESKTOP_MARGIN)).max(Vec2::splat(SMALLEST_SIDE))
}

/// The size that it starts with is a flag's or the monitor's doing, and no choice.
fn note_chosen_size(
    window: Single<&Window>,
    mut remembered: ResMut<Remembered>,
    mut first_size: Local<Option<UVec2>>,
    mut was_resized: Local<bool>,
) {
    let size = window.size().round().as_uvec2();
    let is_usual = window.mode == WindowMode::Windowed && size.min_element() > 0;
    *was_resized |= *first_size.get_or_insert(size) != size && is_usual;
    if *was_resized && is_usual && remembered.window_size != Some(size.into()) {
        remembered.window_size = Some(size.into());
    }
}

/// A kiosk may have no window manager to grant the request, so the window also takes the size itself.
fn toggle_fullscreen(
    mut toggles: MessageReader<ToggleFullscreen>,
    only_monitor: Option<Single<&Monitor>>,
    mut window: Single<&mut Window>,
    mut size_before: Local<UVec2>,
) {
    for _ in toggles.read() {
        let size = if window.mode == WindowMode::Windowed {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
            *size_before = window.physical_size();
            (only_monitor.as_ref()).map_or(*size_before, |monitor| monitor.physical_size())
        } else {
            window.mode = WindowMode::Windowed;
            *size_before
        };
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_fits_a_laptop_at_150_percent_and_is_not_enlarged_for_a_desktop() {
        let laptop = Vec2::new(1920.0, 1080.0) / 1.5;
        assert_eq!(fitted(USUAL_SIZE, laptop), Vec2::new(1248.0, 616.0));
        assert_eq!(fitted(USUAL_SIZE, Vec2::new(2560.0, 1440.0)), USUAL_SIZE);
        assert_eq!(fitted(Vec2::ZERO, laptop), Vec2::splat(SMALLEST_SIDE));
    }
}
