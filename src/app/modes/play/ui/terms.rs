//! The page for the match: its clock, the touch-move rule and the players' names.

use std::{ops::RangeInclusive, time::Duration};

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Align2, Direction, DragValue, FontId, Layout, TextEdit, Ui, text::CCursorRange, vec2,
};
use shakmaty::Color as Side;

use super::buttons::{ClockField, PlayButton};
use crate::{
    app::{
        rules::{CurrentMatch, PlayRequest, Rules},
        ui::{
            Panel,
            style::{BUTTON_HEIGHT, TEXT},
            widgets::{
                ButtonId, CommonButton, Named, PanelButton, caption, choice, choose, cut_right,
                next_strip, note, place_for_field, touchable,
            },
        },
    },
    chess::{BonusKind, TimeControl, side_name},
    matches::Terms,
};

const PRESETS: [[&str; 4]; 2] = [
    ["None", "1+0", "3+2", "5+3"],
    ["10+0", "15+10", "30+0", "90+30"],
];
const MINUTE: Duration = Duration::from_secs(60);
const SECOND: Duration = Duration::from_secs(1);
const LONGEST_NAME: usize = 40;

pub fn show_terms(mut panel: Panel, rules: Res<Rules>, current_match: Res<CurrentMatch>) {
    let is_open = current_match.is_open(&rules);
    panel.sections(
        |panel, ui| clock(panel, ui, current_match.terms, is_open),
        |panel, ui| players(panel, ui, &current_match, is_open),
    );
}

fn clock(panel: &mut Panel, ui: &mut Ui, terms: Terms, is_open: bool) {
    caption(
        ui,
        if is_open {
            "Clock: minutes + seconds a move"
        } else {
            "The clock is set before a game begins"
        },
    );
    let mut time = terms.time;
    let preset = |preset: &str| match preset.parse() {
        Ok(control) => (PanelButton::new(Named::after(preset)), Some(control)),
        Err(_) => (PanelButton::new(CommonButton::None), None),
    };
    ui.add_enabled_ui(is_open, |ui| {
        for row in PRESETS {
            time = choice(ui, &time, row.map(preset)).unwrap_or(time);
        }
        if let Some(control) = &mut time {
            customise(ui, control);
        }
    });
    if time != terms.time {
        panel.send(PlayRequest::Terms(Terms { time, ..terms }));
    }
}

fn customise(ui: &mut Ui, control: &mut TimeControl) {
    for side in Side::ALL {
        let limits = TimeControl::SHORTEST_BASE..=TimeControl::LONGEST_BASE;
        stepper(
            ui,
            ClockField::Minutes(side),
            control.base.get_mut(side),
            MINUTE,
            limits,
        );
    }
    let limits = Duration::ZERO..=TimeControl::LONGEST_BONUS;
    stepper(ui, ClockField::Bonus, &mut control.bonus, SECOND, limits);
    let kinds = [
        (PlayButton::Increment, BonusKind::Increment),
        (PlayButton::Delay, BonusKind::Delay),
    ];
    choose(ui, &mut control.kind, kinds);
}

/// A time in some unit, to step through or to type.
fn stepper(
    ui: &mut Ui,
    id: ClockField,
    time: &mut Duration,
    unit: Duration,
    limits: RangeInclusive<Duration>,
) {
    let mut row = next_strip(ui, touchable(ui, 26.0));
    let [more, field, less] =
        [28.0, 56.0, 28.0].map(|width| cut_right(&mut row, touchable(ui, width)));
    ui.painter().text(
        row.left_center(),
        Align2::LEFT_CENTER,
        id.text(),
        FontId::proportional(14.0),
        TEXT,
    );

    let mut units = time.div_duration_f64(unit);
    let range = limits.start().div_duration_f64(unit)..=limits.end().div_duration_f64(unit);
    let value = DragValue::new(&mut units)
        .range(range)
        .clamp_existing_to_range(false)
        .custom_formatter(|units, _| ((units * 100.0).round() / 100.0).to_string())
        .speed(0.0);
    let layout = Layout::centered_and_justified(Direction::TopDown);
    let typed = place_for_field(ui, field, layout, &id).add(value.update_while_editing(false));
    note(ui, &typed, &id);
    if typed.changed() && units.is_finite() {
        *time = Duration::from_millis((units * unit.as_millis() as f64).round() as u64)
            .clamp(*limits.start(), *limits.end());
    }
    for (rect, step, stepped) in [
        (less, PlayButton::Less(id), time.checked_sub(unit)),
        (more, PlayButton::More(id), time.checked_add(unit)),
    ] {
        let stepped = stepped.filter(|stepped| limits.contains(stepped));
        if PanelButton::new(step)
            .enabled(stepped.is_some())
            .at(ui, rect)
        {
            *time = stepped.unwrap_or(*time);
        }
    }
}

fn players(panel: &mut Panel, ui: &mut Ui, current_match: &CurrentMatch, is_open: bool) {
    let (terms, button) = (current_match.terms, PanelButton::new);
    if current_match.is_between_people() {
        for side in Side::ALL {
            caption(ui, side_name(side));
            if let Some(name) = name_field(ui, side, &current_match.seats.get(side).name) {
                panel.send(PlayRequest::Rename(side, name));
            }
        }
    }
    let toggled = PlayRequest::Terms(Terms {
        touch_move: !terms.touch_move,
        ..terms
    });
    let touch_move = button(PlayButton::TouchMove).chosen(terms.touch_move);
    let swap = button(PlayButton::SwapColors)
        .enabled(is_open)
        .sends(PlayRequest::SwapColors);
    panel.row(ui, [swap, touch_move.enabled(is_open).sends(toggled)]);
    if current_match.is_between_people() {
        let help = button(PlayButton::AllowHelp).chosen(current_match.has_help);
        panel.row(ui, [help.sends(PlayRequest::Help(!current_match.has_help))]);
    }
    panel.back_button(ui);
}

/// Returns the name if it was edited.
fn name_field(ui: &mut Ui, side: Side, name: &str) -> Option<String> {
    let rect = next_strip(ui, touchable(ui, BUTTON_HEIGHT - 4.0));
    let (mut name, id) = (name.to_owned(), PlayButton::Name(side));
    let field = TextEdit::singleline(&mut name)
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
    is_changed.then_some(name)
}
