//! The position editor's page.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Sense, Stroke, StrokeKind, Ui};
use shakmaty::{CastlingMode, CastlingSide, Color as Side, Role};

use super::buttons::EditorButton;
use crate::{
    app::{
        common::ChangeMode,
        modes::editor::{
            state::{Editor, EditorRequest, Tool},
            wording::Guidance,
        },
        rules::ShownGame,
        ui::{
            NoticeCard, Page, Panel, Type, icon,
            style::{MUTED, PANEL, PLATE, ROUNDING, TEXT, WRONG},
            widgets::{
                ActionButton, CommonButton, Named, PanelButton, announce, buttons, cells, choice,
                clicked, next_strip, paint_figurine, paragraph, remark, section, touchable,
                without_gaps,
            },
        },
    },
    chess::{Chess960, PositionSetup, SetupChange},
    language::tr,
    platform::random_seed,
};

const PALETTE_HEIGHT: f32 = 44.0;
/// It is kept, so that nothing moves when the words change.
const GUIDANCE_HEIGHT: f32 = 60.0;

pub fn show_editor(mut panel: Panel, editor: Res<Editor>, shown: ShownGame, notice: NoticeCard) {
    let ui = &mut panel.root("editor");
    let footer = panel.keep_footer(ui);
    let pieces = |panel: &mut Panel, ui: &mut Ui| {
        for side in Side::ALL {
            if let Some(tool) = palette(ui, side, editor.tool) {
                panel.send(EditorRequest::Tool(tool));
            }
        }
        panel.row(ui, tools(&editor));
        ui.scope(|ui| {
            ui.set_min_height(GUIDANCE_HEIGHT);
            guidance(ui, &editor, notice.text(), shown.is_possible());
        });
    };
    panel.sections(pieces, |panel, ui| {
        if let Some(change) = rights(ui, &editor.setup) {
            panel.send(EditorRequest::Change(change));
        }
    });
    panel.row_at(ui, footer, actions(&shown));
}

fn tools(editor: &Editor) -> [ActionButton; 6] {
    let tool = |id, tool| {
        PanelButton::icon(id)
            .chosen(editor.tool == tool)
            .sends(EditorRequest::Tool(tool))
    };
    let change = |id, change| PanelButton::icon(id).sends(EditorRequest::Change(change));
    let undo = PanelButton::icon(CommonButton::Undo).enabled(editor.can_undo());
    [
        tool(EditorButton::Move, Tool::Move),
        tool(EditorButton::Remove, Tool::Remove),
        change(EditorButton::Clear, SetupChange::Clear),
        change(EditorButton::StartPosition, SetupChange::Reset),
        change(
            EditorButton::Shuffle,
            SetupChange::Shuffle(Chess960::drawn_by(random_seed())),
        ),
        undo.sends(EditorRequest::Undo),
    ]
}

/// A click on the chosen piece goes back to moving.
fn palette(ui: &mut Ui, side: Side, current: Tool) -> Option<Tool> {
    let row = next_strip(ui, touchable(ui, PALETTE_HEIGHT));
    ui.painter().rect_filled(row, ROUNDING, PLATE);
    let mut chosen = None;
    for (cell, role) in cells(row, Role::ALL.len()).zip(Role::ALL.into_iter().rev()) {
        let (piece, tool) = (role.of(side), Tool::Place(role.of(side)));
        let response = ui.interact(cell, ui.id().with(piece), Sense::click());
        if tool == current {
            let outline = Stroke::new(2.0, PANEL);
            (ui.painter()).rect(
                cell.shrink(1.0),
                ROUNDING,
                TEXT,
                outline,
                StrokeKind::Inside,
            );
        } else if response.hovered() {
            (ui.painter()).rect_filled(cell, ROUNDING, PLATE.lerp_to_gamma(TEXT, 0.3));
        }
        paint_figurine(ui, cell.shrink(2.0), piece, Color32::WHITE);
        if clicked(ui, &response, &EditorButton::Piece(piece)) {
            chosen = Some(if tool == current { Tool::Move } else { tool });
        }
    }
    chosen
}

/// Only those that the position allows.
fn rights(ui: &mut Ui, setup: &PositionSetup) -> Option<SetupChange> {
    let turns = Side::ALL.map(|side| (EditorButton::ToMove(side), side));
    let mut change = choice(ui, &setup.turn(), turns).map(SetupChange::Turn);

    let is_chess960 = setup.rules().is_chess960();
    let other_rules = SetupChange::Rules(CastlingMode::from_chess960(!is_chess960));
    let switch = PanelButton::switch(EditorButton::Chess960, is_chess960);
    change = buttons(ui, [(switch, other_rules)]).or(change);

    let wings = Side::ALL.into_iter().flat_map(|side| {
        [
            (side, CastlingSide::KingSide, EditorButton::Kingside(side)),
            (side, CastlingSide::QueenSide, EditorButton::Queenside(side)),
        ]
    });
    let wings: Vec<_> = wings
        .filter(|&(side, wing, _)| setup.could_castle(side, wing))
        .collect();
    if !wings.is_empty() {
        section(ui, tr!("editor-castling"));
        without_gaps(ui, |ui| {
            for (side, wing, id) in wings {
                let may = setup.may_castle(side, wing);
                let switch = (
                    PanelButton::switch(id, may),
                    SetupChange::Castling(side, wing, !may),
                );
                change = buttons(ui, [switch]).or(change);
            }
        });
    }

    let squares = setup.en_passant_choices();
    if squares.is_empty() {
        return change;
    }
    section(ui, tr!("editor-en-passant"));
    let squares = squares
        .into_iter()
        .map(|square| (Named::after(square), Some(square)));
    let choices = [(Named::like(&CommonButton::None), None)]
        .into_iter()
        .chain(squares);
    choice(ui, &setup.en_passant(), choices)
        .map(SetupChange::EnPassant)
        .or(change)
}

fn guidance(ui: &mut Ui, editor: &Editor, notice: Option<String>, is_possible: bool) {
    let how = match editor.tool {
        _ if editor.has_displaced_work => Guidance::DisplacedWork,
        Tool::Move => Guidance::Move,
        Tool::Place(_) => Guidance::Place,
        Tool::Remove => Guidance::Remove,
    };
    announce(&match notice {
        Some(notice) if is_possible => remark(ui, icon::INFO, MUTED, notice),
        Some(notice) => remark(ui, icon::X_CIRCLE, WRONG, notice),
        None => paragraph(ui, how, Type::Small.regular(), MUTED),
    });
}

fn actions(shown: &ShownGame) -> [ActionButton; 3] {
    [
        PanelButton::icon(CommonButton::SaveAs).opens(Page::Save),
        PanelButton::icon(CommonButton::Analyse)
            .enabled(shown.is_possible())
            .sends(ChangeMode::ANALYSE),
        PanelButton::new(CommonButton::PlayFromHere)
            .main()
            .enabled(shown.lead_in().is_some())
            .opens(Page::PlayOn),
    ]
}
