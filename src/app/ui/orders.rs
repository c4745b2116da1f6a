//! What the panels ask for, and the system that passes it on.

use bevy::prelude::*;

use crate::{
    app::{
        contracts::{Activity, CameraCommand, Preferences, Step},
        modes::PlayRequest,
        picking::Gesture,
        rules::{GameCommand, Look, Rules},
    },
    storage::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Order>()
        .init_resource::<Page>()
        .add_systems(Update, (carry_out, turn_page).before(Step::Input))
        .add_systems(Update, drop_stale_question.in_set(Step::Sync))
        .add_systems(
            PostUpdate,
            stay_awake_for_orders.after(bevy_egui::EguiPostUpdateSet::EndPass),
        );
}

/// What the panel shows.
#[derive(Resource, Debug, Default, Clone, PartialEq)]
pub enum Page {
    #[default]
    Game,
    Menu,
    Settings,
    Terms,
    /// Whether to go ahead with something that cannot be taken back.
    Question(PlayRequest),
}

#[derive(Message, Debug, Clone)]
pub enum Order {
    Open(Page),
    Play(PlayRequest),
    Look(Look),
    Camera(CameraCommand),
    Gesture(Gesture),
    Settings(Settings),
}

fn carry_out(
    mut orders: MessageReader<Order>,
    mut requests: MessageWriter<PlayRequest>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: MessageWriter<CameraCommand>,
    mut gestures: MessageWriter<Gesture>,
    mut preferences: ResMut<Preferences>,
) {
    for order in orders.read().cloned() {
        match order {
            Order::Open(_) => {}
            Order::Play(request) => _ = requests.write(request),
            Order::Look(look) => _ = commands.write(GameCommand::Look(look)),
            Order::Camera(command) => _ = camera.write(command),
            Order::Gesture(gesture) => _ = gestures.write(gesture),
            Order::Settings(settings) => preferences.0 = settings,
        }
    }
}

fn turn_page(mut orders: MessageReader<Order>, mut page: ResMut<Page>) {
    for order in orders.read() {
        match order {
            Order::Open(opened) => page.clone_from(opened),
            Order::Play(_) if *page != Page::Terms => *page = Page::Game,
            _ => {}
        }
    }
}

/// The computer or a flag can end the game while the question is open.
fn drop_stale_question(rules: Res<Rules>, mut page: ResMut<Page>, mut was_over: Local<bool>) {
    let has_just_ended = !std::mem::replace(&mut *was_over, rules.is_over()) && rules.is_over();
    if has_just_ended && matches!(*page, Page::Question(_)) {
        *page = Page::Game;
    }
}

fn stay_awake_for_orders(mut orders: MessageReader<Order>, mut activity: ResMut<Activity>) {
    activity.pending |= orders.read().count() > 0;
}
