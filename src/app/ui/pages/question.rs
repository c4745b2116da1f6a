//! Asks before a click throws a game or a file away.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, RichText, Ui};

use crate::{
    app::{
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            outgoing::Outgoing,
            page::{OpenPage, Page, Question},
            panel::Panel,
            style::{BUTTON_HEIGHT, accent},
            widgets::{
                CommonButton, PanelButton, announce, button_height, card, column, cut_bottom,
                cut_top, growth, highlight,
            },
        },
    },
    chess::Act,
};

pub fn question_height(ui: &Ui) -> f32 {
    122.0 + growth(ui, BUTTON_HEIGHT)
}

/// The request itself, or a question about it where one stray click would cost something.
pub fn ask_first(request: PlayRequest, rules: &Rules, current_match: &CurrentMatch) -> Outgoing {
    let is_between_people = current_match.is_between_people();
    let ends_match = matches!(
        request,
        PlayRequest::Computer(_) | PlayRequest::TwoPlayers | PlayRequest::PlayOn(..)
    );
    let ends_game = ends_match || request == PlayRequest::NewGame;
    let has_score = is_between_people && (current_match.games_before() > 0 || rules.is_over());
    let question = match request {
        PlayRequest::Act(Act::Resign(side)) => Question::Resign(side),
        PlayRequest::Undo if rules.clock().is_some() && is_between_people => Question::TakeBack,
        _ if ends_game && current_match.is_under_way(rules) => Question::AbandonGame(request),
        _ if ends_match && has_score => Question::NewMatch(request),
        _ => return request.into(),
    };
    OpenPage(Page::Question(question)).into()
}

pub fn show_page(mut panel: Panel, page: Res<Page>) {
    if let Page::Question(question) = &*page {
        panel.page(|panel, ui, columns| {
            let rect = cut_top(&mut columns.whole(), question_height(ui));
            show_question(panel, ui, rect, question);
        });
    }
}

pub fn show_question(panel: &mut Panel, ui: &mut Ui, rect: Rect, question: &Question) {
    let mut inside = card(ui, rect);
    highlight(ui, rect);
    let answers = [
        PanelButton::new(CommonButton::Yes).sends(question.yes()),
        PanelButton::new(CommonButton::No).sends(question.no()),
    ];
    panel.row_at(ui, cut_bottom(&mut inside, button_height(ui)), answers);
    let (words, cost) = question.words();
    let mut text = column(ui, inside);
    text.set_clip_rect(inside.expand(4.0));
    text.spacing_mut().item_spacing.y = 2.0;
    announce(&text.heading(RichText::new(words).color(accent(ui))));
    text.weak(cost);
}
