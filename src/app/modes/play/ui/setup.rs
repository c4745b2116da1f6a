//! The choices at the start of a game. Each acts at once, and they stay until a person moves.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;
use shakmaty::Color as Side;

use super::buttons::PlayButton;
use crate::{
    app::{
        common::{ChangeMode, Preferences},
        rules::{CurrentMatch, Opponent, PlayRequest, Rules, SideChoice},
        ui::{
            Page, Panel, ask_first, help_switches,
            widgets::{CommonButton, PanelButton, buttons, caption, choose},
        },
    },
    engine::Level,
    library::ShowcaseSource,
    matches::{Computer, SavedGame},
    platform::IS_BROWSER,
};

const SIDES: [(PlayButton, SideChoice); 3] = [
    (PlayButton::White, SideChoice::White),
    (PlayButton::Black, SideChoice::Black),
    (PlayButton::Random, SideChoice::Random),
];

#[derive(SystemParam)]
pub struct SetupCard<'w> {
    rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    preferences: Res<'w, Preferences>,
}

impl SetupCard<'_> {
    pub fn is_offered(&self) -> bool {
        self.current_match.has_a_person() && self.current_match.is_open(&self.rules)
    }

    pub fn show(&self, panel: &mut Panel, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let has_computer = self.current_match.lone_person().is_some();
        if let Some(request) = self.choose_players(ui, has_computer) {
            panel.send(ask_first(request, &self.rules, &self.current_match));
        }
        if !self.current_match.is_chosen {
            let learn = PanelButton::new(CommonButton::Learn).sends(ChangeMode::Lesson(None));
            let watch = PanelButton::new(CommonButton::Watch)
                .sends(ChangeMode::Showcase(ShowcaseSource::Famous));
            panel.row(ui, [learn, watch]);
        }
        let terms =
            PanelButton::new(PlayButton::Terms(self.current_match.terms)).opens(Page::Terms);
        let other_engine = PanelButton::new(PlayButton::OtherEngine).opens(Page::Engine);
        let other_engine = (has_computer && !IS_BROWSER).then_some(other_engine);
        panel.row(ui, [terms].into_iter().chain(other_engine));
        if has_computer {
            help_switches(panel, ui, &self.preferences);
        }
    }

    fn choose_players(&self, ui: &mut Ui, has_computer: bool) -> Option<PlayRequest> {
        let opponent = &self.current_match.opponent;
        let is_two_players = self.current_match.is_chosen && !has_computer;
        let rivals = [
            (
                PanelButton::new(CommonButton::Computer).chosen(has_computer),
                PlayRequest::Computer(opponent.clone()),
            ),
            (
                PanelButton::new(CommonButton::TwoPlayers).chosen(is_two_players),
                PlayRequest::TwoPlayers,
            ),
        ];
        let mut request = buttons(ui, rivals);
        if has_computer {
            request = request.or(choose_opponent(ui, opponent).map(PlayRequest::Computer));
        } else if let Some(last) = self.current_match.match_to_take_up(&self.rules) {
            caption(ui, standings(last));
            request = request.or(buttons(
                ui,
                [(PanelButton::new(PlayButton::Rematch), PlayRequest::Rematch)],
            ));
        } else if !is_two_players {
            caption(ui, "Choose an opponent, or just make a move.");
        }
        request
    }
}

fn standings(last: &SavedGame) -> String {
    let [white, black] = Side::ALL.map(|side| {
        let score = last.state.score(side, last.arbiter.outcome());
        format!("{} {score}", last.state.seats.get(side).name)
    });
    format!("The last match stands at {white}, {black}.")
}

fn choose_opponent(ui: &mut Ui, current: &Opponent) -> Option<Opponent> {
    let mut opponent = current.clone();
    choose(ui, &mut opponent.side, SIDES);
    caption(ui, opponent.computer.to_string());
    let levels = Level::all().map(|level| (PlayButton::Level(level), Computer::BuiltIn(level)));
    choose(ui, &mut opponent.computer, levels);
    (opponent != *current).then_some(opponent)
}
