//! Which quality is drawn, and what the camera does at each.

use std::time::Duration;

use bevy::{
    core_pipeline::oit::OrderIndependentTransparencySettings, prelude::*,
    render::renderer::RenderAdapterInfo,
};
use wgpu::{Backend, DeviceType};

use super::{recovery::QualityCeiling, scenery::Scenery, sets::SceneSystems};
use crate::{
    app::common::{Activity, GameSystems, Preferences, WindowHidden},
    platform::Os,
    storage::Quality,
};

/// In whole milliseconds, so that a 30 Hz screen is not too slow.
const SLOWEST_FRAME_MS: u128 = 33;
/// Enough moving frames that a hiccup is not taken for a slow machine.
const FRAMES_TO_JUDGE: usize = 9;
/// Xwayland gives a hidden window one frame a second, and does not say that it is hidden.
const THROTTLED_FRAME: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ActiveQuality(Quality::Low))
        .init_resource::<QualityCeiling>()
        .init_resource::<Hardware>()
        .add_systems(Startup, start_from_adapter)
        .add_systems(Update, choose_quality.in_set(GameSystems::Sync))
        .add_systems(
            Update,
            (smooth_outlines, step_down_when_slow)
                .chain()
                .run_if(resource_exists::<Scenery>)
                .in_set(SceneSystems::Quality),
        );
}

/// The player's choice, or else the game's own.
#[derive(Resource, Debug, PartialEq)]
pub struct ActiveQuality(pub Quality);

#[derive(Resource, Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Hardware {
    #[default]
    Software,
    Gpu,
}

/// What the game would choose.
#[derive(Resource, Debug)]
struct Automatic {
    quality: Quality,
    /// How long the latest moving frames took.
    frames: Vec<Duration>,
}

impl Automatic {
    fn for_adapter(device: DeviceType, os: Os) -> Self {
        let quality = match device {
            DeviceType::DiscreteGpu => Quality::High,
            // WebGL gives only a name, and wgpu knows those of software and of integrated chips.
            DeviceType::Other if os == Os::Browser => Quality::High,
            DeviceType::IntegratedGpu | DeviceType::VirtualGpu => Quality::Medium,
            DeviceType::Cpu | DeviceType::Other => Quality::Low,
        };
        Self {
            quality,
            frames: Vec::new(),
        }
    }

    fn note_moving_frame(&mut self, took: Duration) {
        self.frames.extend((took < THROTTLED_FRAME).then_some(took));
        if self.frames.len() == FRAMES_TO_JUDGE {
            let slow = self
                .frames
                .drain(..)
                .filter(|frame| frame.as_millis() > SLOWEST_FRAME_MS);
            if slow.count() > FRAMES_TO_JUDGE / 2 {
                self.quality = self.quality.lower().unwrap_or(self.quality);
            }
        }
    }
}

fn start_from_adapter(mut commands: Commands, adapter: Res<RenderAdapterInfo>) {
    commands.insert_resource(Automatic::for_adapter(adapter.device_type, Os::CURRENT));
    if adapter.device_type != DeviceType::Cpu {
        commands.insert_resource(Hardware::Gpu);
    }
    // Bevy has shadows that OpenGL's shaders can express only when it is built for WebGL.
    if adapter.backend == Backend::Gl && Os::CURRENT != Os::Browser {
        commands.insert_resource(QualityCeiling(Quality::Low));
    }
}

fn choose_quality(
    preferences: Res<Preferences>,
    automatic: Res<Automatic>,
    ceiling: Res<QualityCeiling>,
    mut active: ResMut<ActiveQuality>,
) {
    active.set_if_neq(ActiveQuality(
        preferences
            .quality
            .unwrap_or(automatic.quality)
            .min(ceiling.0),
    ));
}

fn step_down_when_slow(
    (time, hidden): (Res<Time<Real>>, Res<WindowHidden>),
    activity: Res<Activity>,
    preferences: Res<Preferences>,
    scenery: Res<Scenery>,
    mut automatic: ResMut<Automatic>,
    mut last_moving_frame: Local<Option<Duration>>,
) {
    let counts = activity.animating
        && !hidden.0
        && preferences.quality.is_none()
        && scenery.quality == automatic.quality;
    let previous = std::mem::replace(&mut *last_moving_frame, counts.then_some(time.elapsed()));
    if let Some(previous) = previous.filter(|_| counts) {
        automatic.note_moving_frame(time.elapsed() - previous);
    }
}

/// Samples smooth the picture at rest. Only a GPU can also afford to multisample while it moves.
fn smooth_outlines(
    _window: Single<&Window>,
    (scenery, hardware): (Res<Scenery>, Res<Hardware>),
    // Bevy reads that of the other cameras, in a system that nothing can be ordered against.
    msaa: Single<&mut Msaa, Without<OrderIndependentTransparencySettings>>,
) {
    let is_smooth = scenery.quality > Quality::Low && *hardware == Hardware::Gpu;
    msaa.into_inner()
        .set_if_neq(if is_smooth { Msaa::Sample4 } else { Msaa::Off });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_frames(device: DeviceType, millis: impl IntoIterator<Item = u64>) -> Quality {
        let mut automatic = Automatic::for_adapter(device, Os::Linux);
        for took in millis {
            automatic.note_moving_frame(Duration::from_millis(took));
        }
        automatic.quality
    }

    #[test]
    fn the_adapter_sets_the_first_quality() {
        assert_eq!(after_frames(DeviceType::DiscreteGpu, []), Quality::High);
        assert_eq!(after_frames(DeviceType::IntegratedGpu, []), Quality::Medium);
        assert_eq!(after_frames(DeviceType::Cpu, []), Quality::Low);
    }

    #[test]
    fn an_unknown_adapter_is_a_graphics_card_only_in_a_browser() {
        let first = |device, os| Automatic::for_adapter(device, os).quality;
        assert_eq!(first(DeviceType::Other, Os::Browser), Quality::High);
        assert_eq!(first(DeviceType::Other, Os::Linux), Quality::Low);
        assert_eq!(first(DeviceType::Cpu, Os::Browser), Quality::Low);
    }

    #[test]
    fn slow_frames_step_down_one_quality_at_a_time() {
        assert_eq!(
            after_frames(DeviceType::DiscreteGpu, [34; 9]),
            Quality::Medium
        );
        assert_eq!(
            after_frames(DeviceType::DiscreteGpu, [34; 45]),
            Quality::Low
        );
    }

    #[test]
    fn a_hiccup_does_not_step_down() {
        let frames = [16, 16, 900, 16, 33, 33, 200, 16, 16];
        assert_eq!(after_frames(DeviceType::DiscreteGpu, frames), Quality::High);
    }

    #[test]
    fn a_window_that_is_throttled_out_of_sight_does_not_step_down() {
        assert_eq!(
            after_frames(DeviceType::DiscreteGpu, [1000; 60]),
            Quality::High
        );
    }
}
