//! A player's card: who they are, their score and clock, what they have captured, and the buttons
//! that are theirs alone, since one mouse cannot tell who is clicking.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align, Align2, Color32, FontId, Label, Layout, Rect, RichText, Ui, vec2};
use shakmaty::{Color as Side, Position, Role};

use super::buttons::PlayButton;
use crate::{
    app::{
        engine_plugin::Engines,
        modes::play::attempts::Intentions,
        pieces::ShownLineup,
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            Panel, ask_first,
            style::{ALARM, GAP, MUTED, PANEL, PLATE, ROUNDING, TEXT, accent},
            widgets::{
                PanelButton, button_height, buttons_at, card, cut_bottom, cut_right, highlight,
                is_touch, opposite_rect, paint_figurine, swatch, tell, turned, within,
            },
        },
    },
    chess::{Act, Clock, material_lead, role_name, side_name},
    matches::Player,
};

pub const HEIGHT: f32 = 96.0;
const ROW_BUTTON_HEIGHT: f32 = 24.0;
const CAPTURED_SIZE: f32 = 20.0;
const CLOCK_WIDTH: f32 = 100.0;
const SWATCH_RADIUS: f32 = 7.5;

const BAR_PADDING: f32 = 4.0;
const BAR_CLOCK_WIDTH: f32 = 84.0;

/// Who is to read a bar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    Near,
    /// The player across the table.
    Far,
}

pub fn bar_height(ui: &Ui) -> f32 {
    button_height(ui) + 2.0 * BAR_PADDING
}

#[derive(SystemParam)]
pub struct PlayerCards<'w> {
    rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    lineup: Res<'w, ShownLineup>,
    intentions: Res<'w, Intentions>,
    engines: Res<'w, Engines>,
}

