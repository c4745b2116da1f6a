//! Mends what bevy_egui 0.42 makes of the keyboard.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use crate::app::contracts::Activity;

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    app.add_systems(
        PreUpdate,
        (drop_unchanged_modifiers, pass_on_keys)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// It reports the modifiers on every frame, and egui answers any event by asking for another frame,
/// so the loop would never sleep.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<Modifiers>) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *known, modifiers) != modifiers
        }
        _ => true,
    });
}

#[derive(Debug, Default)]
struct Keyboard {
    held: Modifiers,
    waiting: VecDeque<KeyboardInput>,
    /// The keys that were down then are never reported as released.
    has_lost_focus: bool,
}

impl Keyboard {
    /// A held key repeats no faster than frames are drawn.
    fn queue<'a>(&mut self, strokes: impl Iterator<Item = &'a KeyboardInput>) {
        for stroke in strokes {
            if !stroke.repeat || self.waiting.is_empty() {
                self.waiting.push_back(stroke.clone());
            }
        }
    }

    /// egui moves the focus once in a frame, and a typed move must be played before the next is
    /// read. So what follows such a key waits for the next frame.
    fn strokes_for_one_frame(&mut self) -> Vec<KeyboardInput> {
        use Key::*;
        let ends_frame = |stroke: &KeyboardInput| {
            stroke.state.is_pressed()
                && matches!(
                    stroke.logical_key,
                    Tab | Enter | Space | Escape | ArrowUp | ArrowDown | ArrowLeft | ArrowRight
                )
        };
        let end = self.waiting.iter().position(ends_frame);
        self.waiting
            .drain(..end.map_or(self.waiting.len(), |end| end + 1))
            .collect()
    }
}

/// It gives each key the modifiers that are down at the end of the frame, so on a slow frame a quick
/// Ctrl+V types a v. It also reports pasted text as if it had been typed.
fn pass_on_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut clipboard: ResMut<EguiClipboard>,
    mut input: Single<&mut EguiInput>,
    mut activity: ResMut<Activity>,
    mut keyboard: Local<Keyboard>,
) {
    keyboard.queue(keys.read());
    for stroke in keyboard.strokes_for_one_frame() {
        let held = &mut keyboard.held;
        let pressed = stroke.state.is_pressed();
        hold(held, &stroke.logical_key, pressed);
        // Windows reports AltGr as Ctrl and Alt.
        let is_chord = held.command && !held.alt;
        let typed = stroke
            .text
            .as_ref()
            .filter(|text| pressed && !is_chord && !text.contains(char::is_control));
        input
            .events
            .extend(typed.map(|text| Event::Text(text.to_string())));

        let physical_key = bevy_to_egui_physical_key(&stroke.key_code);
        let Some(key) = bevy_to_egui_key(&stroke.logical_key).or(physical_key) else {
            continue;
        };
        input.events.push(Event::Key {
            key,
            physical_key,
            pressed,
            repeat: false,
            modifiers: *held,
        });
        input.events.extend(match key {
            _ if !(pressed && is_chord) => None,
            egui::Key::C => Some(Event::Copy),
            egui::Key::X => Some(Event::Cut),
            egui::Key::V => clipboard.get_text().map(Event::Paste),
            _ => None,
        });
    }
    activity.pending |= !keyboard.waiting.is_empty();
    keyboard.has_lost_focus |= focus_losses.read().count() > 0;
    if keyboard.has_lost_focus && keyboard.waiting.is_empty() {
        *keyboard = default();
    }
}

fn hold(held: &mut Modifiers, key: &Key, is_down: bool) {
    match key {
        Key::Shift => held.shift = is_down,
        Key::Control => held.ctrl = is_down,
        Key::Alt => held.alt = is_down,
        Key::Super | Key::Meta => held.mac_cmd = is_down && cfg!(target_os = "macos"),
        _ => {}
    }
    held.command = if cfg!(target_os = "macos") {
        held.mac_cmd
    } else {
        held.ctrl
    };
}
