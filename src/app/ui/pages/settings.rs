//! The settings. Each takes effect at once, with the board in view.

use bevy_egui::egui::Ui;

use super::{
    desk::Desk,
    dialect::choose_letters,
    move_list::Item,
    orders::Order,
    widgets::{PanelButton, buttons, caption, choice},
};
use crate::{
    app::{pieces::meshes::Section, scene::Theme},
    storage::{Quality, Settings, Speed, TextSize, Volume},
};

const QUALITIES: [(&str, Option<Quality>); 4] = [
    ("Auto", None),
    ("Low", Some(Quality::Low)),
    ("Medium", Some(Quality::Medium)),
    ("High", Some(Quality::High)),
];
const SPEEDS: [(&str, Speed); 4] = [
    ("Slow", Speed::Slow),
    ("Normal", Speed::Normal),
    ("Fast", Speed::Fast),
    ("None", Speed::None),
];
const TEXT_SIZES: [(&str, TextSize); 4] = [
    ("Small", TextSize::Small),
    ("Usual", TextSize::Normal),
    ("Large", TextSize::Large),
    ("Huge", TextSize::Huge),
];
const VOLUMES: [(&str, u32); 4] = [("Off", 0), ("Soft", 40), ("Clear", 70), ("Loud", 100)];

pub const SECTIONS: [Section; 2] = [picture, rest];

fn picture(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut settings = desk.preferences.0.clone();
    let current = Theme::named_or_default(&settings.theme).name;
    caption(ui, "Theme");
    for row in Theme::all().chunks(3) {
        let row = row
            .iter()
            .map(|theme| (PanelButton::new(&theme.title), theme.name));
        settings.theme = choice(ui, &current, row).map_or(settings.theme, String::from);
    }
    let drawn = QUALITIES
        .into_iter()
        .find(|&(_, quality)| quality == Some(desk.quality.0));
    let title = match (settings.quality, drawn) {
        (chosen, Some((name, drawn))) if chosen != drawn => {
            format!("Quality (now {})", name.to_lowercase())
        }
        _ => "Quality".into(),
    };
    setting(ui, &title, &mut settings.quality, QUALITIES);
    caption(ui, "Shown on the board");
    switches(
        ui,
        [
            ("Marks", &mut settings.marks),
            ("Coordinates", &mut settings.coordinates),
        ],
    );
    adopt(settings, desk);
    caption(ui, "Help while you play");
    help_keys(ui, desk);
}

pub fn help_keys(ui: &mut Ui, desk: &mut Desk) {
    let mut settings = desk.preferences.0.clone();
    switches(
        ui,
        [
            ("Coach", &mut settings.coach),
            ("Evaluation bar", &mut settings.evaluation_bar),
        ],
    );
    adopt(settings, desk);
}

fn switches<const N: usize>(ui: &mut Ui, switches: [(&str, &mut bool); N]) {
    let switches = switches.map(|(name, is_on)| (PanelButton::new(name).chosen(*is_on), is_on));
    if let Some(switch) = buttons(ui, switches) {
        *switch = !*switch;
    }
}

fn rest(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut settings = desk.preferences.0.clone();
    setting(ui, "Text size", &mut settings.text_size, TEXT_SIZES);
    let is_reduced = settings.reduced_motion;
    ui.add_enabled_ui(!is_reduced, |ui| {
        setting(ui, "Animation", &mut settings.animation, SPEEDS)
    });
    switches(ui, [("Reduced motion", &mut settings.reduced_motion)]);
    setting(
        ui,
        "Volume",
        &mut settings.volume,
        VOLUMES.map(|(name, percent)| (name, Volume::from(percent))),
    );
    caption(ui, "Pieces in the move list");
    settings.letters = choose_letters(ui, Some(settings.letters)).unwrap_or(settings.letters);
    adopt(settings, desk);
}

fn adopt(settings: Settings, desk: &mut Desk) {
    if settings != desk.preferences.0 {
        desk.order(Order::Settings(settings));
    }
}

fn setting<'a, T: PartialEq>(
    ui: &mut Ui,
    title: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (&'a str, T)>,
) {
    caption(ui, title);
    let chosen = choice(
        ui,
        value,
        options
            .into_iter()
            .map(|(name, value)| (PanelButton::new(name), value)),
    );
    if let Some(chosen) = chosen {
        *value = chosen;
    }
}
