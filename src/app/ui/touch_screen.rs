//! Lets the first swipe scroll: egui waits for a touch before it lets a drag scroll anything.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{Event, Pos2, TouchDeviceId, TouchId, TouchPhase},
};

use crate::app::platform::has_touch_screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        feign_a_touch
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

fn feign_a_touch(mut input: Single<&mut EguiInput>, mut is_done: Local<bool>) {
    if std::mem::replace(&mut *is_done, true) || !has_touch_screen() {
        return;
    }
    input.events.push(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase: TouchPhase::Cancel,
        pos: Pos2::ZERO,
        force: None,
    });
}
