//! Paints textures texel by texel, with their mipmaps.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

/// Red, green, blue and opacity. The shaders square the colours, so sRGB values fit nearly as is.
pub type Texel = [u8; 4];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filtering {
    /// One mipmap at a time, which is all that a software rasteriser can afford.
    Cheap,
    Trilinear,
    /// Sharp at a low angle too. Only a GPU can afford it.
    Anisotropic,
}

/// The texel that the shaders decode to this linear colour.
pub fn texel(color: Vec3, opacity: f32) -> Texel {
    let encoded = color.max(Vec3::ZERO).map(f32::sqrt).extend(opacity);
    (encoded * 255.0 + 0.5)
        .to_array()
        .map(|channel| channel as u8)
}

/// `brush` is given the middle of each texel, from zero to one.
pub fn paint(size: UVec2, filtering: Filtering, brush: impl Fn(Vec2) -> Texel) -> Image {
    let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y)));
    let texels = cells.map(|cell| brush((cell.as_vec2() + 0.5) / size.as_vec2()));
    with_mipmaps(size, filtering, texels.collect())
}

pub fn with_mipmaps(size: UVec2, filtering: Filtering, texels: Vec<Texel>) -> Image {
    let levels = std::iter::successors(Some((size, texels)), |(size, level)| {
        let can_be_halved = size.min_element() >= 8 && size % 2 == UVec2::ZERO;
        can_be_halved.then(|| (size / 2, halved(*size, level)))
    });
    of_levels(size, filtering, levels.map(|(_, level)| level))
}

/// Each level is half as wide and high as the last.
pub fn of_levels(
    size: UVec2,
    filtering: Filtering,
    levels: impl Iterator<Item = Vec<Texel>>,
) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new_uninit(
        extent,
        TextureDimension::D2,
        TextureFormat::Rgba8Unorm,
        // The main world keeps its copy, for a new device if this one is lost.
        RenderAssetUsages::default(),
    );
    let levels: Vec<_> = levels.collect();
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    image.data = Some(levels.concat().into_flattened());
    image.sampler = ImageSampler::Descriptor(match filtering {
        Filtering::Cheap => ImageSamplerDescriptor {
            mipmap_filter: ImageFilterMode::Nearest,
            ..ImageSamplerDescriptor::linear()
        },
        Filtering::Trilinear => ImageSamplerDescriptor::linear(),
        Filtering::Anisotropic => ImageSamplerDescriptor {
            anisotropy_clamp: 8,
            ..ImageSamplerDescriptor::linear()
        },
    });
    image
}

fn halved(size: UVec2, texels: &[Texel]) -> Vec<Texel> {
    let width = size.x as usize;
    let average = |above: &[Texel], below: &[Texel]| {
        std::array::from_fn(|channel| {
            let sum: u32 = above
                .iter()
                .chain(below)
                .map(|texel| u32::from(texel[channel]))
                .sum();
            ((sum + 2) / 4) as u8
        })
    };
    (texels.chunks_exact(2 * width))
        .flat_map(|rows| {
            rows[..width]
                .chunks_exact(2)
                .zip(rows[width..].chunks_exact(2))
        })
        .map(|(above, below)| average(above, below))
        .collect()
}

/// Zero at `from`, one at `to`, and smooth between.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
