//! The position editor's page.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, RichText, Sense, Ui};
use shakmaty::{CastlingSide, Color as Side, Role};

use super::buttons::EditorButton;
use crate::{
    app::{
        common::{ChangeMode, Notice},
        modes::editor::{
            state::{Editor, EditorRequest, Tool},
            wording::Guidance,
        },
        rules::ShownGame,
        scene::Viewpoint,
        ui::{
            Page, Panel,
            style::{BUTTON_HEIGHT, PLATE, ROUNDING, TEXT, accent},
            widgets::{
                ActionButton, CommonButton, Named, PanelButton, announce, buttons, camera_buttons,
                caption, card, cells, choice, choose, clicked, column, cut_bottom, growing_card,
                next_strip, paint_figurine, touchable,
            },
        },
    },
    chess::{PositionSetup, SetupChange},
    library::Opened,
};

const GUIDANCE_HEIGHT: f32 = 74.0;
const PALETTE_HEIGHT: f32 = 42.0;

pub fn show_editor(
    mut panel: Panel,
    editor: Res<Editor>,
    shown: ShownGame,
    notice: Res<Notice>,
    viewpoint: Res<Viewpoint>,
) {
    let set_rights = |panel: &mut Panel, ui: &mut Ui| {
        if let Some(change) = rights(ui, &editor.setup) {
            panel.send(EditorRequest::Change(change));
        }
    };
    if panel.layout.is_handheld {
        let first = |panel: &mut Panel, ui: &mut Ui| {
            growing_card(ui, |ui| tools(panel, ui, &editor));
            let rect = next_strip(ui, GUIDANCE_HEIGHT);
            guidance(ui, rect, &editor, &notice);
        };
        return panel.flow("editor", first, |panel, ui| {
            panel.row(ui, actions(&shown));
            growing_card(ui, |ui| set_rights(panel, ui));
            panel.row(ui, camera_buttons(&viewpoint));
        });
    }
    panel.page(|panel, ui, mut columns| {
        panel.row_at(
            ui,
            cut_bottom(columns.last(), BUTTON_HEIGHT),
            camera_buttons(&viewpoint),
        );
        panel.row_at(
            ui,
            cut_bottom(columns.last(), BUTTON_HEIGHT),
            actions(&shown),
        );
        guidance(
            ui,
            cut_bottom(&mut columns.first, GUIDANCE_HEIGHT),
            &editor,
            &notice,
        );
        panel.sections_in(
            ui,
            columns,
            |panel, ui| tools(panel, ui, &editor),
            set_rights,
        );
    });
}

fn tools(panel: &mut Panel, ui: &mut Ui, editor: &Editor) {
    let mut tool = editor.tool;
    for side in Side::ALL {
        tool = palette(ui, side, editor.tool).unwrap_or(tool);
    }
    choose(
        ui,
        &mut tool,
        [
            (EditorButton::Move, Tool::Move),
            (EditorButton::Remove, Tool::Remove),
        ],
    );
    if tool != editor.tool {
        panel.send(EditorRequest::Tool(tool));
    }
    let change = |id, change| PanelButton::new(id).sends(EditorRequest::Change(change));
    let undo = PanelButton::new(CommonButton::Undo).enabled(editor.can_undo());
    let whole_board = [
        change(EditorButton::Clear, SetupChange::Clear),
        change(EditorButton::StartPosition, SetupChange::Reset),
        undo.sends(EditorRequest::Undo),
    ];
    panel.row(ui, whole_board);
}

/// A click on the chosen piece goes back to moving.
fn palette(ui: &mut Ui, side: Side, current: Tool) -> Option<Tool> {
    let row = next_strip(ui, touchable(ui, PALETTE_HEIGHT));
    let mut chosen = None;
    for (cell, role) in cells(row, Role::ALL.len()).zip(Role::ALL.into_iter().rev()) {
        let (piece, tool) = (role.of(side), Tool::Place(role.of(side)));
        let response = ui.interact(cell, ui.id().with(piece), Sense::click());
        let fill = match (tool == current, response.hovered()) {
            (true, _) => accent(ui),
            (false, true) => PLATE.lerp_to_gamma(TEXT, 0.3),
            (false, false) => PLATE,
        };
        ui.painter().rect_filled(cell, ROUNDING, fill);
        paint_figurine(ui, cell.shrink(2.0), piece, Color32::WHITE);
        if clicked(ui, &response, &EditorButton::Piece(piece)) {
            chosen = Some(if tool == current { Tool::Move } else { tool });
        }
    }
    chosen
}

fn rights(ui: &mut Ui, setup: &PositionSetup) -> Option<SetupChange> {
    let to_move = |side| (PanelButton::new(EditorButton::ToMove(side)), side);
    let mut change = choice(ui, &setup.turn(), Side::ALL.map(to_move)).map(SetupChange::Turn);

    caption(ui, "May still castle");
    for side in Side::ALL {
        let button = |(wing, id)| {
            let may = setup.may_castle(side, wing);
            let button = PanelButton::new(id).chosen(may);
            (
                button.enabled(setup.could_castle(side, wing)),
                SetupChange::Castling(side, wing, !may),
            )
        };
        let wings = [
            (CastlingSide::QueenSide, EditorButton::Queenside(side)),
            (CastlingSide::KingSide, EditorButton::Kingside(side)),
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
        .map(|square| (PanelButton::new(Named::after(square)), Some(square)));
    let choices = [(PanelButton::new(CommonButton::None), None)]
        .into_iter()
        .chain(squares);
    choice(ui, &setup.en_passant(), choices)
        .map(SetupChange::EnPassant)
        .or(change)
}

fn guidance(ui: &mut Ui, rect: Rect, editor: &Editor, notice: &Notice) {
    let how = match editor.tool {
        _ if editor.has_displaced_work => Guidance::DisplacedWork,
        Tool::Move => Guidance::Move,
        Tool::Place(_) => Guidance::Place,
        Tool::Remove => Guidance::Remove,
    };
    let text = match notice.text() {
        Some(notice) => RichText::new(notice).color(accent(ui)),
        None => RichText::new(how.to_string()).weak(),
    };
    let inside = card(ui, rect);
    announce(&column(ui, inside).label(text.size(13.5)));
}

fn actions(shown: &ShownGame) -> [ActionButton; 3] {
    let record = shown.record().unwrap_or_default();
    let analyse = ChangeMode::Review(Box::new(Opened {
        record,
        ..default()
    }));
    [
        PanelButton::new(CommonButton::PlayFromHere)
            .enabled(shown.lead_in().is_some())
            .opens(Page::PlayOn),
        PanelButton::new(EditorButton::Analyse)
            .enabled(shown.is_possible())
            .sends(analyse),
        PanelButton::new(CommonButton::SaveAs).opens(Page::Save),
    ]
}
