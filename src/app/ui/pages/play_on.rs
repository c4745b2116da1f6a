//! The choice of an opponent for playing on from the position that is shown.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::question::ask_first;
use crate::{
    app::{
        rules::{CurrentMatch, PlayRequest, Rival, ShownGame},
        ui::{
            panel::Panel,
            widgets::{CommonButton, PanelButton, buttons, caption},
        },
    },
    language::tr,
};

pub fn show_rivals(mut panel: Panel, shown: ShownGame, current_match: Res<CurrentMatch>) {
    let lead_in = shown.lead_in();
    let rivals = |panel: &mut Panel, ui: &mut Ui| {
        for (id, rival, line) in [
            (
                CommonButton::Computer,
                Rival::Computer,
                tr!("play-on-computer"),
            ),
            (
                CommonButton::TwoPlayers,
                Rival::Person,
                tr!("play-on-person"),
            ),
        ] {
            let button = PanelButton::tile(id, line).main_if(rival == Rival::Computer);
            if let Some(Some(lead_in)) =
                buttons(ui, [(button.enabled(lead_in.is_some()), &lead_in)])
            {
                let request = PlayRequest::PlayOn(lead_in.clone(), rival);
                panel.send(ask_first(request, &shown.rules, &current_match));
            }
        }
    };
    panel.sections(rivals, |_, ui| {
        caption(ui, tr!("play-on-terms"));
    });
}
