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
    language::tr,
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
    (shortcuts.group(SheetColumn::Left, tr!("presenter-show")))
        .row(tr!("presenter-pause"), tr!("presenter-pause-meaning"))
        .bind(Plain(Key::Space), ShowcaseRequest::Pause(!show.is_paused))
        .steps(ShowcaseRequest::Step)
        // Presentation remotes send the page keys.
        .bind(Plain(Key::PageUp), ShowcaseRequest::Step(Look::Back))
        .bind(Plain(Key::PageDown), ShowcaseRequest::Step(Look::Forward))
        .row(tr!("presenter-speed"), tr!("presenter-speed-meaning"))
        .bind(Sign('+'), ShowcaseRequest::Faster)
        .bind(Sign('='), ShowcaseRequest::Faster)
        .bind(Sign('-'), ShowcaseRequest::Slower)
        .row(tr!("presenter-games"), tr!("presenter-games-meaning"))
        .bind(Plain(Key::N), ShowcaseRequest::NextGame)
        .bind(Plain(Key::P), ShowcaseRequest::PreviousGame)
        .row(tr!("presenter-source"), tr!("presenter-source-meaning"))
        .bind(Plain(Key::S), show.change_source())
        .row(tr!("presenter-play-on"), tr!("presenter-play-on-meaning"))
        .bind_if(can_go_on, Plain(Key::Enter), OpenPage(Page::PlayOn))
        .row(
            tr!("presenter-variation"),
            tr!("presenter-variation-meaning"),
        )
        .bind(Plain(Key::V), show.try_variation())
        .row(tr!("presenter-hide"), tr!("presenter-hide-meaning"))
        .bind(Plain(Key::B), overlay(hides_all, !hides_buttons))
        .bind(Plain(Key::H), overlay(!hides_all, hides_buttons))
        .row(tr!("keys-full-screen"), tr!("keys-full-screen-meaning"))
        .row(tr!("presenter-back"), tr!("presenter-back-meaning"))
        .bind_if(
            hides_all || hides_buttons,
            Plain(Key::Escape),
            overlay(false, false),
        );
}

fn drawing(shortcuts: &mut Shortcuts, show: &Showcase) {
    let color = ShowcaseRequest::Color;
    (shortcuts.group(SheetColumn::Right, tr!("presenter-drawing")))
        .row(tr!("presenter-draw"), tr!("presenter-draw-meaning"))
        .row(tr!("presenter-cursor"), tr!("presenter-cursor-meaning"))
        .row(tr!("presenter-ink"), tr!("presenter-ink-meaning"))
        .bind(Plain(Key::Num1), color(DrawingColor::Green))
        .bind(Plain(Key::Num2), color(DrawingColor::Red))
        .bind(Plain(Key::Num3), color(DrawingColor::Yellow))
        .bind(Plain(Key::Num4), color(DrawingColor::Blue))
        .row(tr!("presenter-erase"), tr!("presenter-erase-meaning"))
        .bind(Plain(Key::X), ShowcaseRequest::Erase)
        .row(tr!("presenter-look"), tr!("presenter-look-meaning"))
        .row(tr!("presenter-flip"), tr!("presenter-flip-meaning"))
        .bind(Plain(Key::F), CameraCommand::Flip)
        .row(tr!("presenter-camera"), tr!("presenter-camera-meaning"))
        .bind(
            Plain(Key::C),
            ShowcaseRequest::TakeCamera(!show.presenter_has_camera),
        );
}
