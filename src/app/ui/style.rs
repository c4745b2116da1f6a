//! The panels' palette, type and spacing. The one accent colour is the theme's.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, egui,
    egui::{
        Color32, CornerRadius, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Ui, vec2,
    },
};

use crate::{
    app::{common::Preferences, scene::Theme},
    study::Judgement,
};

pub const PANEL: Color32 = Color32::from_rgb(24, 23, 23);
pub const CARD: Color32 = Color32::from_rgb(35, 34, 33);
pub const BUTTON: Color32 = Color32::from_rgb(51, 49, 47);
pub const BUTTON_HOVERED: Color32 = Color32::from_rgb(72, 69, 65);
pub const TEXT: Color32 = Color32::from_rgb(242, 238, 230);
pub const MUTED: Color32 = Color32::from_rgb(172, 166, 156);
/// An annotator's words, apart from the moves around them.
pub const COMMENT: Color32 = Color32::from_rgb(176, 200, 188);
/// Behind words that lie over the scene.
pub const SCRIM: Color32 = Color32::from_black_alpha(236);
/// Behind figurines, where both colours of piece can be read.
pub const PLATE: Color32 = Color32::from_rgb(150, 141, 128);

/// For a clock that is running out.
pub const ALARM: Color32 = Color32::from_rgb(200, 48, 38);

/// For the words about a right move, and a wrong one.
pub const RIGHT: Color32 = Color32::from_rgb(134, 208, 134);
pub const WRONG: Color32 = Color32::from_rgb(247, 122, 110);
/// Black's share of an evaluation. White's has the colour of text.
pub const BLACKS_SHARE: Color32 = Color32::from_rgb(10, 10, 10);

pub const GAP: f32 = 8.0;
/// Between an edge of the window or the panel and what is in it.
pub const MARGIN: f32 = 14.0;
pub const ROUNDING: CornerRadius = CornerRadius::same(7);
pub const BUTTON_HEIGHT: f32 = 32.0;

pub fn color_of(judgement: Judgement) -> Color32 {
    match judgement {
        Judgement::Inaccuracy => Color32::from_rgb(112, 182, 236),
        Judgement::Mistake => Color32::from_rgb(242, 164, 62),
        Judgement::Blunder => WRONG,
    }
}

pub fn accent(ui: &Ui) -> Color32 {
    ui.visuals().selection.bg_fill
}

pub fn accent_of(theme: &Theme) -> Color32 {
    let [red, green, blue, _] = theme.accent.0.to_u8_array();
    Color32::from_rgb(red, green, blue)
}

pub fn apply(
    mut contexts: EguiContexts,
    preferences: Res<Preferences>,
    mut has_fonts: Local<bool>,
) -> Result {
    let accent = accent_of(Theme::named_or_default(&preferences.theme));
    let context = contexts.ctx_mut()?;
    // Only once, since others are borrowed from the system later.
    if !std::mem::replace(&mut *has_fonts, true) {
        context.set_fonts(fonts());
    }
    if context.global_style().visuals.selection.bg_fill != accent {
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(|style| restyle(style, accent));
        context.options_mut(|options| {
            // The layout sets the zoom from the window's size.
            options.zoom_with_keyboard = false;
            // A slow frame, or a slow hand, can put seconds between a press and its release.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
    Ok(())
}

/// The monospaced font has the arrows and signs that annotators use.
pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let proportional = fonts.families.entry(FontFamily::Proportional).or_default();
    proportional.push("Hack".into());
    fonts
}

fn restyle(style: &mut egui::Style, accent: Color32) {
    for (text_style, size) in [
        (TextStyle::Heading, 20.0),
        (TextStyle::Body, 14.5),
        (TextStyle::Button, 14.5),
        (TextStyle::Small, 12.5),
    ] {
        style
            .text_styles
            .insert(text_style, FontId::proportional(size));
    }
    // Fades, like a blinking cursor, would keep the loop awake.
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.tooltip_delay = 0.0;
    style.interaction.tooltip_grace_time = 0.0;
    style.interaction.show_tooltips_only_when_still = false;
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(6.0, GAP);
    style.spacing.button_padding = vec2(2.0, 2.0);
    style.spacing.scroll = egui::style::ScrollStyle::thin();

    let visuals = &mut style.visuals;
    visuals.selection.bg_fill = accent;
    visuals.selection.stroke = Stroke::new(1.0, PANEL);
    visuals.text_cursor.blink = false;
    visuals.extreme_bg_color = PANEL;
    visuals.weak_text_color = Some(MUTED);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, BUTTON),
        (&mut widgets.inactive, BUTTON),
        (&mut widgets.hovered, BUTTON_HOVERED),
        (&mut widgets.active, BUTTON_HOVERED),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(1.0, TEXT);
        widget.corner_radius = ROUNDING;
        widget.expansion = 0.0;
    }
}
