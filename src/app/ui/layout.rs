//! Draws the panel and whatever lies over the board, and tells the scene what is left to it.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, FontId, LayerId, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2},
};

use super::{
    VisibleButtons, browser,
    desk::Desk,
    dialect, editor, engine, fit, footage, game_page, gauge, key_sheet, keyboard, lesson, menu,
    notice, open,
    orders::Order,
    page::Page,
    play_on, players, promotion, question, review, save, settings, showcase, squares, status,
    style,
    style::BUTTON_HEIGHT,
    tags, terms, toolbar, typing,
    widgets::{
        PanelButton, buttons_at, column, cut_bottom, cut_right, cut_top, halves, scrolling_card,
        take_controls,
    },
};
use crate::app::{
    common::{Activity, BoardArea, Mode},
    picking::KeyCursor,
    rules::PlayRequest,
};

const MARGIN: f32 = 14.0;

/// What a pass of the panels leaves for the rest of the game to know.
pub struct Drawn {
    area: BoardArea,
    buttons: VisibleButtons,
    cursor: KeyCursor,
    is_rezoomed: bool,
}

pub fn show_panels(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    mut desk: Desk,
) -> Result<Drawn> {
    let context = contexts.ctx_mut()?;
    let zoom = context.zoom_factor();
    let wanted_zoom = fit::zoom_for(window.size().to_array().into(), desk.preferences.text_size);
    context.set_zoom_factor(wanted_zoom);

    let screen = context.viewport_rect();
    let is_showcase = *desk.mode == Mode::Showcase;
    let (mut free, panel) = if is_showcase && *desk.page == Page::Game {
        (screen, Rect::NOTHING)
    } else {
        fit::divide(screen, *desk.mode.get())
    };
    typing::read(context, &mut desk);
    keyboard::obey(context, &mut desk);
    let root = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(screen);
    let mut ui = Ui::new(context.clone(), "panel".into(), root);
    // First, so that it is the first stop of Tab.
    let cursor = desk
        .is_at_the_board()
        .then(|| squares::show(&mut ui, free, &mut desk));
    squares::announce_move(&ui, &desk);
    if panel.is_positive() {
        ui.painter().rect_filled(panel, 0.0, style::PANEL);
        fill_panel(
            &mut ui,
            panel.shrink(MARGIN),
            fit::has_two_columns(panel),
            &mut desk,
        );
    }
    let covered = cover_the_board(&mut ui, &mut free, &mut desk);
    if desk.key_sheet.is_open {
        key_sheet::show(context, &mut desk);
    }

    let logical = |point: Pos2| Vec2::new(point.x, point.y) * zoom;
    let logical_rect =
        |rect: Rect| bevy::math::Rect::from_corners(logical(rect.min), logical(rect.max));
    let controls = take_controls(context);
    Ok(Drawn {
        area: BoardArea {
            free: logical_rect(free),
            covered: covered.into_iter().map(logical_rect).collect(),
            is_overlaid: is_showcase,
            blocked: desk.page.is_question() || desk.key_sheet.is_open,
        },
        buttons: VisibleButtons {
            focused: controls
                .iter()
                .find(|it| it.has_focus)
                .map(|it| it.label.clone()),
            centres: controls
                .into_iter()
                .filter_map(|it| Some((it.label, logical(it.centre?))))
                .collect(),
        },
        cursor: KeyCursor(cursor.flatten()),
        is_rezoomed: zoom != wanted_zoom,
    })
}

pub fn publish(
    In(drawn): In<Drawn>,
    mut area: ResMut<BoardArea>,
    mut buttons: ResMut<VisibleButtons>,
    mut cursor: ResMut<KeyCursor>,
    mut activity: ResMut<Activity>,
) {
    // The camera and the marks catch up on the next frame.
    activity.pending |=
        cursor.set_if_neq(drawn.cursor) || drawn.is_rezoomed || area.free != drawn.area.free;
    (*area, *buttons) = (drawn.area, drawn.buttons);
}

/// May take room from `free`, and returns what lies over the rest.
fn cover_the_board(ui: &mut Ui, free: &mut Rect, desk: &mut Desk) -> Vec<Rect> {
    if *desk.page == Page::Open {
        browser::show(ui, *free, desk);
        vec![*free]
    } else if desk.shows_contents() {
        lesson::show_contents(ui, *free, desk);
        vec![*free]
    } else if *desk.mode == Mode::Showcase {
        let covered;
        (*free, covered) = showcase::show(ui, *free, desk);
        covered
    } else {
        gauge::show(ui, free, desk);
        typing::show(ui, *free);
        Vec::from_iter(promotion::show(ui.ctx(), *free, desk))
    }
}

/// `is_split` is for a panel that is wide enough for two columns.
fn fill_panel(ui: &mut Ui, mut space: Rect, is_split: bool, desk: &mut Desk) {
    header(ui, cut_top(&mut space, BUTTON_HEIGHT), desk);
    let sections = match *desk.page {
        Page::Game | Page::Question(_) | Page::Replace | Page::Quit => {
            return scroll_if_short(ui, space, is_split, desk);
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
    let [first, mut last] = if is_split { halves(space) } else { [space; 2] };
    // So must a running clock.
    if let Some(side) = desk.rules.on_the_clock() {
        players::show(ui, cut_bottom(&mut last, players::HEIGHT), side, desk);
    }
    if is_split {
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
    if PanelButton::new("Menu")
        .chosen(is_open)
        .at(ui, cut_right(&mut strip, 76.0))
    {
        desk.order(Order::Open(if is_open { Page::Game } else { Page::Menu }));
    }
    let second = match desk.mode.get() {
        // This page is long, and its way out must not scroll away.
        _ if *desk.page == Page::Settings => {
            Some((PanelButton::new("Back"), Order::Open(Page::Game)))
        }
        Mode::Play => toolbar::pause_key(desk)
            .map(|(button, act)| (button, Order::Play(PlayRequest::Act(act)))),
        _ => (*desk.page == Page::Game).then(|| (PanelButton::new("Back"), desk.way_back())),
    };
    if let Some(order) =
        second.and_then(|button| buttons_at(ui, cut_right(&mut strip, 76.0), [button]))
    {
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

fn scroll_if_short(ui: &mut Ui, space: Rect, is_split: bool, desk: &mut Desk) {
    let least = fit::least_page_height(is_split);
    if space.height() >= least {
        return mode_page(ui, space, is_split, desk);
    }
    // The bar lies in the margin.
    let mut place = column(ui, space.with_max_x(space.right() + MARGIN - 2.0));
    // A question is at the top of the page, and must be seen.
    let area = ScrollArea::vertical().id_salt(("page", desk.page.is_question()));
    area.auto_shrink(false).show(&mut place, |ui| {
        let (_, whole) = ui.allocate_space(vec2(space.width(), least));
        mode_page(ui, whole, is_split, desk);
    });
}

fn mode_page(ui: &mut Ui, mut space: Rect, is_split: bool, desk: &mut Desk) {
    match desk.mode.get() {
        Mode::Play => game_page::show(ui, space, is_split, desk),
        _ if desk.page.is_question() => {
            question::show(ui, cut_top(&mut space, status::HEIGHT), desk)
        }
        Mode::Review => review::show(ui, space, is_split, desk),
        Mode::Editor => editor::show(ui, space, is_split, desk),
        Mode::Lesson => lesson::show(ui, space, is_split, desk),
        Mode::Showcase => {}
    }
}
