//! The slider of the computer's rating.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Align2, Id, Layout, Rect, Response, Slider, SliderClamping, Stroke, Ui, remap_clamp,
    style::HandleShape,
};

use crate::{
    app::{
        modes::play::ui::buttons::PlayButton,
        ui::{
            Type,
            style::{CHOSEN, MUTED, TEXT},
            widgets::{button_height, cut_right, next_strip, note, place_for_field, write},
        },
    },
    engine::{Elo, Level},
};

const STEP: f64 = 50.0;
/// Its width over its height.
const HANDLE_SHAPE: f32 = 0.5;

/// `current` is `None` beyond the scale. A new rating is returned only when the handle is let go,
/// since each one starts another game.
pub fn rating_slider(ui: &mut Ui, current: Option<Elo>) -> Option<Elo> {
    let mut track = next_strip(ui, button_height(ui));
    let (figure, id) = (cut_right(&mut track, 56.0), Id::new("dragged rating"));
    let dragged: Option<Elo> = ui.data_mut(|data| data.get_temp(id));
    let mut points = dragged.or(current).unwrap_or(Elo::MAX).points();

    let layout = Layout::left_to_right(Align::Center);
    let mut place = place_for_field(ui, track, layout, &PlayButton::Strength);
    let style = place.style_mut();
    (style.spacing.slider_width, style.spacing.interact_size.y) = (track.width(), track.height());
    style.visuals.selection.bg_fill = MUTED;
    let widgets = &mut style.visuals.widgets;
    for widget in [
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        (widget.bg_fill, widget.fg_stroke) = (CHOSEN, Stroke::new(2.0, TEXT));
    }
    let slider = Slider::new(&mut points, Elo::MIN.points()..=Elo::MAX.points())
        .clamping(SliderClamping::Edits)
        .step_by(STEP)
        .smart_aim(false)
        .trailing_fill(true)
        .handle_shape(HandleShape::Rect {
            aspect_ratio: HANDLE_SHAPE,
        })
        .show_value(false);
    let response = place.add(slider);
    note(ui, &response, &PlayButton::Strength);
    mark_levels(ui, response.rect);

    let moved =
        Some(Elo::nearest(points.into())).filter(|_| response.changed() || dragged.is_some());
    let chosen = moved.or_else(|| tapped(ui, &response));
    let text = chosen
        .or(current)
        .map_or(format!("{}+", Elo::MAX), |elo| elo.to_string());
    write(
        ui,
        figure,
        Align2::RIGHT_CENTER,
        &text,
        Type::Body.strong(),
        TEXT,
    );
    let is_held = response.is_pointer_button_down_on();
    ui.data_mut(|data| match chosen.filter(|_| is_held) {
        Some(elo) => _ = data.insert_temp(id, elo),
        None => data.remove::<Elo>(id),
    });
    chosen.filter(|_| !is_held)
}

/// egui's slider misses a click that begins and ends within one frame.
fn tapped(ui: &Ui, slider: &Response) -> Option<Elo> {
    let click = ui.input(|it| {
        it.pointer
            .interact_pos()
            .filter(|_| it.pointer.primary_clicked())
    })?;
    let is_on_slider = slider.interact_rect.contains(click)
        && ui
            .ctx()
            .layer_id_at(click)
            .is_none_or(|it| it == slider.layer_id);
    let points = f64::from(remap_clamp(click.x, travel(slider.rect), scale()));
    is_on_slider.then(|| Elo::nearest((points / STEP).round() * STEP))
}

/// A tick beneath the track for each.
fn mark_levels(ui: &Ui, slider: Rect) {
    for elo in Level::all().map(|level| level.elo().unwrap_or(Elo::MAX)) {
        let x = remap_clamp(elo.points().into(), scale(), travel(slider));
        let heights = slider.bottom() - 3.0..=slider.bottom() + 1.0;
        ui.painter().vline(x, heights, Stroke::new(1.0, MUTED));
    }
}

fn scale() -> RangeInclusive<f32> {
    Elo::MIN.points().into()..=Elo::MAX.points().into()
}

/// Where egui lets the handle's middle go.
fn travel(slider: Rect) -> RangeInclusive<f32> {
    (slider
        .x_range()
        .shrink(HANDLE_SHAPE * slider.height() / 2.5))
    .into()
}
