//! A number to step through or to type.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Direction, DragValue, Layout, Ui};

use derive_more::Display;

use super::{
    Named,
    access::note,
    button::PanelButton,
    button_id::ButtonId,
    space::{cut_right, place_for_field},
    text::write_fitted,
    touch::{button_height, next_strip, touchable},
};
use crate::app::ui::{
    icons::{Icon, phosphor::regular as icon},
    style::TEXT,
    typography::Type,
};

/// Each is named after its field.
#[derive(Display)]
enum Step {
    #[display("{_0} −")]
    Less(Named),
    #[display("{_0} +")]
    More(Named),
}

impl ButtonId for Step {
    fn text(&self) -> String {
        match self {
            Self::Less(field) => format!("{} −", field.text()),
            Self::More(field) => format!("{} +", field.text()),
        }
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Less(_) => icon::MINUS,
            Self::More(_) => icon::PLUS,
        })
    }
}

/// Returns the number if it was changed.
pub fn stepper(
    ui: &mut Ui,
    id: impl ButtonId,
    number: f64,
    limits: RangeInclusive<f64>,
) -> Option<f64> {
    stepper_by(ui, 1.0, id, number, limits)
}

pub fn stepper_by(
    ui: &mut Ui,
    stride: f64,
    id: impl ButtonId,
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
    let lowered = step(ui, less, Step::Less(Named::like(&id)), number - stride);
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
    let raised = step(ui, more, Step::More(Named::like(&id)), number + stride);
    (lowered.or(raised)).or(is_typed.then(|| typed.clamp(*limits.start(), *limits.end())))
}
