//! What is around every page: the panel's background, its header, and the notice.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Align2};

use super::{
    fit,
    mode_ui::{ModeUi, Strips},
    notice::NoticeCard,
    page::Page,
    panel::{Panel, PanelLayout},
    sets::PanelSystems,
    style::{MUTED, PANEL, TEXT},
    typography::Type,
    widgets::{
        Columns, CommonButton, PanelButton, button_height, cut_left, cut_top, tell, touchable,
        width_of, write, write_fitted,
    },
};

const HEADER_HEIGHT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    let has_panel = |layout: Res<PanelLayout>| layout.panel.is_positive();
    let frame = (
        show_frame.in_set(PanelSystems::Frame),
        show_title.in_set(PanelSystems::Title),
    );
    app.add_systems(EguiPrimaryContextPass, frame.run_if(has_panel));
}

fn show_frame(mut panel: Panel, page: Res<Page>, mode_ui: Res<ModeUi>, notice: NoticeCard) {
    let (ui, whole) = (&mut panel.root("frame"), panel.layout.panel);
    ui.painter().rect_filled(whole, 0.0, PANEL);
    let mut space = whole.shrink(panel.layout.margin());
    panel.layout.header = match panel.layout.bars {
        Some([strip, _]) if mode_ui.strips == Strips::Above => {
            ui.painter().rect_filled(strip, 0.0, PANEL);
            strip.shrink(panel.layout.margin())
        }
        _ => cut_top(&mut space, touchable(ui, HEADER_HEIGHT)),
    };

    let is_open = *page == Page::Menu;
    let menu = PanelButton::icon(CommonButton::Menu).chosen(is_open);
    panel.add_to_header(
        ui,
        menu.opens(if is_open { Page::Game } else { Page::Menu }),
    );
    let back = PanelButton::icon(CommonButton::Back);
    let back = match *page {
        Page::Game => mode_ui.back.clone().map(|message| back.sends(message)),
        Page::Question(_) => None,
        _ => Some(back.opens(Page::Game)),
    };
    if let Some(back) = back {
        let slot = cut_left(&mut panel.layout.header, button_height(ui));
        panel.square_at(ui, slot, back);
    }

    // A refusal or a failure to save must be seen from every page. A mode's own has a place for it.
    if !page.is_the_modes() {
        notice.show(ui, &mut space);
    }
    panel.layout.columns = Columns::of(space, fit::has_two_columns(whole));
}

/// It has what the header's buttons leave.
fn show_title(panel: Panel, page: Res<Page>, mode_ui: Res<ModeUi>) {
    let (ui, mut rect) = (&panel.root("title"), panel.layout.header);
    let title = &page.title().unwrap_or_else(|| mode_ui.title.clone());
    tell(ui, rect, "title", title);
    // A long title takes the second line too.
    let has_second_line =
        page.is_the_modes() && width_of(ui, title, Type::Body.strong()) <= rect.width();
    if let Some(subtitle) = mode_ui.subtitle.as_ref().filter(|_| has_second_line) {
        let lower;
        (rect, lower) = rect.split_top_bottom_at_y(rect.center().y + 4.0);
        tell(ui, lower, "subtitle", subtitle);
        write(
            ui,
            lower,
            Align2::LEFT_CENTER,
            subtitle,
            Type::Small.regular(),
            MUTED,
        );
    }
    let is_large = mode_ui.has_large_title && page.is_the_modes();
    let fonts = [Type::Display, Type::Heading, Type::Body, Type::Small].map(Type::strong);
    write_fitted(
        ui,
        rect,
        Align2::LEFT_CENTER,
        title,
        &fonts[usize::from(!is_large)..],
        TEXT,
    );
}
