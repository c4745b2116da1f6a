//! The window's scene with no window: a Bevy app that is stepped by hand and draws into an image.

use std::{sync::mpsc::TryRecvError, time::Duration};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        RenderApp,
        camera::MipBias,
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        render_asset::RenderAssets,
        render_resource::{
            Buffer, BufferDescriptor, BufferUsages, MapMode, PollType, TexelCopyBufferInfo,
            TexelCopyBufferLayout, TextureFormat, TextureUsages,
        },
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
};
use shakmaty::Color as Side;

use super::{
    encode::Frame,
    error::RenderError,
    exposure::{Exposure, samples},
};
use crate::{
    app::{
        common::{
            Activity, BoardArea, BoardPolicy, CameraCommand, Pace, Preferences, Shot,
            run_schedules_on_one_thread,
        },
        film::{board::board_plugin, direction::Beat},
        platform::stepped_by_hand,
        rules::{GameCommand, Look, Rules},
        scene::{self, GraphicsFailure, LaunchError, Sample, Viewpoint, bevy_plugins},
    },
    chess::NodeId,
    language::tr,
    options::{RenderOptions, Size, View},
    platform::{IS_BROWSER, Os, pause},
    storage::Settings,
};

/// Shaders are compiled and pieces put in place on a picture that costs nothing to draw.
const WARM_UP: Size = Size {
    width: 64,
    height: 64,
};
/// Pieces are in their new places on the next frame.
const AT_ONCE: Pace = Pace(1e6);

pub struct OffscreenRenderer {
    app: App,
    camera: Entity,
    target: Handle<Image>,
    size: Size,
    /// The part of it that the board is fitted to.
    free: Rect,
    samples: Vec<Sample>,
    /// The app's clock when the film began.
    began: Duration,
}

/// The player's settings play no part, so that a command gives the same picture everywhere.
fn windowless_app(options: &RenderOptions) -> Result<App, RenderError> {
    let plugins = stepped_by_hand(bevy_plugins(None)?).set(WindowPlugin {
        primary_window: None,
        exit_condition: ExitCondition::DontExit,
        ..default()
    });
    let mut app = App::new();
    app.add_plugins(plugins);
    let mut settings = Settings {
        quality: Some(options.quality()),
        set: options.look.set,
        ..default()
    };
    settings.theme = options.look.theme.clone().unwrap_or(settings.theme);
    app.add_plugins((board_plugin, scene::plugin))
        .insert_resource(Preferences(settings))
        .insert_resource(Viewpoint::of_view(
            options.look.view.unwrap_or(View::White),
            Side::White,
        ))
        .init_resource::<GraphicsFailure>()
        .insert_resource(RenderErrorHandler(|error, world, _| {
            world.resource::<GraphicsFailure>().note(error);
            RenderErrorPolicy::StopRendering
        }));
    run_schedules_on_one_thread(&mut app, Os::CURRENT);
    app.finish();
    app.cleanup();
    Ok(app)
}

impl OffscreenRenderer {
    /// With the first position on the board.
    pub async fn open(options: &RenderOptions, free: Rect) -> Result<Self, RenderError> {
        let mut app = windowless_app(options)?;
        let game = Box::new(options.record.game.clone());
        app.world_mut()
            .write_message(GameCommand::ShowGame(game, options.line[0]));
        app.update();

        let mut cameras = app.world_mut().query_filtered::<Entity, With<Camera3d>>();
        let camera = cameras
            .single(app.world())
            .or(Err(LaunchError::NoAdapter(Os::CURRENT)))?;
        // Many samples can bear more detail than one.
        app.world_mut().entity_mut(camera).insert(MipBias(-1.5));
        let mut renderer = Self {
            app,
            camera,
            target: default(),
            size: options.size,
            free,
            samples: samples(options).collect(),
            began: Duration::ZERO,
        };
        renderer.jump_to(options.line[0], None).await?;
        Ok(renderer)
    }

    /// Shows a position with no motion, and starts the film's clock again.
    pub async fn jump_to(&mut self, node: NodeId, shot: Option<Shot>) -> Result<(), RenderError> {
        self.draw_at(WARM_UP);
        self.cue(
            Beat {
                node,
                begins: Duration::ZERO,
                lands: Duration::ZERO,
                pace: AT_ONCE,
            },
            shot,
            true,
        );
        loop {
            self.began += Duration::from_secs(1);
            self.step(self.began)?;
            if self.rests_at(node) {
                break;
            }
            // Building the scene needs the cores more.
            pause(Duration::from_millis(15)).await;
        }
        self.draw_at(self.size);
        Ok(())
    }

    /// Whether the last frame showed this position with nothing on its way.
    pub fn rests_at(&self, node: NodeId) -> bool {
        let world = self.app.world();
        world.resource::<Rules>().shown() == node && world.resource::<Activity>().is_settled()
    }

