//! The choices at the start of a game. Each acts at once, and they stay until a person moves.

use bevy_egui::egui::Ui;
use shakmaty::Color as Side;

use super::{
    desk::Desk,
    orders::Order,
    page::Page,
    settings::help_keys,
    widgets::{PanelButton, buttons, caption, choice},
};
use crate::{
    app::{
        common::ChangeMode,
        rules::{Opponent, PlayRequest, SideChoice},
    },
    engine::Level,
    library::ShowcaseSource,
    matches::{Computer, SavedGame, Terms},
};

pub fn is_offered(desk: &Desk) -> bool {
    desk.current_match.has_a_person() && desk.current_match.is_open(&desk.rules)
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let opponent = desk.current_match.opponent.clone();
    let is_against_computer = desk.current_match.lone_person().is_some();
    let is_two_players = desk.current_match.is_chosen && !is_against_computer;
    let mut request = buttons(
        ui,
        [
            (
                PanelButton::new("Computer").chosen(is_against_computer),
                PlayRequest::Computer(opponent.clone()),
            ),
            (
                PanelButton::new("Two players").chosen(is_two_players),
                PlayRequest::TwoPlayers,
            ),
        ],
    );
    if is_against_computer {
        request = request.or(choose_opponent(ui, &opponent).map(PlayRequest::Computer));
    } else if let Some(last) = desk.current_match.match_to_take_up(&desk.rules) {
        caption(ui, standings(last));
        request = request.or(buttons(
            ui,
            [(PanelButton::new("Rematch"), PlayRequest::Rematch)],
        ));
    } else if !is_two_players {
        caption(ui, "Choose an opponent, or just make a move.");
    }
    if let Some(request) = request {
        desk.order(desk.with_care(request));
    }
    let pastimes = [
        (PanelButton::new("Learn"), ChangeMode::Lesson(None)),
        (
            PanelButton::new("Watch"),
            ChangeMode::Showcase(ShowcaseSource::Famous),
        ),
    ];
    if !desk.current_match.is_chosen
        && let Some(change) = buttons(ui, pastimes)
    {
        desk.order(Order::ChangeMode(change));
    }
    let terms = PanelButton::new(summary(desk.current_match.terms)).labelled("Clock and players");
    let engine = PanelButton::new("Engine…").labelled("Other engine");
    let engine = is_against_computer.then_some((engine, Page::Engine));
    if let Some(page) = buttons(ui, [(terms, Page::Terms)].into_iter().chain(engine)) {
        desk.order(Order::Open(page));
    }
    if is_against_computer {
        help_keys(ui, desk);
    }
}

fn summary(terms: Terms) -> String {
    match (terms.time, terms.touch_move) {
        (None, false) => "Clock and players…".into(),
        (None, true) => "No clock, touch-move…".into(),
        (Some(time), false) => format!("Clock {time}…"),
        (Some(time), true) => format!("Clock {time}, touch-move…"),
    }
}

fn standings(last: &SavedGame) -> String {
    let [white, black] = Side::ALL.map(|side| {
        let score = last.contest.score(side, last.arbiter.outcome());
        format!("{} {score}", last.contest.seats.get(side).name)
    });
    format!("The last match stands at {white}, {black}.")
}

fn choose_opponent(ui: &mut Ui, opponent: &Opponent) -> Option<Opponent> {
    let sides = [
        ("As White", "White", SideChoice::White),
        ("As Black", "Black", SideChoice::Black),
        ("Random", "Random", SideChoice::Random),
    ];
    let side = choice(
        ui,
        &opponent.side,
        sides.map(|(text, label, side)| (PanelButton::new(text).labelled(label), side)),
    );

    caption(ui, opponent.computer.to_string());
    let levels = Level::all().map(|level| {
        (
            PanelButton::new(level.number().to_string()).labelled(level.to_string()),
            Computer::BuiltIn(level),
        )
    });
    let computer = choice(ui, &opponent.computer, levels);

    (side.is_some() || computer.is_some()).then(|| Opponent {
        side: side.unwrap_or(opponent.side),
        computer: computer.unwrap_or(opponent.computer.clone()),
    })
}
