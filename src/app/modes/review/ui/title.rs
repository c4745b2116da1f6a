//! Who played the game, where, and how it ended.

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, vec2};
use shakmaty::{Color as Side, Position};

use super::buttons::ReviewButton;
use crate::{
    app::{
        modes::review::state::Review,
        rules::Rules,
        ui::{
            OpenPage, Page, Panel,
            style::accent,
            widgets::{card, clicked, highlight, swatch, within},
        },
    },
    chess::{PgnGame, clock_face, side_name},
    library::Heading,
};

pub const HEIGHT: f32 = 84.0;

/// A click on it opens all the tags.
pub fn show(panel: &mut Panel, ui: &mut Ui, rect: Rect, review: &Review, rules: &Rules) {
    let inside = card(ui, rect).expand2(vec2(0.0, 3.0));
    let heading = Heading::of(&review.heading.tags, "");
    let (names, foot) = inside.split_top_bottom_at_fraction(0.7);
    let (upper, lower) = names.split_top_bottom_at_fraction(0.5);
    player(
        ui,
        upper,
        Side::White,
        &heading.white,
        &review.heading,
        rules,
    );
    player(
        ui,
        lower,
        Side::Black,
        &heading.black,
        &review.heading,
        rules,
    );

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
    if clicked(ui, &response, &ReviewButton::Tags) {
        panel.send(OpenPage(Page::Tags));
    }
}

fn player(ui: &mut Ui, mut row: Rect, side: Side, name: &str, tags: &PgnGame, rules: &Rules) {
    swatch(ui, &mut row, side, 6.0);

    let mut name = if name.is_empty() {
        side_name(side)
    } else {
        name
    }
    .to_owned();
    let rating = tags.tag(side.fold_wb("WhiteElo", "BlackElo"));
    if let Some(rating) = rating
        .and_then(|rating| rating.parse::<u16>().ok())
        .filter(|&rating| rating > 0)
    {
        name = format!("{name} ({rating})");
    }
    let game = rules.shown_game();
    let mut plies = game
        .ancestry(rules.shown())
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
