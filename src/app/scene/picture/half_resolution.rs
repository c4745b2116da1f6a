//! At `low`, the scene is drawn at half size while the camera moves, and enlarged on its way to the
//! window. A software rasteriser pays by the pixel, and the eye does not miss them in a moving view.
//!
//! The small picture lies in the top left of the main texture, and egui draws around it at full
//! size as usual. Only the last pass differs, so the enlargement costs no pass of its own.

use bevy::{
    camera::MainPassResolutionOverride,
    core_pipeline::{
        Core3d,
        blit::{BlitPipeline, BlitPipelineKey},
        upscaling::{ViewUpscalingPipeline, upscaling},
    },
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::{
            BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries,
            CachedRenderPipelineId, FilterMode, PipelineCache, RenderPassDescriptor, Sampler,
            SamplerBindingType, SamplerDescriptor, ShaderStages, SpecializedRenderPipeline,
            TextureSampleType, binding_types,
        },
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::ViewTarget,
    },
};

use crate::{
    app::{
        common::BoardArea,
        scene::{camera::Viewpoint, scenery::Scenery},
    },
    storage::Quality,
};

const ENLARGEMENT: u32 = 2;
/// The enlarged viewport must stay within what every adapter allows.
const LARGEST_VIEWPORT: u32 = 8192;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HalfResolution>()
        .add_plugins(ExtractResourcePlugin::<HalfResolution>::default())
        .add_systems(
            PostUpdate,
            decide_on_resolution.before(TransformSystems::Propagate),
        );
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let prepare = (
            make_enlarger.run_if(not(resource_exists::<Enlarger>)),
            take_over_output,
        )
            .chain();
        render_app
            // A new device needs its own.
            .add_systems(RenderStartup, |mut commands: Commands| {
                commands.remove_resource::<Enlarger>()
            })
            .add_systems(
                Render,
                prepare
                    .after(RenderSystems::Prepare)
                    .before(RenderSystems::Render),
            )
            .add_systems(Core3d, enlarge.after(upscaling));
    }
}

/// Present if this frame is drawn at half size.
#[derive(Resource, ExtractResource, Debug, Default, Clone)]
pub struct HalfResolution(pub Option<Enlargement>);

/// In physical pixels.
#[derive(Debug, Clone)]
pub struct Enlargement {
    /// The size of the window's part that shows the scene.
    scene: UVec2,
    /// What lies over the scene, and keeps its size.
    controls: Vec<URect>,
}

impl Enlargement {
    /// None if egui draws over the small picture, and would be enlarged with it.
    fn of(area: &BoardArea, scale_factor: f32) -> Option<Self> {
        let physical = |point: Vec2| (point * scale_factor).round().as_uvec2();
        let in_pixels = |rect: &Rect| URect::from_corners(physical(rect.min), physical(rect.max));
        let it = Self {
            scene: physical(area.free.max),
            controls: area.covered.iter().map(in_pixels).collect(),
        };
        let is_clear = (it.controls.iter()).all(|rect| rect.intersect(it.drawn()).is_empty());
        (is_clear && !area.is_overlaid && area.free.min == Vec2::ZERO).then_some(it)
    }

    /// What shows of the small picture, and the texel beyond it that filtering reaches.
    pub fn drawn(&self) -> URect {
        URect::from_corners(UVec2::ZERO, self.scene / ENLARGEMENT + 1)
    }
}

fn decide_on_resolution(
    scenery: If<Res<Scenery>>,
    viewpoint: Res<Viewpoint>,
    area: Res<BoardArea>,
    window: Single<&Window>,
    mut half: ResMut<HalfResolution>,
) {
    let may_halve = scenery.quality == Quality::Low
        && viewpoint.is_moving()
        && window.physical_size().max_element() * ENLARGEMENT <= LARGEST_VIEWPORT;
    half.0 = (may_halve.then(|| Enlargement::of(&area, window.scale_factor()))).flatten();
}

/// Bevy's blit, with a sampler that filters.
#[derive(Resource)]
struct Enlarger {
    pipeline: CachedRenderPipelineId,
    layout: BindGroupLayoutDescriptor,
    smooth: Sampler,
    sharp: Sampler,
}

