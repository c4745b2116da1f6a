//! The page of a game that is being looked through: who played it, its moves, and tools to annotate it.

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, vec2};
use shakmaty::{Color as Side, Position};

use super::{
    annotation,
    desk::Desk,
    move_list, notice,
    orders::Order,
    page::Page,
    report,
    style::{BUTTON_HEIGHT, accent},
    toolbar,
    widgets::{
        PanelButton, buttons_at, card, clicked, cut_bottom, cut_top, halves, highlight, swatch,
        within,
    },
};
use crate::{
    app::{
        common::ChangeMode,
        files::Listing,
        modes::{review::ReviewRequest, showcase::ShowcaseRequest},
    },
    chess::{Game, clock_face, side_name},
    library::{Heading, ShowcaseSource, Source},
};

const TITLE_HEIGHT: f32 = 84.0;
const ROW_BUTTON_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, space: Rect, is_split: bool, desk: &mut Desk) {
    let [mut first, mut second] = if is_split { halves(space) } else { [space; 2] };
    // The engine's review takes the place of the title and of the tools, but never from
    // under a comment that is being typed.
    let has_tools = desk.review.report.shown().is_none() || annotation::is_typing(ui, desk);
    if has_tools {
        title(ui, cut_top(&mut first, TITLE_HEIGHT), desk);
    }
    report::show(ui, &mut first, !has_tools, desk);
    let foot = if is_split { &mut second } else { &mut first };
    if let Some(order) = toolbar::angles(ui, cut_bottom(foot, BUTTON_HEIGHT), desk) {
        desk.order(order);
    }
    actions(ui, cut_bottom(foot, BUTTON_HEIGHT), desk);
    if has_tools {
        annotation::show(ui, cut_bottom(&mut first, annotation::HEIGHT), desk);
    }
    let rest = if is_split { &mut second } else { &mut first };
    let remedies = remedies(desk);
    if !remedies.is_empty()
        && let Some(order) = buttons_at(ui, cut_top(rest, ROW_BUTTON_HEIGHT), remedies)
    {
        desk.order(order);
    }
    notice::show(ui, rest, desk);
    move_list::show(ui, *rest, desk);
}

/// A click on it opens all the tags.
fn title(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let inside = card(ui, rect).expand2(vec2(0.0, 3.0));
    let heading = Heading::of(&desk.review.heading.tags, "");
    let (names, foot) = inside.split_top_bottom_at_fraction(0.7);
    let (upper, lower) = names.split_top_bottom_at_fraction(0.5);
    player(ui, upper, Side::White, &heading.white, desk);
    player(ui, lower, Side::Black, &heading.black, desk);

    let known: Vec<_> = [&*heading.event, &*heading.date]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect();
    let occasion = if known.is_empty() {
        "Click to name the players".into()
    } else {
        known.join(", ")
    };
    let result = RichText::new(&*heading.result).size(16.0).color(accent(ui));
    ends(ui, foot, RichText::new(occasion).small().weak(), result);

    let response = ui.interact(rect, ui.id().with("tags"), Sense::click());
    if response.hovered() {
        highlight(ui, rect);
    }
    if clicked(ui, &response, "Tags") {
        desk.order(Order::Open(Page::Tags));
    }
}

fn player(ui: &mut Ui, mut row: Rect, side: Side, name: &str, desk: &Desk) {
    swatch(ui, &mut row, side, 6.0);

    let mut name = if name.is_empty() {
        side_name(side)
    } else {
        name
    }
    .to_owned();
    let rating = desk
        .review
        .heading
        .tag(side.fold_wb("WhiteElo", "BlackElo"));
    if let Some(rating) = rating
        .and_then(|rating| rating.parse::<u16>().ok())
        .filter(|&rating| rating > 0)
    {
        name = format!("{name} ({rating})");
    }
    let game = desk.rules.shown_game();
    let mut plies = game
        .ancestry(desk.rules.shown())
        .filter_map(|node| game.ply(node));
    let time_left = plies
        .find(|ply| game.position(ply.from).turn() == side)
        .and_then(|ply| ply.time_left);
    let face = RichText::new(time_left.map(clock_face).unwrap_or_default())
        .monospace()
        .weak();
    ends(ui, row, RichText::new(name).size(16.0), face);
}

/// The left text is cut short to make room for the right.
fn ends(ui: &mut Ui, row: Rect, left: RichText, right: RichText) {
    let mut line = within(ui, row, Layout::right_to_left(Align::Center));
    line.label(right);
    line.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(left).truncate())
    });
}

/// For a game that may not be shown as the player expects.
fn remedies(desk: &Desk) -> Vec<(PanelButton, Order)> {
    let mut buttons = Vec::new();
    if desk.review.original.is_some() {
        buttons.push((
            PanelButton::new("Show the original"),
            Order::Review(ReviewRequest::ShowOriginal),
        ));
    }
    if desk.review.was_remarked_on && matches!(desk.game_lists.picked, Some((Listing::File, _))) {
        let is_pasted = matches!(desk.game_lists.last_asked, Some((Source::Pasted(_), _)));
        let text = if is_pasted {
            "Piece letters…"
        } else {
            "Encoding and letters…"
        };
        buttons.push((
            PanelButton::new(text).labelled("Read as"),
            Order::Open(Page::Dialect),
        ));
    }
    buttons
}

fn actions(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let buttons = [
        (
            PanelButton::new("Play on")
                .labelled("Play from here")
                .enabled(desk.rules.shown_outcome().is_none()),
            Some(Page::PlayOn),
        ),
        (PanelButton::new("Present"), None),
        (PanelButton::new("Games"), Some(Page::Open)),
        (PanelButton::new("Save as"), Some(Page::Save)),
    ];
    match buttons_at(ui, rect, buttons) {
        Some(Some(page)) => desk.order(Order::Open(page)),
        Some(None) => present(desk),
        None => {}
    }
}

/// From the position on the board, or from where its variation leaves the game. A game that is at
/// its end has nothing left to show, and starts again.
fn present(desk: &mut Desk) {
    let (game, shown) = (desk.rules.shown_game(), desk.rules.shown());
    let passed: Vec<_> = game.ancestry(shown).collect();
    let main_line = game.onward(Game::ROOT).skip(1);
    let plies = main_line.take_while(|node| passed.contains(node)).count();
    let is_at_end = passed.contains(&game.end_of_main_line());
    if let Some(source) = desk.record().as_ref().and_then(ShowcaseSource::of) {
        desk.order(Order::ChangeMode(ChangeMode::Showcase(source)));
        let plies = if is_at_end { 0 } else { plies };
        desk.order(Order::Show(ShowcaseRequest::BeginAfter(plies)));
    }
}