impl PlayerCards<'_> {
    pub fn show(&self, panel: &mut Panel, ui: &mut Ui, rect: Rect, side: Side) {
        let (rules, mut inside) = (&self.rules, self.card(ui, rect, side));
        let foot = cut_bottom(&mut inside, ROW_BUTTON_HEIGHT);
        if let Some(computer) = self.current_match.seats.get(side).player.computer() {
            tell(ui, foot, ("computer", side), &computer.to_string());
            let font = FontId::proportional(13.5);
            ui.painter_at(foot).text(
                foot.left_center(),
                Align2::LEFT_CENTER,
                computer,
                font,
                MUTED,
            );
        } else if let Some(act) = buttons_at(ui, foot, self.buttons(side)) {
            panel.send(ask_first(PlayRequest::Act(act), rules, &self.current_match));
        }
        if let Some(clock) = rules.clock() {
            let is_running = rules.on_the_clock() == Some(side);
            show_clock(
                ui,
                cut_right(&mut inside, CLOCK_WIDTH),
                clock,
                side,
                is_running,
            );
        }
        self.name_and_captures(ui, inside, side);
    }

    /// Whether two people share the board, and it does not turn to each of them.
    pub fn sit_face_to_face(&self) -> bool {
        let has_begun = self.current_match.is_chosen || self.rules.turns_taken().count() > 1;
        self.current_match.is_between_people() && has_begun && !self.current_match.is_turning()
    }

    /// The card in one row.
    pub fn show_bar(&self, panel: &mut Panel, ui: &mut Ui, rect: Rect, side: Side, facing: Facing) {
        self.card(ui, rect, side);
        let mut inside = rect.shrink(BAR_PADDING).with_min_x(rect.left() + GAP);
        let clock =
            (self.rules.clock()).map(|clock| (cut_right(&mut inside, BAR_CLOCK_WIDTH), clock));
        for (button, act) in self.bar_buttons(side).into_iter().rev() {
            let place = cut_right(&mut inside, button.least_width(ui) + 4.0);
            let is_clicked = match facing {
                Facing::Near => button.at(ui, place),
                Facing::Far => {
                    let place = opposite_rect(place, rect.center());
                    turned(ui, place.center(), |ui| button.at(ui, place))
                }
            };
            if is_clicked {
                panel.send(ask_first(
                    PlayRequest::Act(act),
                    &self.rules,
                    &self.current_match,
                ));
            }
        }
        let rest = |ui: &mut Ui| {
            if let Some((place, clock)) = clock {
                show_clock(
                    ui,
                    place,
                    clock,
                    side,
                    self.rules.on_the_clock() == Some(side),
                );
            }
            self.name_and_captures(ui, inside, side);
        };
        match facing {
            Facing::Near => rest(ui),
            Facing::Far => turned(ui, rect.center(), rest),
        }
    }

    /// Lit for the side to move. Returns the room inside it.
    fn card(&self, ui: &Ui, rect: Rect, side: Side) -> Rect {
        let inside = card(ui, rect);
        if !self.rules.is_over() && self.rules.live_position().turn() == side {
            highlight(ui, rect);
        }
        inside
    }

    /// There is room for two.
    fn bar_buttons(&self, side: Side) -> Vec<(PanelButton, Act)> {
        let applies = self.current_match.is_human(side) && !self.current_match.is_open(&self.rules);
        let buttons = self.buttons(side).into_iter().filter(|_| applies).take(2);
        buttons.map(|(button, act)| (button.brief(), act)).collect()
    }

    fn name_and_captures(&self, ui: &mut Ui, inside: Rect, side: Side) {
        let rules = &self.rules;
        let (upper, lower) = inside.split_top_bottom_at_fraction(0.52);
        let mut taken: Vec<_> = self
            .lineup
            .captured(!side)
            .map(|it| it.piece.role)
            .collect();
        taken.sort();
        let lead = material_lead(rules.shown_position().board(), side);
        let is_alone_in_bar = is_touch(ui) && taken.is_empty() && lead == 0;
        self.name_and_score(ui, if is_alone_in_bar { inside } else { upper }, side);
        show_captured(ui, lower.with_min_y(lower.top() + 2.0), side, &taken, lead);
    }

    fn name_and_score(&self, ui: &mut Ui, mut row: Rect, side: Side) {
        swatch(ui, &mut row, side, SWATCH_RADIUS);
        let (current_match, outcome) = (&self.current_match, self.rules.outcome());
        let mut line = within(ui, row, Layout::right_to_left(Align::Center));
        if current_match.games_before() > 0 || outcome.is_some() {
            let score = RichText::new(current_match.score(side, outcome));
            line.label(score.size(17.0).color(accent(ui)));
        }
        let seat = current_match.seats.get(side);
        let name = match seat.player {
            // A bar has no second line to say which.
            Player::Computer(ref computer) if is_touch(ui) => &computer.to_string(),
            Player::Computer(_) => "Computer",
            Player::Human if current_match.lone_person().is_some() => "You",
            Player::Human if seat.name.trim().is_empty() => side_name(side),
            Player::Human => &seat.name,
        };
        line.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(name).size(16.0)).truncate());
        });
    }

    fn buttons(&self, side: Side) -> Vec<(PanelButton, Act)> {
        let (rules, button) = (&self.rules, PanelButton::new);
        let resign = |id| (button(id), Act::Resign(side));
        let offer = |id, may: bool| {
            (
                button(id).enabled(may && rules.allows_offer()),
                Act::OfferDraw(side),
            )
        };
        if rules.is_over() {
            Vec::new()
        } else if !self.current_match.is_between_people() {
            let would_answer = !self.intentions.was_declined && self.engines.failure().is_none();
            vec![
                offer(PlayButton::OfferDraw, would_answer),
                resign(PlayButton::Resign),
            ]
        } else if rules.offer() == Some(!side) {
            vec![
                (button(PlayButton::AcceptDraw).chosen(true), Act::AcceptDraw),
                (button(PlayButton::Decline), Act::DeclineDraw),
                resign(PlayButton::ResignFor(side)),
            ]
        } else {
            vec![
                offer(PlayButton::OfferDrawFor(side), true),
                resign(PlayButton::ResignFor(side)),
            ]
        }
    }
}

/// Lit while it runs, and red when time is low.
fn show_clock(ui: &Ui, rect: Rect, clock: &Clock, side: Side, is_running: bool) {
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
    let size = (1.44 * rect.width() / face.len() as f32).min(29.0);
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

/// `lead` is in pawns.
fn show_captured(ui: &Ui, strip: Rect, captor: Side, taken: &[Role], lead: u32) {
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
        paint_figurine(ui, rect, role.of(!captor), Color32::WHITE);
        centre.x += loose(index) * squeeze;
    }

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
