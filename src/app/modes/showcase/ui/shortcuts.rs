//! The presenter's keys.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::{
    app::{
        common::CameraCommand,
        modes::showcase::{
            presenter::ShowcaseRequest,
            state::{Overlay, Showcase},
        },
        rules::{Look, Rules},
        ui::{
            Keystroke::{Plain, Sign},
            OpenPage, Page, SheetColumn, Shortcuts,
        },
    },
    chess::DrawingColor,
};

pub fn list_shortcuts(
    show: Res<Showcase>,
    rules: Res<Rules>,
    page: Res<Page>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    running(
        shortcuts.clear_sheet(),
        &show,
        rules.shown_outcome().is_none(),
    );
    drawing(&mut shortcuts, &show);
    if *page != Page::Game {
        shortcuts.unbind_plain_keys();
    }
}

fn running(shortcuts: &mut Shortcuts, show: &Showcase, can_go_on: bool) {
    let Overlay {
        hides_all,
        hides_buttons,
    } = show.overlay;
    let overlay = |hides_all, hides_buttons| {
        ShowcaseRequest::Overlay(Overlay {
            hides_all,
            hides_buttons,
        })
    };
    (shortcuts.group(SheetColumn::Left, "The show"))
        .row("Space", "Pause or go on")
        .bind(Plain(Key::Space), ShowcaseRequest::Pause(!show.is_paused))
        .steps(ShowcaseRequest::Step)
        // Presentation remotes send the page keys.
        .bind(Plain(Key::PageUp), ShowcaseRequest::Step(Look::Back))
        .bind(Plain(Key::PageDown), ShowcaseRequest::Step(Look::Forward))
        .row("+  −", "Faster or slower")
        .bind(Sign('+'), ShowcaseRequest::Faster)
        .bind(Sign('='), ShowcaseRequest::Faster)
        .bind(Sign('-'), ShowcaseRequest::Slower)
        .row("N, P", "Next or previous game")
        .bind(Plain(Key::N), ShowcaseRequest::NextGame)
        .bind(Plain(Key::P), ShowcaseRequest::PreviousGame)
        .row("S", "Self-play, or the famous games")
        .bind(Plain(Key::S), show.change_source())
        .row("Enter", "Play from here")
        .bind_if(can_go_on, Plain(Key::Enter), OpenPage(Page::PlayOn))
        .row("V", "Try a variation")
        .bind(Plain(Key::V), show.try_variation())
        .row("B, H", "Hide the buttons, or everything")
        .bind(Plain(Key::B), overlay(hides_all, !hides_buttons))
        .bind(Plain(Key::H), overlay(!hides_all, hides_buttons))
        .row("F11", "Full screen")
        .row("Esc", "Back")
        .bind_if(
            hides_all || hides_buttons,
            Plain(Key::Escape),
            overlay(false, false),
        );
}

fn drawing(shortcuts: &mut Shortcuts, show: &Showcase) {
    let color = ShowcaseRequest::Color;
    (shortcuts.group(SheetColumn::Right, "Drawing, and the camera"))
        .row("Drag, click", "Draw an arrow, or ring a square")
        .row("Tab, arrows, Enter", "The same, with a cursor")
        .row("1 2 3 4", "Green, red, yellow or blue ink")
        .bind(Plain(Key::Num1), color(DrawingColor::Green))
        .bind(Plain(Key::Num2), color(DrawingColor::Red))
        .bind(Plain(Key::Num3), color(DrawingColor::Yellow))
        .bind(Plain(Key::Num4), color(DrawingColor::Blue))
        .row("X", "Rub out the drawings")
        .bind(Plain(Key::X), ShowcaseRequest::Erase)
        .row("Right-drag, wheel", "Look around, and zoom")
        .row("Shift+arrows, F", "Look around, and flip")
        .bind(Plain(Key::F), CameraCommand::Flip)
        .row("C", "Take the camera, or give it back")
        .bind(
            Plain(Key::C),
            ShowcaseRequest::TakeCamera(!show.presenter_has_camera),
        );
}