fn make_enlarger(
    mut commands: Commands,
    view: Single<&ViewTarget>,
    blit: Res<BlitPipeline>,
    device: Res<RenderDevice>,
    pipelines: Res<PipelineCache>,
) {
    let Some(target_format) = view.out_texture_view_format() else {
        return;
    };
    let entries = (
        binding_types::texture_2d(TextureSampleType::Float { filterable: true }),
        binding_types::sampler(SamplerBindingType::Filtering),
    );
    let layout = BindGroupLayoutDescriptor::new(
        "enlarger",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
    );
    let mut descriptor = blit.specialize(BlitPipelineKey {
        target_format,
        blend_state: None,
        samples: 1,
        source_space: None,
    });
    descriptor.layout = vec![layout.clone()];
    commands.insert_resource(Enlarger {
        pipeline: pipelines.queue_render_pipeline(descriptor),
        layout,
        smooth: device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        }),
        sharp: blit.sampler.clone(),
    });
}

/// Without its pipeline, Bevy's own last pass stands aside for this frame.
fn take_over_output(
    mut commands: Commands,
    view: Single<(Entity, &ViewTarget)>,
    half: Res<HalfResolution>,
    enlarger: If<Res<Enlarger>>,
    pipelines: Res<PipelineCache>,
) {
    let (entity, target) = *view;
    let mut view = commands.entity(entity);
    if half.0.is_some() && pipelines.get_render_pipeline(enlarger.pipeline).is_some() {
        let small = size_of(target) / ENLARGEMENT;
        view.insert(MainPassResolutionOverride(small))
            .remove::<ViewUpscalingPipeline>();
    } else {
        view.remove::<MainPassResolutionOverride>();
    }
}

fn size_of(target: &ViewTarget) -> UVec2 {
    UVec2::new(
        target.main_texture().width(),
        target.main_texture().height(),
    )
}

fn enlarge(
    view: ViewQuery<(&ViewTarget, Has<MainPassResolutionOverride>)>,
    half: Res<HalfResolution>,
    enlarger: If<Res<Enlarger>>,
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let (target, is_small) = view.into_inner();
    let Some(half) = half.0.as_ref().filter(|_| is_small) else {
        return;
    };
    let (Some(pipeline), Some(window)) = (
        pipelines.get_render_pipeline(enlarger.pipeline),
        target.out_texture_color_attachment(None),
    ) else {
        return;
    };
    let layout = pipelines.get_bind_group_layout(&enlarger.layout);
    let [smooth, sharp] = [&enlarger.smooth, &enlarger.sharp].map(|sampler| {
        let entries = BindGroupEntries::sequential((target.main_texture_view(), sampler));
        context
            .render_device()
            .create_bind_group("enlarger", &layout, &entries)
    });
    let mut pass = context
        .command_encoder()
        .begin_render_pass(&RenderPassDescriptor {
            label: Some("enlarge_draft"),
            color_attachments: &[Some(window)],
            ..default()
        });
    pass.set_pipeline(pipeline);
    let size = size_of(target);
    let (scene, whole) = (half.scene.min(size), URect::from_corners(UVec2::ZERO, size));
    let enlarged = (
        URect::from_corners(UVec2::ZERO, scene),
        ENLARGEMENT,
        &smooth,
    );
    let panels = [
        URect::new(scene.x, 0, size.x, scene.y),
        URect::new(0, scene.y, size.x, size.y),
    ];
    let as_drawn = (panels.iter().chain(&half.controls)).map(|it| (it.intersect(whole), 1, &sharp));
    for (region, scale, bindings) in [enlarged].into_iter().chain(as_drawn) {
        let viewport = (size * scale).as_vec2();
        pass.set_viewport(0.0, 0.0, viewport.x, viewport.y, 0.0, 1.0);
        pass.set_scissor_rect(region.min.x, region.min.y, region.width(), region.height());
        pass.set_bind_group(0, bindings, &[]);
        pass.draw(0..3, 0..1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn under(control: Rect) -> Option<Enlargement> {
        let area = BoardArea {
            free: Rect::new(0.0, 0.0, 900.0, 720.0),
            covered: vec![control],
            ..default()
        };
        Enlargement::of(&area, 2.0)
    }

    #[test]
    fn only_a_control_over_the_small_picture_prevents_it() {
        let beside = under(Rect::new(740.0, 8.0, 892.0, 46.0)).unwrap();
        assert_eq!(beside.drawn(), URect::new(0, 0, 901, 721));
        assert_eq!(beside.controls, [URect::new(1480, 16, 1784, 92)]);
        assert!(under(Rect::new(8.0, 8.0, 160.0, 46.0)).is_none());
    }
}
