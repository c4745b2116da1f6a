//! Who played the game, where, and how it ended.

use bevy_egui::egui::{Align2, Rect, Sense, Ui};
use shakmaty::{Color as Side, Position};

use super::buttons::ReviewButton;
use crate::{
    app::{
        modes::review::state::Review,
        rules::Rules,
        ui::{
            OpenPage, Page, Panel, Type,
            style::{BUTTON, CARD, GAP, MARGIN, MUTED, ROUNDING, TEXT},
            widgets::{
                ActionButton, button_height, clicked, cut_right, next_strip, swatch, write,
                write_at_end,
            },
        },
    },
    chess::clock_face,
    language::tr,
    library::Heading,
};

const ROW_HEIGHT: f32 = 24.0;

/// A click on it opens all the tags. The ways to the games before and after stand beside it.
pub fn show(
    panel: &mut Panel,
    ui: &mut Ui,
    review: &Review,
    rules: &Rules,
    neighbours: Option<[ActionButton; 2]>,
) {
    let mut rect = next_strip(ui, 3.0 * ROW_HEIGHT + 2.0 * GAP);
    if let Some([earlier, later]) = neighbours {
        let strip = cut_right(&mut rect, button_height(ui));
        let (upper, lower) = strip.split_top_bottom_at_fraction(0.5);
        panel.row_at(ui, upper, [earlier]);
        panel.row_at(ui, lower, [later]);
    }
    let response = ui.interact(rect, ui.id().with("tags"), Sense::click());
    let fill = if response.hovered() { BUTTON } else { CARD };
    ui.painter().rect_filled(rect, ROUNDING, fill);
    let mut inside = rect.shrink2([MARGIN, GAP].into());
    let heading = Heading::of(&review.heading.tags, "");
    for side in Side::ALL {
        let mut row;
        (row, inside) = inside.split_top_bottom_at_y(inside.top() + ROW_HEIGHT);
        swatch(ui, &mut row, side);
        player(ui, row, side, &heading, rules);
    }
    let (title, event) = (heading.translated_title(), heading.translated_event());
    let known = [&*title, &*event, &*heading.date]
        .into_iter()
        .filter(|part| !part.is_empty());
    let occasion = match &*known.collect::<Vec<_>>().join(", ") {
        "" => tr!("review-name-the-players"),
        known => known.to_owned(),
    };
    write_at_end(ui, &mut inside, &heading.result, Type::Body.strong(), TEXT);
    write(
        ui,
        inside,
        Align2::LEFT_CENTER,
        &occasion,
        Type::Small.regular(),
        MUTED,
    );

    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(
            [
                &*heading.name(Side::White),
                &heading.name(Side::Black),
                &occasion,
                &heading.result,
            ]
            .join(", "),
        );
    });
    if clicked(ui, &response, &ReviewButton::Tags) {
        panel.send(OpenPage(Page::Tags));
    }
}

fn player(ui: &Ui, mut row: Rect, side: Side, heading: &Heading, rules: &Rules) {
    let game = rules.shown_game();
    let mut plies = game
        .ancestry(rules.shown())
        .filter_map(|node| game.ply(node));
    let time_left = plies
        .find(|ply| game.position(ply.from).turn() == side)
        .and_then(|ply| ply.time_left);
    let face = time_left.map(clock_face).unwrap_or_default();
    let rating = heading
        .ratings
        .get(side)
        .map(|it| it.to_string())
        .unwrap_or_default();
    write_at_end(ui, &mut row, &face, Type::Body.regular(), TEXT);
    write_at_end(ui, &mut row, &rating, Type::Small.regular(), MUTED);
    let name = &heading.name_or_side(side);
    write(
        ui,
        row,
        Align2::LEFT_CENTER,
        name,
        Type::Body.strong(),
        TEXT,
    );
}
