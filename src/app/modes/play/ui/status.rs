//! Whose turn it is, check, the result and notices, with the buttons that answer them.

use bevy_egui::egui::{Rect, RichText, ScrollArea, Ui};
use shakmaty::{Color as Side, Position};

use super::{
    desk::Desk,
    notice,
    orders::Order,
    style::{TEXT, accent},
    widgets::{PanelButton, announce, buttons_at, card, column, cut_bottom},
};
use crate::{
    app::{
        modes::play::{AssistanceRequest, tell_of_failure},
        rules::PlayRequest,
    },
    chess::{Act, side_name},
    engine::EngineError,
    matches::Computer,
};

pub const HEIGHT: f32 = 122.0;
const ROW_BUTTON_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, rect: Rect, desk: &mut Desk) {
    let mut inside = card(ui, rect);
    let buttons = buttons(desk);
    if !buttons.is_empty() {
        if let Some(order) = buttons_at(ui, cut_bottom(&mut inside, ROW_BUTTON_HEIGHT), buttons) {
            desk.order(order);
        }
        inside.max.y += 5.0;
    }
    let mut ui = column(ui, inside.with_min_y(inside.top() - 2.0));
    ui.spacing_mut().item_spacing.y = 3.0;
    let is_urgent = desk.rules.shown_outcome().is_some() || desk.rules.shown_position().is_check();
    let color = if is_urgent { accent(&ui) } else { TEXT };
    let heading = ui.heading(RichText::new(headline(desk)).color(color));
    if is_urgent {
        announce(&heading);
    }
    // A notice takes the place of the usual line, but an ending is always explained.
    let assistance = desk
        .assistance
        .words()
        .filter(|_| !desk.rules.is_looking_back());
    let notice = notice::text(desk)
        .or(assistance.map(String::from))
        .map(|notice| RichText::new(notice).color(accent(&ui)));
    let shows_detail = notice.is_none() || desk.rules.shown_outcome().is_some();
    let area = ScrollArea::vertical()
        .id_salt("status")
        .min_scrolled_height(0.0);
    area.show(&mut ui, |ui| {
        if shows_detail {
            ui.label(RichText::new(detail(desk)).weak().size(13.5));
        }
        if let Some(notice) = notice {
            announce(&ui.label(notice.size(13.5)));
        }
    });
}

/// An engine's, while the game needs it.
fn failure<'a>(desk: &'a Desk) -> Option<(Side, &'a EngineError)> {
    desk.engines.failure().filter(|_| !desk.rules.is_over())
}

fn buttons(desk: &Desk) -> Vec<(PanelButton, Order)> {
    if desk.assistance.is_warning() {
        return vec![
            (
                PanelButton::new("Take it back").chosen(true),
                Order::Play(PlayRequest::Undo),
            ),
            (
                PanelButton::new("Play on"),
                Order::Assistance(AssistanceRequest::Dismiss),
            ),
        ];
    }
    let buttons = play_keys(desk).into_iter();
    buttons
        .map(|(button, request)| (button, Order::Play(request)))
        .collect()
}

fn play_keys(desk: &Desk) -> Vec<(PanelButton, PlayRequest)> {
    let (rules, current_match) = (&desk.rules, &desk.current_match);
    let mut buttons = Vec::new();
    if let Some((side, _)) = failure(desk) {
        return vec![
            (
                PanelButton::new("Use built-in engine").chosen(true),
                PlayRequest::UseBuiltIn(side),
            ),
            (
                PanelButton::new("Try again"),
                PlayRequest::RestartEngine(side),
            ),
        ];
    }
    if let Some(side) = desk.engines.loading().filter(|_| !rules.is_over()) {
        let cancel =
            PanelButton::new("Cancel, and use the built-in engine").labelled("Cancel loading");
        return vec![(cancel, PlayRequest::UseBuiltIn(side))];
    }
    if rules.is_looking_back() || !current_match.has_a_person() {
        return buttons;
    }
    if rules.claim().is_some() {
        buttons.push((
            PanelButton::new("Claim draw"),
            PlayRequest::Act(Act::ClaimDraw),
        ));
    }
    if current_match.is_human(rules.live_position().turn()) && !rules.claiming_moves().is_empty() {
        let is_armed = desk.intentions.claims_with_move;
        buttons.push((
            PanelButton::new("Claim with a move").chosen(is_armed),
            PlayRequest::ClaimWithMove(!is_armed),
        ));
    }
    buttons
}

fn headline(desk: &Desk) -> String {
    let position = desk.rules.shown_position();
    let side = side_name(position.turn());
    match desk.rules.shown_outcome() {
        Some(outcome) => format!(
            "{}, {}",
            outcome.headline(),
            outcome.score().replace("1/2", "½").replace('-', "–")
        ),
        None if failure(desk).is_some() => "The engine cannot play".into(),
        None if desk.rules.is_looking_back() => "Looking back".into(),
        None if desk.assistance.is_warning() => "That looks like a blunder".into(),
        None if desk.rules.is_paused() => "Paused".into(),
        None if position.is_check() => format!("{side} is in check"),
        None => format!("{side} to move"),
    }
}

fn detail(desk: &Desk) -> String {
    let (rules, current_match, position) = (
        &desk.rules,
        &desk.current_match,
        desk.rules.shown_position(),
    );
    if let Some(outcome) = rules.shown_outcome() {
        outcome.explanation()
    } else if let Some((side, error)) = failure(desk) {
        tell_of_failure(current_match, side, error)
    } else if desk.engines.loading().is_some() && !rules.is_over() {
        "The engine is loading…".into()
    } else if rules.is_looking_back() && rules.is_over() {
        "Move a piece to try a variation.".into()
    } else if rules.is_looking_back() {
        let clock = if rules.on_the_clock().is_some() {
            ", and the clock is running"
        } else {
            ""
        };
        format!("This is an earlier position{clock}.")
    } else if rules.is_paused() {
        format!(
            "The clocks are stopped. Resume, and {} is to move.",
            side_name(position.turn())
        )
    } else if rules.offer().is_some() && !current_match.is_between_people() {
        "The computer is weighing your offer…".into()
    } else if let Some(side) = rules.offer() {
        format!(
            "{} offers a draw. The offer stands until {} moves.",
            side_name(side),
            side_name(!side)
        )
    } else if desk.intentions.claims_with_move {
        "Play between marked squares to draw the game. Any other move plays on.".into()
    } else if desk.intentions.premove.is_some() {
        "Your next move is queued. A right-click cancels it.".into()
    } else if desk.engines.is_thinking() {
        "The computer is thinking…".into()
    } else if let Some(reminder) = rules.obligation().reminder(position) {
        reminder.to_string()
    } else if position.is_check() {
        "Move the king, block the check, or take the piece that gives it.".into()
    } else if current_match.is_open(rules) && current_match.lone_person().is_some() {
        match &current_match.opponent.computer {
            Computer::BuiltIn(level) => format!("{level}: {}.", level.description()),
            other => format!("{other} plays at its own full strength."),
        }
    } else if current_match.is_open(rules) {
        let clock = if rules.clock().is_some() {
            " The first move starts the clock."
        } else {
            ""
        };
        format!("Click a piece, then a square. Or drag it.{clock}")
    } else if current_match.lone_person().is_some() {
        "Your turn.".into()
    } else {
        format!(
            "Game {}, move {}.",
            current_match.games_before() + 1,
            position.fullmoves()
        )
    }
}
