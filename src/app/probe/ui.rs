//! The words that the panels have drawn, read back from egui's shapes.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, LayerId, epaint::TextShape},
};

use crate::app::ui::{Panel, PanelSystems, for_each_text, icon_family, logical};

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
    let zoom = context.zoom_factor();
    texts.0.clear();
    for_each_text(context, |shape, clip, layer| {
        texts.0.extend(text_of(shape, clip, layer, zoom));
    });
}

fn text_of(shape: &TextShape, clip: egui::Rect, layer: LayerId, zoom: f32) -> Option<DrawnText> {
    let (galley, rect) = (&shape.galley, shape.visual_bounding_rect());
    let is_icon = galley.job.sections.first()?.format.font_id.family == icon_family();
    (!is_icon && rect.is_positive() && rect.intersect(clip).is_positive()).then(|| DrawnText {
        text: galley.text().trim().into(),
        rect: logical(rect, zoom),
        clip: logical(clip, zoom),
        is_cut_short: galley.elided,
        floats: layer != LayerId::background(),
    })
}
