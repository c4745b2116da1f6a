//! The settings. Each takes effect at once, with the board in view.

mod pictures;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use derive_more::Display;

use crate::{
    app::{
        common::Preferences,
        pieces::ActiveSet,
        platform::set_page_language,
        scene::{ActiveQuality, Theme},
        ui::{
            panel::Panel,
            widgets::{ButtonId, Named, choose, choose_letters, section, switch, without_gaps},
        },
    },
    language::{Language, speak, tr, translation_of},
    storage::{PieceSet, Quality, Settings, Speed, TextSize, Volume},
};
use pictures::{Look, choose_look};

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
    /// `None` is the system's.
    #[display("Language ({})", _0.map_or("system", Language::tag))]
    Language(Option<Language>),
}

impl ButtonId for SettingsButton {
    fn text(&self) -> String {
        match self {
            Self::Staunton => tr!("settings-button-staunton"),
            Self::Club => tr!("settings-button-club"),
            Self::Modern => tr!("settings-button-modern"),
            Self::Auto => tr!("settings-button-auto"),
            Self::Low => tr!("settings-button-low"),
            Self::Medium => tr!("settings-button-medium"),
            Self::High => tr!("settings-button-high"),
            Self::Slow => tr!("settings-button-slow"),
            Self::Normal => tr!("settings-button-normal"),
            Self::Fast => tr!("settings-button-fast"),
            Self::None => tr!("settings-button-none"),
            Self::Small => tr!("settings-button-small"),
            Self::Usual => tr!("settings-button-usual"),
            Self::Large => tr!("settings-button-large"),
            Self::Huge => tr!("settings-button-huge"),
            Self::Off => tr!("settings-button-off"),
            Self::Soft => tr!("settings-button-soft"),
            Self::Clear => tr!("settings-button-clear"),
            Self::Loud => tr!("settings-button-loud"),
            Self::Marks => tr!("settings-button-marks"),
            Self::Coordinates => tr!("settings-button-coordinates"),
            Self::Coach => tr!("settings-button-coach"),
            Self::EvaluationBar => tr!("settings-button-evaluation-bar"),
            Self::ReducedMotion => tr!("settings-button-reduced-motion"),
            Self::Language(None) => tr!("settings-button-system-language"),
            Self::Language(Some(language)) => language.own_name(),
        }
    }
}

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

pub fn speak_chosen_language(preferences: Res<Preferences>) {
    speak(preferences.language(), preferences.letters);
    set_page_language(preferences.language().tag());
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
                language(ui, settings);
                looks(ui, settings, set.0);
                board(ui, settings);
            });
        },
        |panel, ui| edit(panel, &preferences, |settings| rest(ui, settings, drawn.0)),
    );
}

pub fn help_switches(panel: &mut Panel, ui: &mut Ui, current: &Settings) {
    edit(panel, current, |settings| {
        switches(ui, help(&mut settings.coach, &mut settings.evaluation_bar))
    });
}

fn help<'a>(coach: &'a mut bool, bar: &'a mut bool) -> [(SettingsButton, &'a mut bool); 2] {
    [
        (SettingsButton::Coach, coach),
        (SettingsButton::EvaluationBar, bar),
    ]
}

/// The widgets change a copy, which is sent if it differs.
pub fn edit(panel: &mut Panel, current: &Settings, widgets: impl FnOnce(&mut Settings)) {
    let mut settings = current.clone();
    widgets(&mut settings);
    if settings != *current {
        panel.send(ChangeSettings(settings));
    }
}

/// Each is offered in its own words, so that it can be found from any other.
fn language(ui: &mut Ui, settings: &mut Settings) {
    section(ui, tr!("settings-language"));
    let all = [None].into_iter().chain(Language::all().map(Some));
    let options = all.map(|it| (SettingsButton::Language(it), it.map(|it| it.tag().into())));
    choose(ui, &mut settings.language, options);
}

fn looks(ui: &mut Ui, settings: &mut Settings, set: PieceSet) {
    section(ui, tr!("settings-theme"));
    let theme = |theme: &'static Theme| Look {
        id: Named::by(|| translation_of("theme", &theme.title)),
        file: format!("theme-{}.png", theme.name),
        value: theme.name,
    };
    let themes: Vec<_> = Theme::all().iter().map(theme).collect();
    if let Some(name) = choose_look(ui, Theme::named_or_default(&settings.theme).name, &themes) {
        settings.theme = name.into();
    }
    section(ui, tr!("settings-pieces"));
    let sets = SETS.map(|(id, value)| Look {
        id: Named::like(&id),
        file: format!("set-{id}.png").to_lowercase(),
        value,
    });
    settings.set = choose_look(ui, set, &sets).or(settings.set);
}

fn board(ui: &mut Ui, settings: &mut Settings) {
    section(ui, tr!("settings-while-you-play"));
    let shown = [
        (SettingsButton::Marks, &mut settings.marks),
        (SettingsButton::Coordinates, &mut settings.coordinates),
    ];
    let help = help(&mut settings.coach, &mut settings.evaluation_bar);
    switches(ui, shown.into_iter().chain(help));
}

fn rest(ui: &mut Ui, settings: &mut Settings, drawn: Quality) {
    let title = match drawn {
        _ if settings.quality == Some(drawn) => tr!("settings-quality"),
        Quality::Low => tr!("settings-quality-low"),
        Quality::Medium => tr!("settings-quality-medium"),
        Quality::High => tr!("settings-quality-high"),
    };
    section(ui, title);
    choose(ui, &mut settings.quality, QUALITIES);
    section(ui, tr!("settings-text-size"));
    choose(ui, &mut settings.text_size, TEXT_SIZES);
    section(ui, tr!("settings-volume"));
    let volumes = VOLUMES.map(|(id, percent)| (id, Volume::from(percent)));
    choose(ui, &mut settings.volume, volumes);
    section(ui, tr!("settings-animation"));
    ui.add_enabled_ui(!settings.reduced_motion, |ui| {
        choose(ui, &mut settings.animation, SPEEDS)
    });
    switch(
        ui,
        SettingsButton::ReducedMotion,
        &mut settings.reduced_motion,
    );
    section(ui, tr!("settings-letters"));
    settings.letters = choose_letters(ui, Some(settings.move_list_letters())).or(settings.letters);
}

fn switches<'a>(ui: &mut Ui, switches: impl IntoIterator<Item = (SettingsButton, &'a mut bool)>) {
    without_gaps(ui, |ui| {
        switches
            .into_iter()
            .for_each(|(id, is_on)| switch(ui, id, is_on));
    });
}
