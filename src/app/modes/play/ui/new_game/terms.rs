//! The match's terms: the players' names, its clock, its length and its rules.

use std::{num::NonZeroU8, ops::RangeInclusive, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{Align, Id, Layout, Rect, TextEdit, Ui, text::CCursorRange, vec2};
use shakmaty::Color as Side;

use crate::{
    app::{
        modes::play::ui::buttons::{NumberField, PlayButton},
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            Panel,
            style::GAP,
            widgets::{
                Named, PanelButton, button_height, caption, choice, choice_in_rows, choose,
                cut_right, cut_top, keep_text, kept_text, next_strip, note, place_for_field,
                section, stepper, swatch,
            },
        },
    },
    chess::{BonusKind, TimeControl},
    language::{tr, translation_of},
    matches::{SharedView, Terms},
};

const USUAL_CLOCKS: [&str; 7] = ["1+0", "3+2", "5+3", "10+0", "15+10", "30+0", "90+30"];
const MINUTE: Duration = Duration::from_secs(60);
const SECOND: Duration = Duration::from_secs(1);
const LONGEST_NAME: usize = 40;
const LONGEST_MATCH: f64 = 99.0;

/// All of them. Once a person has moved, only the names, the view and the help can be changed.
pub fn show_terms(mut panel: Panel, rules: Res<Rules>, current_match: Res<CurrentMatch>) {
    let (terms, is_open) = (current_match.terms, current_match.is_open(&rules));
    let is_between_people = current_match.is_between_people();
    let clock = |panel: &mut Panel, ui: &mut Ui| {
        if is_between_people {
            names(panel, ui, &current_match, is_open);
        }
        if is_open {
            usual_clocks(panel, ui, terms);
            own_clock(panel, ui, terms);
        } else {
            caption(ui, tr!("terms-closed"));
        }
    };
    panel.sections(clock, |panel, ui| {
        if is_open && is_between_people {
            usual_lengths(panel, ui, terms);
            own_length(panel, ui, terms);
        }
        if is_open {
            let touch_move = !terms.touch_move;
            let switch = PanelButton::switch(PlayButton::TouchMove, terms.touch_move);
            panel.row(
                ui,
                [switch.sends(PlayRequest::Terms(Terms {
                    touch_move,
                    ..terms
                }))],
            );
        }
        if is_between_people {
            turning(panel, ui, &current_match);
            let help = PanelButton::switch(PlayButton::AllowHelp, current_match.has_help);
            panel.row(ui, [help.sends(PlayRequest::Help(!current_match.has_help))]);
        } else if is_open {
            panel.row(
                ui,
                [PanelButton::entry(PlayButton::SwapColors).sends(PlayRequest::SwapColors)],
            );
        }
    });
}

pub fn turning(panel: &mut Panel, ui: &mut Ui, current_match: &CurrentMatch) {
    let is_turning = current_match.is_turning();
    let view = if is_turning {
        SharedView::Fixed
    } else {
        SharedView::Turning
    };
    let switch = PanelButton::switch(PlayButton::TurnBoard, is_turning);
    panel.row(ui, [switch.sends(PlayRequest::View(view))]);
}

pub fn usual_clocks(panel: &mut Panel, ui: &mut Ui, terms: Terms) {
    section(ui, tr!("terms-clocks"));
    let clocks = USUAL_CLOCKS.map(|clock| (Named::after(clock), clock.parse().ok()));
    let none = (Named::by(|| tr!("terms-untimed")), None);
    if let Some(time) = choice_in_rows(ui, 4, &terms.time, [none].into_iter().chain(clocks)) {
        panel.send(PlayRequest::Terms(Terms { time, ..terms }));
    }
}

