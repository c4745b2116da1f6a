//! The choices at the start of a game. Each acts at once, and they stay until a person moves.

use bevy_egui::egui::Ui;

use super::{
    Desk,
    orders::Order,
    widgets::{Key, caption, choice, keys},
};
use crate::{
    app::modes::{Opponent, PlayRequest, SideChoice},
    engine::Level,
};

pub fn is_offered(desk: &Desk) -> bool {
    desk.seating.has_a_person() && desk.seating.is_open(&desk.rules)
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let opponent = desk.seating.opponent;
    let is_against_computer = desk.seating.lone_person().is_some();
    let is_two_players = desk.seating.is_chosen && !is_against_computer;
    let mut request = keys(
        ui,
        [
            (
                Key::new("Computer").chosen(is_against_computer),
                PlayRequest::Computer(opponent),
            ),
            (
                Key::new("Two players").chosen(is_two_players),
                PlayRequest::TwoPlayers,
            ),
        ],
    );
    if is_against_computer {
        request = request.or(choose_opponent(ui, opponent).map(PlayRequest::Computer));
    } else if is_two_players {
        caption(ui, "Take turns with the mouse. Flip turns the board round.");
    } else {
        caption(ui, "Choose an opponent, or just make a move.");
    }
    if let Some(request) = request {
        desk.order(Order::Play(request));
    }
}

fn choose_opponent(ui: &mut Ui, opponent: Opponent) -> Option<Opponent> {
    caption(ui, "You play");
    let sides = [
        ("White", SideChoice::White),
        ("Black", SideChoice::Black),
        ("Random", SideChoice::Random),
    ];
    let side = choice(
        ui,
        &opponent.side,
        sides.map(|(name, side)| (Key::new(name), side)),
    );

    caption(ui, format!("{}: {}", opponent.level, opponent.level.name()));
    let levels = Level::all().map(|level| {
        (
            Key::new(level.number().to_string()).labelled(level.to_string()),
            level,
        )
    });
    let level = choice(ui, &opponent.level, levels);
    caption(ui, opponent.level.description());

    (side.is_some() || level.is_some()).then(|| Opponent {
        side: side.unwrap_or(opponent.side),
        level: level.unwrap_or(opponent.level),
    })
}
