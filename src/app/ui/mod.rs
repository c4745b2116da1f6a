//! The bevy_egui panels.
//!
//! egui may run its pass twice in a frame, so the panels only read the game and write [`Order`]s,
//! which are carried out at the start of the next frame.

mod figurines;
mod layout;
mod menu;
mod move_list;
mod orders;
mod players;
mod promotion;
mod question;
mod settings;
mod setup;
mod status;
mod style;
mod terms;
mod toolbar;
mod widgets;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiInput, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::{
    ai::Engines,
    contracts::{Hand, Notice, Preferences, ShownLineup},
    modes::{Intentions, PlayRequest, Seating},
    picking::Sight,
    rules::Rules,
    stage::{ActiveQuality, Viewpoint},
};
use crate::chess::Act;
use orders::{Order, Page};

pub(super) fn plugin(app: &mut App) {
    let egui = EguiPlugin {
        // There are only a few textures, and an array of them is slow to sample in software.
        bindless_mode_array_size: None,
    };
    app.add_plugins((egui, orders::plugin))
        .init_resource::<VisibleButtons>()
        .add_systems(
            EguiPrimaryContextPass,
            (style::apply, layout::show_panels).chain(),
        )
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        );
}

/// Each enabled button on screen, with its centre in logical pixels.
#[derive(Resource, Debug, Default, Deref)]
pub struct VisibleButtons(Vec<(String, Vec2)>);

/// All that the panels can see and do.
#[derive(SystemParam)]
struct Desk<'w, 's> {
    rules: Res<'w, Rules>,
    lineup: Res<'w, ShownLineup>,
    seating: Res<'w, Seating>,
    intentions: Res<'w, Intentions>,
    engines: Res<'w, Engines>,
    hand: Res<'w, Hand>,
    notice: Res<'w, Notice>,
    preferences: Res<'w, Preferences>,
    quality: Res<'w, ActiveQuality>,
    viewpoint: Res<'w, Viewpoint>,
    page: Res<'w, Page>,
    sight: Sight<'w, 's>,
    orders: MessageWriter<'w, Order>,
}

impl Desk<'_, '_> {
    fn order(&mut self, order: Order) {
        self.orders.write(order);
    }

    /// Asks first where one stray click would cost something.
    fn with_care(&self, request: PlayRequest) -> Order {
        let (rules, seating) = (&self.rules, &self.seating);
        let asks = match request {
            PlayRequest::Act(Act::Resign(_)) => true,
            PlayRequest::Undo => rules.clock().is_some() && seating.is_between_people(),
            PlayRequest::NewGame => seating.is_under_way(rules),
            // These also end the match.
            PlayRequest::Computer(_) | PlayRequest::TwoPlayers => {
                let has_score = seating.games_before() > 0 || rules.is_over();
                seating.is_under_way(rules) || seating.is_between_people() && has_score
            }
            _ => false,
        };
        if asks {
            Order::Open(Page::Question(request))
        } else {
            Order::Play(request)
        }
    }
}

/// A page has two: side by side in a tall window's panel, and one above the other otherwise.
type Section = fn(&mut egui::Ui, &mut Desk);

/// bevy_egui 0.42 reports the modifiers on every frame, and egui answers any event by asking for
/// another frame, so the loop would never sleep.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *known, modifiers) != modifiers
        }
        _ => true,
    });
}
