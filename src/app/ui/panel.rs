//! What a page is drawn in, and how it asks for things.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{AsId, Context, Id, LayerId, Rect, Ui, UiBuilder, Vec2};
use shakmaty::Square;

use super::{
    handheld,
    outgoing::Outgoing,
    style::{BACKDROP, GAP, MARGIN, ROUNDING, SCRIM},
    widgets::{
        ActionButton, Columns, button_height, buttons, buttons_at, cut_bottom, scrolling_column,
        without_gaps,
    },
};
use crate::app::common::{Activity, Notice, NoticeItem};

/// Where things go in this pass. Each system takes the room that it needs.
#[derive(Resource)]
pub struct PanelLayout {
    pub context: Context,
    /// What is left to the board.
    pub board: Rect,
    /// What lies over that, and takes the clicks.
    pub covered: Vec<Rect>,
    /// Empty while there is no panel.
    pub panel: Rect,
    /// What is left to the page.
    pub columns: Columns,
    /// What the header's buttons leave to its title.
    pub header: Rect,
    /// The name of the page that is open.
    pub page: &'static str,
    /// The square that has the keyboard.
    pub cursor: Option<Square>,
    pub is_asking: bool,
    /// On a phone or a tablet.
    pub is_handheld: bool,
    /// For the far player and the near one, where they are not in the panel.
    pub bars: Option<[Rect; 2]>,
}

impl Default for PanelLayout {
    fn default() -> Self {
        Self::of(Context::default())
    }
}

impl PanelLayout {
    pub fn of(context: Context) -> Self {
        Self {
            context,
            board: Rect::NOTHING,
            covered: Vec::new(),
            panel: Rect::NOTHING,
            columns: Columns::of(Rect::NOTHING, false),
            header: Rect::NOTHING,
            page: "",
            cursor: None,
            is_asking: false,
            is_handheld: false,
            bars: None,
        }
    }

    /// Between an edge of the window or the panel and what is in it.
    pub fn margin(&self) -> f32 {
        if self.is_handheld { GAP } else { MARGIN }
    }

    pub fn is_tablet(&self) -> bool {
        let window = self.context.viewport_rect().size() * self.context.zoom_factor();
        self.is_handheld && handheld::is_tablet(window)
    }
}

#[derive(SystemParam)]
pub struct Panel<'w, 's> {
    pub layout: ResMut<'w, PanelLayout>,
    activity: ResMut<'w, Activity>,
    commands: Commands<'w, 's>,
}

impl Panel<'_, '_> {
    /// Writes any message, and asks for the frame that carries it out.
    pub fn send(&mut self, message: impl Into<Outgoing>) {
        message.into().write(&mut self.commands);
        self.activity.pending = true;
    }

    pub fn say(&mut self, item: impl NoticeItem) {
        self.commands.insert_resource(Notice::saying(item));
        self.activity.pending = true;
    }

    /// The next row of a column.
    pub fn row(&mut self, ui: &mut Ui, row: impl IntoIterator<Item = ActionButton>) {
        if let Some(message) = buttons(ui, row) {
            self.send(message);
        }
    }

    pub fn row_at(&mut self, ui: &mut Ui, rect: Rect, row: impl IntoIterator<Item = ActionButton>) {
        if let Some(message) = buttons_at(ui, rect, row) {
            self.send(message);
        }
    }

    /// A row that lies on the scene, and takes the clicks there.
    pub fn row_on_scene(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        row: impl IntoIterator<Item = ActionButton>,
    ) {
        ui.painter().rect_filled(rect, ROUNDING, SCRIM);
        self.row_at(ui, rect, row);
        self.layout.covered.push(rect);
    }

    /// Entries one beneath the other, or in pairs on a phone, where height is scarce.
    pub fn list(&mut self, ui: &mut Ui, entries: impl IntoIterator<Item = ActionButton>) {
        let mut entries = entries.into_iter();
        without_gaps(ui, |ui| {
            while let Some(first) = entries.next() {
                let second = self.layout.is_handheld.then(|| entries.next()).flatten();
                self.row(ui, [first].into_iter().chain(second));
            }
        });
    }

    /// An icon, in the middle of `rect`.
    pub fn square_at(&mut self, ui: &mut Ui, rect: Rect, button: ActionButton) {
        let square = Rect::from_center_size(rect.center(), Vec2::splat(button_height(ui)));
        self.row_at(ui, square, [button]);
    }

    /// An icon, to the left of those that are there.
    pub fn add_to_header(&mut self, ui: &mut Ui, button: ActionButton) {
        let header = self.layout.header;
        let (rest, slot) = header.split_left_right_at_x(header.right() - button_height(ui));
        self.layout.header = rest;
        self.square_at(ui, slot, button);
    }

    /// Keeps a row at the foot of the page, where it never scrolls away. Fill it after the rest of the
    /// page, so that Tab comes to it last.
    pub fn keep_footer(&mut self, ui: &Ui) -> Rect {
        cut_bottom(self.layout.columns.last(), button_height(ui))
    }

    /// A `Ui` over the whole window, behind all that floats.
    pub fn root(&self, name: &str) -> Ui {
        let context = &self.layout.context;
        let whole = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(context.viewport_rect());
        Ui::new(context.clone(), Id::new(name), whole)
    }

    /// A page in two runs, side by side where there are two columns. Each column scrolls as a whole,
    /// from its top again whenever `topic` changes.
    pub fn flow(
        &mut self,
        topic: impl AsId + Copy,
        first: impl FnOnce(&mut Self, &mut Ui),
        second: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let (ui, columns) = (&mut self.root("page"), self.layout.columns);
        let topic = (self.layout.page, topic);
        if let Some(right) = columns.second {
            scrolling_column(ui, columns.first, topic, |ui| first(self, ui));
            scrolling_column(ui, right, topic, |ui| second(self, ui));
        } else {
            scrolling_column(ui, columns.first, topic, |ui| {
                first(self, ui);
                second(self, ui);
            });
        }
    }

    /// The same, for a page with one topic.
    pub fn sections(
        &mut self,
        first: impl FnOnce(&mut Self, &mut Ui),
        second: impl FnOnce(&mut Self, &mut Ui),
    ) {
        self.flow((), first, second);
    }

    /// Hides the board, and returns the place for a list.
    pub fn cover_board(&mut self) -> (Ui, Rect) {
        let (ui, board) = (self.root("cover"), self.layout.board);
        ui.painter().rect_filled(board, 0.0, BACKDROP);
        self.layout.covered.push(board);
        (ui, board.shrink(self.layout.margin()))
    }
}
