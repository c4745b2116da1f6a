//! Where the panel stands and what goes where in it: at the right of a wide window, and in two
//! columns beneath the board in a tall one.

use bevy::prelude::{ResMut, Result, Single, Vec2, Window};
use bevy_egui::{
    EguiContexts,
    egui::{Align2, FontId, LayerId, Pos2, Rect, Ui, UiBuilder},
};

use super::{
    Desk, VisibleButtons, browser, dialect, editor, engine, footage, gauge, keyboard, lesson, menu,
    move_list, notice, open,
    orders::{Order, Page},
    play_on, players, promotion, question, review, save, settings, setup, showcase, status,
    style::{self, BUTTON_HEIGHT},
    tags, terms, toolbar,
    widgets::{self, Key, cut_bottom, cut_right, cut_top, halves, keys_at, scrolling_card},
};
use crate::app::{
    contracts::{Activity, BoardArea},
    modes::{Mode, PlayRequest},
};

const SIDE_PANEL_WIDTH: f32 = 304.0;
const WIDEST_SIDE_PANEL: f32 = 380.0;
/// The board and its captured pieces, as the play camera sees them.
const BOARD_ASPECT: f32 = 1.25;
const BOTTOM_PANEL_HEIGHT: f32 = 400.0;
const MARGIN: f32 = 14.0;

/// The panel is designed for 1280x720. It grows more slowly than a larger window does, and shrinks
/// only where it would not fit.
fn zoom_for(window: Vec2) -> f32 {
    let (design, least) = if is_tall(window) {
        (Vec2::new(720.0, 1280.0), Vec2::new(620.0, 960.0))
    } else {
        (Vec2::new(1280.0, 720.0), Vec2::new(900.0, 690.0))
    };
    let growth = ((window / design).min_element() - 1.0).max(0.0);
    (1.0 + 0.65 * growth)
        .min((window / least).min_element())
        .max(0.5)
}

/// Comments read better in a wider panel, which a wide window can spare at no cost to the board.
fn side_panel_width(screen: Rect, desk: &Desk) -> f32 {
    let spare = screen.width() - BOARD_ASPECT * screen.height();
    match desk.mode.get() {
        Mode::Review | Mode::Lesson => spare.clamp(SIDE_PANEL_WIDTH, WIDEST_SIDE_PANEL),
        _ => SIDE_PANEL_WIDTH,
    }
}

fn is_tall(window: Vec2) -> bool {
    window.y > window.x
}

pub fn show_panels(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    mut desk: Desk,
    mut area: ResMut<BoardArea>,
    mut buttons: ResMut<VisibleButtons>,
    mut activity: ResMut<Activity>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let zoom = context.zoom_factor();
    context.set_zoom_factor(zoom_for(window.size()));

    let screen = context.viewport_rect();
    let is_tall = is_tall(window.size());
    let is_showcase = *desk.mode == Mode::Showcase;
    let (mut free, panel) = if is_showcase && *desk.page == Page::Game {
        (screen, Rect::NOTHING)
    } else if is_tall {
        screen.split_top_bottom_at_y(screen.bottom() - BOTTOM_PANEL_HEIGHT)
    } else {
        screen.split_left_right_at_x(screen.right() - side_panel_width(screen, &desk))
    };
    keyboard::obey(context, &mut desk);
    let root = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(screen);
    let mut ui = Ui::new(context.clone(), "panel".into(), root);
    if panel.is_positive() {
        ui.painter().rect_filled(panel, 0.0, style::PANEL);
        fill_panel(&mut ui, panel.shrink(MARGIN), is_tall, &mut desk);
    }
    let covered;
    if *desk.page == Page::Open {
        browser::show(&mut ui, free, &mut desk);
        covered = vec![free];
    } else if *desk.mode == Mode::Lesson && desk.classroom.lesson().is_none() {
        lesson::show_contents(&mut ui, free, &mut desk);
        covered = vec![free];
    } else if is_showcase {
        (free, covered) = showcase::show(&mut ui, free, &mut desk);
    } else {
        gauge::show(&ui, &mut free, &desk);
        covered = Vec::from_iter(promotion::show(context, free, &mut desk));
    }

    let logical = |point: Pos2| Vec2::new(point.x, point.y) * zoom;
    let logical_rect =
        |rect: Rect| bevy::math::Rect::from_corners(logical(rect.min), logical(rect.max));
    let (free, covered) = (
        logical_rect(free),
        covered.into_iter().map(logical_rect).collect(),
    );
    // The camera is fitted to the new space on the next frame.
    activity.pending |= area.free != free || zoom != zoom_for(window.size());
    let blocked = desk.page.is_question();
    *area = BoardArea {
        free,
        covered,
        is_overlaid: is_showcase,
        blocked,
    };
    let noted = widgets::take_noted(context).into_iter();
    buttons.0 = noted
        .map(|(label, centre)| (label, logical(centre)))
        .collect();
    Ok(())
}

