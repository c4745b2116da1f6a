//! The computer's side and strength.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        modes::play::ui::buttons::PlayButton,
        rules::{Opponent, PlayRequest, SideChoice},
        ui::{
            Panel,
            widgets::{PanelButton, buttons, caption, choice, section},
        },
    },
    engine::Level,
    matches::Computer,
};

const SIDES: [(PlayButton, SideChoice); 3] = [
    (PlayButton::White, SideChoice::White),
    (PlayButton::Black, SideChoice::Black),
    (PlayButton::Random, SideChoice::Random),
];
/// With the number of the level that suits such a player.
const STRENGTHS: [(PlayButton, &str, u8); 3] = [
    (PlayButton::NewPlayer, "Start a game at level 1", 1),
    (PlayButton::CasualPlayer, "Start a game at level 4", 4),
    (PlayButton::ClubPlayer, "Start a game at level 8", 8),
];

pub fn choose_side_and_strength(panel: &mut Panel, ui: &mut Ui, opponent: &Opponent) {
    if let Some(side) = choice(ui, &opponent.side, SIDES) {
        let computer = opponent.computer.clone();
        panel.send(PlayRequest::Computer(Opponent { side, computer }));
    }
    section(ui, "How well do you play?");
    for (id, line, number) in STRENGTHS {
        if let Some(Some(level)) = buttons(ui, [(PanelButton::tile(id, line), Level::new(number))])
        {
            panel.send(against(opponent, Computer::BuiltIn(level)));
            panel.send(PlayRequest::Start);
        }
    }
}

pub fn choose_level(panel: &mut Panel, ui: &mut Ui, opponent: &Opponent) {
    section(ui, "Or choose a level");
    let levels = Level::all().map(|level| (PlayButton::Level(level), Computer::BuiltIn(level)));
    if let Some(computer) = choice(ui, &opponent.computer, levels) {
        panel.send(against(opponent, computer));
    }
    let about = match &opponent.computer {
        Computer::BuiltIn(level) => format!("{}: {}.", level.name(), level.description()),
        other => format!("{other} plays at its own full strength."),
    };
    // Two lines are kept for it, so that nothing moves when the level changes.
    ui.scope(|ui| {
        ui.set_min_height(36.0);
        caption(ui, about);
    });
}

fn against(opponent: &Opponent, computer: Computer) -> PlayRequest {
    let side = opponent.side;
    PlayRequest::Computer(Opponent { side, computer })
}
