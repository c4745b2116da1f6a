//! Asks before a click throws a game or a file away.

use bevy_egui::egui::{Rect, RichText, Ui};

use super::{
    desk::Desk,
    orders::Order,
    page::Page,
    style::{BUTTON_HEIGHT, accent},
    widgets::{PanelButton, announce, buttons_at, card, column, cut_bottom, highlight},
};
use crate::{
    app::{
        files::{SaveContent, SaveRequest},
        rules::PlayRequest,
    },
    chess::{Act, side_name},
    library::ExistingFile,
    options::Medium,
};

struct Question {
    words: String,
    consequence: String,
    yes: Order,
    no: Page,
}

fn about_play(request: &PlayRequest, desk: &Desk) -> Question {
    let (words, consequence) = match *request {
        PlayRequest::Act(Act::Resign(side)) => (
            format!("Resign for {}?", side_name(side)),
            "That ends the game.",
        ),
        PlayRequest::Undo => ("Take it back?".into(), "The clocks go back too."),
        _ if desk.current_match.is_under_way(&desk.rules) => (
            "Start a new game?".into(),
            "Yours goes to the library unfinished.",
        ),
        _ => ("Start a new match?".into(), "The score starts again."),
    };
    Question {
        words,
        consequence: consequence.into(),
        yes: Order::Play(request.clone()),
        no: Page::Game,
    }
}

fn about_replacing(desk: &Desk) -> Option<Question> {
    let pending = desk.saving.pending_replace.as_ref()?;
    let name = pending.path.file_name()?.display();
    let (words, consequence) = match pending.existing {
        ExistingFile::Other => (
            "Replace the file?".into(),
            format!("What {name} holds now will be lost."),
        ),
        ExistingFile::Games(count) => (
            format!("Replace {count} games?"),
            format!("{name} would hold only this one."),
        ),
    };
    Some(Question {
        words,
        consequence,
        yes: Order::Save(SaveRequest::Replace),
        no: match &pending.content {
            SaveContent::Text(_) => Page::Save,
            SaveContent::Film(request) if request.medium == Medium::Png => Page::Picture,
            SaveContent::Film(_) => Page::Clip,
        },
    })
}

fn question(desk: &Desk) -> Option<Question> {
    match &*desk.page {
        Page::Question(request) => Some(about_play(request, desk)),
        Page::Quit => Some(Question {
            words: "Quit without saving?".into(),
            consequence: "The game could not be saved.".into(),
            yes: Order::Quit,
            no: Page::Save,
        }),
        _ => about_replacing(desk),
    }
}

pub fn answer(is_yes: bool, desk: &Desk) -> Option<Order> {
    question(desk).map(|it| if is_yes { it.yes } else { Order::Open(it.no) })
}

pub fn show(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let Some(Question {
        words,
        consequence,
        yes,
        no,
    }) = question(desk)
    else {
        return;
    };
    let mut inside = card(ui, rect);
    highlight(ui, rect);
    let answers = [
        (PanelButton::new("Yes"), yes),
        (PanelButton::new("No"), Order::Open(no)),
    ];
    if let Some(order) = buttons_at(ui, cut_bottom(&mut inside, BUTTON_HEIGHT), answers) {
        desk.order(order);
    }
    let mut text = column(ui, inside);
    text.set_clip_rect(inside.expand(4.0));
    text.spacing_mut().item_spacing.y = 2.0;
    announce(&text.heading(RichText::new(words).color(accent(ui))));
    text.weak(consequence);
}
