//! Standard chess or Chess960, and which of its starts.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        modes::play::ui::buttons::{NumberField, PlayButton},
        rules::PlayRequest,
        ui::{
            Panel,
            widgets::{PanelButton, stepper},
        },
    },
    chess::Chess960,
    platform::random_seed,
};

pub fn choose_start(panel: &mut Panel, ui: &mut Ui, current: Option<Chess960>) {
    let random = Some(Chess960::drawn_by(random_seed()));
    let switch = PanelButton::switch(PlayButton::Chess960, current.is_some());
    let Some(current) = current else {
        return panel.row(ui, [switch.sends(PlayRequest::Chess960(random))]);
    };
    let shuffle = PanelButton::icon(PlayButton::Shuffle).sends(PlayRequest::Chess960(random));
    panel.row(ui, [switch.sends(PlayRequest::Chess960(None)), shuffle]);
    let limits = 0.0..=Chess960::LAST.number().into();
    if let Some(number) = stepper(ui, NumberField::Start, current.number().into(), limits) {
        panel.send(PlayRequest::Chess960(Chess960::new(number.round() as u16)));
    }
}
