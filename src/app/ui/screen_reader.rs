//! Joins egui to a screen reader. bevy_egui sends it the widgets, and leaves the rest undone.

use std::{sync::Arc, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest},
    prelude::*,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui::Event};

use crate::{
    app::common::{Activity, Waker},
    platform,
};

/// How often the watcher looks for a screen reader, and then for its requests.
const UNTIL_IT_COMES: Duration = Duration::from_millis(500);
const WHILE_IT_LISTENS: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    let has_window = |handlers: Res<WinitActionRequestHandlers>| !handlers.is_empty();
    app.add_systems(
        PreUpdate,
        (describe_only_if_asked, pass_on_requests)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(
        Update,
        watch_for_requests.run_if(has_window.and_then(run_once)),
    )
    .add_systems(
        PostUpdate,
        stay_awake_for_requests.after(AccessibilitySystems::Update),
    );
}

fn describe_only_if_asked(
    requested: Res<AccessibilityRequested>,
    mut context: Single<&mut EguiContext>,
) {
    if requested.get() || platform::IS_BROWSER {
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
    }
}

fn pass_on_requests(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    let requests = requests.read().map(|request| request.0.clone());
    input
        .events
        .extend(requests.map(Event::AccessKitActionRequest));
}

/// Bevy collects them after the panels have been drawn.
fn stay_awake_for_requests(
    mut requests: MessageReader<ActionRequest>,
    mut activity: ResMut<Activity>,
) {
    activity.pending |= requests.read().count() > 0;
}

/// Bevy queues what a screen reader asks for, and does not wake a sleeping loop.
fn watch_for_requests(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) {
    let queues: Vec<_> = handlers.values().map(Arc::clone).collect();
    let (requested, waker) = (requested.clone(), waker.clone());
    let _ = platform::spawn("screen reader", move || {
        while !requested.get() {
            platform::sleep(UNTIL_IT_COMES);
        }
        waker.wake();
        loop {
            platform::sleep(WHILE_IT_LISTENS);
            if queues
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
            {
                waker.wake();
            }
        }
    });
}
