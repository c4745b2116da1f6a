//! Buttons side by side, and choices.

use bevy_egui::egui::{Rect, Shape, Ui};

use super::{
    button::PanelButton,
    button_id::{ButtonId, Named},
    face::Kind,
    space::without_gaps,
    touch::{next_strip, touchable},
};
use crate::{
    app::ui::style::{CARD, GAP, ROUNDING},
    language::{Letters, tr},
};

fn gap_after(button: &PanelButton) -> f32 {
    match button.kind {
        Kind::Segment | Kind::Icon => 0.0,
        _ => GAP,
    }
}

/// What a row takes besides its buttons.
fn gaps<T>(row: &[(PanelButton, T)]) -> impl Iterator<Item = f32> {
    let between = |pair: &[(PanelButton, T)]| gap_after(&pair[0].0).max(gap_after(&pair[1].0));
    row.windows(2).map(between)
}

/// They are equally wide, unless a long word needs more than its share. Beside words, an icon takes
/// only its square.
fn widths<T>(ui: &Ui, row: &[(PanelButton, T)], room: f32) -> Vec<f32> {
    let has_words = row
        .iter()
        .any(|(button, _)| !matches!(button.kind, Kind::Icon | Kind::Segment));
    let wanted: Vec<_> = (row.iter())
        .map(|(it, _)| (it.least_width(ui), !has_words || it.kind != Kind::Icon))
        .collect();
    let growing = || wanted.iter().filter(|it| it.1).map(|it| it.0);
    let count = growing().count() as f32;
    let spare = room - gaps(row).chain(wanted.iter().map(|it| it.0)).sum::<f32>();
    let equal = (spare + growing().sum::<f32>()) / count;
    let are_equal = growing().all(|width| width <= equal);
    let width = |&(least, grows)| match grows {
        true if are_equal => equal,
        true => least + spare / count,
        false => least,
    };
    wanted.iter().map(width).collect()
}

/// Buttons side by side in `rect`. Returns the value of the one that was clicked.
pub fn buttons_at<T>(
    ui: &mut Ui,
    rect: Rect,
    buttons: impl IntoIterator<Item = (PanelButton, T)>,
) -> Option<T> {
    let row: Vec<_> = buttons.into_iter().collect();
    let gaps: Vec<_> = gaps(&row).chain([0.0]).collect();
    let places = widths(ui, &row, rect.width()).into_iter().zip(gaps);
    let (mut left, mut found) = (rect.left(), None);
    for ((button, value), (width, gap)) in row.into_iter().zip(places) {
        if button.at(ui, rect.with_min_x(left).with_max_x(left + width)) {
            found = Some(value);
        }
        left += width + gap;
    }
    found
}

/// Like [`buttons_at`], in the next row of a column, or in more rows if words or fingers need the room.
pub fn buttons<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (PanelButton, T)>) -> Option<T> {
    in_rows(ui, usize::MAX, buttons.into_iter().collect())
}

fn in_rows<T>(ui: &mut Ui, most: usize, mut buttons: Vec<(PanelButton, T)>) -> Option<T> {
    let fits = |row: &[(PanelButton, T)]| {
        let wanted = row.iter().map(|(button, _)| button.least_width(ui));
        row.len() <= most && wanted.chain(gaps(row)).sum::<f32>() <= ui.available_width()
    };
    let mut lengths = (1..=buttons.len()).map(|rows| buttons.len().div_ceil(rows));
    let length = lengths.find(|&length| buttons.chunks(length).all(fits));
    let mut found = None;
    while let Some((first, _)) = buttons.first() {
        let rect = next_strip(ui, touchable(ui, first.kind.height()));
        let row = buttons.drain(..length.unwrap_or(1).min(buttons.len()));
        found = buttons_at(ui, rect, row).or(found);
    }
    found
}

/// Segments, of which one may be current. Returns another value when it is clicked.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (impl ButtonId, T)>,
) -> Option<T> {
    choice_in_rows(ui, usize::MAX, current, options)
}

/// With at most so many in a row.
pub fn choice_in_rows<T: PartialEq>(
    ui: &mut Ui,
    most: usize,
    current: &T,
    options: impl IntoIterator<Item = (impl ButtonId, T)>,
) -> Option<T> {
    let segment = |(id, value)| {
        let button = PanelButton::of_kind(id, Kind::Segment);
        (button.chosen(value == *current), value)
    };
    let track = ui.painter().add(Shape::Noop);
    let rows = without_gaps(ui, |ui| {
        in_rows(ui, most, options.into_iter().map(segment).collect())
    });
    let shape = Shape::rect_filled(rows.response.rect, ROUNDING, CARD);
    ui.painter().set(track, shape);
    rows.inner.filter(|value| value != current)
}

/// Like [`choice`], and changing `value` in place.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (impl ButtonId, T)>,
) {
    if let Some(chosen) = choice(ui, value, options) {
        *value = chosen;
    }
}

/// Returns another language when it is clicked.
pub fn choose_letters(ui: &mut Ui, current: Option<Letters>) -> Option<Letters> {
    let named = |letters: Letters| Named::by(|| tr!("settings-letters-of", letters));
    let options = Letters::ALL.map(|letters| (named(letters), Some(letters)));
    choice_in_rows(ui, 2, &current, options).flatten()
}

pub fn switch(ui: &mut Ui, id: impl ButtonId, is_on: &mut bool) {
    *is_on ^= buttons(ui, [(PanelButton::switch(id, *is_on), ())]).is_some();
}
