//! The settings. Each takes effect at once, with the board in view.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use derive_more::Display;

use crate::{
    app::{
        common::Preferences,
        pieces::ActiveSet,
        scene::{ActiveQuality, Theme},
        ui::{
            panel::Panel,
            widgets::{
                ButtonId, Named, PanelButton, buttons, caption, choice, choose, choose_letters,
            },
        },
    },
    storage::{PieceSet, Quality, Settings, Speed, TextSize, Volume},
};

#[derive(Debug, Display, Clone, Copy)]
enum SettingsButton {
    Staunton,
    Club,
    Modern,
    Auto,
    Low,
    Medium,
    High,
    Slow,
    Normal,
    Fast,
    None,
    Small,
    Usual,
    Large,
    Huge,
    Off,
    Soft,
    Clear,
    Loud,
    Marks,
    Coordinates,
    Coach,
    #[display("Evaluation bar")]
    EvaluationBar,
    #[display("Reduced motion")]
    ReducedMotion,
}

impl ButtonId for SettingsButton {}

const SETS: [(SettingsButton, PieceSet); 3] = [
    (SettingsButton::Staunton, PieceSet::Staunton),
    (SettingsButton::Club, PieceSet::Club),
    (SettingsButton::Modern, PieceSet::Modern),
];
const QUALITIES: [(SettingsButton, Option<Quality>); 4] = [
    (SettingsButton::Auto, None),
    (SettingsButton::Low, Some(Quality::Low)),
    (SettingsButton::Medium, Some(Quality::Medium)),
    (SettingsButton::High, Some(Quality::High)),
];
const SPEEDS: [(SettingsButton, Speed); 4] = [
    (SettingsButton::Slow, Speed::Slow),
    (SettingsButton::Normal, Speed::Normal),
    (SettingsButton::Fast, Speed::Fast),
    (SettingsButton::None, Speed::None),
];
const TEXT_SIZES: [(SettingsButton, TextSize); 4] = [
    (SettingsButton::Small, TextSize::Small),
    (SettingsButton::Usual, TextSize::Normal),
    (SettingsButton::Large, TextSize::Large),
    (SettingsButton::Huge, TextSize::Huge),
];
/// In percent.
const VOLUMES: [(SettingsButton, u32); 4] = [
    (SettingsButton::Off, 0),
    (SettingsButton::Soft, 40),
    (SettingsButton::Clear, 70),
    (SettingsButton::Loud, 100),
];

#[derive(Message, Debug, Clone)]
pub struct ChangeSettings(Settings);

pub fn change_settings(
    mut changes: MessageReader<ChangeSettings>,
    mut preferences: ResMut<Preferences>,
) {
    if let Some(ChangeSettings(settings)) = changes.read().last() {
        preferences.0.clone_from(settings);
    }
}

pub fn show_settings(
    mut panel: Panel,
    preferences: Res<Preferences>,
    set: Res<ActiveSet>,
    drawn: Res<ActiveQuality>,
) {
    panel.sections(
        |panel, ui| {
            edit(panel, &preferences, |settings| {
                picture(ui, settings, set.0, drawn.0)
            });
            caption(ui, "Help while you play");
            help_switches(panel, ui, &preferences);
        },
        |panel, ui| edit(panel, &preferences, |settings| rest(ui, settings)),
    );
}

pub fn help_switches(panel: &mut Panel, ui: &mut Ui, current: &Settings) {
    edit(panel, current, |settings| {
        switches(
            ui,
            [
                (SettingsButton::Coach, &mut settings.coach),
                (SettingsButton::EvaluationBar, &mut settings.evaluation_bar),
            ],
        );
    });
}

/// The widgets change a copy, which is sent if it differs.
fn edit(panel: &mut Panel, current: &Settings, widgets: impl FnOnce(&mut Settings)) {
    let mut settings = current.clone();
    widgets(&mut settings);
    if settings != *current {
        panel.send(ChangeSettings(settings));
    }
}

fn picture(ui: &mut Ui, settings: &mut Settings, set: PieceSet, drawn: Quality) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let current = Theme::named_or_default(&settings.theme).name;
    caption(ui, "Theme and pieces");
    for row in Theme::all().chunks(3) {
        let row = row
            .iter()
            .map(|theme| (PanelButton::new(Named::after(&theme.title)), theme.name));
        if let Some(name) = choice(ui, &current, row) {
            settings.theme = name.into();
        }
    }
    let sets = SETS.map(|(id, set)| (PanelButton::new(id), set));
    settings.set = choice(ui, &set, sets).or(settings.set);
    let title = match drawn {
        _ if settings.quality == Some(drawn) => "Quality",
        Quality::Low => "Quality (now low)",
        Quality::Medium => "Quality (now medium)",
        Quality::High => "Quality (now high)",
    };
    caption(ui, title);
    choose(ui, &mut settings.quality, QUALITIES);
    caption(ui, "Shown on the board");
    switches(
        ui,
        [
            (SettingsButton::Marks, &mut settings.marks),
            (SettingsButton::Coordinates, &mut settings.coordinates),
        ],
    );
}

fn rest(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 4.0;
    caption(ui, "Text size");
    choose(ui, &mut settings.text_size, TEXT_SIZES);
    ui.add_enabled_ui(!settings.reduced_motion, |ui| {
        caption(ui, "Animation");
        choose(ui, &mut settings.animation, SPEEDS);
    });
    switches(
        ui,
        [(SettingsButton::ReducedMotion, &mut settings.reduced_motion)],
    );
    caption(ui, "Volume");
    choose(
        ui,
        &mut settings.volume,
        VOLUMES.map(|(id, percent)| (id, Volume::from(percent))),
    );
    caption(ui, "Pieces in the move list");
    settings.letters = choose_letters(ui, Some(settings.letters)).unwrap_or(settings.letters);
}

fn switches<const N: usize>(ui: &mut Ui, switches: [(SettingsButton, &mut bool); N]) {
    let switches = switches.map(|(id, is_on)| (PanelButton::new(id).chosen(*is_on), is_on));
    if let Some(switch) = buttons(ui, switches) {
        *switch = !*switch;
    }
}
