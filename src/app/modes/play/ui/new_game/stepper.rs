//! A number to step through or to type.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Direction, DragValue, Layout, Ui};

use crate::app::{
    modes::play::ui::buttons::{NumberField, PlayButton},
    ui::{
        Type,
        style::TEXT,
        widgets::{
            ButtonId, PanelButton, button_height, cut_right, next_strip, note, place_for_field,
            touchable, write_fitted,
        },
    },
};

/// Returns the number if it was changed.
pub fn stepper(
    ui: &mut Ui,
    id: NumberField,
    number: f64,
    limits: RangeInclusive<f64>,
) -> Option<f64> {
    let side = button_height(ui);
    let mut row = next_strip(ui, side);
    let controls = cut_right(&mut row, 2.0 * side + touchable(ui, 56.0));
    let fonts = [Type::Body.regular(), Type::Small.regular()];
    write_fitted(ui, row, Align2::LEFT_CENTER, &id.text(), &fonts, TEXT);
    let (less, rest) = controls.split_left_right_at_x(controls.left() + side);
    let (field, more) = rest.split_left_right_at_x(rest.right() - side);

    let step = |ui: &mut Ui, rect, button, stepped: f64| {
        let button = PanelButton::icon(button).enabled(limits.contains(&stepped));
        button.at(ui, rect).then_some(stepped)
    };
    let lowered = step(ui, less, PlayButton::Less(id), number - 1.0);
    let mut typed = number;
    let value = DragValue::new(&mut typed)
        .range(limits.clone())
        .clamp_existing_to_range(false)
        .custom_formatter(|number, _| ((number * 100.0).round() / 100.0).to_string())
        .speed(0.0);
    let layout = Layout::centered_and_justified(Direction::TopDown);
    let response = place_for_field(ui, field, layout, &id).add(value.update_while_editing(false));
    note(ui, &response, &id);
    let is_typed = response.changed() && typed.is_finite();
    let raised = step(ui, more, PlayButton::More(id), number + 1.0);
    (lowered.or(raised)).or(is_typed.then(|| typed.clamp(*limits.start(), *limits.end())))
}