fn fill_panel(ui: &mut Ui, mut space: Rect, is_tall: bool, desk: &mut Desk) {
    header(ui, cut_top(&mut space, BUTTON_HEIGHT), desk);
    let sections = match *desk.page {
        Page::Game | Page::Question(_) | Page::Replace => {
            return mode_page(ui, space, is_tall, desk);
        }
        Page::Menu => menu::SECTIONS,
        Page::Settings => settings::SECTIONS,
        Page::Terms => terms::SECTIONS,
        Page::Glossary => lesson::GLOSSARY,
        Page::Engine => engine::SECTIONS,
        Page::Open => open::SECTIONS,
        Page::Dialect => dialect::SECTIONS,
        Page::Save => save::SECTIONS,
        Page::Picture | Page::Clip => footage::SECTIONS,
        Page::Tags => tags::SECTIONS,
        Page::PlayOn => play_on::SECTIONS,
    };
    // A refusal or a failure to save must be seen from every page.
    notice::show(ui, &mut space, desk);
    let [first, mut last] = if is_tall { halves(space) } else { [space; 2] };
    // So must a running clock.
    if let Some(side) = desk.rules.on_the_clock() {
        players::show(ui, cut_bottom(&mut last, players::HEIGHT), side, desk);
    }
    if is_tall {
        for (half, section) in [first, last].into_iter().zip(sections) {
            scrolling_card(ui, half, |ui| section(ui, desk));
        }
    } else {
        scrolling_card(ui, last, |ui| {
            sections.into_iter().for_each(|section| section(ui, desk))
        });
    }
}

fn header(ui: &mut Ui, mut strip: Rect, desk: &mut Desk) {
    let is_open = *desk.page == Page::Menu;
    if Key::new("Menu")
        .chosen(is_open)
        .at(ui, cut_right(&mut strip, 76.0))
    {
        desk.order(Order::Open(if is_open { Page::Game } else { Page::Menu }));
    }
    let second = match desk.mode.get() {
        Mode::Play => {
            toolbar::pause_key(desk).map(|(key, act)| (key, Order::Play(PlayRequest::Act(act))))
        }
        _ => (*desk.page == Page::Game).then(|| (Key::new("Back"), desk.way_back())),
    };
    if let Some(order) = second.and_then(|key| keys_at(ui, cut_right(&mut strip, 76.0), [key])) {
        desk.order(order);
    }
    let font = FontId::proportional(23.0);
    ui.painter().text(
        strip.left_center(),
        Align2::LEFT_CENTER,
        "Arrocco",
        font,
        style::accent(ui),
    );
}

fn mode_page(ui: &mut Ui, mut space: Rect, is_tall: bool, desk: &mut Desk) {
    match desk.mode.get() {
        Mode::Play => game_page(ui, space, is_tall, desk),
        _ if desk.page.is_question() => {
            question::show(ui, cut_top(&mut space, status::HEIGHT), desk)
        }
        Mode::Review => review::show(ui, space, is_tall, desk),
        Mode::Editor => editor::show(ui, space, is_tall, desk),
        Mode::Lesson => lesson::show(ui, space, is_tall, desk),
        Mode::Showcase => {}
    }
}

fn game_page(ui: &mut Ui, space: Rect, is_tall: bool, desk: &mut Desk) {
    let slots = if is_tall {
        Slots::in_two_columns(space)
    } else {
        Slots::in_one_column(space)
    };
    if desk.page.is_question() {
        question::show(ui, slots.status, desk);
        // The rest of the page waits for the answer.
        ui.disable();
    } else {
        status::show(ui, slots.status, desk);
    }
    let near = desk.viewpoint.seat();
    players::show(ui, slots.far_player, !near, desk);
    if setup::is_offered(desk) {
        scrolling_card(ui, slots.moves, |ui| setup::show(ui, desk));
    } else {
        move_list::show(ui, slots.moves, desk);
    }
    players::show(ui, slots.near_player, near, desk);
    toolbar::actions(ui, slots.actions, desk);
    toolbar::views(ui, slots.views, desk);
}

/// The parts of the game's page. None changes its size with what it holds.
struct Slots {
    far_player: Rect,
    status: Rect,
    views: Rect,
    actions: Rect,
    near_player: Rect,
    moves: Rect,
}

impl Slots {
    fn in_one_column(mut space: Rect) -> Self {
        Self {
            far_player: cut_top(&mut space, players::HEIGHT),
            status: cut_top(&mut space, status::HEIGHT),
            views: cut_bottom(&mut space, BUTTON_HEIGHT),
            actions: cut_bottom(&mut space, BUTTON_HEIGHT),
            near_player: cut_bottom(&mut space, players::HEIGHT),
            moves: space,
        }
    }

    fn in_two_columns(space: Rect) -> Self {
        let [mut left, mut right] = halves(space);
        Self {
            far_player: cut_top(&mut left, players::HEIGHT),
            near_player: cut_bottom(&mut left, players::HEIGHT),
            status: left,
            views: cut_bottom(&mut right, BUTTON_HEIGHT),
            actions: cut_bottom(&mut right, BUTTON_HEIGHT),
            moves: right,
        }
    }
}
