//! The buttons of a match that belong to neither player.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::{Color as Side, Position};

use super::buttons::PlayButton;
use crate::{
    app::{
        common::ChangeMode,
        modes::play::{
            assistance::{Assistance, AssistanceRequest, may_hint},
            requests::undo_target,
        },
        rules::{CurrentMatch, PlayRequest, Rules, angle_of},
        scene::Viewpoint,
        ui::{
            ask_first,
            widgets::{ActionButton, CommonButton, PanelButton, flip_button, view_button},
        },
    },
    matches::SharedView,
};

#[derive(SystemParam)]
pub struct Toolbar<'w> {
    rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    assistance: Res<'w, Assistance>,
}

impl Toolbar<'_> {
    pub fn actions(&self) -> Vec<ActionButton> {
        let (rules, current_match) = (&self.rules, &self.current_match);
        let asking = |request| ask_first(request, rules, current_match);
        let can_undo = undo_target(rules, current_match).is_some();
        let mut row = vec![
            PanelButton::new(PlayButton::NewGame).sends(asking(PlayRequest::NewGame)),
            PanelButton::new(CommonButton::Undo)
                .enabled(can_undo)
                .sends(asking(PlayRequest::Undo)),
            flip_button(),
        ];
        if current_match.lone_person().is_some() || current_match.has_help {
            let can_hint = may_hint(rules, current_match) && self.assistance.has_more_hint();
            row.push(
                PanelButton::new(CommonButton::Hint)
                    .enabled(can_hint)
                    .sends(AssistanceRequest::Hint),
            );
        }
        row
    }

    pub fn views(&self, viewpoint: &Viewpoint) -> Vec<ActionButton> {
        let is_turning = self.current_match.is_turning();
        let still = |view| {
            let button = view_button(angle_of(view), viewpoint);
            let button = if is_turning {
                button.marked(false)
            } else {
                button
            };
            button.sends(PlayRequest::View(view))
        };
        let mut row = Vec::from([SharedView::Fixed, SharedView::Side, SharedView::Top].map(still));
        if self.current_match.is_between_people() {
            let is_current = is_turning && viewpoint.angle() == Some(angle_of(SharedView::Turning));
            row.push(
                PanelButton::new(CommonButton::TurningView)
                    .marked(is_current)
                    .sends(PlayRequest::View(SharedView::Turning)),
            );
        }
        row
    }

    /// They go under the moves. In the status card, a double click on `Yes` or `Claim draw` would
    /// land on them.
    pub fn offers(&self) -> Vec<ActionButton> {
        let is_first_move_unplanned = !self.current_match.is_chosen
            && self.rules.turns_taken().count() == 1
            && self.rules.live_position().turn() == Side::Black;
        if self.rules.is_over() {
            vec![
                PanelButton::new(PlayButton::Rematch)
                    .chosen(true)
                    .sends(PlayRequest::Rematch),
                PanelButton::new(PlayButton::Review).sends(ChangeMode::AnalyseMatch),
                PanelButton::new(PlayButton::Annotate).sends(ChangeMode::Annotate(None)),
            ]
        } else if is_first_move_unplanned {
            vec![
                PanelButton::new(PlayButton::ComputerTakesBlack)
                    .sends(PlayRequest::ComputerTakesBlack),
            ]
        } else {
            Vec::new()
        }
    }
}
