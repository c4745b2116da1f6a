//! The sheet of keys and gestures, which `?` lays over the window.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Frame, Id, Modal, ScrollArea, Ui, vec2},
};

use super::shortcuts::{KeyGroup, SheetColumn, Shortcuts};
use crate::{
    app::ui::{
        panel::Panel,
        sets::PanelSystems,
        style::{CARD, MUTED, TEXT},
        typography::Type,
        widgets::{CommonButton, PanelButton, paragraph, scroll_by_keys},
    },
    platform::Os,
};

const COLUMN_WIDTH: f32 = 410.0;
const KEY_WIDTH: f32 = 140.0;

#[derive(Resource, Debug, Default, Clone, Copy)]
pub struct KeySheet {
    pub is_open: bool,
}

#[derive(Message, Debug, Clone, Copy)]
pub struct ShowKeySheet(pub bool);

pub(super) fn plugin(app: &mut App) {
    let is_open = |sheet: Res<KeySheet>| sheet.is_open;
    app.init_resource::<KeySheet>()
        .add_message::<ShowKeySheet>()
        .add_systems(PreUpdate, open_or_close)
        .add_systems(
            EguiPrimaryContextPass,
            show_sheet.in_set(PanelSystems::KeySheet).run_if(is_open),
        );
}

fn open_or_close(mut requests: MessageReader<ShowKeySheet>, mut sheet: ResMut<KeySheet>) {
    if let Some(&ShowKeySheet(is_open)) = requests.read().last() {
        sheet.is_open = is_open;
    }
}

fn show_sheet(mut panel: Panel, shortcuts: Res<Shortcuts>) {
    let context = panel.layout.context.clone();
    let room = context.viewport_rect().size() - vec2(60.0, 120.0);
    let is_wide = room.x >= 2.0 * COLUMN_WIDTH;
    let contents = |ui: &mut Ui| {
        ui.columns(if is_wide { 2 } else { 1 }, |uis| {
            for group in &shortcuts.groups {
                let is_right = is_wide && group.column == SheetColumn::Right;
                list(&mut uis[usize::from(is_right)], group);
            }
        });
        scroll_by_keys(ui, room.y);
    };
    let frame = Frame::new().fill(CARD).corner_radius(12).inner_margin(20);
    let sheet = Modal::new(Id::new(("keys", is_wide)))
        .frame(frame)
        .show(&context, |ui| {
            ui.set_width(if is_wide {
                2.0 * COLUMN_WIDTH
            } else {
                COLUMN_WIDTH.min(room.x)
            });
            let area = ScrollArea::vertical().max_height(room.y);
            area.min_scrolled_height(room.y).show(ui, contents);
            panel.row(
                ui,
                [PanelButton::new(CommonButton::Close)
                    .main()
                    .sends(ShowKeySheet(false))],
            );
        });
    if sheet.backdrop_response.clicked() {
        panel.send(ShowKeySheet(false));
    }
}

fn list(ui: &mut Ui, group: &KeyGroup) {
    ui.spacing_mut().item_spacing.y = 4.0;
    paragraph(ui, &group.title, Type::Body.strong(), TEXT);
    let key_width = KEY_WIDTH.min(0.45 * ui.available_width());
    for (keys, meaning) in &group.rows {
        let keys = match Os::CURRENT {
            Os::MacOs => keys.replace("Ctrl+", "Cmd+"),
            Os::Linux | Os::Windows | Os::Browser => keys.into(),
        };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(key_width);
                paragraph(ui, keys, Type::Small.regular(), TEXT);
            });
            ui.vertical(|ui| paragraph(ui, meaning, Type::Small.regular(), MUTED));
        });
    }
    ui.add_space(8.0);
}
