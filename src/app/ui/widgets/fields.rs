//! Fields to type in.

use bevy_egui::{
    egui,
    egui::{Align, Id, Response, TextEdit, Ui, text::CCursorRange, vec2},
};

use super::{
    style::BUTTON_HEIGHT,
    widgets::{PanelButton, buttons, note},
};

/// One line, as wide as its column. `label` is what the probe calls it.
pub fn text_field(ui: &mut Ui, label: &str, hint: &str, text: &mut String) -> Response {
    let field = TextEdit::singleline(text)
        .id(Id::new(("field", label)))
        .hint_text(hint)
        .vertical_align(Align::Center);
    let response = ui.add_sized(vec2(ui.available_width(), BUTTON_HEIGHT), field);
    note(ui, &response, label);
    response
}

pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// What a field held in the last pass, unless it has been off the screen since.
pub fn kept_text(ui: &Ui, id: Id) -> Option<String> {
    let (last_seen, text) = ui.data(|data| data.get_temp::<(u64, String)>(id))?;
    (last_seen + 1 >= ui.ctx().cumulative_pass_nr()).then_some(text)
}

pub fn keep_text(ui: &Ui, id: Id, text: &str) {
    let kept = (ui.ctx().cumulative_pass_nr(), text.to_owned());
    ui.data_mut(|data| data.insert_temp(id, kept));
}

/// A path and the key that acts on it. Each time that it comes on screen it has the keyboard, with
/// the suggestion selected. Returns the text on Enter or a click.
pub fn path_field(
    ui: &mut Ui,
    action: &str,
    hint: &str,
    suggestion: impl FnOnce() -> String,
) -> Option<String> {
    let id = Id::new(("path", action, hint));
    let kept = kept_text(ui, id);
    let is_new = kept.is_none();
    let mut text = kept.unwrap_or_else(suggestion);

    let field = text_field(ui, "Path", hint, &mut text);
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
