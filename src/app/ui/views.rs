//! The one small control that turns the board, and has the pen. It lies on the scene, or in the header of a phone,
//! whose board leaves no room.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use super::{
    mode_ui::{ModeUi, PanelShape},
    page::Page,
    panel::Panel,
    sets::PanelSystems,
    style::GAP,
    widgets::{ActionButton, CommonButton, PanelButton, button_height},
};
use crate::{
    app::{
        common::CameraCommand,
        picking::{Pen, TakePen},
        rules::{CurrentMatch, PlayRequest, Rules, angle_of},
        scene::Viewpoint,
    },
    matches::SharedView,
};

const VIEWS: [(CommonButton, SharedView); 4] = [
    (CommonButton::FrontView, SharedView::Fixed),
    (CommonButton::SideView, SharedView::Side),
    (CommonButton::TopView, SharedView::Top),
    (CommonButton::TurningView, SharedView::Turning),
];

pub(super) fn plugin(app: &mut App) {
    let has_views =
        |mode_ui: Res<ModeUi>| !mode_ui.hides_board && mode_ui.shape != PanelShape::Overlay;
    let views = show_views.run_if(has_views);
    app.add_systems(EguiPrimaryContextPass, views.in_set(PanelSystems::Views));
}

fn show_views(
    mut panel: Panel,
    page: Res<Page>,
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    (viewpoint, pen): (Res<Viewpoint>, Res<Pen>),
) {
    let is_match = !rules.is_parked();
    let may_turn = is_match && current_match.is_between_people() && !panel.layout.is_handheld;
    let views = &VIEWS[..3 + usize::from(may_turn)];
    let is_turning = may_turn && current_match.is_turning();
    let is_current = |view| {
        viewpoint.angle() == Some(angle_of(view)) && is_turning == (view == SharedView::Turning)
    };
    let button = |&(id, view): &(CommonButton, SharedView)| -> ActionButton {
        let button = PanelButton::icon(id).chosen(is_current(view));
        if is_match {
            button.sends(PlayRequest::View(view))
        } else {
            button.sends(CameraCommand::Angle(angle_of(view)))
        }
    };
    let flip = PanelButton::icon(CommonButton::Flip).sends(CameraCommand::Flip);
    let draw = PanelButton::icon(CommonButton::Draw).chosen(pen.is_in_hand);
    let draw = draw.sends(TakePen(!pen.is_in_hand));
    let ui = &mut panel.root("views");
    if panel.layout.is_asking || *page == Page::Open {
        return;
    } else if panel.layout.is_handheld {
        // There is room for one view, which is the next. The pen is taken from the menu.
        let current = views.iter().position(|&(_, view)| is_current(view));
        let next = &views[current.map_or(0, |index| index + 1) % views.len()];
        if *page == Page::Game {
            panel.add_to_header(ui, button(next));
            panel.add_to_header(ui, if pen.is_in_hand { draw } else { flip });
        }
        return;
    }
    let size = button_height(ui) * vec2(2.0 + views.len() as f32, 1.0);
    // At the top left it would keep a turning board from being drawn at half size.
    let rect = Align2::RIGHT_TOP.align_size_within_rect(size, panel.layout.board.shrink(GAP));
    panel.row_on_scene(
        ui,
        rect,
        [draw, flip].into_iter().chain(views.iter().map(button)),
    );
}
