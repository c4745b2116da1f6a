//! The words that the panels have drawn, read back from egui's shapes.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, LayerId, Shape, epaint::ClippedShape},
};

use crate::app::ui::{Panel, PanelSystems, icon_family};

#[derive(Debug)]
pub struct DrawnText {
    pub text: String,
    /// In logical pixels.
    pub rect: Rect,
    /// The part of the window in which it can be seen.
    pub clip: Rect,
    /// It ends in an ellipsis, for lack of room.
    pub is_cut_short: bool,
    /// In a tooltip or a sheet, over the panel.
    pub floats: bool,
}

#[derive(Resource, Debug, Default, Deref)]
pub struct DrawnTexts(Vec<DrawnText>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DrawnTexts>().add_systems(
        EguiPrimaryContextPass,
        read_texts.after(PanelSystems::Publish),
    );
}

fn read_texts(panel: Panel, mut texts: ResMut<DrawnTexts>) {
    let context = &panel.layout.context;
    let mut layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    layers.retain(|&layer| layer != LayerId::background());
    layers.push(LayerId::background());
    let zoom = context.zoom_factor();
    texts.0 = context.graphics(|graphics| {
        let read = |layer| {
            let shapes = graphics
                .get(layer)
                .into_iter()
                .flat_map(|list| list.all_entries());
            shapes.filter_map(move |shape| text_of(shape, zoom, layer != LayerId::background()))
        };
        layers.into_iter().flat_map(read).collect()
    });
}

fn text_of(clipped: &ClippedShape, zoom: f32, floats: bool) -> Option<DrawnText> {
    let Shape::Text(shape) = &clipped.shape else {
        return None;
    };
    let (galley, rect) = (&shape.galley, shape.visual_bounding_rect());
    let is_icon = galley.job.sections.first()?.format.font_id.family == icon_family();
    let logical = |it: egui::Rect| {
        Rect::new(
            zoom * it.min.x,
            zoom * it.min.y,
            zoom * it.max.x,
            zoom * it.max.y,
        )
    };
    (!is_icon && rect.is_positive() && rect.intersects(clipped.clip_rect)).then(|| DrawnText {
        text: galley.text().trim().into(),
        rect: logical(rect),
        clip: logical(clipped.clip_rect),
        is_cut_short: galley.elided,
        floats,
    })
}
