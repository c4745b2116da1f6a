//! How each kind of button looks.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::{
    space::{cut_left, cut_right},
    text::{paint_icon, width_of, write, write_fitted},
};
use crate::app::ui::{
    icons::Icon,
    style::{
        BUTTON, BUTTON_HEIGHT, CARD, CHOSEN, DISABLED, GAP, HOVERED, MUTED, PANEL, ROUNDING, TEXT,
        accent,
    },
    typography::Type,
};

const ICON_WIDTH: f32 = 20.0;
const SWITCH_SIZE: [f32; 2] = [36.0, 20.0];
const TILE_HEIGHT: f32 = 64.0;
/// From this height on, a tile has larger words.
const LARGE_TILE: f32 = 100.0;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// Its words are its tooltip.
    Icon,
    /// Of a menu.
    Entry,
    /// One of a choice.
    Segment,
    Switch,
    /// A large card, with a line that says who it is for.
    Tile(String),
}

#[derive(Debug)]
pub struct Face<'a> {
    pub kind: &'a Kind,
    pub text: String,
    pub icon: Option<Icon>,
    pub is_main: bool,
    pub is_chosen: bool,
    pub is_enabled: bool,
}

impl Kind {
    pub fn height(&self) -> f32 {
        match self {
            Self::Tile(_) => TILE_HEIGHT,
            _ => BUTTON_HEIGHT,
        }
    }
}

impl Face<'_> {
    pub fn least_width(&self, ui: &Ui) -> f32 {
        let words = width_of(ui, &self.text, Type::Body.strong());
        let icon = self.icon.map_or(0.0, |_| ICON_WIDTH + GAP);
        match self.kind {
            Kind::Icon => BUTTON_HEIGHT,
            Kind::Segment => (words + GAP).max(27.0),
            Kind::Plain | Kind::Entry => words + icon + 2.0 * GAP,
            Kind::Switch => words + SWITCH_SIZE[0] + GAP,
            Kind::Tile(_) => words + TILE_HEIGHT + GAP,
        }
    }

    /// The background, and the words on it.
    fn colors(&self, ui: &Ui, is_hovered: bool) -> (Color32, Color32) {
        let at_rest = match self.kind {
            Kind::Plain => BUTTON,
            Kind::Tile(_) => CARD,
            _ => Color32::TRANSPARENT,
        };
        match self.kind {
            _ if !self.is_enabled && self.is_chosen => (BUTTON, DISABLED),
            _ if !self.is_enabled => (at_rest.gamma_multiply(0.5), DISABLED),
            _ if self.is_main && is_hovered => (accent(ui).lerp_to_gamma(TEXT, 0.3), PANEL),
            _ if self.is_main => (accent(ui), PANEL),
            Kind::Switch => (at_rest, TEXT),
            _ if self.is_chosen => (CHOSEN, TEXT),
            _ if is_hovered => (HOVERED, TEXT),
            Kind::Segment => (at_rest, MUTED),
            _ => (at_rest, TEXT),
        }
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, is_hovered: bool) {
        let (fill, ink) = self.colors(ui, is_hovered);
        let inset = if *self.kind == Kind::Segment {
            2.0
        } else {
            0.0
        };
        ui.painter().rect_filled(rect.shrink(inset), ROUNDING, fill);
        match (self.kind, self.icon) {
            (Kind::Icon, Some(icon)) => paint_icon(ui, rect, icon, Type::Heading, ink),
            (Kind::Tile(line), _) => self.paint_tile(ui, rect, line, ink),
            (Kind::Switch, _) => self.paint_switch(ui, rect, ink, is_hovered),
            (Kind::Entry, _) => self.paint_words(ui, rect.shrink2(vec2(GAP, 0.0)), ink),
            (Kind::Plain, Some(_)) => {
                let width = (self.least_width(ui) - 2.0 * GAP + 1.0).min(rect.width() - GAP);
                let middle = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
                self.paint_words(ui, middle, ink);
            }
            _ => self.write(ui, rect.shrink2(vec2(2.0, 0.0)), Align2::CENTER_CENTER, ink),
        }
    }

    fn write(&self, ui: &Ui, rect: Rect, align: Align2, ink: Color32) {
        let is_strong = self.is_main || self.is_chosen && *self.kind == Kind::Segment;
        let font = if is_strong {
            Type::strong
        } else {
            Type::regular
        };
        let fonts = [Type::Body, Type::Small].map(font);
        write_fitted(ui, rect, align, &self.text, &fonts, ink);
    }

    fn paint_words(&self, ui: &Ui, mut rect: Rect, ink: Color32) {
        if let Some(icon) = self.icon {
            paint_icon(
                ui,
                cut_left(&mut rect, ICON_WIDTH),
                icon,
                Type::Heading,
                ink,
            );
        }
        self.write(ui, rect, Align2::LEFT_CENTER, ink);
    }

    fn paint_switch(&self, ui: &Ui, mut rect: Rect, ink: Color32, is_hovered: bool) {
        let centre = cut_right(&mut rect, SWITCH_SIZE[0]).center();
        let (track, knob, shift) = match (self.is_chosen, is_hovered) {
            (true, _) => (ink, PANEL, 8.0),
            (false, true) => (CHOSEN, ink, -8.0),
            (false, false) => (HOVERED, MUTED, -8.0),
        };
        let painter = ui.painter();
        painter.rect_filled(
            Rect::from_center_size(centre, SWITCH_SIZE.into()),
            10,
            track,
        );
        painter.circle_filled(centre + vec2(shift, 0.0), 7.0, knob);
        self.write(ui, rect, Align2::LEFT_CENTER, ink);
    }

    fn paint_tile(&self, ui: &Ui, mut rect: Rect, line: &str, ink: Color32) {
        let (title, words, picture) = match rect.height() {
            LARGE_TILE.. => (Type::Heading, Type::Body, 64.0),
            _ => (Type::Body, Type::Small, 44.0),
        };
        rect = rect.shrink2(vec2(GAP, 0.0));
        let picture = cut_left(&mut rect, picture);
        if let Some(icon) = self.icon {
            paint_icon(ui, picture, icon, Type::Display, ink);
        }
        let faint = if self.is_main || self.is_chosen {
            ink
        } else {
            MUTED
        };
        let lines = 1.0 + f32::from(width_of(ui, line, words.regular()) > rect.width());
        let lift = 0.6 * (lines * words.size() - title.size());
        let (upper, lower) = rect.split_top_bottom_at_y(rect.center().y - lift);
        write(
            ui,
            upper.with_max_y(upper.bottom() - 2.0),
            Align2::LEFT_BOTTOM,
            &self.text,
            title.strong(),
            ink,
        );
        write(ui, lower, Align2::LEFT_TOP, line, words.regular(), faint);
    }
}
