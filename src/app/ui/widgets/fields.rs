//! Fields to type in.

use bevy_egui::{
    egui,
    egui::{Align, Id, Response, TextEdit, Ui, text::CCursorRange, vec2},
};

use super::{
    access::note,
    button::PanelButton,
    button_id::{ButtonId, CommonButton},
    memory::{keep_text, kept_text},
    rows::buttons,
    touch::button_height,
};
use crate::app::ui::style::GAP;

/// One line, as wide as its column.
pub fn text_field(ui: &mut Ui, id: &dyn ButtonId, hint: &str, text: &mut String) -> Response {
    let field = TextEdit::singleline(text)
        .id(Id::new(("field", id.to_string())))
        .hint_text(hint)
        .margin(vec2(GAP, 2.0))
        .vertical_align(Align::Center);
    let response = ui.add_sized(vec2(ui.available_width(), button_height(ui)), field);
    note(ui, &response, id);
    response
}

pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A path and the button that acts on it. Each time that it comes on screen it has the keyboard, with
/// the suggestion selected. Returns the text on Enter or a click.
pub fn path_field(
    ui: &mut Ui,
    action: impl ButtonId,
    hint: &str,
    suggestion: impl FnOnce() -> String,
) -> Option<String> {
    let id = Id::new(("path", action.to_string(), hint));
    let kept = kept_text(ui, id);
    let is_new = kept.is_none();
    let mut text = kept.unwrap_or_else(suggestion);

    let field = text_field(ui, &CommonButton::Path, hint, &mut text);
    let is_entered = is_entered(&field);
    if is_new || is_entered {
        field.request_focus();
    }
    if is_new && let Some(mut state) = TextEdit::load_state(ui.ctx(), field.id) {
        let [start, end] = [0, text.chars().count()].map(egui::text::CCursor::new);
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ui.ctx(), field.id);
    }
    keep_text(ui, id, &text);

    let has_path = !text.trim().is_empty();
    let is_clicked = buttons(ui, [(PanelButton::new(action).enabled(has_path), ())]).is_some();
    (has_path && (is_clicked || is_entered)).then_some(text)
}
