//! The pages for opening and saving.

mod buttons;
mod destination;
mod dialect;
mod film;
mod game_list;
mod open;
mod save;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::ui::{Page, PanelSystems, on_page};

pub(super) fn plugin(app: &mut App) {
    let pages = (
        open::show_open.run_if(on_page(Page::Open)),
        dialect::show_dialect.run_if(on_page(Page::Dialect)),
        save::show_save.run_if(on_page(Page::Save)),
        film::show_film.run_if(on_page(Page::Picture).or_else(on_page(Page::Clip))),
    );
    let list = game_list::show_list.run_if(on_page(Page::Open));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            pages.in_set(PanelSystems::Page),
            list.in_set(PanelSystems::PageCover),
        ),
    );
}
