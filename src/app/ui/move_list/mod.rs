//! The moves with their notes and variations, to click and to step through.

mod ink;
mod sheet;

use std::sync::Arc;

use bevy_egui::egui::{Id, Rect, ScrollArea, Stroke, Ui, vec2};
use shakmaty::{Color as Side, Position};

use super::{
    Desk,
    orders::Order,
    style::BUTTON_HOVERED,
    widgets::{Key, card, column, cut_bottom, keys_at, remembered},
};
use crate::{
    app::{
        modes::{Mode, PlayRequest, ReportRequest, Switch},
        rules::Look,
    },
    chess::Game,
};
use ink::Ink;
pub use ink::sign_of;
use sheet::{Sheet, margin};

const KEY_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let mut inside = card(ui, rect);
    let stepped = step_keys(ui, cut_bottom(&mut inside, KEY_HEIGHT), desk);
    let offers = offers(desk);
    if !offers.is_empty()
        && let Some(orders) = keys_at(ui, cut_bottom(&mut inside, KEY_HEIGHT), offers)
    {
        orders.into_iter().for_each(|order| desk.order(order));
    }
    if let Some(look) = list(&mut column(ui, inside), desk).or(stepped) {
        desk.order(Order::Look(look));
    }
}

/// These are not in the status card, where a double click on `Yes` or `Claim draw` would land on them.
fn offers(desk: &Desk) -> Vec<(Key, Vec<Order>)> {
    let rules = &desk.rules;
    let is_first_move_unplanned = !desk.seating.is_chosen
        && rules.turns_taken().count() == 1
        && rules.live_position().turn() == Side::Black;
    if rules.is_parked() {
        Vec::new()
    } else if rules.is_over() {
        let annotate = Order::Switch(Switch::Annotate(None));
        vec![
            (
                Key::new("Rematch").chosen(true),
                vec![Order::Play(PlayRequest::Rematch)],
            ),
            (
                Key::new("Review"),
                vec![annotate.clone(), Order::Report(ReportRequest::Show)],
            ),
            (Key::new("Annotate"), vec![annotate]),
        ]
    } else if is_first_move_unplanned {
        vec![(
            Key::new("Let the computer play Black"),
            vec![Order::Play(PlayRequest::ComputerTakesBlack)],
        )]
    } else {
        Vec::new()
    }
}

fn step_keys(ui: &mut Ui, rect: Rect, desk: &Desk) -> Option<Look> {
    let shown = desk.rules.shown();
    let (has_earlier, has_later) = (
        shown != Game::ROOT,
        desk.rules.shown_game().next(shown).is_some(),
    );
    let key = |sign, label, is_enabled| Key::new(sign).labelled(label).enabled(is_enabled);
    let mut keys = vec![
        (key("⏮", "First move", has_earlier), Look::At(Game::ROOT)),
        (key("⏴", "Previous move", has_earlier), Look::Back),
        (key("⏵", "Next move", has_later), Look::Forward),
    ];
    if desk.rules.is_parked() {
        keys.push((key("⏭", "Last move", has_later), Look::Live));
        return keys_at(ui, rect, keys);
    }
    let (steps, last) = rect.split_left_right_at_fraction(0.52);
    let stepped = keys_at(ui, steps, keys);
    let live = Key::new("Back to game")
        .enabled(has_later)
        .chosen(has_later);
    keys_at(ui, last.with_min_x(last.left() + 6.0), [(live, Look::Live)]).or(stepped)
}

fn list(ui: &mut Ui, desk: &Desk) -> Option<Look> {
    let (rules, size) = (&desk.rules, ui.available_size());
    let ink = Ink {
        game: rules.shown_game(),
        letters: desk.preferences.letters,
        shown: rules.shown(),
        report: desk
            .review
            .report
            .shown()
            .filter(|_| *desk.mode == Mode::Review),
    };
    let contents = (
        rules.shown_revision(),
        ink.letters,
        size.x,
        ui.pixels_per_point(),
        ui.fonts(|fonts| fonts.definitions().font_data.len()),
    );
    let sheet = remembered(ui, "score sheet", contents, || {
        Arc::new(Sheet::of(ink.game, size.x - 4.0, |item| {
            ink.measure(ui, item)
        }))
    });

    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    // The list follows the shown move when that or its own shape changes, and otherwise stays put.
    let view = Some((ink.shown, size.y, sheet.height()));
    if ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(Id::new("followed move"), None), view)
    }) != view
    {
        let middle = sheet
            .row_of(ink.shown)
            .map_or(0.0, |row| row.top + row.height / 2.0);
        let farthest = (sheet.height() - size.y).max(0.0);
        area = area.vertical_scroll_offset((middle - size.y / 2.0).clamp(0.0, farthest));
    }

    let mut chosen = None;
    area.show_viewport(ui, |ui, seen| {
        let (_, whole) = ui.allocate_space(vec2(size.x, sheet.height()));
        let first = sheet
            .rows
            .partition_point(|row| row.top + row.height < seen.top());
        for row in sheet.rows[first..]
            .iter()
            .take_while(|row| row.top < seen.bottom())
        {
            let span = |left, width| {
                Rect::from_min_size(whole.min + vec2(left, row.top), vec2(width, row.height))
            };
            if row.depth > 0 {
                let rule = span(margin(row.depth), 0.0);
                ui.painter().vline(
                    rule.left(),
                    rule.y_range(),
                    Stroke::new(2.0, BUTTON_HOVERED),
                );
            }
            for cell in &row.cells {
                chosen = ink
                    .draw(ui, span(cell.left, cell.width), &cell.item)
                    .or(chosen);
            }
        }
    });
    chosen.map(Look::At)
}
