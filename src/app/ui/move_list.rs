//! The moves so far, to click and to step through.

use bevy_egui::egui::{Align2, Color32, FontId, Id, Rect, ScrollArea, Sense, Ui, vec2};
use shakmaty::{ByColor, Color as Side, Position, Role, san::San};

use super::{
    Desk, figurines,
    orders::Order,
    style::{BUTTON_HOVERED, MUTED, PANEL, ROUNDING, TEXT, accent},
    widgets::{Key, card, cells, clicked, column, cut_bottom, keys_at},
};
use crate::{
    app::{modes::PlayRequest, rules::Look},
    chess::{Game, NodeId, Ply},
};

const ROW_HEIGHT: f32 = 26.0;
const NUMBER_WIDTH: f32 = 40.0;
const KEY_HEIGHT: f32 = 28.0;

/// A numbered move. A game from a set position can start without White's half.
struct Row<'a> {
    number: u32,
    plies: ByColor<Option<(NodeId, &'a Ply)>>,
}

fn rows(game: &Game, last: NodeId) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    for (node, ply) in game.line(last) {
        let before = game.position(ply.from);
        if rows.is_empty() || before.turn() == Side::White {
            let (number, plies) = (before.fullmoves().get(), ByColor::default());
            rows.push(Row { number, plies });
        }
        if let Some(row) = rows.last_mut() {
            *row.plies.get_mut(before.turn()) = Some((node, ply));
        }
    }
    rows
}

pub fn show(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let mut inside = card(ui, rect);
    let stepped = step_keys(ui, cut_bottom(&mut inside, KEY_HEIGHT), desk);
    if is_computer_offered(desk)
        && Key::new("Let the computer play Black").at(ui, cut_bottom(&mut inside, KEY_HEIGHT))
    {
        desk.order(Order::Play(PlayRequest::ComputerTakesBlack));
    }
    // Not in the status card, where a double click on `Yes` or `Claim draw` would land on it.
    if desk.rules.is_over()
        && Key::new("Rematch")
            .chosen(true)
            .at(ui, cut_bottom(&mut inside, KEY_HEIGHT))
    {
        desk.order(Order::Play(PlayRequest::Rematch));
    }
    if let Some(look) = list(&mut column(ui, inside), desk).or(stepped) {
        desk.order(Order::Look(look));
    }
}

/// After a first move that nobody chose the players for.
fn is_computer_offered(desk: &Desk) -> bool {
    let rules = &desk.rules;
    !desk.seating.is_chosen
        && rules.game().parent(rules.live()) == Some(Game::ROOT)
        && rules.live_position().turn() == Side::Black
        && !rules.is_over()
}

fn step_keys(ui: &mut Ui, rect: Rect, desk: &Desk) -> Option<Look> {
    let (has_earlier, has_later) = (
        desk.rules.shown() != Game::ROOT,
        desk.rules.is_looking_back(),
    );
    let keys = [
        (
            Key::new("⏮").labelled("First move").enabled(has_earlier),
            Look::At(Game::ROOT),
        ),
        (
            Key::new("⏴").labelled("Previous move").enabled(has_earlier),
            Look::Back,
        ),
        (
            Key::new("⏵").labelled("Next move").enabled(has_later),
            Look::Forward,
        ),
    ];
    let (steps, last) = rect.split_left_right_at_fraction(0.52);
    let stepped = keys_at(ui, steps, keys);
    let live = Key::new("Back to game")
        .enabled(has_later)
        .chosen(has_later);
    keys_at(ui, last.with_min_x(last.left() + 6.0), [(live, Look::Live)]).or(stepped)
}

fn list(ui: &mut Ui, desk: &Desk) -> Option<Look> {
    let (rows, shown) = (
        rows(desk.rules.game(), desk.rules.live()),
        desk.rules.shown(),
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(0.0);

    // The list follows the shown move when that or its own height changes, and otherwise stays put.
    let view = Some((shown, ui.available_height()));
    if ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(Id::new("followed move"), None), view)
    }) != view
    {
        let holds_shown = |row: &Row| row.plies.iter().flatten().any(|&(node, _)| node == shown);
        let index = rows.iter().position(holds_shown).unwrap_or(0);
        let farthest = (rows.len() as f32 * ROW_HEIGHT - ui.available_height()).max(0.0);
        let centred = (index as f32 + 0.5) * ROW_HEIGHT - ui.available_height() / 2.0;
        area = area.vertical_scroll_offset(centred.clamp(0.0, farthest));
    }

    let mut chosen = None;
    area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, visible| {
        for row in &rows[visible] {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            let (number, halves) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
            let font = FontId::proportional(13.0);
            ui.painter().text(
                number.right_center() - vec2(10.0, 0.0),
                Align2::RIGHT_CENTER,
                format!("{}.", row.number),
                font,
                MUTED,
            );
            for (side, cell) in Side::ALL.into_iter().zip(cells(halves, 2)) {
                let Some((node, ply)) = *row.plies.get(side) else {
                    continue;
                };
                let label = format!("{}{} {}", row.number, side.fold_wb(".", "..."), ply.san);
                if half_move(ui, cell, ply, &label, node == shown) {
                    chosen = Some(Look::At(node));
                }
            }
        }
    });
    chosen
}

/// One side's move, with a figurine in place of its piece's letter. Returns whether it was clicked.
fn half_move(ui: &Ui, cell: Rect, ply: &Ply, label: &str, is_shown: bool) -> bool {
    let response = ui.interact(cell, ui.id().with(ply.from), Sense::click());
    let (fill, ink) = match (is_shown, response.hovered()) {
        (true, _) => (accent(ui), PANEL),
        (false, true) => (BUTTON_HOVERED, TEXT),
        (false, false) => (Color32::TRANSPARENT, TEXT),
    };
    ui.painter().rect_filled(cell.shrink(1.0), ROUNDING, fill);

    let mut text = ply.san.to_string();
    let mut pen = cell.left_center() + vec2(9.0, 0.0);
    if let San::Normal { role, .. } = ply.san.san
        && role != Role::Pawn
    {
        text.remove(0);
        let rect = Rect::from_center_size(pen + vec2(6.0, -1.0), vec2(20.0, 20.0));
        figurines::paint(ui, rect, role.of(Side::White), Color32::WHITE);
        pen.x += 16.0;
    }
    ui.painter().text(
        pen,
        Align2::LEFT_CENTER,
        text,
        FontId::proportional(15.0),
        ink,
    );
    clicked(ui, &response, label)
}
