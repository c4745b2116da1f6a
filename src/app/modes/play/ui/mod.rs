//! The pages of a match: home, a new game's choices, and the game.

mod buttons;
mod clock;
mod ending;
mod engine;
mod game;
mod home;
mod new_game;
mod players;
mod status;
mod toolbar;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Key};

use super::{
    requests::undo_target,
    wording::{GameLabel, Title},
};
use crate::app::{
    common::Mode,
    rules::{CurrentMatch, PlayRequest, Rules, Stage},
    ui::{Keystroke, ModeUi, Page, PanelSystems, Shortcuts, Strips, ask_first, on_page},
};
use crate::matches::rating::is_rated;
use status::StatusCard;

pub(super) fn plugin(app: &mut App) {
    let pages = (
        home::show_home.run_if(at_stage(Stage::Home).and_then(on_page(Page::Game))),
        new_game::show_choices.run_if(at_stage(Stage::Choosing).and_then(on_page(Page::Game))),
        game::show_game
            .run_if(at_stage(Stage::Playing).and_then(|page: Res<Page>| page.is_the_modes())),
        new_game::show_terms.run_if(on_page(Page::Terms)),
        engine::show_engines.run_if(on_page(Page::Engine)),
    );
    let panel = (
        describe.in_set(PanelSystems::Describe),
        game::keep_clock_in_sight.in_set(PanelSystems::ModeFrame),
        pages.in_set(PanelSystems::Page),
    );
    app.add_systems(EguiPrimaryContextPass, panel.in_set(Mode::Play))
        .add_systems(
            EguiPrimaryContextPass,
            engine::take_choice_from_dialog.in_set(PanelSystems::Page),
        );
}

fn at_stage(stage: Stage) -> impl Fn(Res<Rules>, Res<CurrentMatch>) -> bool {
    move |rules, current_match| current_match.stage(&rules) == stage
}

fn describe(
    (rules, current_match): (Res<Rules>, Res<CurrentMatch>),
    status: StatusCard,
    mut mode_ui: ResMut<ModeUi>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let stage = current_match.stage(&rules);
    let title = match stage {
        Stage::Home => Title::Home,
        Stage::Choosing => Title::NewGame,
        Stage::Playing => status.title(),
    };
    mode_ui.title = title.to_string();
    let is_rated = stage == Stage::Playing && !rules.is_over() && is_rated(&current_match, &rules);
    let labels = [
        GameLabel::of_progress(&current_match),
        rules.chess960().map(GameLabel::Chess960),
        is_rated.then_some(GameLabel::Rated),
    ];
    let labels: Vec<_> = labels.iter().flatten().map(ToString::to_string).collect();
    mode_ui.subtitle = (!labels.is_empty()).then(|| labels.join(" · "));
    mode_ui.places_questions = stage == Stage::Playing;
    mode_ui.has_large_title = stage == Stage::Home;
    mode_ui.strips = match stage {
        Stage::Home => Strips::Above,
        Stage::Choosing => Strips::None,
        Stage::Playing => Strips::Both,
    };
    // A score is not given up by a key.
    if stage == Stage::Choosing && current_match.games_before() == 0 {
        mode_ui.back = Some(PlayRequest::Home.into());
    }
    shortcuts.bind_if(
        undo_target(&rules, &current_match).is_some(),
        Keystroke::Command(Key::Z),
        ask_first(PlayRequest::Undo, &rules, &current_match),
    );
}
