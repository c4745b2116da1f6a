//! The letters and numbers on the frame. They keep to the near and left rails, upright for whoever
//! is looking.

use ab_glyph::{Font, FontRef, VariableFont, point};
use bevy::prelude::*;
use shakmaty::Square;

use crate::app::scene::{
    camera::Viewpoint,
    figures::visible_if,
    materials::{DECAL_LIFT, Decal, Filtering, Layer, Texel, UnitQuad, with_mipmaps},
    scenery::Scenery,
    sets::SceneSystems,
};
use crate::app::{
    common::{
        Preferences,
        typeface::{INTER, SEMIBOLD, WEIGHT_AXIS},
    },
    pieces::geometry::{FIELD_REACH, centre_of},
};

const RAIL_MIDDLE: f32 = FIELD_REACH + 0.295;
const LABEL_SIZE: f32 = 0.37;
const GLYPH_TEXELS: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_labels).add_systems(
        Update,
        (
            tint_labels.run_if(resource_exists_and_changed::<Scenery>),
            place_labels,
        )
            .chain()
            .in_set(SceneSystems::Coordinates),
    );
}

/// Names a file or a rank.
#[derive(Component)]
struct Label {
    /// The point of the line that is nearest the middle of the board.
    middle: Vec3,
}

fn spawn_labels(
    mut commands: Commands,
    quad: Res<UnitQuad>,
    mut images: ResMut<Assets<Image>>,
    mut decals: ResMut<Assets<Decal>>,
) -> Result {
    let mut font = FontRef::try_from_slice(INTER)?;
    font.set_variation(WEIGHT_AXIS, SEMIBOLD);
    let long_diagonal = Square::ALL.into_iter().step_by(9);
    for square in long_diagonal {
        for (character, axis) in [
            (square.file().char(), Vec3::X),
            (square.rank().char(), Vec3::Z),
        ] {
            let decal = decals.add(Decal {
                tint: LinearRgba::NONE,
                picture: images.add(glyph(&font, character)),
                layer: Layer::Paint,
            });
            let middle = centre_of(square) * axis;
            commands.spawn((
                Name::new(character.to_string()),
                Label { middle },
                quad.with(&decal),
            ));
        }
    }
    Ok(())
}

fn glyph(font: &FontRef, character: char) -> Image {
    let side = GLYPH_TEXELS as f32;
    let mut texels: Vec<Texel> = vec![[255, 255, 255, 0]; (GLYPH_TEXELS * GLYPH_TEXELS) as usize];
    let glyph = font
        .glyph_id(character)
        .with_scale_and_position(0.92 * side, point(0.0, 0.76 * side));
    if let Some(outline) = font.outline_glyph(glyph) {
        let bounds = outline.px_bounds();
        let corner = UVec2::new(((side - bounds.width()) / 2.0) as u32, bounds.min.y as u32);
        outline.draw(|x, y, coverage| {
            let at = corner + UVec2::new(x, y);
            if let Some([.., opacity]) = texels.get_mut((at.y * GLYPH_TEXELS + at.x) as usize) {
                *opacity = (coverage * 255.0) as u8;
            }
        });
    }
    with_mipmaps(UVec2::splat(GLYPH_TEXELS), Filtering::Cheap, texels)
}

fn tint_labels(
    scenery: Res<Scenery>,
    labels: Query<&MeshMaterial3d<Decal>, With<Label>>,
    mut decals: ResMut<Assets<Decal>>,
) {
    for material in &labels {
        if let Some(mut decal) = decals.get_mut(material) {
            decal.tint = (scenery.theme.lettering.linear() * 0.62).with_alpha(1.0);
        }
    }
}

fn place_labels(
    viewpoint: Res<Viewpoint>,
    preferences: Res<Preferences>,
    mut labels: Query<(&Label, &mut Transform, &mut Visibility)>,
) {
    let rotation = viewpoint.square_heading();
    let (near, left) = (rotation * Vec3::Z, rotation * Vec3::NEG_X);
    for (label, mut pose, mut visibility) in &mut labels {
        let runs_away_from_the_eye = label.middle.dot(near).abs() < 0.1;
        let rail = if runs_away_from_the_eye { near } else { left };
        pose.set_if_neq(Transform {
            translation: label.middle + rail * RAIL_MIDDLE + DECAL_LIFT,
            rotation,
            scale: Vec3::splat(LABEL_SIZE),
        });
        visibility.set_if_neq(visible_if(preferences.coordinates));
    }
}
