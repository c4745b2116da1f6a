//! The buttons that turn the board.

use super::{
    button::{ActionButton, PanelButton},
    button_id::CommonButton,
};
use crate::app::{
    common::{Angle, CameraCommand},
    scene::Viewpoint,
};

/// Marked while the camera is there.
pub fn view_button(angle: Angle, viewpoint: &Viewpoint) -> PanelButton {
    let id = match angle {
        Angle::Front => CommonButton::FrontView,
        Angle::Side => CommonButton::SideView,
        Angle::Top => CommonButton::TopView,
    };
    PanelButton::new(id).marked(viewpoint.angle() == Some(angle))
}

pub fn flip_button() -> ActionButton {
    PanelButton::new(CommonButton::Flip).sends(CameraCommand::Flip)
}

/// For a mode that has no match to remember the view.
pub fn camera_buttons(viewpoint: &Viewpoint) -> [ActionButton; 4] {
    let view = |angle| view_button(angle, viewpoint).sends(CameraCommand::Angle(angle));
    [
        flip_button(),
        view(Angle::Front),
        view(Angle::Side),
        view(Angle::Top),
    ]
}
