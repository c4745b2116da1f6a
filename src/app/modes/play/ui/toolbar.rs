//! The one row of icons beneath a game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::buttons::PlayButton;
use crate::{
    app::{
        common::ChangeMode,
        engine_plugin::Engines,
        modes::play::{
            assistance::{Assistance, AssistanceRequest, may_hint},
            attempts::Intentions,
            requests::undo_target,
        },
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            Outgoing, ask_first,
            widgets::{ActionButton, CommonButton, PanelButton},
        },
    },
    chess::Act,
};

#[derive(SystemParam)]
pub struct Toolbar<'w> {
    rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    assistance: Res<'w, Assistance>,
    intentions: Res<'w, Intentions>,
    engines: Res<'w, Engines>,
}

impl Toolbar<'_> {
    /// A button that waits for its turn keeps its place, so that none moves under the pointer.
    pub fn actions(&self) -> Vec<ActionButton> {
        let (rules, current_match) = (&self.rules, &self.current_match);
        let undo = PanelButton::icon(CommonButton::Undo)
            .enabled(undo_target(rules, current_match).is_some());
        let mut row = vec![
            PanelButton::icon(PlayButton::NewGame).sends(self.asking(PlayRequest::NewGame)),
            undo.sends(self.asking(PlayRequest::Undo)),
        ];
        if rules.is_over() {
            row.push(PanelButton::icon(PlayButton::Annotate).sends(ChangeMode::Annotate(None)));
            row.push(PanelButton::icon(CommonButton::Analyse).sends(ChangeMode::ANALYSE));
            return row;
        }
        if current_match.lone_person().is_some() || current_match.has_help {
            let can_hint = may_hint(rules, current_match) && self.assistance.has_more_hint();
            let hint = PanelButton::icon(CommonButton::Hint).enabled(can_hint);
            row.push(hint.sends(AssistanceRequest::Hint));
        }
        if rules.clock().is_some() {
            let pause =
                PanelButton::icon(CommonButton::Pause).enabled(rules.on_the_clock().is_some());
            row.push(pause.sends(PlayRequest::Act(Act::Pause)));
        }
        if let Some(side) = current_match
            .lone_person()
            .filter(|_| rules.is_in_progress())
        {
            let would_answer = !self.intentions.was_declined && self.engines.failure().is_none();
            let offer = PanelButton::icon(PlayButton::OfferDraw)
                .enabled(would_answer && rules.allows_offer());
            row.extend([
                offer.sends(PlayRequest::Act(Act::OfferDraw(side))),
                PanelButton::icon(PlayButton::Resign)
                    .sends(self.asking(PlayRequest::Act(Act::Resign(side)))),
            ]);
        }
        row
    }

    fn asking(&self, request: PlayRequest) -> Outgoing {
        ask_first(request, &self.rules, &self.current_match)
    }
}
