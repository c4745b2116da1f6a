//! The panel's frame, and the widgets and pages that several modes show. Each feature adds its own
//! pages, as systems that take a [`Panel`].
//!
//! egui may run its pass twice in a frame, so a page only reads the game. What the player asks for
//! is sent as a message, and carried out in the next frame.

mod board;
mod clipboard;
mod drawn_texts;
mod fit;
mod frame;
mod handheld;
mod icons;
mod keyboard;
mod layout;
mod live_region;
mod mode_ui;
mod move_list;
mod notice;
mod outgoing;
mod page;
mod pages;
mod panel;
mod recovery;
mod screen_reader;
mod sets;
mod shader;
pub mod style;
mod system_fonts;
mod touch_screen;
mod typography;
mod views;
pub mod widgets;
mod wording;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::platform::IS_BROWSER;

pub use clipboard::{ClipboardRequest, Pasted};
pub use drawn_texts::for_each_text;
pub use icons::{Icon, phosphor::regular as icon};
pub use keyboard::{Keystroke, SheetColumn, Shortcuts, ShowKeySheet};
pub use layout::{VisibleButtons, logical};
pub use mode_ui::{ModeUi, PanelShape, Strips};
pub use move_list::{LEAST_LIST_HEIGHT, MoveList, sign_of};
pub use notice::{FileProgress, NoticeCard};
pub use outgoing::Outgoing;
pub use page::{FileAnswer, OpenPage, Page, Question, SaveAgain, on_page};
pub use pages::{
    ask_first, destinations, edit_settings, help_switches, show_question, ways_to_share,
};
pub use panel::Panel;
pub use sets::PanelSystems;
pub use system_fonts::borrow_fonts_for;
pub use typography::{Type, fonts, icon_family};
#[cfg(test)]
pub use wording::PanelNotice;

/// What the features need of the panel, with no window.
pub fn logic_plugin(app: &mut App) {
    app.add_plugins(page::plugin)
        .init_resource::<FileProgress>()
        .add_message::<Pasted>();
}

pub(super) fn plugin(app: &mut App) {
    let egui = EguiPlugin {
        // There are only a few textures, and an array of them is slow to sample in software.
        bindless_mode_array_size: None,
    };
    app.add_plugins((
        egui,
        shader::plugin,
        layout::plugin,
        frame::plugin,
        views::plugin,
        keyboard::plugin,
        board::plugin,
        pages::plugin,
        clipboard::plugin,
        recovery::plugin,
        screen_reader::plugin,
        live_region::plugin,
        touch_screen::plugin,
    ))
    .add_systems(
        EguiPrimaryContextPass,
        (
            style::apply.before(PanelSystems::Begin),
            // A page cannot read the system's fonts.
            system_fonts::borrow_missing_letters
                .after(PanelSystems::Publish)
                .run_if(|| !IS_BROWSER),
        ),
    )
    .add_systems(
        PostUpdate,
        style::set_fonts.before(EguiPostUpdateSet::EndPass),
    )
    // Otherwise a letter that is new to egui's atlas reaches the renderer a frame late, and the
    // loop may fall asleep on the frame that lacks it.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
}
