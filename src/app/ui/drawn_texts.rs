//! Reads back the texts that egui has been given to paint in this pass.

use bevy_egui::egui::{Context, LayerId, Rect, Shape, epaint::TextShape};

/// Each with its clip rectangle and its layer. `visit` must not use the context, which is locked.
pub fn for_each_text(context: &Context, mut visit: impl FnMut(&TextShape, Rect, LayerId)) {
    let mut layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    layers.retain(|&layer| layer != LayerId::background());
    layers.push(LayerId::background());
    context.graphics(|graphics| {
        for layer in layers {
            for clipped in graphics
                .get(layer)
                .into_iter()
                .flat_map(|list| list.all_entries())
            {
                if let Shape::Text(text) = &clipped.shape {
                    visit(text, clipped.clip_rect, layer);
                }
            }
        }
    });
}
