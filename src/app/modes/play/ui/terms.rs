//! The page for the match: its clock, the touch-move rule and the players' names.

use std::{ops::RangeInclusive, time::Duration};

use bevy_egui::egui::{
    Align, Align2, Direction, DragValue, FontId, Layout, TextEdit, Ui, text::CCursorRange, vec2,
};
use shakmaty::Color as Side;

use super::{
    desk::Desk,
    menu::back_key,
    orders::Order,
    style::{BUTTON_HEIGHT, TEXT},
    widgets::{PanelButton, buttons, caption, choice, cut_right, note, place_for_field},
};
use crate::{
    app::{pieces::meshes::Section, rules::PlayRequest},
    chess::{BonusKind, TimeControl, side_name},
    matches::Terms,
};

pub const SECTIONS: [Section; 2] = [clock, players];

const PRESETS: [[&str; 4]; 2] = [
    ["None", "1+0", "3+2", "5+3"],
    ["10+0", "15+10", "30+0", "90+30"],
];
const MINUTE: Duration = Duration::from_secs(60);
const SECOND: Duration = Duration::from_secs(1);
const LONGEST_NAME: usize = 40;

fn clock(ui: &mut Ui, desk: &mut Desk) {
    let is_open = desk.current_match.is_open(&desk.rules);
    caption(
        ui,
        if is_open {
            "Clock: minutes + seconds a move"
        } else {
            "The clock is set before a game begins"
        },
    );
    let mut time = desk.current_match.terms.time;
    ui.add_enabled_ui(is_open, |ui| {
        for row in PRESETS {
            time = choice(
                ui,
                &time,
                row.map(|preset| (PanelButton::new(preset), preset.parse().ok())),
            )
            .unwrap_or(time);
        }
        if let Some(control) = &mut time {
            customise(ui, control);
        }
    });
    if time != desk.current_match.terms.time {
        desk.order(Order::Play(PlayRequest::Terms(Terms {
            time,
            ..desk.current_match.terms
        })));
    }
}

fn customise(ui: &mut Ui, control: &mut TimeControl) {
    for side in Side::ALL {
        let label = format!("{}'s minutes", side_name(side));
        stepper(
            ui,
            &label,
            control.base.get_mut(side),
            MINUTE,
            TimeControl::SHORTEST_BASE..=TimeControl::LONGEST_BASE,
        );
    }
    stepper(
        ui,
        "Seconds a move",
        &mut control.bonus,
        SECOND,
        Duration::ZERO..=TimeControl::LONGEST_BONUS,
    );
    let kinds = [
        ("Increment", BonusKind::Increment),
        ("Delay", BonusKind::Delay),
    ];
    control.kind = choice(
        ui,
        &control.kind,
        kinds.map(|(name, kind)| (PanelButton::new(name), kind)),
    )
    .unwrap_or(control.kind);
}

/// A time in some unit, to step through or to type.
fn stepper(
    ui: &mut Ui,
    label: &str,
    time: &mut Duration,
    unit: Duration,
    limits: RangeInclusive<Duration>,
) {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    let [more, field, less] = [28.0, 56.0, 28.0].map(|width| cut_right(&mut row, width));
    ui.painter().text(
        row.left_center(),
        Align2::LEFT_CENTER,
        label,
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
    let typed = place_for_field(ui, field, layout, label).add(value.update_while_editing(false));
    note(ui, &typed, label);
    if typed.changed() && units.is_finite() {
        *time = Duration::from_millis((units * unit.as_millis() as f64).round() as u64)
            .clamp(*limits.start(), *limits.end());
    }
    for (rect, sign, stepped) in [
        (less, "−", time.checked_sub(unit)),
        (more, "+", time.checked_add(unit)),
    ] {
        let stepped = stepped.filter(|stepped| limits.contains(stepped));
        if PanelButton::new(sign)
            .labelled(format!("{label} {sign}"))
            .enabled(stepped.is_some())
            .at(ui, rect)
        {
            *time = stepped.unwrap_or(*time);
        }
    }
}

fn players(ui: &mut Ui, desk: &mut Desk) {
    let (terms, is_open) = (
        desk.current_match.terms,
        desk.current_match.is_open(&desk.rules),
    );
    if desk.current_match.is_between_people() {
        for side in Side::ALL {
            caption(ui, side_name(side));
            if let Some(name) = name_field(ui, side, &desk.current_match.seats.get(side).name) {
                desk.order(Order::Play(PlayRequest::Rename(side, name)));
            }
        }
    }
    let touch_move = Terms {
        touch_move: !terms.touch_move,
        ..terms
    };
    let options = [
        (
            PanelButton::new("Swap colours").enabled(is_open),
            PlayRequest::SwapColors,
        ),
        (
            PanelButton::new("Touch-move")
                .chosen(terms.touch_move)
                .enabled(is_open),
            PlayRequest::Terms(touch_move),
        ),
    ];
    if let Some(request) = buttons(ui, options) {
        desk.order(Order::Play(request));
    }
    if desk.current_match.is_between_people() {
        let is_on = desk.current_match.has_help;
        let help = PanelButton::new("Allow hints, coach and evaluation").labelled("Allow help");
        if let Some(request) = buttons(ui, [(help.chosen(is_on), PlayRequest::Help(!is_on))]) {
            desk.order(Order::Play(request));
        }
    }
    back_key(ui, desk);
}

/// Returns the name if it was edited.
fn name_field(ui: &mut Ui, side: Side, name: &str) -> Option<String> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT - 4.0));
    let (mut name, label) = (name.to_owned(), format!("Name ({})", side_name(side)));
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
            &label,
        ));
    let response = &output.response.response;
    note(ui, response, &label);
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
