//! The panels' palette and spacing. The one accent colour is the theme's, and is for a page's main action.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts, egui,
    egui::{Color32, CornerRadius, Stroke, TextStyle, Ui, vec2},
};

use super::typography::{Type, fonts};
use crate::{
    app::{common::Preferences, scene::Theme},
    study::Judgement,
};

/// In the place of the board, behind a list.
pub const BACKDROP: Color32 = Color32::from_rgb(15, 14, 14);
pub const PANEL: Color32 = Color32::from_rgb(24, 23, 23);
pub const CARD: Color32 = Color32::from_rgb(38, 37, 36);
pub const BUTTON: Color32 = Color32::from_rgb(54, 52, 50);
pub const HOVERED: Color32 = Color32::from_rgb(66, 63, 60);
/// Behind what is current or switched on.
pub const CHOSEN: Color32 = Color32::from_rgb(84, 80, 75);
pub const TEXT: Color32 = Color32::from_rgb(242, 238, 230);
pub const MUTED: Color32 = Color32::from_rgb(184, 178, 168);
pub const DISABLED: Color32 = Color32::from_rgb(104, 100, 95);
/// An annotator's words, apart from the moves around them.
pub const COMMENT: Color32 = Color32::from_rgb(176, 200, 188);
/// Behind words that lie over the scene.
pub const SCRIM: Color32 = Color32::from_rgba_premultiplied(21, 20, 20, 228);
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
pub const MARGIN: f32 = 12.0;
pub const ROUNDING: CornerRadius = CornerRadius::same(8);
pub const BUTTON_HEIGHT: f32 = 36.0;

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

/// Before a context's first pass, since fonts are in use only from the pass after they are set.
pub fn set_fonts(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        context.get_mut().set_fonts(fonts());
    }
}

pub fn apply(mut contexts: EguiContexts, preferences: Res<Preferences>) -> Result {
    let accent = accent_of(Theme::named_or_default(&preferences.theme));
    let context = contexts.ctx_mut()?;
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

fn restyle(style: &mut egui::Style, accent: Color32) {
    style.text_styles.extend([
        (TextStyle::Heading, Type::Heading.strong()),
        (TextStyle::Body, Type::Body.regular()),
        (TextStyle::Button, Type::Body.regular()),
        (TextStyle::Monospace, Type::Body.regular()),
        (TextStyle::Small, Type::Small.regular()),
    ]);
    // Fades, like a blinking cursor, would keep the loop awake.
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.tooltip_delay = 0.0;
    style.interaction.tooltip_grace_time = 0.0;
    style.interaction.show_tooltips_only_when_still = false;
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.button_padding = vec2(4.0, 4.0);
    // Its handle may be the only sign that a page goes on.
    style.spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        dormant_handle_opacity: 0.5,
        dormant_background_opacity: 0.0,
        ..egui::style::ScrollStyle::thin()
    };

    let visuals = &mut style.visuals;
    visuals.selection.bg_fill = accent;
    visuals.selection.stroke = Stroke::new(1.0, PANEL);
    visuals.text_cursor.blink = false;
    visuals.extreme_bg_color = PANEL;
    visuals.text_edit_bg_color = Some(BUTTON);
    (visuals.window_fill, visuals.window_stroke) = (CHOSEN, Stroke::NONE);
    visuals.weak_text_color = Some(MUTED);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, BUTTON),
        (&mut widgets.inactive, BUTTON),
        (&mut widgets.hovered, HOVERED),
        (&mut widgets.active, HOVERED),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(1.0, TEXT);
        widget.corner_radius = ROUNDING;
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Rgba;

    use super::*;

    /// As WCAG defines it.
    fn contrast(colors: [Color32; 2]) -> f32 {
        let [a, b] = colors
            .map(Rgba::from)
            .map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn words_have_a_contrast_of_four_and_a_half() {
        let judged = [
            Judgement::Inaccuracy,
            Judgement::Mistake,
            Judgement::Blunder,
        ]
        .map(color_of);
        let inks = [TEXT, MUTED, COMMENT, RIGHT].into_iter().chain(judged);
        let mut pairs: Vec<_> = inks.flat_map(|ink| [[ink, PANEL], [ink, CARD]]).collect();
        pairs.extend([BUTTON, HOVERED, CHOSEN, ALARM].map(|fill| [TEXT, fill]));
        pairs.extend([[MUTED, BUTTON], [MUTED, HOVERED], [PANEL, PLATE]]);
        pairs.extend(Theme::all().iter().map(|theme| [PANEL, accent_of(theme)]));
        pairs.retain(|&pair| contrast(pair) < 4.5);
        assert_eq!(pairs, Vec::<[Color32; 2]>::new());
    }
}
