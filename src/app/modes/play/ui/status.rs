//! Whose turn it is, check, the result and notices, with the buttons that answer them.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{FontId, Rect, RichText, ScrollArea, Ui};
use shakmaty::{Color as Side, Position};

use super::buttons::PlayButton;
use crate::{
    app::{
        engine_plugin::Engines,
        modes::play::{
            assistance::{Assistance, AssistanceRequest},
            attempts::Intentions,
            computer::failure_of,
            wording::{StatusDetail, StatusHeadline},
        },
        platform::has_touch_screen,
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            NoticeCard, Panel,
            style::{TEXT, accent},
            widgets::{
                ActionButton, CARD_PADDING, CommonButton, PanelButton, announce, card, column,
                cut_bottom, touchable,
            },
        },
    },
    chess::Act,
    engine::EngineError,
    matches::Computer,
};

const ROW_BUTTON_HEIGHT: f32 = 28.0;

#[derive(SystemParam)]
pub struct StatusCard<'w> {
    rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    engines: Res<'w, Engines>,
    intentions: Res<'w, Intentions>,
    assistance: Res<'w, Assistance>,
    notice: NoticeCard<'w>,
}

impl StatusCard<'_> {
    /// For a page that scrolls: two lines beneath the heading, and more for a long notice.
    pub fn least_height(&self, ui: &Ui) -> f32 {
        let notice = self.notice_or_advice().unwrap_or_default();
        let width = ui.available_width() - 2.0 * CARD_PADDING;
        let notice = ui
            .painter()
            .layout(notice, FontId::proportional(13.5), TEXT, width);
        let has_both = self.rules.shown_outcome().is_some() && !notice.is_empty();
        let words = (notice.size().y + f32::from(has_both) * 20.0).max(32.0);
        let buttons =
            f32::from(!self.buttons().is_empty()) * (touchable(ui, ROW_BUTTON_HEIGHT) + 5.0);
        48.0 + words + buttons
    }

    fn notice_or_advice(&self) -> Option<String> {
        let advice = self
            .assistance
            .advice()
            .filter(|_| !self.rules.is_looking_back());
        self.notice.text().or(advice.map(ToString::to_string))
    }

    pub fn show(&self, panel: &mut Panel, ui: &mut Ui, rect: Rect) {
        let (mut inside, buttons) = (card(ui, rect), self.buttons());
        if !buttons.is_empty() {
            panel.row_at(
                ui,
                cut_bottom(&mut inside, touchable(ui, ROW_BUTTON_HEIGHT)),
                buttons,
            );
            inside.max.y += 5.0;
        }
        let ui = &mut column(ui, inside.with_min_y(inside.top() - 2.0));
        ui.spacing_mut().item_spacing.y = 3.0;
        let is_ending = self.rules.shown_outcome().is_some();
        let is_urgent = is_ending || self.rules.shown_position().is_check();
        let color = if is_urgent { accent(ui) } else { TEXT };
        let heading = ui.heading(RichText::new(self.headline().to_string()).color(color));
        if is_urgent {
            announce(&heading);
        }
        let notice = self.notice_or_advice();
        let area = ScrollArea::vertical().id_salt("status");
        area.min_scrolled_height(0.0).show(ui, |ui| {
            // A notice takes the place of the usual line, but an ending is always explained.
            if notice.is_none() || is_ending {
                ui.label(RichText::new(self.detail().to_string()).weak().size(13.5));
            }
            if let Some(notice) = notice {
                announce(&ui.label(RichText::new(notice).color(accent(ui)).size(13.5)));
            }
        });
    }

    /// An engine's, while the game needs it.
    fn failure(&self) -> Option<(Side, &EngineError)> {
        self.engines.failure().filter(|_| !self.rules.is_over())
    }

    fn loading(&self) -> Option<Side> {
        self.engines.loading().filter(|_| !self.rules.is_over())
    }

    fn buttons(&self) -> Vec<ActionButton> {
        let button = PanelButton::new;
        if self.assistance.is_warning() {
            vec![
                button(PlayButton::TakeItBack)
                    .chosen(true)
                    .sends(PlayRequest::Undo),
                button(PlayButton::PlayOn).sends(AssistanceRequest::Dismiss),
            ]
        } else if let Some((side, _)) = self.failure() {
            vec![
                button(PlayButton::UseBuiltIn)
                    .chosen(true)
                    .sends(PlayRequest::UseBuiltIn(side)),
                PanelButton::new(CommonButton::TryAgain).sends(PlayRequest::RestartEngine(side)),
            ]
        } else if let Some(side) = self.loading() {
            vec![button(PlayButton::CancelLoading).sends(PlayRequest::UseBuiltIn(side))]
        } else if !self.rules.is_looking_back() && self.current_match.has_a_person() {
            self.claims()
        } else {
            Vec::new()
        }
    }

    fn claims(&self) -> Vec<ActionButton> {
        let (rules, mut row) = (&self.rules, Vec::new());
        if rules.claim().is_some() {
            row.push(
                PanelButton::new(PlayButton::ClaimDraw).sends(PlayRequest::Act(Act::ClaimDraw)),
            );
        }
        if self.current_match.is_human(rules.live_position().turn())
            && !rules.claiming_moves().is_empty()
        {
            let is_armed = self.intentions.claims_with_move;
            row.push(
                PanelButton::new(PlayButton::ClaimWithMove)
                    .chosen(is_armed)
                    .sends(PlayRequest::ClaimWithMove(!is_armed)),
            );
        }
        row
    }

    fn headline(&self) -> StatusHeadline {
        let position = self.rules.shown_position();
        match self.rules.shown_outcome() {
            Some(outcome) => StatusHeadline::Over(outcome),
            None if self.failure().is_some() => StatusHeadline::EngineFailed,
            None if self.rules.is_looking_back() => StatusHeadline::LookingBack,
            None if self.assistance.is_warning() => StatusHeadline::Blunder,
            None if self.rules.is_paused() => StatusHeadline::Paused,
            None if position.is_check() => StatusHeadline::InCheck(position.turn()),
            None => StatusHeadline::ToMove(position.turn()),
        }
    }

    fn detail(&self) -> StatusDetail {
        self.why_play_stands_still()
            .or_else(|| self.what_is_pending())
            .unwrap_or_else(|| self.how_to_go_on())
    }

    fn why_play_stands_still(&self) -> Option<StatusDetail> {
        let rules = &self.rules;
        Some(
            match (
                rules.shown_outcome(),
                self.failure(),
                rules.is_looking_back(),
            ) {
                (Some(outcome), ..) => StatusDetail::Over(outcome),
                (_, Some((side, error)), _) => {
                    StatusDetail::EngineFailed(failure_of(&self.current_match, side, error))
                }
                _ if self.loading().is_some() => StatusDetail::Loading,
                (.., true) if rules.is_over() => StatusDetail::TryVariation,
                (.., true) if rules.on_the_clock().is_some() => StatusDetail::EarlierOnTheClock,
                (.., true) => StatusDetail::Earlier,
                _ if rules.is_paused() => StatusDetail::Paused(rules.live_position().turn()),
                _ => return None,
            },
        )
    }

    fn what_is_pending(&self) -> Option<StatusDetail> {
        let rules = &self.rules;
        Some(match rules.offer() {
            Some(side) if self.current_match.is_between_people() => StatusDetail::DrawOffered(side),
            Some(_) => StatusDetail::WeighingOffer,
            None if self.intentions.claims_with_move => StatusDetail::ClaimingWithMove,
            None if self.intentions.premove.is_some() && has_touch_screen() => {
                StatusDetail::PremoveByTouch
            }
            None if self.intentions.premove.is_some() => StatusDetail::Premove,
            None if self.engines.is_thinking() => StatusDetail::Thinking,
            None => StatusDetail::Touched(rules.obligation().reminder(rules.live_position())?),
        })
    }

    fn how_to_go_on(&self) -> StatusDetail {
        let (current_match, position) = (&self.current_match, self.rules.live_position());
        let has_computer = current_match.lone_person().is_some();
        match (current_match.is_open(&self.rules), has_computer) {
            _ if position.is_check() => StatusDetail::InCheck,
            (true, true) => match &current_match.opponent.computer {
                Computer::BuiltIn(level) => StatusDetail::Level(*level),
                other => StatusDetail::OtherEngine(other.clone()),
            },
            (true, false) if has_touch_screen() => StatusDetail::HowToMoveByTouch,
            (true, false) if self.rules.clock().is_some() => StatusDetail::HowToMoveWithClock,
            (true, false) => StatusDetail::HowToMove,
            (false, true) => StatusDetail::YourTurn,
            (false, false) => StatusDetail::Score {
                game: current_match.games_before() + 1,
                full_move: position.fullmoves().get(),
            },
        }
    }
}
