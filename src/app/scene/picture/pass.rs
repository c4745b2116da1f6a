//! The renderer's side: one pass in place of Bevy's two, and the picture that is kept.

use bevy::{
    camera::{CameraMainTextureUsages, MainPassResolutionOverride},
    core_pipeline::{
        Core3d, Core3dSystems,
        blit::{BlitPipeline, BlitPipelineKey},
        core_3d::{Opaque3d, Transparent3d},
    },
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases},
        render_resource::{
            BlendComponent, BlendFactor, BlendOperation, BlendState, CachedRenderPipelineId,
            LoadOp, Operations, PipelineCache, RenderPassColorAttachment, RenderPassDescriptor,
            SpecializedRenderPipelines, StoreOp, Texture, TextureDescriptor, TextureUsages,
        },
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
};

use super::{half_resolution::HalfResolution, plan::Redraw, readiness::WholeFrames};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(allow_copies);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            // A new device has none of the old one's textures.
            .add_systems(RenderStartup, |mut commands: Commands| {
                commands.remove_resource::<KeptScene>()
            })
            .add_systems(
                Render,
                prepare_kept_scene.in_set(RenderSystems::PrepareResources),
            )
            // Bevy's passes cannot keep to a rectangle.
            .configure_sets(Core3d, Core3dSystems::MainPass.run_if(|| false))
            .add_systems(
                Core3d,
                (draw_scene, keep_or_reuse)
                    .chain()
                    .after(Core3dSystems::MainPass)
                    .before(Core3dSystems::EarlyPostProcess),
            );
    }
}

#[derive(Resource)]
struct KeptScene {
    texture: Texture,
    /// Blends a sample in.
    pipeline: CachedRenderPipelineId,
}

fn allow_copies(added: On<Add, Camera3d>, mut commands: Commands) {
    let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
    commands.entity(added.entity).insert(usages);
}

fn all_of(picture: &Texture) -> URect {
    URect::new(0, 0, picture.width(), picture.height())
}

/// The main world only knows what has changed. Whether a frame was drawn is known here.
fn prepare_kept_scene(
    mut commands: Commands,
    view: Single<&ViewTarget>,
    (kept, whole_frames): (Option<Res<KeptScene>>, Res<WholeFrames>),
    (device, blit, cache): (Res<RenderDevice>, Res<BlitPipeline>, Res<PipelineCache>),
    mut pipelines: ResMut<SpecializedRenderPipelines<BlitPipeline>>,
    mut redraw: ResMut<Redraw>,
) {
    let picture = view.main_texture();
    if *redraw == Redraw::Passing {
        return;
    }
    let fits = kept.is_some_and(|kept| kept.texture.size() == picture.size());
    if !fits || !whole_frames.are_enough() {
        *redraw = Redraw::Part(all_of(picture), 0);
    }
    if fits {
        return;
    }
    let by_constant = BlendComponent {
        src_factor: BlendFactor::Constant,
        dst_factor: BlendFactor::OneMinusConstant,
        operation: BlendOperation::Add,
    };
    let key = BlitPipelineKey {
        target_format: picture.format(),
        blend_state: Some(BlendState {
            color: by_constant,
            alpha: by_constant,
        }),
        samples: 1,
        source_space: None,
    };
    commands.insert_resource(KeptScene {
        texture: device.create_texture(&TextureDescriptor {
            label: Some("kept_scene"),
            size: picture.size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: picture.dimension(),
            format: picture.format(),
            usage: TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST
                | TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        }),
        pipeline: pipelines.specialize(&cache, &blit, key),
    });
}

type SceneView = (
    &'static ExtractedView,
    &'static ViewTarget,
    &'static ViewDepthTexture,
    Option<&'static MainPassResolutionOverride>,
);

fn draw_scene(
    world: &World,
    view: ViewQuery<SceneView>,
    (redraw, half): (Res<Redraw>, Res<HalfResolution>),
    opaque: Res<ViewBinnedRenderPhases<Opaque3d>>,
    transparent: Res<ViewSortedRenderPhases<Transparent3d>>,
    mut context: RenderContext,
) {
    let entity = view.entity();
    let (view, target, depth, small) = view.into_inner();
    let key = &view.retained_view_entity;
    let (Some(opaque), Some(transparent)) = (opaque.get(key), transparent.get(key)) else {
        return;
    };
    let whole = all_of(target.main_texture());
    let area = match *redraw {
        Redraw::Passing => (half.0.as_ref())
            .filter(|_| small.is_some())
            .map_or(whole, |half| half.drawn().intersect(whole)),
        Redraw::Part(area, _) => area.intersect(whole),
        Redraw::Nothing => return,
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("scene"),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
    if let Some(size) = small {
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
    }
    let drawn = (opaque.render(&mut pass, world, entity))
        .and_then(|()| transparent.render(&mut pass, world, entity));
    if let Err(error) = drawn {
        error!("The scene was not drawn whole: {error:?}");
    }
}

fn keep_or_reuse(
    view: ViewQuery<&ViewTarget>,
    (redraw, kept): (Res<Redraw>, If<Res<KeptScene>>),
    (blit, cache): (Res<BlitPipeline>, Res<PipelineCache>),
    mut context: RenderContext,
) {
    let target = view.into_inner();
    let (picture, whole) = (target.main_texture(), all_of(target.main_texture()));
    match *redraw {
        Redraw::Passing => return,
        Redraw::Part(area, 0) => {
            copy(
                &mut context,
                [picture, &kept.texture],
                area.intersect(whole),
            );
            if area == whole {
                return;
            }
        }
        Redraw::Part(area, samples) => {
            if let Some(pipeline) = cache.get_render_pipeline(kept.pipeline) {
                let sample = blit.create_bind_group(
                    context.render_device(),
                    target.main_texture_view(),
                    &cache,
                );
                let attachment = RenderPassColorAttachment {
                    view: &kept.texture.create_view(&default()),
                    depth_slice: None,
                    resolve_target: None,
                    ops: Operations {
                        load: LoadOp::Load,
                        store: StoreOp::Store,
                    },
                };
                let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
                    label: Some("blend_sample"),
                    color_attachments: &[Some(attachment)],
                    ..default()
                });
                let (area, share) = (area.intersect(whole), 1.0 / (samples + 1) as f32);
                pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
                pass.set_render_pipeline(pipeline);
                pass.set_blend_constant(LinearRgba::new(share, share, share, share));
                pass.set_bind_group(0, &sample, &[]);
                pass.draw(0..3, 0..1);
            }
        }
        // The first pass to ask for the attachment clears it, and that must not be egui's.
        Redraw::Nothing => _ = target.get_unsampled_color_attachment(),
    }
    copy(&mut context, [&kept.texture, picture], whole);
}

fn copy(context: &mut RenderContext, from_and_to: [&Texture; 2], area: URect) {
    let [from, to] = from_and_to.map(|texture| {
        let mut part = texture.as_image_copy();
        (part.origin.x, part.origin.y) = area.min.into();
        part
    });
    let mut size = from.texture.size();
    (size.width, size.height) = area.size().into();
    context
        .command_encoder()
        .copy_texture_to_texture(from, to, size);
}
