//! The choice of an opponent for playing on from the position that is shown.

use bevy_egui::egui::Ui;

use super::{
    desk::Desk,
    menu::back_key,
    widgets::{PanelButton, buttons, caption},
};
use crate::app::{
    pieces::meshes::Section,
    rules::{PlayRequest, Rival},
};

pub const SECTIONS: [Section; 2] = [rivals, rest];

fn rivals(ui: &mut Ui, desk: &mut Desk) {
    ui.heading("Play from here");
    let lead_in = desk.lead_in();
    for (label, rival) in [
        ("Computer", Rival::Computer),
        ("Two players", Rival::Person),
    ] {
        let button = PanelButton::new(label).enabled(lead_in.is_some());
        if let Some((lead_in, rival)) =
            buttons(ui, [(button, rival)]).and_then(|rival| Some((lead_in.clone()?, rival)))
        {
            desk.order(desk.with_care(PlayRequest::PlayOn(lead_in, rival)));
        }
    }
}

fn rest(ui: &mut Ui, desk: &mut Desk) {
    caption(
        ui,
        "You take the side to move. The side, the level and the clock can be changed until you do move.",
    );
    back_key(ui, desk);
}
