//! The end of a game: the result, why, the score of the match, and what comes next.

use bevy_egui::egui::{Align2, Ui};
use shakmaty::Color as Side;

use super::buttons::PlayButton;
use crate::{
    app::{
        common::ChangeMode,
        modes::play::{
            rating::{PlayerRating, wording::RatingNews},
            wording::{EndOfGame, EndOfMatch},
        },
        rules::{CurrentMatch, PlayRequest},
        ui::{
            Panel, Type, icon,
            style::{MUTED, RIGHT, TEXT},
            widgets::{
                PanelButton, announce, growing_card, next_strip, paragraph, remark, tell, write,
                write_fitted,
            },
        },
    },
    chess::Outcome,
};

/// In a short panel the buttons follow the result at once, so that they are in sight.
pub fn show_ending(
    panel: &mut Panel,
    ui: &mut Ui,
    (current_match, rating): (&CurrentMatch, &PlayerRating),
    outcome: Outcome,
    is_short: bool,
) {
    let (end, result) = (
        EndOfGame(current_match, outcome),
        current_match.result(Some(outcome)),
    );
    let goes_on = current_match.length().is_some() && result.is_none();
    let next = if goes_on {
        PlayButton::NextGame
    } else {
        PlayButton::Rematch
    };
    let mut offers = Some([
        PanelButton::new(next).main().sends(PlayRequest::Rematch),
        PanelButton::new(PlayButton::Review).sends(ChangeMode::ReportOnMatch),
    ]);
    growing_card(ui, |ui| {
        let (rect, headline) = (next_strip(ui, 36.0), end.headline());
        let fonts = [Type::Display, Type::Heading, Type::Body].map(Type::strong);
        write_fitted(ui, rect, Align2::LEFT_CENTER, &headline, &fonts, TEXT);
        announce(&tell(ui, rect, "result", &headline));
        panel.row(ui, offers.take_if(|_| is_short).into_iter().flatten());
        announce(&paragraph(ui, end.why(), Type::Small.regular(), MUTED));
        if let Some(place) = rating.history().place_of(&current_match.game) {
            announce(&match RatingNews::of(rating.change_by(place)) {
                news @ RatingNews::NotRated => paragraph(ui, news, Type::Small.regular(), MUTED),
                news => remark(ui, icon::TARGET, MUTED, news),
            });
        }
        let is_match = current_match.is_between_people() && current_match.is_chosen;
        if is_match || current_match.games_before() > 0 {
            show_score(ui, current_match, outcome);
        }
        if let Some(result) = result {
            announce(&remark(
                ui,
                icon::TROPHY,
                RIGHT,
                EndOfMatch(current_match, result),
            ));
        }
        panel.row(ui, offers.into_iter().flatten());
    });
}

fn show_score(ui: &mut Ui, current_match: &CurrentMatch, outcome: Outcome) {
    let row = next_strip(ui, 32.0);
    let [white, black] = Side::ALL.map(|side| current_match.score(side, Some(outcome)));
    let score = format!("{white} – {black}");
    let middle = write(
        ui,
        row,
        Align2::CENTER_CENTER,
        &score,
        Type::Heading.strong(),
        TEXT,
    );
    let names = Side::ALL.map(|side| current_match.name_of(side).to_string());
    let places = [
        (row.with_max_x(middle.left() - 12.0), Align2::RIGHT_CENTER),
        (row.with_min_x(middle.right() + 12.0), Align2::LEFT_CENTER),
    ];
    for ((rect, align), name) in places.into_iter().zip(&names) {
        write_fitted(
            ui,
            rect,
            align,
            name,
            &[Type::Body.regular(), Type::Small.regular()],
            TEXT,
        );
    }
    let [first, second] = names;
    tell(
        ui,
        row,
        "match score",
        &format!("{first} {white}, {second} {black}"),
    );
}
