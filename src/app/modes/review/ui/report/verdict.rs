//! What the review says of the move that is shown, or of a second try.

use bevy_egui::egui::{Color32, Rect, RichText, ScrollArea, Ui};
use shakmaty::Position;

use crate::{
    app::{
        modes::review::{ReportRequest, Retry},
        rules::Look,
        ui::{
            desk::Desk,
            orders::Order,
            style::{RIGHT, TEXT, color_of},
            widgets::{PanelButton, announce, buttons_at, card, column, cut_bottom},
        },
    },
    chess::{Game, side_name},
    study::{GameReview, ReviewedMove, Subject},
};

pub const HEIGHT: f32 = 132.0;
const ROW_BUTTON_HEIGHT: f32 = 28.0;

struct Verdict {
    headline: String,
    color: Color32,
    detail: String,
}

pub fn show(ui: &mut Ui, rect: Rect, review: &GameReview, desk: &Desk) -> Option<Order> {
    let mut inside = card(ui, rect);
    let (game, retry) = (desk.rules.shown_game(), desk.review.report.retry());
    let reviewed = retry
        .map(|(fault, _)| fault)
        .or(review.move_to(desk.rules.shown()));
    let order = buttons(
        ui,
        cut_bottom(&mut inside, ROW_BUTTON_HEIGHT),
        review,
        reviewed,
        desk,
    );
    let verdict = match (retry, reviewed) {
        (Some((fault, retry)), _) => of_retry(fault, retry),
        (None, Some(reviewed)) => of_move(reviewed, game),
        (None, None) => of_game(review),
    };
    let mut ui = column(ui, inside.with_max_y(inside.bottom() + 5.0));
    ui.spacing_mut().item_spacing.y = 3.0;
    announce(
        &ui.label(
            RichText::new(verdict.headline)
                .size(17.0)
                .color(verdict.color),
        ),
    );
    let area = ScrollArea::vertical()
        .id_salt("verdict")
        .min_scrolled_height(0.0);
    area.show(&mut ui, |ui| {
        announce(&ui.label(RichText::new(verdict.detail).size(13.5)))
    });
    order
}

/// After the last fault comes the first again.
fn buttons(
    ui: &mut Ui,
    rect: Rect,
    review: &GameReview,
    reviewed: Option<&ReviewedMove>,
    desk: &Desk,
) -> Option<Order> {
    let mut passed = desk
        .rules
        .shown_game()
        .ancestry(reviewed.map_or(desk.rules.shown(), |it| it.node));
    let place = passed.find_map(|node| review.moves.iter().position(|it| it.node == node));
    let (earlier, later) = review.moves.split_at(place.map_or(0, |place| place + 1));
    let next = later.iter().chain(earlier).find(|it| it.fault.is_some());
    let is_open = matches!(desk.review.report.retry(), Some((_, Retry::Open)));
    let fault = reviewed.filter(|it| it.fault.is_some());
    let look = |it: &ReviewedMove| Order::Look(Look::At(it.node));
    let buttons = [
        if is_open {
            ("Show me", fault.map(look))
        } else {
            (
                "Try again",
                fault.map(|it| Order::Report(ReportRequest::TryAgain(it.node))),
            )
        },
        ("Next mistake", next.map(look)),
    ];
    buttons_at(
        ui,
        rect,
        buttons.map(|(text, order)| (PanelButton::new(text).enabled(order.is_some()), order)),
    )?
}

fn of_game(review: &GameReview) -> Verdict {
    let has_faults = review.moves.iter().any(|it| it.fault.is_some());
    Verdict {
        headline: "Review".into(),
        color: TEXT,
        detail: if has_faults {
            "Go to the next mistake, or click the graph.".into()
        } else {
            "Neither side made a mistake.".into()
        },
    }
}

fn of_move(reviewed: &ReviewedMove, game: &Game) -> Verdict {
    let ReviewedMove {
        san, best, mover, ..
    } = reviewed;
    let number = game
        .parent(reviewed.node)
        .map_or(1, |from| game.position(from).fullmoves().get());
    let played = format!("{number}{} {san}", mover.fold_wb(".", "..."));
    match &reviewed.fault {
        Some(fault) => Verdict {
            headline: format!("{played}: {}", fault.judgement.name().to_lowercase()),
            color: color_of(fault.judgement),
            detail: format!("{} {best} was best.", fault.why),
        },
        None => Verdict {
            headline: played,
            color: TEXT,
            detail: if san == best {
                "The engine's own choice.".into()
            } else {
                format!("Nothing much is lost by it. The engine would play {best}.")
            },
        },
    }
}

fn of_retry(fault: &ReviewedMove, retry: &Retry) -> Verdict {
    let (headline, color, detail) = match retry {
        Retry::Open => {
            let task = format!(
                "Find a better move for {} than {}.",
                side_name(fault.mover),
                fault.san
            );
            ("Your move", TEXT, task)
        }
        Retry::Weighing => ("Your move", TEXT, "Looking at it…".into()),
        Retry::Good(words) => ("Well done", RIGHT, words.clone()),
        Retry::Bad(fault) => (
            "Not that one",
            color_of(fault.judgement),
            fault.told_of(Subject::It).to_string(),
        ),
    };
    let headline = headline.into();
    Verdict {
        headline,
        color,
        detail,
    }
}
