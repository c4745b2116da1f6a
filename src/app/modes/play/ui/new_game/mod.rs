//! The choices at the start of a game. Each acts at once, and a move on the board also starts it.

mod chess960;
mod computer;
mod slider;
mod terms;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::buttons::PlayButton;
use crate::{
    app::{
        common::Preferences,
        modes::play::rating::PlayerRating,
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            NoticeCard, Page, Panel, ask_first, help_switches,
            widgets::{CommonButton, PanelButton, choice, without_gaps},
        },
    },
    platform::IS_BROWSER,
};
pub use terms::show_terms;

pub fn show_choices(
    mut panel: Panel,
    (rules, current_match): (Res<Rules>, Res<CurrentMatch>),
    (preferences, rating): (Res<Preferences>, Res<PlayerRating>),
    notice: NoticeCard,
) {
    let ui = &mut panel.root("new game");
    let footer = panel.keep_footer(ui);
    notice.show(ui, panel.layout.columns.last());
    let has_computer = !current_match.is_between_people();
    let who = |panel: &mut Panel, ui: &mut Ui| {
        let rivals = [
            (CommonButton::Computer, true),
            (CommonButton::TwoPlayers, false),
        ];
        if choice(ui, &has_computer, rivals).is_some() {
            let request = match has_computer {
                true => PlayRequest::TwoPlayers,
                false => PlayRequest::Computer(current_match.opponent.clone()),
            };
            panel.send(ask_first(request, &rules, &current_match));
        }
        if has_computer {
            computer::choose_side(panel, ui, &current_match.opponent);
            computer::offer_own_level(panel, ui, &current_match.opponent, &rating);
        } else {
            terms::names(panel, ui, &current_match, true);
            terms::usual_clocks(panel, ui, current_match.terms);
        }
    };
    panel.flow(has_computer, who, |panel, ui| {
        let terms = PanelButton::entry(PlayButton::Terms(current_match.terms, has_computer))
            .opens(Page::Terms);
        if has_computer {
            computer::choose_strength(panel, ui, &current_match.opponent);
            without_gaps(ui, |ui| {
                chess960::choose_start(panel, ui, rules.chess960());
                help_switches(panel, ui, &preferences);
            });
            let other = PanelButton::entry(PlayButton::OtherEngine).opens(Page::Engine);
            panel.row(
                ui,
                [terms].into_iter().chain((!IS_BROWSER).then_some(other)),
            );
        } else {
            terms::usual_lengths(panel, ui, current_match.terms);
            chess960::choose_start(panel, ui, rules.chess960());
            terms::turning(panel, ui, &current_match);
            panel.row(ui, [terms]);
        }
    });
    let start = PanelButton::new(PlayButton::Start).main();
    panel.row_at(ui, footer, [start.sends(PlayRequest::Start)]);
}
