//! What is around every page: the panel's background, its header, and the notice.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, FontId},
};

use super::{
    fit,
    notice::NoticeCard,
    page::Page,
    panel::{Panel, PanelLayout},
    sets::PanelSystems,
    style::{PANEL, accent},
    widgets::{Columns, CommonButton, PanelButton, button_height, cut_right, cut_top},
};
use crate::app::common::{ChangeMode, Mode, WayBack};

const HEADER_BUTTON_WIDTH: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    let has_panel = |layout: Res<PanelLayout>| layout.panel.is_positive();
    app.add_systems(
        EguiPrimaryContextPass,
        show_frame.in_set(PanelSystems::Frame).run_if(has_panel),
    );
}

fn show_frame(
    mut panel: Panel,
    page: Res<Page>,
    mode: Res<State<Mode>>,
    way_back: Res<WayBack>,
    notice: NoticeCard,
) {
    let (ui, whole) = (&mut panel.root("frame"), panel.layout.panel);
    ui.painter().rect_filled(whole, 0.0, PANEL);
    let mut space = whole.shrink(panel.layout.margin());
    let mut header = cut_top(&mut space, button_height(ui));
    let font = FontId::proportional(23.0);
    ui.painter().text(
        header.left_center(),
        Align2::LEFT_CENTER,
        "Arrocco",
        font,
        accent(ui),
    );

    let is_open = *page == Page::Menu;
    let menu = PanelButton::new(CommonButton::Menu).chosen(is_open);
    let menu = menu.opens(if is_open { Page::Game } else { Page::Menu });
    panel.row_at(ui, cut_right(&mut header, HEADER_BUTTON_WIDTH), [menu]);

    let (slot, back) = (
        cut_right(&mut header, HEADER_BUTTON_WIDTH),
        PanelButton::new(CommonButton::Back),
    );
    match *page {
        // This page is long, and its way out must not scroll away.
        Page::Settings => panel.row_at(ui, slot, [back.opens(Page::Game)]),
        Page::Game if *mode != way_back.0 => panel.row_at(ui, slot, [back.sends(ChangeMode::Back)]),
        _ => panel.layout.header_slot = Some(slot),
    }

    // A refusal or a failure to save must be seen from every page. A mode's own has a place for it.
    if !page.is_the_modes() {
        notice.show(ui, &mut space);
    }
    panel.layout.columns = Columns::of(space, fit::has_two_columns(whole));
}