fn own_clock(panel: &mut Panel, ui: &mut Ui, terms: Terms) {
    let Some(mut control) = terms.time else {
        return;
    };
    for side in Side::ALL {
        let limits = TimeControl::SHORTEST_BASE..=TimeControl::LONGEST_BASE;
        step_time(
            ui,
            NumberField::Minutes(side),
            control.base.get_mut(side),
            MINUTE,
            limits,
        );
    }
    let limits = Duration::ZERO..=TimeControl::LONGEST_BONUS;
    step_time(ui, NumberField::Bonus, &mut control.bonus, SECOND, limits);
    let kinds = [
        (PlayButton::Increment, BonusKind::Increment),
        (PlayButton::Delay, BonusKind::Delay),
    ];
    choose(ui, &mut control.kind, kinds);
    let time = Some(control);
    if time != terms.time {
        panel.send(PlayRequest::Terms(Terms { time, ..terms }));
    }
}

fn step_time(
    ui: &mut Ui,
    id: NumberField,
    time: &mut Duration,
    unit: Duration,
    limits: RangeInclusive<Duration>,
) {
    let [now, least, most] =
        [*time, *limits.start(), *limits.end()].map(|it| it.div_duration_f64(unit));
    if let Some(units) = stepper(ui, id, now, least..=most) {
        *time = Duration::from_millis((units * unit.as_millis() as f64).round() as u64);
    }
}

pub fn usual_lengths(panel: &mut Panel, ui: &mut Ui, terms: Terms) {
    section(ui, tr!("terms-length"));
    let lengths = [0, 3, 5]
        .map(NonZeroU8::new)
        .map(|it| (PlayButton::Length(it), it));
    if let Some(games) = choice(ui, &terms.games, lengths) {
        panel.send(PlayRequest::Terms(Terms { games, ..terms }));
    }
}

fn own_length(panel: &mut Panel, ui: &mut Ui, terms: Terms) {
    let stepped = (terms.games).and_then(|games| {
        stepper(
            ui,
            NumberField::Games,
            games.get().into(),
            1.0..=LONGEST_MATCH,
        )
    });
    if let Some(games) = stepped.map(|games| NonZeroU8::new(games.round() as u8)) {
        panel.send(PlayRequest::Terms(Terms { games, ..terms }));
    }
}

/// White's above Black's.
pub fn names(panel: &mut Panel, ui: &mut Ui, current_match: &CurrentMatch, may_swap: bool) {
    section(ui, tr!("terms-players"));
    let height = button_height(ui);
    let mut space = next_strip(ui, 2.0 * height + GAP);
    let swap = may_swap.then(|| cut_right(&mut space, height));
    for side in Side::ALL {
        let mut row = cut_top(&mut space, height);
        swatch(ui, &mut row, side);
        if let Some(name) = name_field(ui, row, side, &current_match.seats.get(side).name) {
            panel.send(PlayRequest::Rename(side, name));
        }
    }
    if let Some(place) = swap {
        let swap = PanelButton::icon(PlayButton::SwapColors);
        panel.square_at(ui, place, swap.sends(PlayRequest::SwapColors));
    }
}

/// Returns the name if it was edited.
fn name_field(ui: &mut Ui, rect: Rect, side: Side, name: &str) -> Option<String> {
    let (id, field_id) = (PlayButton::Name(side), Id::new(("name", side)));
    // A name that nobody has given is shown in the player's language. What is typed stays as it is.
    let typed = kept_text(ui, field_id).filter(|_| ui.memory(|memory| memory.has_focus(field_id)));
    let mut name = typed.unwrap_or_else(|| translation_of("seat", name));
    let field = TextEdit::singleline(&mut name)
        .id(field_id)
        .char_limit(LONGEST_NAME)
        .min_size(rect.size())
        .vertical_align(Align::Center);
    let mut output = field
        .margin(vec2(8.0, 2.0))
        .desired_width(f32::INFINITY)
        .show(&mut place_for_field(
            ui,
            rect,
            Layout::left_to_right(Align::Center),
            &id,
        ));
    let response = &output.response.response;
    note(ui, response, &id);
    let is_changed = response.changed();
    // A click selects the whole name, so that typing replaces "Player 1".
    if response.gained_focus() {
        output
            .state
            .cursor
            .set_char_range(Some(CCursorRange::select_all(&output.galley)));
        output.state.store(ui.ctx(), response.id);
    }
    keep_text(ui, field_id, &name);
    is_changed.then_some(name)
}