    pub async fn take(&mut self) -> Result<Frame, RenderError> {
        self.expose(self.began).await
    }

    async fn expose(&mut self, now: Duration) -> Result<Frame, RenderError> {
        let mut exposure = Exposure::new(self.size);
        for sample in self.samples.clone() {
            self.app.insert_resource(sample);
            self.step(now)?;
            self.read_back(&mut exposure).await?;
        }
        Ok(exposure.develop())
    }

    pub async fn film(
        &mut self,
        time: Duration,
        beat: Beat,
        shot: Option<Shot>,
    ) -> Result<Frame, RenderError> {
        // A move begins when it is due, even between two frames.
        if self.app.world().resource::<Rules>().shown() != beat.node && time > beat.begins {
            self.cue(beat, shot, false);
            self.step(self.began + beat.begins)?;
        }
        self.cue(beat, shot, time >= beat.lands);
        self.expose(self.began + time).await
    }

    fn cue(&mut self, beat: Beat, shot: Option<Shot>, has_landed: bool) {
        let world = self.app.world_mut();
        let noted = world
            .resource::<Rules>()
            .shown_game()
            .notes(beat.node)
            .drawings();
        let drawings = noted.filter(|_| has_landed).collect();
        world.insert_resource(BoardPolicy {
            pace: Some(beat.pace),
            drawings,
            ..default()
        });
        world.write_message(GameCommand::Look(Look::At(beat.node)));
        world.write_message_batch(shot.map(CameraCommand::Follow));
    }

    fn draw_at(&mut self, Size { width, height }: Size) {
        let mut image =
            Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        image.data = None;
        let world = self.app.world_mut();
        self.target = world.add_asset(image);
        world
            .entity_mut(self.camera)
            .insert(RenderTarget::from(self.target.clone()));
        let mut area = world.resource_mut::<BoardArea>();
        (area.free, area.whole) = (self.free, UVec2::new(self.size.width, self.size.height));
    }

    fn step(&mut self, now: Duration) -> Result<(), RenderError> {
        let passed = now.saturating_sub(self.app.world().resource::<Time<Real>>().elapsed());
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(passed))
            .update();
        let failure = self.app.world().resource::<GraphicsFailure>().cause();
        failure.map_or(Ok(()), |cause| Err(RenderError::Graphics(cause)))
    }

    async fn read_back(&self, exposure: &mut Exposure) -> Result<(), RenderError> {
        let world = self.app.sub_app(RenderApp).world();
        let (device, queue) = (
            world.resource::<RenderDevice>(),
            world.resource::<RenderQueue>(),
        );
        let image = world.resource::<RenderAssets<GpuImage>>().get(&self.target);
        let texture = &image
            .ok_or(RenderError::Graphics(tr!("render-no-picture")))?
            .texture;
        let row = 4 * self.size.width as usize;
        let padded_row = RenderDevice::align_copy_bytes_per_row(row);
        let buffer = device.create_buffer(&BufferDescriptor {
            label: Some("frame"),
            size: padded_row as u64 * u64::from(self.size.height),
            usage: BufferUsages::MAP_READ | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let layout = TexelCopyBufferLayout {
            bytes_per_row: Some(padded_row as u32),
            ..default()
        };
        let mut commands = device.create_command_encoder(&default());
        commands.copy_texture_to_buffer(
            texture.as_image_copy(),
            TexelCopyBufferInfo {
                buffer: &buffer,
                layout,
            },
            texture.size(),
        );
        queue.submit([commands.finish()]);

        wait_until_readable(&buffer, device).await?;
        let bytes = buffer.slice(..).get_mapped_range();
        exposure.add(
            bytes
                .chunks(padded_row)
                .map(|padded| padded[..row].as_chunks().0),
        );
        Ok(())
    }
}

async fn wait_until_readable(buffer: &Buffer, device: &RenderDevice) -> Result<(), RenderError> {
    let (sender, mapped) = std::sync::mpsc::channel();
    buffer
        .slice(..)
        .map_async(MapMode::Read, move |result| _ = sender.send(result));
    let failed = |cause: &dyn ToString| RenderError::Graphics(cause.to_string());
    loop {
        // WebGL finishes its work only while the page waits.
        let poll = if IS_BROWSER {
            PollType::Poll
        } else {
            PollType::wait_indefinitely()
        };
        device.poll(poll).map_err(|cause| failed(&cause))?;
        match mapped.try_recv() {
            Ok(result) => return result.map_err(|cause| failed(&cause)),
            Err(TryRecvError::Empty) => pause(Duration::from_millis(1)).await,
            Err(cause) => return Err(failed(&cause)),
        }
    }
}
