//! Divides the window before anything is drawn, and tells the scene afterwards what is left to it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::Rect};

use super::{
    fit, handheld,
    handheld::{BAR_HEIGHT, BoardPart},
    keyboard::KeySheet,
    mode_ui::{ModeUi, PanelShape, Strips},
    page::Page,
    panel::PanelLayout,
    sets::PanelSystems,
    widgets::{Control, size_for_touch, take_controls},
};
use crate::{
    app::{
        common::{Activity, BoardArea, ChangeMode, Mode, Preferences, WayBack, in_order},
        picking::KeyCursor,
        platform::has_touch_screen,
        scene::Viewpoint,
    },
    platform::IS_BROWSER,
};

/// The board's height for each unit of its width, as the play camera sees it.
const BOARD_SHAPE: f32 = 0.84;

pub(super) fn plugin(app: &mut App) {
    let pass = EguiPrimaryContextPass;
    let shows_board = |layout: Res<PanelLayout>| !layout.covered.contains(&layout.board);
    Mode::configure_sets(app, pass.clone());
    app.init_resource::<PanelLayout>()
        .init_resource::<ModeUi>()
        .init_resource::<VisibleButtons>()
        .configure_sets(
            pass.clone(),
            (
                in_order::<PanelSystems>(),
                // Only one page is open.
                PanelSystems::Page.ambiguous_with(PanelSystems::Page),
                PanelSystems::ModeCover.run_if(shows_board),
                PanelSystems::EvalBar.run_if(shows_board),
                PanelSystems::OverBoard.run_if(shows_board),
            ),
        )
        .add_systems(
            pass,
            (
                begin.in_set(PanelSystems::Begin),
                divide_window.in_set(PanelSystems::LayOut),
                (publish_board_area, publish_buttons, follow_window_size)
                    .chain()
                    .in_set(PanelSystems::Publish),
            ),
        );
}

/// In logical pixels.
#[derive(Debug)]
pub struct ButtonPlace {
    pub whole: bevy::math::Rect,
    /// What scrolling leaves of it.
    pub seen: bevy::math::Rect,
}

/// Each enabled button on screen by its label, with its place.
#[derive(Resource, Debug, Default, Deref)]
pub struct VisibleButtons {
    #[deref]
    places: Vec<(String, ButtonPlace)>,
    /// The label of the one that has the keyboard.
    pub focused: Option<String>,
}

fn begin(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    (mode, way_back): (Res<State<Mode>>, Res<WayBack>),
    mut layout: ResMut<PanelLayout>,
    mut mode_ui: ResMut<ModeUi>,
) -> Result {
    *layout = PanelLayout::of(contexts.ctx_mut()?.clone());
    let is_phone_on_its_side = IS_BROWSER && window.height() <= handheld::LARGEST_PHONE;
    layout.is_handheld =
        has_touch_screen() || window.width() <= handheld::LARGEST_PHONE || is_phone_on_its_side;
    size_for_touch(&layout.context, layout.is_handheld);
    *mode_ui = ModeUi {
        back: (*mode != way_back.0).then(|| ChangeMode::Back.into()),
        ..default()
    };
    Ok(())
}

fn divide_window(
    mode_ui: Res<ModeUi>,
    page: Res<Page>,
    viewpoint: Res<Viewpoint>,
    mut layout: ResMut<PanelLayout>,
) {
    let screen = layout.context.viewport_rect();
    // A phone on its side has no height to spare, and keeps the bars in the panel.
    let has_room = fit::is_tall(screen.size()) || layout.is_tablet();
    let has_strips = layout.is_handheld && has_room && page.is_the_modes();
    let strips = if has_strips {
        mode_ui.strips
    } else {
        Strips::None
    };
    let part = if mode_ui.hides_board || *page == Page::Open {
        BoardPart::Covered
    } else {
        let shape = if viewpoint.is_bound_for_figurines() {
            1.0
        } else {
            BOARD_SHAPE
        };
        BoardPart::Board { shape, strips }
    };
    (layout.board, layout.panel) = match mode_ui.shape {
        PanelShape::Overlay if *page == Page::Game => (screen, Rect::NOTHING),
        _ if layout.is_handheld => handheld::divide(screen, part),
        shape => fit::divide(screen, shape),
    };
    if strips != Strips::None {
        let whole = layout.board;
        let [above, below] = strips.counts().map(|count| count * BAR_HEIGHT);
        (layout.board.min.y, layout.board.max.y) = (whole.top() + above, whole.bottom() - below);
        layout.bars = Some([
            whole.with_max_y(layout.board.top()),
            whole.with_min_y(layout.board.bottom()),
        ]);
    }
    (layout.is_asking, layout.page) = (page.is_question(), page.key());
}

/// From egui's points, which grow with its zoom.
pub fn logical(rect: Rect, zoom: f32) -> bevy::math::Rect {
    let Rect { min, max } = rect * zoom;
    bevy::math::Rect::new(min.x, min.y, max.x, max.y)
}

fn publish_board_area(
    layout: Res<PanelLayout>,
    mode_ui: Res<ModeUi>,
    key_sheet: Res<KeySheet>,
    mut area: ResMut<BoardArea>,
    mut cursor: ResMut<KeyCursor>,
    mut activity: ResMut<Activity>,
) {
    let in_pixels = |&rect: &Rect| logical(rect, layout.context.zoom_factor());
    let free = in_pixels(&layout.board);
    // The camera and the marks catch up on the next frame.
    activity.pending |= cursor.set_if_neq(KeyCursor(layout.cursor)) || area.free != free;
    *area = BoardArea {
        free,
        whole: default(),
        covered: layout.covered.iter().map(in_pixels).collect(),
        is_overlaid: mode_ui.shape == PanelShape::Overlay,
        is_tight: layout.is_handheld && fit::is_tall(layout.context.viewport_rect().size()),
        is_phone: IS_BROWSER && layout.is_handheld && !layout.is_tablet(),
        blocked: layout.is_asking || key_sheet.is_open,
    };
}

fn publish_buttons(layout: Res<PanelLayout>, mut buttons: ResMut<VisibleButtons>) {
    let controls = take_controls(&layout.context);
    let focused = controls.iter().find(|it| it.has_focus);
    buttons.focused = focused.map(|it| it.label.clone());
    let located = |it: Control| {
        let [whole, seen] = [it.rect?, it.rect?.intersect(it.clip)]
            .map(|rect| logical(rect, layout.context.zoom_factor()));
        Some((it.label, ButtonPlace { whole, seen }))
    };
    buttons.places = controls.into_iter().filter_map(located).collect();
}

/// egui takes up a new zoom in its next pass.
fn follow_window_size(
    layout: Res<PanelLayout>,
    window: Single<&Window>,
    preferences: Res<Preferences>,
    mut activity: ResMut<Activity>,
) {
    let zoom_for = if layout.is_handheld {
        handheld::zoom_for
    } else {
        fit::zoom_for
    };
    let zoom = zoom_for(window.size().to_array().into(), preferences.text_size);
    activity.pending |= zoom != layout.context.zoom_factor();
    layout.context.set_zoom_factor(zoom);
}
