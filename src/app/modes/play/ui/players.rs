//! A player's card: who they are, their score and clock, what they have captured, and the buttons
//! that are theirs alone, since one mouse cannot tell who is clicking.

use bevy_egui::egui::{Align, Align2, Color32, FontId, Label, Layout, Rect, RichText, Ui, vec2};
use shakmaty::{Color as Side, Position, Role};

use super::{
    desk::Desk,
    figurines,
    style::{ALARM, MUTED, PANEL, PLATE, ROUNDING, TEXT, accent},
    widgets::{
        PanelButton, buttons_at, card, cut_bottom, cut_right, highlight, swatch, tell, within,
    },
};
use crate::{
    app::rules::PlayRequest,
    chess::{Act, Clock, material_lead, role_name, side_name},
    matches::Player,
};

pub const HEIGHT: f32 = 96.0;
const ROW_BUTTON_HEIGHT: f32 = 24.0;
const CAPTURED_SIZE: f32 = 20.0;
const CLOCK_WIDTH: f32 = 100.0;
const SWATCH_RADIUS: f32 = 7.5;

pub fn show(ui: &mut Ui, rect: Rect, side: Side, desk: &mut Desk) {
    let mut inside = card(ui, rect);
    if !desk.rules.is_over() && desk.rules.live_position().turn() == side {
        highlight(ui, rect);
    }
    let foot = cut_bottom(&mut inside, ROW_BUTTON_HEIGHT);
    if let Some(computer) = desk.current_match.seats.get(side).player.computer() {
        tell(ui, foot, ("computer", side), &computer.to_string());
        ui.painter_at(foot).text(
            foot.left_center(),
            Align2::LEFT_CENTER,
            computer,
            FontId::proportional(13.5),
            MUTED,
        );
    } else if let Some(act) = buttons_at(ui, foot, buttons(side, desk)) {
        desk.order(desk.with_care(PlayRequest::Act(act)));
    }
    if let Some(clock) = desk.rules.clock() {
        show_clock(ui, cut_right(&mut inside, CLOCK_WIDTH), clock, side, desk);
    }

    let (mut upper, lower) = inside.split_top_bottom_at_fraction(0.52);
    swatch(ui, &mut upper, side, SWATCH_RADIUS);

    let outcome = desk.rules.outcome();
    let mut line = within(ui, upper, Layout::right_to_left(Align::Center));
    if desk.current_match.games_before() > 0 || outcome.is_some() {
        line.label(
            RichText::new(desk.current_match.score(side, outcome))
                .size(17.0)
                .color(accent(ui)),
        );
    }
    line.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(name(side, desk)).size(16.0)).truncate());
    });
    captured(ui, lower.with_min_y(lower.top() + 2.0), side, desk);
}

fn name(side: Side, desk: &Desk) -> String {
    let seat = desk.current_match.seats.get(side);
    match seat.player {
        Player::Computer(_) => "Computer".into(),
        Player::Human if desk.current_match.lone_person().is_some() => "You".into(),
        Player::Human if seat.name.trim().is_empty() => side_name(side).into(),
        Player::Human => seat.name.clone(),
    }
}

fn buttons(side: Side, desk: &Desk) -> Vec<(PanelButton, Act)> {
    let own = |text: &str| PanelButton::new(text).labelled(format!("{text} ({})", side_name(side)));
    if desk.rules.is_over() {
        Vec::new()
    } else if !desk.current_match.is_between_people() {
        let may_offer = desk.rules.allows_offer()
            && !desk.intentions.was_declined
            && desk.engines.failure().is_none();
        vec![
            (
                PanelButton::new("Offer draw").enabled(may_offer),
                Act::OfferDraw(side),
            ),
            (PanelButton::new("Resign"), Act::Resign(side)),
        ]
    } else if desk.rules.offer() == Some(!side) {
        vec![
            (
                PanelButton::new("Accept draw").chosen(true),
                Act::AcceptDraw,
            ),
            (PanelButton::new("Decline"), Act::DeclineDraw),
            (own("Resign"), Act::Resign(side)),
        ]
    } else {
        let offer = own("Offer draw").enabled(desk.rules.allows_offer());
        vec![
            (offer, Act::OfferDraw(side)),
            (own("Resign"), Act::Resign(side)),
        ]
    }
}

/// Lit while it runs, and red when time is low.
fn show_clock(ui: &Ui, rect: Rect, clock: &Clock, side: Side, desk: &Desk) {
    let is_running = desk.rules.on_the_clock() == Some(side);
    let (fill, color) = match (is_running, clock.is_low(side)) {
        (true, true) => (ALARM, Color32::WHITE),
        (true, false) => (TEXT, Color32::BLACK),
        (false, true) => (PANEL, ALARM.lerp_to_gamma(TEXT, 0.35)),
        (false, false) => (PANEL, MUTED),
    };
    ui.painter().rect_filled(rect, ROUNDING, fill);
    let face = clock.face(side);
    tell(
        ui,
        rect,
        ("clock", side),
        &format!("{}'s clock: {face}", side_name(side)),
    );
    let size = (144.0 / face.len() as f32).min(29.0);
    let mut centre = rect.center();
    if is_running && clock.delay_face() > 0 {
        centre.y -= 5.0;
        let delay = format!("delay {}", clock.delay_face());
        ui.painter().text(
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            delay,
            FontId::proportional(11.0),
            color,
        );
    }
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        face,
        FontId::monospace(size),
        color,
    );
}

fn captured(ui: &Ui, strip: Rect, captor: Side, desk: &Desk) {
    let mut taken: Vec<Role> = desk
        .lineup
        .captured(!captor)
        .map(|taken| taken.piece.role)
        .collect();
    taken.sort();
    let names: Vec<_> = taken.iter().copied().map(role_name).collect();
    if !names.is_empty() {
        tell(
            ui,
            strip,
            ("captured", captor),
            &format!("{} has taken: {}", side_name(captor), names.join(", ")),
        );
    }
    // Pieces of a kind overlap, and all of them close up when the strip is full.
    let loose = |index: usize| {
        if taken.get(index + 1) == taken.get(index) {
            7.0
        } else {
            16.0
        }
    };
    let width: f32 = (0..taken.len()).map(loose).sum();
    let squeeze = ((strip.width() - 30.0) / width).min(1.0);

    let mut centre = strip.left_center() + vec2(CAPTURED_SIZE / 2.0, 0.0);
    if !taken.is_empty() {
        let last_stride = loose(taken.len() - 1);
        let plate =
            strip.with_max_x(strip.left() + (width - last_stride) * squeeze + CAPTURED_SIZE);
        ui.painter().rect_filled(plate, 5.0, PLATE);
    }
    for (index, role) in taken.iter().enumerate() {
        let rect = Rect::from_center_size(centre, [CAPTURED_SIZE; 2].into());
        figurines::paint(ui, rect, role.of(!captor), Color32::WHITE);
        centre.x += loose(index) * squeeze;
    }
    let lead = material_lead(desk.rules.shown_position().board(), captor);
    if lead > 0 {
        ui.painter().text(
            centre,
            Align2::LEFT_CENTER,
            format!("+{lead}"),
            FontId::proportional(13.0),
            MUTED,
        );
    }
}
