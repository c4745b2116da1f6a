//! The choice of an opponent for playing on from the position that is shown.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::question::ask_first;
use crate::app::{
    rules::{CurrentMatch, PlayRequest, Rival, ShownGame},
    ui::{
        panel::Panel,
        widgets::{CommonButton, PanelButton, buttons, caption},
    },
};

pub fn show_rivals(mut panel: Panel, shown: ShownGame, current_match: Res<CurrentMatch>) {
    let lead_in = shown.lead_in();
    let rivals = |panel: &mut Panel, ui: &mut Ui| {
        ui.heading("Play from here");
        for (id, rival) in [
            (CommonButton::Computer, Rival::Computer),
            (CommonButton::TwoPlayers, Rival::Person),
        ] {
            let button = PanelButton::new(id).enabled(lead_in.is_some());
            if let Some(Some(lead_in)) = buttons(ui, [(button, &lead_in)]) {
                let request = PlayRequest::PlayOn(lead_in.clone(), rival);
                panel.send(ask_first(request, &shown.rules, &current_match));
            }
        }
    };
    panel.sections(rivals, |panel, ui| {
        caption(ui, "You take the side to move. The side, the level and the clock can be changed until you do move.");
        panel.back_button(ui);
    });
}
