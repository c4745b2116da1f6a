//! What the panels ask for, and the system that passes it on.

use bevy::prelude::*;

use crate::{
    app::{
        contracts::{Activity, CameraCommand, Preferences, Step},
        modes::{PlayRequest, Seating},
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
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
pub enum Page {
    #[default]
    Game,
    Menu,
    Settings,
    /// Whether to go ahead with something that would end the game.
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

impl Order {
    /// For a request that replaces the game: asks first if moves would be lost.
    pub fn with_care(request: PlayRequest, seating: &Seating, rules: &Rules) -> Self {
        if seating.is_under_way(rules) {
            Self::Open(Page::Question(request))
        } else {
            Self::Play(request)
        }
    }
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
            Order::Open(opened) => *page = *opened,
            Order::Play(_) => *page = Page::Game,
            _ => {}
        }
    }
}

/// The computer can end the game while the question is open.
fn drop_stale_question(rules: Res<Rules>, mut page: ResMut<Page>) {
    if matches!(*page, Page::Question(_)) && rules.outcome().is_some() {
        *page = Page::Game;
    }
}

fn stay_awake_for_orders(mut orders: MessageReader<Order>, mut activity: ResMut<Activity>) {
    activity.pending |= orders.read().count() > 0;
}
