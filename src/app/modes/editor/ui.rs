//! The position editor's page.

use bevy_egui::egui::{Color32, Rect, RichText, Sense, Ui, vec2};
use shakmaty::{CastlingSide, Color as Side, Role};

use super::{
    desk::Desk,
    figurines,
    orders::Order,
    page::Page,
    style::{BUTTON_HEIGHT, PLATE, ROUNDING, TEXT, accent},
    toolbar,
    widgets::{
        PanelButton, announce, buttons, buttons_at, caption, card, cells, choice, clicked, column,
        cut_bottom, halves, scrolling_card,
    },
};
use crate::{
    app::{
        common::ChangeMode,
        modes::editor::{EditorRequest, Tool},
    },
    chess::{PositionSetup, SetupChange, role_name, side_name},
    library::Opened,
};

const VERDICT_HEIGHT: f32 = 74.0;
const PALETTE_HEIGHT: f32 = 42.0;

pub fn show(ui: &mut Ui, space: Rect, is_split: bool, desk: &mut Desk) {
    let [mut first, mut second] = if is_split { halves(space) } else { [space; 2] };
    let foot = if is_split { &mut second } else { &mut first };
    if let Some(order) = toolbar::angles(ui, cut_bottom(foot, BUTTON_HEIGHT), desk) {
        desk.order(order);
    }
    actions(ui, cut_bottom(foot, BUTTON_HEIGHT), desk);
    verdict(ui, cut_bottom(&mut first, VERDICT_HEIGHT), desk);

    let mut request = None;
    scrolling_card(ui, first, |ui| {
        request = tools(ui, desk);
        if !is_split {
            request = rights(ui, &desk.editor.setup)
                .map(EditorRequest::Change)
                .or(request);
        }
    });
    if is_split {
        scrolling_card(ui, second, |ui| {
            request = rights(ui, &desk.editor.setup)
                .map(EditorRequest::Change)
                .or(request);
        });
    }
    if let Some(request) = request {
        desk.order(Order::Editor(request));
    }
}

fn tools(ui: &mut Ui, desk: &Desk) -> Option<EditorRequest> {
    let current = desk.editor.tool;
    let placing = Side::ALL
        .map(|side| palette(ui, side, current))
        .into_iter()
        .flatten()
        .next();
    let others = [
        (PanelButton::new("Move"), Tool::Move),
        (PanelButton::new("Remove"), Tool::Remove),
    ];
    let tool = choice(ui, &current, others).or(placing);
    let whole_board = [
        (
            PanelButton::new("Clear"),
            EditorRequest::Change(SetupChange::Clear),
        ),
        (
            PanelButton::new("Start position"),
            EditorRequest::Change(SetupChange::Reset),
        ),
        (
            PanelButton::new("Undo").enabled(desk.editor.can_undo()),
            EditorRequest::Undo,
        ),
    ];
    buttons(ui, whole_board).or(tool.map(EditorRequest::Tool))
}

/// A click on the chosen piece goes back to moving.
fn palette(ui: &mut Ui, side: Side, current: Tool) -> Option<Tool> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), PALETTE_HEIGHT));
    let mut chosen = None;
    for (cell, role) in cells(row, Role::ALL.len()).zip(Role::ALL.into_iter().rev()) {
        let (tool, label) = (
            Tool::Place(role.of(side)),
            format!("{} {}", side_name(side), role_name(role)),
        );
        let response = ui.interact(cell, ui.id().with(&label), Sense::click());
        let fill = match (tool == current, response.hovered()) {
            (true, _) => accent(ui),
            (false, true) => PLATE.lerp_to_gamma(TEXT, 0.3),
            (false, false) => PLATE,
        };
        ui.painter().rect_filled(cell, ROUNDING, fill);
        figurines::paint(ui, cell.shrink(2.0), role.of(side), Color32::WHITE);
        if clicked(ui, &response, &label) {
            chosen = Some(if tool == current { Tool::Move } else { tool });
        }
    }
    chosen
}

fn rights(ui: &mut Ui, setup: &PositionSetup) -> Option<SetupChange> {
    let to_move = |side| {
        (
            PanelButton::new(format!("{} to move", side_name(side))),
            side,
        )
    };
    let mut change = choice(ui, &setup.turn(), Side::ALL.map(to_move)).map(SetupChange::Turn);

    caption(ui, "May still castle");
    for side in Side::ALL {
        let button = |(wing, name)| {
            let may = setup.may_castle(side, wing);
            let button = PanelButton::new(format!("{} {name}", side_name(side))).chosen(may);
            (
                button.enabled(setup.could_castle(side, wing)),
                SetupChange::Castling(side, wing, !may),
            )
        };
        let wings = [
            (CastlingSide::QueenSide, "queenside"),
            (CastlingSide::KingSide, "kingside"),
        ];
        change = buttons(ui, wings.map(button)).or(change);
    }

    let squares = setup.en_passant_choices();
    if squares.is_empty() {
        caption(ui, "No pawn could be taken en passant.");
        return change;
    }
    caption(ui, "May take en passant on");
    let squares = squares
        .into_iter()
        .map(|square| (PanelButton::new(square.to_string()), Some(square)));
    let choices = [(PanelButton::new("None"), None)]
        .into_iter()
        .chain(squares);
    choice(ui, &setup.en_passant(), choices)
        .map(SetupChange::EnPassant)
        .or(change)
}

fn verdict(ui: &mut Ui, rect: Rect, desk: &Desk) {
    let how = match desk.editor.tool {
        _ if desk.editor.has_displaced_work => {
            "This is the position from the board. Undo brings back the one that you set up before."
        }
        Tool::Move => {
            "Drag a piece to move it, or off the board to remove it. Choose one above to add it."
        }
        Tool::Place(_) => "Click a square to put the piece there, and again to take it away.",
        Tool::Remove => "Click a piece to remove it.",
    };
    let text = match &desk.notice.text {
        Some(notice) => RichText::new(notice).color(accent(ui)),
        None => RichText::new(how).weak(),
    };
    let inside = card(ui, rect);
    announce(&column(ui, inside).label(text.size(13.5)));
}

fn actions(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let record = desk.record();
    let analyse = ChangeMode::Review(Box::new(Opened {
        record: record.clone().unwrap_or_default(),
        ..Opened::default()
    }));
    let buttons = [
        (
            PanelButton::new("Play from here").enabled(desk.lead_in().is_some()),
            Order::Open(Page::PlayOn),
        ),
        (
            PanelButton::new("Analyse").enabled(record.is_some()),
            Order::ChangeMode(analyse),
        ),
        (PanelButton::new("Save as"), Order::Open(Page::Save)),
    ];
    if let Some(order) = buttons_at(ui, rect, buttons) {
        desk.order(order);
    }
}
