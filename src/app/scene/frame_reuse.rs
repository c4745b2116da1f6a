//! Draws the scene only when it has changed.
//!
//! Every pointer move causes a frame, and most change nothing but a panel. Those frames skip the
//! 3D passes and start from a copy of the last picture, which keeps the panels quick in software
//! and a GPU's fan quiet.

use bevy::{
    camera::CameraMainTextureUsages,
    core_pipeline::{Core3d, Core3dSystems},
    mesh::MeshTag,
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::{Texture, TextureDescriptor, TextureUsages},
        renderer::{RenderContext, ViewQuery},
        view::ViewTarget,
    },
};

use super::{decal::Decal, readiness::WholeFrames};
use crate::app::common::Activity;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>()
        .add_plugins(ExtractResourcePlugin::<Redraw>::default())
        .add_observer(allow_copies)
        .add_systems(Last, notice_changes);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let is_needed = |redraw: Res<Redraw>| *redraw != Redraw::Reuse;
        render_app
            // This also runs for a new device, which has none of the old one's textures.
            .add_systems(RenderStartup, |mut commands: Commands| {
                commands.insert_resource(KeptScene::default())
            })
            .add_systems(Render, draw_unless_kept.in_set(RenderSystems::Prepare))
            .configure_sets(Core3d, Core3dSystems::MainPass.run_if(is_needed))
            .add_systems(
                Core3d,
                keep_or_reuse
                    .after(Core3dSystems::MainPass)
                    .before(Core3dSystems::EarlyPostProcess),
            );
    }
}

#[derive(Resource, ExtractResource, Debug, Default, Clone, Copy, PartialEq, Eq)]
enum Redraw {
    /// The next frame will differ again, so there is no point in a copy.
    #[default]
    Draw,
    DrawAndKeep,
    Reuse,
}

/// The main world only knows what has changed. Whether a frame was drawn is known here.
#[derive(Resource, Default)]
struct KeptScene {
    texture: Option<Texture>,
    is_current: bool,
}

fn allow_copies(added: On<Add, Camera3d>, mut commands: Commands) {
    let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
    commands.entity(added.entity).insert(usages);
}

type Altered = Or<(
    Changed<GlobalTransform>,
    Changed<InheritedVisibility>,
    Changed<Mesh3d>,
    Changed<MeshTag>,
    Changed<MeshMaterial3d<Decal>>,
    Changed<Msaa>,
)>;

fn notice_changes(
    altered: Query<(), Altered>,
    mut removed: RemovedComponents<Mesh3d>,
    camera: Single<&Camera>,
    activity: Res<Activity>,
    mut redraw: ResMut<Redraw>,
    mut last_lens: Local<(Mat4, Option<UVec2>)>,
) {
    let lens = (camera.clip_from_view(), camera.physical_target_size());
    let has_new_lens = std::mem::replace(&mut *last_lens, lens) != lens;
    let has_changed = removed.read().count() > 0 || has_new_lens || !altered.is_empty();
    *redraw = if activity.animating {
        Redraw::Draw
    } else if has_changed {
        Redraw::DrawAndKeep
    } else {
        Redraw::Reuse
    };
}

/// New scenery changes assets rather than entities, and only the renderer knows when they are in.
fn draw_unless_kept(
    whole_frames: Res<WholeFrames>,
    view: Option<Single<&ViewTarget>>,
    mut kept: ResMut<KeptScene>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(picture) = view.as_ref().map(|view| view.main_texture()) {
        (kept.texture).take_if(|it| (it.size(), it.format()) != (picture.size(), picture.format()));
    }
    kept.is_current &=
        *redraw == Redraw::Reuse && kept.texture.is_some() && whole_frames.are_enough();
    if *redraw == Redraw::Reuse && !kept.is_current {
        *redraw = Redraw::DrawAndKeep;
    }
}

fn keep_or_reuse(
    view: ViewQuery<&ViewTarget>,
    redraw: Res<Redraw>,
    mut kept: ResMut<KeptScene>,
    mut context: RenderContext,
) {
    let target = view.into_inner();
    let picture = target.main_texture();
    kept.is_current = *redraw != Redraw::Draw;
    let kept = kept.texture.get_or_insert_with(|| {
        context.render_device().create_texture(&TextureDescriptor {
            label: Some("kept_scene"),
            size: picture.size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: picture.dimension(),
            format: picture.format(),
            usage: TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
            view_formats: &[],
        })
    });
    let (from, to) = match *redraw {
        Redraw::Draw => return,
        Redraw::DrawAndKeep => (picture, &*kept),
        Redraw::Reuse => {
            // The first pass to ask for the attachment clears it, and that must not be egui's.
            target.get_unsampled_color_attachment();
            (&*kept, picture)
        }
    };
    context.command_encoder().copy_texture_to_texture(
        from.as_image_copy(),
        to.as_image_copy(),
        picture.size(),
    );
}
