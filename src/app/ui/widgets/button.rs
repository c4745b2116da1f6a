//! A button.

use bevy_egui::egui::{Rect, Sense, Ui, accesskit::Toggled};

use super::{
    access::{clicked, id_for},
    button_id::ButtonId,
    face::{Face, Kind},
    touch::{is_touch, touchable},
};
use crate::app::ui::{
    outgoing::Outgoing,
    page::{OpenPage, Page},
};

/// A button, and the message that a click on it sends.
pub type ActionButton = (PanelButton, Outgoing);

pub struct PanelButton {
    id: Box<dyn ButtonId>,
    pub(super) kind: Kind,
    is_main: bool,
    is_enabled: bool,
    /// `None` for one that is neither on nor off.
    is_chosen: Option<bool>,
}

impl PanelButton {
    pub fn new(id: impl ButtonId) -> Self {
        Self::of_kind(id, Kind::Plain)
    }

    pub fn icon(id: impl ButtonId) -> Self {
        Self::of_kind(id, Kind::Icon)
    }

    /// A digit or a sign, in a row like one of icons.
    pub fn sign(id: impl ButtonId) -> Self {
        Self::of_kind(id, Kind::Segment)
    }

    pub fn entry(id: impl ButtonId) -> Self {
        Self::of_kind(id, Kind::Entry)
    }

    pub fn switch(id: impl ButtonId, is_on: bool) -> Self {
        Self::of_kind(id, Kind::Switch).chosen(is_on)
    }

    pub fn tile(id: impl ButtonId, line: impl ToString) -> Self {
        Self::of_kind(id, Kind::Tile(line.to_string()))
    }

    pub(super) fn of_kind(id: impl ButtonId, kind: Kind) -> Self {
        Self {
            id: Box::new(id),
            kind,
            is_main: false,
            is_enabled: true,
            is_chosen: None,
        }
    }

    pub fn sends(self, message: impl Into<Outgoing>) -> ActionButton {
        (self, message.into())
    }

    pub fn opens(self, page: Page) -> ActionButton {
        self.sends(OpenPage(page))
    }

    /// The one action of its page that has the accent colour.
    pub fn main(self) -> Self {
        self.main_if(true)
    }

    pub fn main_if(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self {
            is_chosen: Some(is_chosen),
            ..self
        }
    }

    fn face(&self, ui: &Ui) -> Face<'_> {
        Face {
            kind: &self.kind,
            text: self.id.text(),
            icon: self.id.icon(),
            is_main: self.is_main,
            is_chosen: self.is_chosen == Some(true),
            is_enabled: self.is_enabled && ui.is_enabled(),
        }
    }

    pub fn least_width(&self, ui: &Ui) -> f32 {
        touchable(ui, self.face(ui).least_width(ui))
    }

    /// Draws it in `rect`, and tells whether it was clicked.
    pub fn at(&self, ui: &mut Ui, rect: Rect) -> bool {
        let mut place = ui.new_child(Default::default());
        if !self.is_enabled {
            place.disable();
        }
        let mut response = place.interact(rect, id_for(ui, &*self.id), Sense::click());
        self.face(ui).paint(ui, rect, response.hovered());
        let tooltip =
            (self.id.tooltip()).or_else(|| (self.kind == Kind::Icon).then(|| self.id.text()));
        // A finger that has tapped would leave it standing.
        if let Some(tooltip) = tooltip.filter(|_| !is_touch(ui)) {
            if response.has_focus() {
                response.show_tooltip_text(tooltip);
            } else {
                response = response.on_hover_text(tooltip);
            }
        }
        let is_clicked = clicked(ui, &response, &*self.id);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            if let Some(is_chosen) = self.is_chosen {
                node.set_toggled(Toggled::from(is_chosen));
            }
            if let Kind::Tile(line) = &self.kind {
                node.set_description(line.as_str());
            }
        });
        is_clicked
    }
}
