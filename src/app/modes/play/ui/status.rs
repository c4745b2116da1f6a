//! What needs saying or answering in a game. While play simply goes on, there is no card.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Ui};
use shakmaty::{Color as Side, Position};

use super::buttons::PlayButton;
use crate::{
    app::{
        engine_plugin::Engines,
        modes::play::{
            assistance::{Assistance, AssistanceRequest},
            attempts::Intentions,
            computer::failure_of,
            wording::{StatusDetail, Title},
        },
        platform::has_touch_screen,
        rules::{CurrentMatch, PlayRequest, PlayerName, Rules},
        ui::{
            NoticeCard, Panel, ask_first, icon,
            style::MUTED,
            widgets::{
                ActionButton, CommonButton, PanelButton, announce, growing_card, remark, tell,
            },
        },
    },
    chess::Act,
    engine::EngineError,
};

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
    fn notice_or_advice(&self) -> Option<String> {
        let advice = self
            .assistance
            .advice()
            .filter(|_| !self.rules.is_looking_back());
        self.notice.text().or(advice.map(ToString::to_string))
    }

    pub fn show(&self, panel: &mut Panel, ui: &mut Ui) {
        if self.rules.shown_position().is_check() && !self.rules.is_over() {
            announce(&tell(ui, Rect::ZERO, "check", &self.title().to_string()));
        }
        let (notice, detail, buttons) = (self.notice_or_advice(), self.detail(), self.buttons());
        let resume = self.resume(buttons.is_empty());
        // A notice takes the place of the usual line, but not of one that the buttons answer.
        let detail = detail.filter(|it| notice.is_none() || it.asks());
        if notice.is_none() && detail.is_none() && buttons.is_empty() && resume.is_none() {
            return;
        }
        growing_card(ui, |ui| {
            for words in notice.into_iter().chain(detail.map(|it| it.to_string())) {
                announce(&remark(ui, icon::INFO, MUTED, words));
            }
            panel.row(ui, buttons);
            panel.row(ui, resume);
        });
    }

    pub fn has_buttons(&self) -> bool {
        self.rules.is_paused() || !self.buttons().is_empty()
    }

    /// A pause can be ended whatever else waits for an answer.
    fn resume(&self, is_alone: bool) -> Option<ActionButton> {
        let button = || PanelButton::new(CommonButton::Resume).main_if(is_alone);
        (self.rules.is_paused()).then(|| button().sends(PlayRequest::Act(Act::Resume)))
    }

    /// One person has made a move, and nobody has said who is to answer it.
    fn is_first_move_unplanned(&self) -> bool {
        !self.current_match.is_chosen
            && !self.rules.is_over()
            && self.rules.turns_taken().count() == 1
            && self.rules.live_position().turn() == Side::Black
    }

    fn offer_between_people(&self) -> Option<Side> {
        (self.rules.offer()).filter(|_| self.current_match.is_between_people())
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
                    .main()
                    .sends(PlayRequest::Undo),
                button(PlayButton::PlayOn).sends(AssistanceRequest::Dismiss),
            ]
        } else if let Some((side, _)) = self.failure() {
            vec![
                button(PlayButton::UseBuiltIn)
                    .main()
                    .sends(PlayRequest::UseBuiltIn(side)),
                PanelButton::new(CommonButton::TryAgain).sends(PlayRequest::RestartEngine(side)),
            ]
        } else if let Some(side) = self.loading() {
            vec![button(PlayButton::CancelLoading).sends(PlayRequest::UseBuiltIn(side))]
        } else if self.offer_between_people().is_some() {
            vec![
                button(PlayButton::AcceptDraw)
                    .main()
                    .sends(PlayRequest::Act(Act::AcceptDraw)),
                button(PlayButton::Decline).sends(PlayRequest::Act(Act::DeclineDraw)),
            ]
        } else {
            self.way_on().into_iter().chain(self.claims()).collect()
        }
    }

    fn way_on(&self) -> Vec<ActionButton> {
        let (rules, current_match) = (&self.rules, &self.current_match);
        if rules.is_paused() {
            Vec::new()
        } else if self.is_first_move_unplanned() {
            let button = PanelButton::new(PlayButton::ComputerTakesBlack).main();
            vec![button.sends(PlayRequest::ComputerTakesBlack)]
        } else if !current_match.is_chosen && current_match.is_open(rules) {
            let computer = PlayRequest::Computer(current_match.opponent.clone());
            [
                (CommonButton::Computer, computer),
                (CommonButton::TwoPlayers, PlayRequest::TwoPlayers),
            ]
            .map(|(id, request)| {
                PanelButton::new(id).sends(ask_first(request, rules, current_match))
            })
            .into()
        } else {
            Vec::new()
        }
    }

    fn claims(&self) -> Vec<ActionButton> {
        let (rules, mut row) = (&self.rules, Vec::new());
        if rules.is_looking_back() || !self.current_match.has_a_person() {
            return row;
        }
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

    pub fn title(&self) -> Title {
        let position = self.rules.shown_position();
        let on_move = self.current_match.name_of(position.turn());
        match self.rules.shown_outcome() {
            Some(_) => Title::Over,
            None if self.failure().is_some() => Title::EngineFailed,
            None if self.rules.is_looking_back() => Title::LookingBack,
            None if self.assistance.is_warning() => Title::Blunder,
            None if self.rules.is_paused() => Title::Paused,
            None if on_move == PlayerName::Computer => Title::Thinking,
            None if on_move == PlayerName::You && position.is_check() => Title::YouAreInCheck,
            None if on_move == PlayerName::You => Title::YourMove,
            None if position.is_check() => Title::InCheck(on_move),
            None => Title::ToMove(on_move),
        }
    }

    fn detail(&self) -> Option<StatusDetail> {
        if let Some(side) = self.offer_between_people() {
            let [by, to] = [side, !side].map(|side| self.current_match.name_of(side));
            return Some(StatusDetail::DrawOffered { by, to });
        }
        (self.rules.shown_outcome().is_none()).then_some(())?;
        self.why_play_stands_still()
            .or_else(|| self.what_is_pending())
            .or_else(|| self.how_to_go_on())
    }

    fn why_play_stands_still(&self) -> Option<StatusDetail> {
        let rules = &self.rules;
        Some(match (self.failure(), rules.is_looking_back()) {
            (Some((side, error)), _) => {
                StatusDetail::EngineFailed(failure_of(&self.current_match, side, error))
            }
            _ if self.loading().is_some() => StatusDetail::Loading,
            (_, true) if rules.is_over() => StatusDetail::TryVariation,
            (_, true) if rules.on_the_clock().is_some() => StatusDetail::EarlierOnTheClock,
            _ if rules.is_paused() => StatusDetail::Paused,
            _ => return None,
        })
    }

    fn what_is_pending(&self) -> Option<StatusDetail> {
        let rules = &self.rules;
        Some(match rules.offer() {
            Some(_) => StatusDetail::WeighingOffer,
            None if self.intentions.claims_with_move => StatusDetail::ClaimingWithMove,
            None if !self.intentions.premoves.is_empty() && has_touch_screen() => {
                StatusDetail::PremoveByTouch
            }
            None if !self.intentions.premoves.is_empty() => StatusDetail::Premove,
            None => StatusDetail::Touched(rules.obligation().reminder(rules.live_position())?),
        })
    }

    fn how_to_go_on(&self) -> Option<StatusDetail> {
        let (rules, position) = (&self.rules, self.rules.live_position());
        (self.current_match.is_human(position.turn()) && !rules.is_looking_back()).then_some(())?;
        Some(match self.current_match.is_open(rules) {
            _ if self.is_first_move_unplanned() => StatusDetail::WhoAnswers,
            _ if position.is_check() => StatusDetail::InCheck,
            false => return None,
            true if has_touch_screen() => StatusDetail::HowToMoveByTouch,
            true if rules.clock().is_some() && rules.on_the_clock().is_none() => {
                StatusDetail::HowToMoveWithClock
            }
            true => StatusDetail::HowToMove,
        })
    }
}
