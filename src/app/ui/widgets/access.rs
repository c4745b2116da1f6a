//! Makes widgets known to the keyboard, to screen readers and to the probe.

use bevy_egui::egui::{
    AsId, Context, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
    accesskit::Live,
};

use super::{button_id::ButtonId, memory::remembered};
use crate::app::ui::style::{ROUNDING, TEXT};

#[derive(Debug, Clone)]
pub struct Control {
    pub label: String,
    /// `None` if it is disabled or out of sight.
    pub rect: Option<Rect>,
    /// Where it can be seen.
    pub clip: Rect,
    pub has_focus: bool,
}

/// Those that have been drawn since the last call.
pub fn take_controls(context: &Context) -> Vec<Control> {
    context
        .data_mut(|data| data.remove_temp(Id::NULL))
        .unwrap_or_default()
}

fn with_controls<T>(ui: &Ui, work: impl FnOnce(&mut Vec<Control>) -> T) -> T {
    ui.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

/// By its name and not by its place, so that the focus never passes to a button that replaces it.
pub fn id_for(ui: &Ui, button: &dyn ButtonId) -> Id {
    let label = button.to_string();
    let namesakes = with_controls(ui, |all| all.iter().filter(|it| it.label == label).count());
    Id::new(("button", label, namesakes))
}

/// Names a button, and tells whether it was clicked.
pub fn clicked(ui: &Ui, response: &Response, button: &dyn ButtonId) -> bool {
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, response.enabled(), button.spoken())
    });
    note(ui, response, button);
    response.clicked()
}

/// Names a control, and shows it if it has the keyboard.
pub fn note(ui: &Ui, response: &Response, button: &dyn ButtonId) {
    let label = button.to_string();
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_label(button.spoken()));
    let has_focus = ui.memory(|memory| memory.has_focus(response.id));
    if has_focus {
        ui.painter().rect_stroke(
            response.rect,
            ROUNDING,
            Stroke::new(2.0, TEXT),
            StrokeKind::Inside,
        );
        // A little more, so that a long list has drawn the next row by the time it is wanted.
        // Again when a phone's keyboard has taken part of the screen.
        remembered(
            ui,
            "focus",
            (response.id, ui.ctx().viewport_rect().height()),
            || ui.scroll_to_rect(response.rect.expand(12.0), None),
        );
    }
    let rect = Some(response.rect).filter(|rect| {
        response.enabled() && ui.is_visible() && ui.clip_rect().contains(rect.center())
    });

    with_controls(ui, |all| {
        all.push(Control {
            label,
            rect,
            clip: ui.clip_rect(),
            has_focus,
        })
    });
}

/// Gives a screen reader the words for something that is only painted.
pub fn tell(ui: &Ui, rect: Rect, name: impl AsId, words: &str) -> Response {
    let response = ui.interact(rect, Id::new(name).with("told"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    response
}

/// Has a screen reader say a label whenever it changes.
pub fn announce(label: &Response) {
    label
        .ctx
        .accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
