//! Mends what bevy_egui 0.42 makes of the keyboard.

use std::collections::{HashMap, VecDeque};

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiGlobalSettings, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui,
    egui::{Event, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use crate::{
    app::{common::Activity, platform::offer_screen_keyboard},
    platform::{IS_BROWSER, Os},
};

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
    if IS_BROWSER {
        app.add_systems(
            PostUpdate,
            follow_text_fields.after(EguiPostUpdateSet::ProcessOutput),
        );
    }
}

/// bevy_egui's own hidden field misses a quick tap, and knows a tablet only by the browser's name.
fn follow_text_fields(output: Single<&EguiOutput>) {
    let output = &output.platform_output;
    offer_screen_keyboard(output.ime.is_some(), output.mutable_text_under_cursor);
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
    /// What each key that is down meant when it was pressed. XKB releases Alt as Meta if Shift has
    /// come down meanwhile, so a release is known by its place.
    held: HashMap<KeyCode, Key>,
    waiting: VecDeque<KeyboardInput>,
    /// The keys that were down then are never reported as released.
    has_lost_focus: bool,
}

impl Keyboard {
    fn modifiers_after(&mut self, stroke: &KeyboardInput, os: Os) -> Modifiers {
        if stroke.state.is_pressed() {
            self.held
                .insert(stroke.key_code, stroke.logical_key.clone());
        } else {
            self.held.remove(&stroke.key_code);
        }
        let is_down = |key: Key| self.held.values().any(|held| *held == key);
        // A browser may be on a Mac, and takes both.
        let mac_cmd =
            matches!(os, Os::MacOs | Os::Browser) && (is_down(Key::Super) || is_down(Key::Meta));
        Modifiers {
            alt: is_down(Key::Alt),
            ctrl: is_down(Key::Control),
            shift: is_down(Key::Shift),
            mac_cmd,
            command: mac_cmd || os != Os::MacOs && is_down(Key::Control),
        }
    }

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
    // A phone's keyboard types into a hidden field, which takes the focus from the canvas.
    input.focused |= IS_BROWSER;
    keyboard.queue(keys.read());
    for stroke in keyboard.strokes_for_one_frame() {
        let held = keyboard.modifiers_after(&stroke, Os::CURRENT);
        let pressed = stroke.state.is_pressed();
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
            modifiers: held,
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

#[cfg(test)]
mod tests {
    use bevy::input::{
        ButtonState,
        ButtonState::{Pressed, Released},
    };

    use super::*;

    fn after(os: Os, strokes: &[(KeyCode, Key, ButtonState)]) -> Modifiers {
        let mut keyboard = Keyboard::default();
        let held = strokes
            .iter()
            .cloned()
            .map(|(key_code, logical_key, state)| {
                let stroke = KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window: Entity::PLACEHOLDER,
                };
                keyboard.modifiers_after(&stroke, os)
            });
        held.fold(Modifiers::NONE, |_, later| later)
    }

    #[test]
    fn alt_that_is_released_as_meta_is_up() {
        let strokes = [
            (KeyCode::AltLeft, Key::Alt, Pressed),
            (KeyCode::ShiftLeft, Key::Shift, Pressed),
            (KeyCode::AltLeft, Key::Meta, Released),
            (KeyCode::ShiftLeft, Key::Shift, Released),
        ];
        assert_eq!(after(Os::Linux, &strokes), Modifiers::NONE);
    }

    #[test]
    fn the_command_key_is_cmd_on_a_mac_and_ctrl_elsewhere() {
        let ctrl = [(KeyCode::ControlLeft, Key::Control, Pressed)];
        let cmd = [(KeyCode::SuperLeft, Key::Super, Pressed)];
        for os in [Os::Linux, Os::MacOs, Os::Windows] {
            let commands = [after(os, &cmd).command, after(os, &ctrl).command];
            assert_eq!(commands, [os == Os::MacOs, os != Os::MacOs]);
        }
    }
}
