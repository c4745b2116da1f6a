//! A button, and rows of them.

use bevy_egui::egui::{
    Button, Color32, Direction, Layout, Rect, RichText, TextStyle, Ui, UiBuilder,
    accesskit::Toggled,
};

use super::{
    access::{clicked, id_for},
    button_id::{ButtonId, Named},
    space::cells,
    touch::{button_height, next_strip, touchable},
};
use crate::{
    app::ui::{
        outgoing::Outgoing,
        page::{OpenPage, Page},
        style::accent,
    },
    chess::Letters,
};

/// A button, and the message that a click on it sends.
pub type ActionButton = (PanelButton, Outgoing);

pub struct PanelButton {
    id: Box<dyn ButtonId>,
    /// The label is shown under a resting pointer.
    is_explained: bool,
    enabled: bool,
    chosen: bool,
    /// A quieter sign than `chosen`, for a choice that is always on screen.
    marked: bool,
    is_brief: bool,
}

impl PanelButton {
    pub fn new(id: impl ButtonId) -> Self {
        Self {
            id: Box::new(id),
            is_explained: false,
            enabled: true,
            chosen: false,
            marked: false,
            is_brief: false,
        }
    }

    pub fn sends(self, message: impl Into<Outgoing>) -> ActionButton {
        (self, message.into())
    }

    pub fn opens(self, page: Page) -> ActionButton {
        self.sends(OpenPage(page))
    }

    pub fn explained(self) -> Self {
        Self {
            is_explained: true,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    pub fn brief(self) -> Self {
        Self {
            is_brief: true,
            ..self
        }
    }

    fn text(&self) -> String {
        if self.is_brief {
            self.id.brief_text()
        } else {
            self.id.text()
        }
    }

    pub fn least_width(&self, ui: &Ui) -> f32 {
        let font = TextStyle::Button.resolve(ui.style());
        let text = ui
            .painter()
            .layout_no_wrap(self.text(), font, Color32::PLACEHOLDER);
        // Single digits and signs may be snug; words need air.
        touchable(
            ui,
            text.size().x + if text.size().x < 20.0 { 4.0 } else { 12.0 },
        )
    }

    /// Draws it in `rect`, and tells whether it was clicked.
    pub fn at(&self, ui: &mut Ui, rect: Rect) -> bool {
        let mut text = RichText::new(self.text());
        if self.marked {
            text = text.color(accent(ui));
        }
        let button = Button::new(text).selected(self.chosen).truncate();
        let place = UiBuilder::new()
            .id(id_for(ui, &*self.id))
            .max_rect(rect)
            .layout(Layout::centered_and_justified(Direction::TopDown));
        let mut place = ui.new_child(place);
        if !self.enabled {
            place.disable();
        }
        let mut response = place.add(button);
        if self.is_explained {
            response = response.on_hover_text(self.id.to_string());
        }
        let is_clicked = clicked(ui, &response, &*self.id);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            if self.chosen || self.marked {
                node.set_toggled(Toggled::True);
            } else {
                node.clear_toggled();
            }
        });
        is_clicked
    }
}

/// Buttons side by side in `rect`. Returns the value of the one that was clicked.
pub fn buttons_at<T>(
    ui: &mut Ui,
    rect: Rect,
    buttons: impl IntoIterator<Item = (PanelButton, T)>,
) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let equal = cells(rect, buttons.len())
        .map(|cell| cell.width())
        .fold(0.0, f32::max);
    let gap = (rect.width() - equal * buttons.len() as f32) / (buttons.len().max(2) - 1) as f32;
    // They are equally wide, unless a long word needs more than its share.
    let wanted: Vec<_> = buttons
        .iter()
        .map(|(button, _)| button.least_width(ui))
        .collect();
    let fits = wanted.iter().all(|&width| width <= equal);
    let spare = equal - wanted.iter().sum::<f32>() / buttons.len() as f32;

    let (mut left, mut found) = (rect.left(), None);
    for ((button, value), wanted) in buttons.into_iter().zip(wanted) {
        let width = if fits { equal } else { wanted + spare };
        if button.at(
            ui,
            Rect::from_x_y_ranges(left..=left + width, rect.y_range()),
        ) {
            found = Some(value);
        }
        left += width + gap;
    }
    found
}

/// Like [`buttons_at`], in the next row of a column, or in more rows if fingers need the room.
pub fn buttons<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (PanelButton, T)>) -> Option<T> {
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    let most = (ui.available_width() / (touchable(ui, 0.0) + 3.0)).max(1.0) as usize;
    let mut found = None;
    for rows_left in (1..=buttons.len().div_ceil(most)).rev() {
        let rect = next_strip(ui, button_height(ui));
        let row = buttons.drain(..buttons.len().div_ceil(rows_left));
        found = buttons_at(ui, rect, row).or(found);
    }
    found
}

/// A row in which one value is current. Returns another when it is clicked.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (PanelButton, T)>,
) -> Option<T> {
    let options = options
        .into_iter()
        .map(|(button, value)| (button.chosen(value == *current), value));
    buttons(ui, options).filter(|value| value != current)
}

/// Like [`choice`], for plain buttons, and changing `value` in place.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (impl ButtonId, T)>,
) {
    let options = options
        .into_iter()
        .map(|(id, value)| (PanelButton::new(id), value));
    if let Some(chosen) = choice(ui, value, options) {
        *value = chosen;
    }
}

/// Returns another language when it is clicked.
pub fn choose_letters(ui: &mut Ui, current: Option<Letters>) -> Option<Letters> {
    let option = |&letters: &Letters| {
        (
            PanelButton::new(Named::after(letters.name())),
            Some(letters),
        )
    };
    let rows = Letters::ALL
        .chunks(3)
        .map(|row| choice(ui, &current, row.iter().map(option)));
    rows.fold(None, Option::or).flatten()
}
