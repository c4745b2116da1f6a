//! Asks before a click throws a game or a file away.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    app::{
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            outgoing::Outgoing,
            page::{FileAnswer, OpenPage, Page, Question},
            panel::Panel,
            style::{MUTED, TEXT},
            typography::Type,
            widgets::{CommonButton, PanelButton, announce, growing_card, paragraph},
        },
    },
    chess::Act,
};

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

pub fn show_page(mut panel: Panel, page: Res<Page>, current_match: Res<CurrentMatch>) {
    if let Page::Question(question) = &*page {
        let ask =
            |panel: &mut Panel, ui: &mut Ui| show_question(panel, ui, question, &current_match);
        panel.sections(ask, |_, _| {});
    }
}

pub fn show_question(
    panel: &mut Panel,
    ui: &mut Ui,
    question: &Question,
    current_match: &CurrentMatch,
) {
    let (words, cost) = question.words(current_match);
    growing_card(ui, |ui| {
        announce(&paragraph(ui, words, Type::Heading.strong(), TEXT));
        paragraph(ui, cost, Type::Body.regular(), MUTED);
        let answers = [
            PanelButton::new(CommonButton::Yes)
                .main()
                .sends(question.yes()),
            PanelButton::new(CommonButton::No).sends(question.no()),
        ];
        panel.row(ui, answers);
        let add = PanelButton::new(CommonButton::AddToEnd).sends(FileAnswer::AddToEnd);
        panel.row(ui, question.offers_adding().then_some(add));
    });
}
