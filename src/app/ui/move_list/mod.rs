//! The moves with their notes and variations, to click and to step through.

mod ink;
mod sheet;

use std::sync::Arc;

use bevy_egui::egui::{Id, Rect, ScrollArea, Stroke, Ui, vec2};
use color::MovePainter;
use shakmaty::{Color as Side, Position};

use super::{
    desk::Desk,
    orders::Order,
    style::BUTTON_HOVERED,
    widgets::{PanelButton, buttons_at, card, column, cut_bottom, remembered},
};
use crate::{
    app::{
        common::{ChangeMode, Mode},
        modes::review::ReportRequest,
        rules::{Look, PlayRequest},
    },
    chess::Game,
};
pub use ink::sign_of;
pub use sheet::Item;
use sheet::{Sheet, margin};

const ROW_BUTTON_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let mut inside = card(ui, rect);
    let stepped = step_keys(ui, cut_bottom(&mut inside, ROW_BUTTON_HEIGHT), desk);
    let offers = offers(desk);
    if !offers.is_empty()
        && let Some(orders) = buttons_at(ui, cut_bottom(&mut inside, ROW_BUTTON_HEIGHT), offers)
    {
        orders.into_iter().for_each(|order| desk.order(order));
    }
    if let Some(look) = list(&mut column(ui, inside), desk).or(stepped) {
        desk.order(Order::Look(look));
    }
}

/// These are not in the status card, where a double click on `Yes` or `Claim draw` would land on them.
fn offers(desk: &Desk) -> Vec<(PanelButton, Vec<Order>)> {
    let rules = &desk.rules;
    let is_first_move_unplanned = !desk.current_match.is_chosen
        && rules.turns_taken().count() == 1
        && rules.live_position().turn() == Side::Black;
    if rules.is_parked() {
        Vec::new()
    } else if rules.is_over() {
        let annotate = Order::ChangeMode(ChangeMode::Annotate(None));
        vec![
            (
                PanelButton::new("Rematch").chosen(true),
                vec![Order::Play(PlayRequest::Rematch)],
            ),
            (
                PanelButton::new("Review"),
                vec![annotate.clone(), Order::Report(ReportRequest::Show)],
            ),
            (PanelButton::new("Annotate"), vec![annotate]),
        ]
    } else if is_first_move_unplanned {
        vec![(
            PanelButton::new("Let the computer play Black"),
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
    let button =
        |sign, label, is_enabled| PanelButton::new(sign).labelled(label).enabled(is_enabled);
    let mut buttons = vec![
        (button("⏮", "First move", has_earlier), Look::At(Game::ROOT)),
        (button("⏴", "Previous move", has_earlier), Look::Back),
        (button("⏵", "Next move", has_later), Look::Forward),
    ];
    if desk.rules.is_parked() {
        buttons.push((button("⏭", "Last move", has_later), Look::Live));
        return buttons_at(ui, rect, buttons);
    }
    let (steps, last) = rect.split_left_right_at_fraction(0.52);
    let stepped = buttons_at(ui, steps, buttons);
    let live = PanelButton::new("Back to game")
        .enabled(has_later)
        .chosen(has_later);
    buttons_at(ui, last.with_min_x(last.left() + 6.0), [(live, Look::Live)]).or(stepped)
}

fn list(ui: &mut Ui, desk: &Desk) -> Option<Look> {
    let (rules, size) = (&desk.rules, ui.available_size());
    let painter = MovePainter {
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
        painter.letters,
        size.x,
        ui.pixels_per_point(),
        ui.fonts(|fonts| fonts.definitions().font_data.len()),
    );
    let sheet = remembered(ui, "score sheet", contents, || {
        Arc::new(Sheet::of(painter.game, size.x - 4.0, |item| {
            painter.measure(ui, item)
        }))
    });

    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    // The list follows the shown move when that or its own shape changes, and otherwise stays put.
    let view = Some((painter.shown, size.y, sheet.height()));
    if ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(Id::new("followed move"), None), view)
    }) != view
    {
        let middle = sheet
            .row_of(painter.shown)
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
                chosen = painter
                    .draw(ui, span(cell.left, cell.width), &cell.item)
                    .or(chosen);
            }
        }
    });
    chosen.map(Look::At)
}
