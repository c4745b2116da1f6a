//! Divides the window before anything is drawn, and tells the scene afterwards what is left to it.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Context, Pos2, Rect},
};

use super::{
    fit,
    keyboard::KeySheet,
    mode_ui::{ModeUi, PanelShape},
    page::Page,
    panel::PanelLayout,
    sets::PanelSystems,
    widgets::{Control, take_controls},
};
use crate::app::{
    common::{Activity, BoardArea, Mode, Preferences, in_order},
    picking::KeyCursor,
};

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

/// Each enabled button on screen by its label, with its centre in logical pixels.
#[derive(Resource, Debug, Default, Deref)]
pub struct VisibleButtons {
    #[deref]
    centres: Vec<(String, bevy::math::Vec2)>,
    /// The label of the one that has the keyboard.
    pub focused: Option<String>,
}

fn begin(
    mut contexts: EguiContexts,
    mut layout: ResMut<PanelLayout>,
    mut mode_ui: ResMut<ModeUi>,
) -> Result {
    *layout = PanelLayout::of(contexts.ctx_mut()?.clone());
    *mode_ui = default();
    Ok(())
}

fn divide_window(mode_ui: Res<ModeUi>, page: Res<Page>, mut layout: ResMut<PanelLayout>) {
    let screen = layout.context.viewport_rect();
    (layout.board, layout.panel) = match mode_ui.shape {
        PanelShape::Overlay if *page == Page::Game => (screen, Rect::NOTHING),
        shape => fit::divide(screen, shape),
    };
    layout.is_asking = page.is_question();
}

fn logical(context: &Context, point: Pos2) -> bevy::math::Vec2 {
    bevy::math::Vec2::new(point.x, point.y) * context.zoom_factor()
}

fn publish_board_area(
    layout: Res<PanelLayout>,
    mode_ui: Res<ModeUi>,
    key_sheet: Res<KeySheet>,
    mut area: ResMut<BoardArea>,
    mut cursor: ResMut<KeyCursor>,
    mut activity: ResMut<Activity>,
) {
    let in_pixels = |rect: &Rect| {
        let [min, max] = [rect.min, rect.max].map(|point| logical(&layout.context, point));
        bevy::math::Rect::from_corners(min, max)
    };
    let free = in_pixels(&layout.board);
    // The camera and the marks catch up on the next frame.
    activity.pending |= cursor.set_if_neq(KeyCursor(layout.cursor)) || area.free != free;
    *area = BoardArea {
        free,
        covered: layout.covered.iter().map(in_pixels).collect(),
        is_overlaid: mode_ui.shape == PanelShape::Overlay,
        blocked: layout.is_asking || key_sheet.is_open,
    };
}

fn publish_buttons(layout: Res<PanelLayout>, mut buttons: ResMut<VisibleButtons>) {
    let controls = take_controls(&layout.context);
    let focused = controls.iter().find(|it| it.has_focus);
    buttons.focused = focused.map(|it| it.label.clone());
    let located = |it: Control| Some((it.label, logical(&layout.context, it.centre?)));
    buttons.centres = controls.into_iter().filter_map(located).collect();
}

/// egui takes up a new zoom in its next pass.
fn follow_window_size(
    layout: Res<PanelLayout>,
    window: Single<&Window>,
    preferences: Res<Preferences>,
    mut activity: ResMut<Activity>,
) {
    let zoom = fit::zoom_for(window.size().to_array().into(), preferences.text_size);
    activity.pending |= zoom != layout.context.zoom_factor();
    layout.context.set_zoom_factor(zoom);
}
