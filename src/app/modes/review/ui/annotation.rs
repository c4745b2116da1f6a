//! The tools for the shown move: marks, a comment, and what becomes of its variation.

use bevy_egui::egui::{Id, Rect, ScrollArea, TextEdit, Ui};

use super::buttons::ReviewButton;
use crate::{
    app::{
        modes::review::requests::ReviewRequest,
        rules::Rules,
        ui::{
            Panel, Type,
            style::GAP,
            widgets::{
                ActionButton, CommonButton, PanelButton, button_height, buttons, column, cut_right,
                next_strip, note,
            },
        },
    },
    chess::{Edit, Game, Nag, NodeId, start_of_variation},
    language::tr,
};

const COMMENT_HEIGHT: f32 = 48.0;
const LONGEST_COMMENT: usize = 20_000;

/// By their numbers in PGN, each from the best to the worst.
const MOVE_MARKS: [u8; 6] = [3, 1, 5, 6, 2, 4];
const POSITION_MARKS: [u8; 8] = [18, 16, 14, 10, 13, 15, 17, 19];

pub fn show(panel: &mut Panel, ui: &mut Ui, rules: &Rules, can_undo: bool) {
    let (game, node) = (rules.shown_game(), rules.shown());
    let marked = (node != Game::ROOT)
        .then(|| marks(ui, game, node))
        .flatten();
    let mut row = next_strip(ui, COMMENT_HEIGHT);
    let lines = line_buttons(game, node, can_undo);
    let side = button_height(ui);
    let place = cut_right(&mut row, side * lines.len() as f32);
    let typed = comment(ui, row, game, node);
    panel.row_at(
        ui,
        place.shrink2([0.0, (place.height() - side) / 2.0].into()),
        lines,
    );
    if let Some(edit) = marked.map(Edit::Mark).or(typed.map(Edit::Comment)) {
        panel.send(ReviewRequest::Edit(node, edit));
    }
}

/// One row serves both kinds of mark, and its last button swaps them.
fn marks(ui: &mut Ui, game: &Game, node: NodeId) -> Option<Nag> {
    let id = Id::new("marks of the position");
    let of_position = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let (marks, swap) = if of_position {
        (&POSITION_MARKS[..], ReviewButton::MoveMarks)
    } else {
        (&MOVE_MARKS[..], ReviewButton::PositionMarks)
    };
    let button = |&number: &u8| {
        let is_set = game.notes(node).nags.contains(&Nag(number));
        let button = PanelButton::sign(ReviewButton::Mark(Nag(number)));
        (button.chosen(is_set), Some(Nag(number)))
    };
    let mut row: Vec<_> = marks.iter().map(button).collect();
    row.push((PanelButton::sign(swap), None));
    let clicked = buttons(ui, row)?;
    if clicked.is_none() {
        ui.data_mut(|data| data.insert_temp(id, !of_position));
    }
    clicked
}

fn comment_id(node: NodeId) -> Id {
    Id::new(("comment", node))
}

/// The game holds a comment trimmed, so the field keeps its own text while it is being typed in.
fn comment(ui: &mut Ui, rect: Rect, game: &Game, node: NodeId) -> Option<String> {
    let id = comment_id(node);
    let typed = ui.data(|data| data.get_temp::<String>(id));
    let mut text = typed
        .filter(|_| ui.memory(|memory| memory.has_focus(id)))
        .unwrap_or_else(|| game.notes(node).comment.clone());
    let hint = if node == Game::ROOT {
        tr!("review-comment-on-game")
    } else {
        tr!("review-comment-on-move")
    };
    let field = TextEdit::multiline(&mut text)
        .id(id)
        .font(Type::Small.regular())
        .margin(GAP)
        .hint_text(hint)
        .char_limit(LONGEST_COMMENT)
        .desired_rows(2)
        .min_size(rect.size())
        .desired_width(f32::INFINITY);
    let area = ScrollArea::vertical()
        .id_salt("comment")
        .min_scrolled_height(0.0);
    let response = area.show(&mut column(ui, rect), |ui| ui.add(field)).inner;
    note(
        ui,
        &response.clone().with_new_rect(rect),
        &ReviewButton::Comment,
    );
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    response.changed().then_some(text)
}

fn line_buttons(game: &Game, node: NodeId, can_undo: bool) -> [ActionButton; 3] {
    let delete = match start_of_variation(game, node) {
        Some(_) => ReviewButton::DeleteVariation,
        None => ReviewButton::DeleteFromHere,
    };
    let edit = |id, edit: Edit| {
        PanelButton::icon(id)
            .enabled(edit.changes(game, node))
            .sends(ReviewRequest::Edit(node, edit))
    };
    [
        edit(ReviewButton::Promote, Edit::Promote),
        edit(delete, Edit::Delete),
        PanelButton::icon(CommonButton::Undo)
            .enabled(can_undo)
            .sends(ReviewRequest::Undo),
    ]
}
