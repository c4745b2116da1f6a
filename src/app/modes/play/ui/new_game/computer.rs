//! The computer's side and strength.

use bevy_egui::egui::Ui;

use super::slider::rating_slider;
use crate::{
    app::{
        modes::play::{rating::PlayerRating, ui::buttons::PlayButton, wording::AboutOpponent},
        rules::{Opponent, PlayRequest, SideChoice},
        ui::{
            Panel,
            widgets::{PanelButton, caption, choice, next_strip, section},
        },
    },
    engine::Level,
    language::tr,
    matches::{
        Computer,
        rating::{Experience, Rating},
    },
};

const SIDES: [(PlayButton, SideChoice); 3] = [
    (PlayButton::White, SideChoice::White),
    (PlayButton::Black, SideChoice::Black),
    (PlayButton::Random, SideChoice::Random),
];
const ANSWERS: [(PlayButton, Experience); 3] = [
    (PlayButton::NewPlayer, Experience::New),
    (PlayButton::CasualPlayer, Experience::Casual),
    (PlayButton::ClubPlayer, Experience::Club),
];
const ANSWER_HEIGHT: f32 = 48.0;

pub fn choose_side(panel: &mut Panel, ui: &mut Ui, opponent: &Opponent) {
    if let Some(side) = choice(ui, &opponent.side, SIDES) {
        panel.send(PlayRequest::Computer(Opponent {
            side,
            ..opponent.clone()
        }));
    }
}

/// Before there is a rating, the one question takes its place.
pub fn offer_own_level(panel: &mut Panel, ui: &mut Ui, opponent: &Opponent, rating: &PlayerRating) {
    if !rating.history().needs_experience() {
        let line = tr!("choice-follows-rating", points = rating.now().points());
        let tile = PanelButton::tile(PlayButton::AtMyLevel, line).chosen(opponent.follows_rating);
        let wanted = Opponent {
            follows_rating: true,
            ..opponent.clone()
        };
        return panel.row(ui, [tile.sends(PlayRequest::Computer(wanted))]);
    }
    section(ui, tr!("choice-experience"));
    for (id, experience) in ANSWERS {
        let line = tr!(
            "choice-first-rating",
            points = Rating::from(experience).points()
        );
        let rect = next_strip(ui, ANSWER_HEIGHT);
        if PanelButton::tile(id, line).at(ui, rect) {
            panel.send(PlayRequest::Experience(experience));
            panel.send(PlayRequest::Start);
        }
    }
}

pub fn choose_strength(panel: &mut Panel, ui: &mut Ui, opponent: &Opponent) {
    section(ui, tr!("choice-rating"));
    let elo = match opponent.computer {
        Computer::BuiltIn(strength) => strength.elo(),
        _ => None,
    };
    let by_slider = rating_slider(ui, elo).map(|elo| Computer::BuiltIn(elo.into()));
    let levels = Level::all().map(|it| (PlayButton::Level(it), Computer::BuiltIn(it.into())));
    if let Some(computer) = choice(ui, &opponent.computer, levels).or(by_slider) {
        panel.send(PlayRequest::Computer(opponent.replaced_by(computer)));
    }
    // Two lines are kept for it, so that nothing moves when the level changes.
    ui.scope(|ui| {
        ui.set_min_height(36.0);
        caption(ui, AboutOpponent(&opponent.computer));
    });
}
