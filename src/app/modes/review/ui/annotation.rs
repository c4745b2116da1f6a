//! The tools for the shown move: marks, a comment, and what becomes of its variation.

use bevy_egui::egui::{FontId, Id, Rect, ScrollArea, TextEdit, Ui};

use super::{
    desk::Desk,
    move_list::sign_of,
    orders::Order,
    widgets::{PanelButton, buttons_at, card, column, cut_bottom, cut_top, note},
};
use crate::{
    app::modes::review::ReviewRequest,
    chess::{Edit, Game, Nag, NodeId, start_of_variation},
};

pub const HEIGHT: f32 = 140.0;
const ROW_BUTTON_HEIGHT: f32 = 26.0;
const LONGEST_COMMENT: usize = 20_000;

const MOVE_MARKS: [(u8, &str); 6] = [
    (3, "Brilliant move"),
    (1, "Good move"),
    (5, "Interesting move"),
    (6, "Dubious move"),
    (2, "Mistake"),
    (4, "Blunder"),
];
const POSITION_MARKS: [(u8, &str); 8] = [
    (18, "White is winning"),
    (16, "White is better"),
    (14, "White is slightly better"),
    (10, "Equal position"),
    (13, "Unclear position"),
    (15, "Black is slightly better"),
    (17, "Black is better"),
    (19, "Black is winning"),
];

pub fn show(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let mut inside = card(ui, rect);
    let (game, node) = (desk.rules.shown_game(), desk.rules.shown());
    let marked = marks(ui, cut_top(&mut inside, ROW_BUTTON_HEIGHT), game, node);
    let request = line_keys(ui, cut_bottom(&mut inside, ROW_BUTTON_HEIGHT), desk);
    let typed = comment(ui, inside, game, node);
    let edit = marked.map(Edit::Mark).or(typed.map(Edit::Comment));
    if let Some(request) = edit.map(|edit| ReviewRequest::Edit(node, edit)).or(request) {
        desk.order(Order::Review(request));
    }
}

/// One row serves both kinds of mark, and its last key swaps them.
fn marks(ui: &mut Ui, rect: Rect, game: &Game, node: NodeId) -> Option<Nag> {
    let id = Id::new("marks of the position");
    let of_position = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let (marks, swap) = if of_position {
        (
            &POSITION_MARKS[..],
            PanelButton::new("!?…").labelled("Marks for the move"),
        )
    } else {
        (
            &MOVE_MARKS[..],
            PanelButton::new("±…").labelled("Marks for the position"),
        )
    };
    let button = |&(number, meaning): &(u8, &str)| {
        let is_set = game.notes(node).nags.contains(&Nag(number));
        let button = PanelButton::new(sign_of(Nag(number))).explained(meaning);
        (
            button.chosen(is_set).enabled(node != Game::ROOT),
            Some(Nag(number)),
        )
    };
    let clicked = buttons_at(ui, rect, marks.iter().map(button).chain([(swap, None)]))?;
    if clicked.is_none() {
        ui.data_mut(|data| data.insert_temp(id, !of_position));
    }
    clicked
}

fn comment_id(node: NodeId) -> Id {
    Id::new(("comment", node))
}

pub fn is_typing(ui: &Ui, desk: &Desk) -> bool {
    ui.memory(|memory| memory.has_focus(comment_id(desk.rules.shown())))
}

/// The game holds a comment trimmed, so the field keeps its own text while it is being typed in.
fn comment(ui: &mut Ui, rect: Rect, game: &Game, node: NodeId) -> Option<String> {
    let id = comment_id(node);
    let typed = ui.data(|data| data.get_temp::<String>(id));
    let mut text = typed
        .filter(|_| ui.memory(|memory| memory.has_focus(id)))
        .unwrap_or_else(|| game.notes(node).comment.clone());
    let hint = if node == Game::ROOT {
        "Comment on the game"
    } else {
        "Comment on this move"
    };
    let field = TextEdit::multiline(&mut text)
        .id(id)
        .font(FontId::proportional(13.0))
        .hint_text(hint)
        .char_limit(LONGEST_COMMENT)
        .desired_rows(2)
        .min_size(rect.size())
        .desired_width(f32::INFINITY);
    let area = ScrollArea::vertical()
        .id_salt("comment")
        .min_scrolled_height(0.0);
    let response = area.show(&mut column(ui, rect), |ui| ui.add(field)).inner;
    note(ui, &response.clone().with_new_rect(rect), "Comment");
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    response.changed().then_some(text)
}

fn line_keys(ui: &mut Ui, rect: Rect, desk: &Desk) -> Option<ReviewRequest> {
    let (game, node) = (desk.rules.shown_game(), desk.rules.shown());
    let is_variation = start_of_variation(game, node).is_some();
    let delete = if is_variation {
        "Delete variation"
    } else {
        "Delete from here"
    };
    let edit = |button: PanelButton, edit: Edit| {
        (
            button.enabled(edit.changes(game, node)),
            ReviewRequest::Edit(node, edit),
        )
    };
    let buttons = [
        edit(PanelButton::new("Promote"), Edit::Promote),
        edit(PanelButton::new(delete), Edit::Delete),
        (
            PanelButton::new("Undo").enabled(desk.review.can_undo()),
            ReviewRequest::Undo,
        ),
    ];
    buttons_at(ui, rect, buttons)
}
