//! A player's bar: who they are, their score and clock, and what they have captured. Two people also
//! have buttons of their own there, since one mouse cannot tell who is clicking.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use shakmaty::{Color as Side, Position, Role};

use super::{buttons::PlayButton, clock::show_clock};
use crate::{
    app::{
        pieces::ShownLineup,
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            Panel, Type, ask_first, icon,
            style::{ALARM, CARD, GAP, MARGIN, MUTED, PANEL, PLATE, ROUNDING, TEXT},
            widgets::{
                ActionButton, PanelButton, button_height, cut_left, cut_right, is_touch,
                opposite_rect, paint_figurine, paint_icon, swatch, tell, turned, write,
                write_fitted,
            },
        },
    },
    chess::{Act, material_lead, role_word},
    language::tr,
};

const CAPTURED_SIZE: f32 = 20.0;

/// Who is to read a bar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    Near,
    /// The player across the table.
    Far,
}

pub fn bar_height(ui: &Ui) -> f32 {
    if is_touch(ui) { 52.0 } else { 64.0 }
}

#[derive(SystemParam)]
pub struct PlayerBars<'w> {
    rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    lineup: Res<'w, ShownLineup>,
}

impl PlayerBars<'_> {
    /// Whether two people share the board, and it does not turn to each of them.
    pub fn sit_face_to_face(&self) -> bool {
        let has_begun = self.current_match.is_chosen || self.rules.turns_taken().count() > 1;
        self.current_match.is_between_people() && has_begun && !self.current_match.is_turning()
    }

    pub fn show(&self, panel: &mut Panel, ui: &mut Ui, rect: Rect, side: Side, facing: Facing) {
        let (mut rest, buttons) = (rect, self.buttons(side));
        let places = buttons.as_ref().map(|_| places_of_buttons(ui, &mut rest));
        match facing {
            Facing::Near => self.paint(ui, rest, side),
            Facing::Far => turned(ui, rect.center(), |ui| self.paint(ui, rest, side)),
        }
        for (button, place) in buttons
            .into_iter()
            .flatten()
            .zip(places.into_iter().flatten())
        {
            match facing {
                Facing::Near => panel.row_at(ui, place, [button]),
                Facing::Far => {
                    let place = opposite_rect(place, rect.center());
                    turned(ui, place.center(), |ui| panel.row_at(ui, place, [button]));
                }
            }
        }
    }

    /// It is lit for the side to move, and red when that side's time is low.
    fn paint(&self, ui: &Ui, rect: Rect, side: Side) {
        let rules = &self.rules;
        let is_on_move = !rules.is_over() && rules.live_position().turn() == side;
        let is_low = rules.clock().is_some_and(|clock| clock.is_low(side));
        let (fill, ink, faint) = match (is_on_move, is_low) {
            (true, true) => (ALARM, TEXT, TEXT),
            (true, false) => (TEXT, PANEL, PANEL),
            (false, true) => (CARD, TEXT, ALARM.lerp_to_gamma(TEXT, 0.4)),
            (false, false) => (CARD, TEXT, MUTED),
        };
        ui.painter().rect_filled(rect, ROUNDING, fill);
        let mut inside = rect.shrink2(vec2(MARGIN, (rect.height() - 44.0) / 2.0));
        if let Some(clock) = rules.clock() {
            let is_running = rules.on_the_clock() == Some(side);
            show_clock(ui, &mut inside, clock, side, is_running, faint);
        }
        let mut taken: Vec<_> = self
            .lineup
            .captured(!side)
            .map(|it| it.piece.role)
            .collect();
        taken.sort();
        let lead = material_lead(rules.shown_position().board(), side);
        let has_score = self.current_match.games_before() > 0;
        if has_score || !taken.is_empty() || lead > 0 {
            let mut lower = inside.with_min_y(inside.bottom() - CAPTURED_SIZE);
            if has_score {
                self.show_score(ui, &mut lower, side, ink);
            }
            show_captured(ui, lower, side, &taken, lead, faint);
            inside.max.y = lower.top() - 2.0;
        }
        self.show_name(ui, inside, side, ink);
    }

    fn show_name(&self, ui: &Ui, mut row: Rect, side: Side, ink: Color32) {
        swatch(ui, &mut row, side);
        let name = match self.current_match.seats.get(side).player.computer() {
            Some(computer) => computer.to_string(),
            None => self.current_match.name_of(side).to_string(),
        };
        tell(ui, row, ("player", side), &name);
        let fonts = [Type::Body.strong(), Type::Small.strong()];
        write_fitted(ui, row, Align2::LEFT_CENTER, &name, &fonts, ink);
    }

    /// Takes its room from the left of `row`.
    fn show_score(&self, ui: &Ui, row: &mut Rect, side: Side, ink: Color32) {
        let score = self.current_match.score(side, self.rules.outcome());
        tell(ui, *row, ("score", side), &tr!("bar-score", score));
        paint_icon(ui, cut_left(row, 16.0), icon::TROPHY, Type::Body, ink);
        row.min.x = write(
            ui,
            *row,
            Align2::LEFT_CENTER,
            &score,
            Type::Small.strong(),
            ink,
        )
        .right()
            + GAP;
    }

    fn buttons(&self, side: Side) -> Option<[ActionButton; 2]> {
        let (rules, current_match) = (&self.rules, &self.current_match);
        let act = |act| ask_first(PlayRequest::Act(act), rules, current_match);
        (current_match.is_between_people() && rules.is_in_progress()).then(|| {
            [
                PanelButton::icon(PlayButton::OfferDrawFor(side))
                    .enabled(rules.allows_offer())
                    .sends(act(Act::OfferDraw(side))),
                PanelButton::icon(PlayButton::ResignFor(side)).sends(act(Act::Resign(side))),
            ]
        })
    }
}

/// They are taken from the right of the bar: one above the other, or side by side for fingers.
fn places_of_buttons(ui: &Ui, bar: &mut Rect) -> [Rect; 2] {
    let side = button_height(ui);
    if is_touch(ui) {
        cut_right(bar, 2.0 * side)
            .split_left_right_at_fraction(0.5)
            .into()
    } else {
        cut_right(bar, 32.0)
            .split_top_bottom_at_fraction(0.5)
            .into()
    }
}

/// `lead` is in pawns.
fn show_captured(ui: &Ui, strip: Rect, captor: Side, taken: &[Role], lead: u32, ink: Color32) {
    let names: Vec<_> = taken.iter().copied().map(role_word).collect();
    if !names.is_empty() {
        tell(
            ui,
            strip,
            ("captured", captor),
            &tr!("bar-taken", captor, pieces = names.join(", ")),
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
    let squeeze = ((strip.width() - 30.0) / width).clamp(0.0, 1.0);

    let mut centre = strip.left_center() + vec2(CAPTURED_SIZE / 2.0, 0.0);
    if !taken.is_empty() {
        let last_stride = loose(taken.len() - 1);
        let plate =
            strip.with_max_x(strip.left() + (width - last_stride) * squeeze + CAPTURED_SIZE);
        ui.painter().rect_filled(plate, 4.0, PLATE);
    }
    for (index, role) in taken.iter().enumerate() {
        let rect = Rect::from_center_size(centre, [CAPTURED_SIZE; 2].into());
        paint_figurine(ui, rect, role.of(!captor), Color32::WHITE);
        centre.x += loose(index) * squeeze;
    }

    if lead > 0 {
        ui.painter().text(
            centre - vec2(2.0, 0.0),
            Align2::LEFT_CENTER,
            format!("+{lead}"),
            Type::Small.regular(),
            ink,
        );
    }
}
