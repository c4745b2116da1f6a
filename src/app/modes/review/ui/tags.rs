//! The tags of the game that is being looked through, to read and to change.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::ReviewButton;
use crate::{
    app::{
        modes::review::{requests::ReviewRequest, state::Review},
        ui::{
            Panel,
            widgets::{CommonButton, Named, PanelButton, caption, choose, text_field},
        },
    },
    chess::PgnGame,
    language::translation_of,
};

const ALWAYS_OFFERED: [&str; 7] = ["White", "Black", "Result", "Event", "Site", "Date", "Round"];
const RESULTS: [(ReviewButton, &str); 4] = [
    (ReviewButton::WhiteWins, "1-0"),
    (ReviewButton::Draw, "1/2-1/2"),
    (ReviewButton::BlackWins, "0-1"),
    (ReviewButton::NoResult, "*"),
];

pub fn show_tags(mut panel: Panel, review: Res<Review>) {
    let (tags, ui) = (&review.heading, &mut panel.root("tags"));
    let undo = PanelButton::icon(CommonButton::Undo).enabled(review.can_undo());
    panel.add_to_header(ui, undo.sends(ReviewRequest::Undo));
    let usual = |panel: &mut Panel, ui: &mut Ui| {
        ALWAYS_OFFERED
            .iter()
            .for_each(|name| tag(panel, ui, name, tags));
    };
    panel.sections(usual, |panel, ui| {
        let names = tags.tags.iter().map(|(name, _)| name.as_str());
        let others = names.filter(|name| !ALWAYS_OFFERED.contains(name));
        others.for_each(|name| tag(panel, ui, name, tags));
    });
}

fn tag(panel: &mut Panel, ui: &mut Ui, name: &str, tags: &PgnGame) {
    let current = tags.tag(name).unwrap_or_default();
    let mut value = current.to_owned();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        caption(ui, translation_of("tag", name));
        if name == "Result" {
            choose(
                ui,
                &mut value,
                RESULTS.map(|(id, result)| (id, result.into())),
            );
        } else {
            text_field(
                ui,
                &Named::by(|| translation_of("tag", name)),
                "",
                &mut value,
            );
        }
    });
    if value != current {
        panel.send(ReviewRequest::Tag {
            name: name.into(),
            value,
        });
    }
}
