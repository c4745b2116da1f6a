//! What a page is drawn in, and how it asks for things.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{AsId, Context, Id, LayerId, Rect, ScrollArea, Ui, UiBuilder, vec2};
use shakmaty::Square;

use super::{
    fit, handheld,
    outgoing::Outgoing,
    page::Page,
    style::{GAP, MARGIN, PANEL},
    widgets::{
        ActionButton, Columns, CommonButton, PanelButton, buttons, buttons_at, column, remembered,
        scroll_by_keys, scrolling_card,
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
    /// Beside `Menu`, unless the frame has put `Back` there.
    pub header_slot: Option<Rect>,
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
            header_slot: None,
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

    /// A row that closes the page.
    pub fn back_button(&mut self, ui: &mut Ui) {
        self.row(ui, [PanelButton::new(CommonButton::Back).opens(Page::Game)]);
    }

    /// A `Ui` over the whole window, behind all that floats.
    pub fn root(&self, name: &str) -> Ui {
        let context = &self.layout.context;
        let whole = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(context.viewport_rect());
        Ui::new(context.clone(), Id::new(name), whole)
    }

    /// A page that places its own cards. It scrolls as a whole in a short window.
    pub fn page(&mut self, contents: impl FnOnce(&mut Self, &mut Ui, Columns)) {
        let (mut ui, columns) = (self.root("page"), self.layout.columns);
        let (space, is_split) = (columns.whole(), columns.second.is_some());
        let least = if self.layout.is_handheld {
            0.0
        } else {
            fit::least_page_height(is_split)
        };
        if space.height() >= least {
            return contents(self, &mut ui, columns);
        }
        // The bar lies in the margin.
        let mut place = column(&mut ui, space.with_max_x(space.right() + MARGIN - 2.0));
        // A question is at the top of the page, and must be seen.
        let area = ScrollArea::vertical().id_salt(("page", self.layout.is_asking));
        area.auto_shrink(false).show(&mut place, |ui| {
            let (_, whole) = ui.allocate_space(vec2(space.width(), least));
            contents(self, ui, Columns::of(whole, is_split));
        });
    }

    /// A phone's or a tablet's page: cards and rows in two runs, side by side where there are two
    /// columns. Each column scrolls as a whole, from its top again whenever `topic` changes.
    pub fn flow(
        &mut self,
        topic: impl AsId + Copy,
        first: impl FnOnce(&mut Self, &mut Ui),
        second: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let (ui, columns) = (&mut self.root("page"), self.layout.columns);
        if let Some(right) = columns.second {
            scrolling_column(ui, columns.first, (topic, 1), |ui| first(self, ui));
            scrolling_column(ui, right, (topic, 2), |ui| second(self, ui));
        } else {
            scrolling_column(ui, columns.first, (topic, 1), |ui| {
                first(self, ui);
                second(self, ui);
            });
        }
    }

    /// A page of two lists: side by side where there are two columns, or else one above the other.
    pub fn sections(
        &mut self,
        first: impl FnOnce(&mut Self, &mut Ui),
        second: impl FnOnce(&mut Self, &mut Ui),
    ) {
        self.sections_in(&mut self.root("page"), self.layout.columns, first, second);
    }

    pub fn sections_in(
        &mut self,
        ui: &mut Ui,
        columns: Columns,
        first: impl FnOnce(&mut Self, &mut Ui),
        second: impl FnOnce(&mut Self, &mut Ui),
    ) {
        if let Some(right) = columns.second {
            scrolling_card(ui, columns.first, |ui| first(self, ui));
            scrolling_card(ui, right, |ui| second(self, ui));
        } else {
            scrolling_card(ui, columns.first, |ui| {
                first(self, ui);
                second(self, ui);
            });
        }
    }

    /// Hides the board, and returns the place for a card.
    pub fn cover_board(&mut self) -> (Ui, Rect) {
        let (ui, board) = (self.root("cover"), self.layout.board);
        ui.painter().rect_filled(board, 0.0, PANEL);
        self.layout.covered.push(board);
        (ui, board.shrink(self.layout.margin()))
    }
}

fn scrolling_column(ui: &mut Ui, rect: Rect, topic: impl AsId, contents: impl FnOnce(&mut Ui)) {
    let mut area = ScrollArea::vertical().id_salt(rect.left() as u32);
    let (name, mut is_new) = (format!("topic at {}", rect.left() as u32), false);
    remembered(ui, &name, Id::new(topic), || is_new = true);
    if is_new {
        area = area.vertical_scroll_offset(0.0);
    }
    // The bar lies in the margin.
    let mut place = column(ui, rect.with_max_x(rect.right() + GAP - 2.0));
    area.auto_shrink(false).show(&mut place, |ui| {
        ui.set_max_width(rect.width());
        contents(ui);
        scroll_by_keys(ui, rect.height());
    });
}

/// A run condition.
pub fn is_handheld(layout: Res<PanelLayout>) -> bool {
    layout.is_handheld
}
