//! The few widgets that all panels are made of. Each button notes its label for the probe.

use bevy_egui::egui::{
    Align, Button, Color32, Context, Direction, Id, Layout, Pos2, Rect, Response, RichText,
    ScrollArea, Stroke, StrokeKind, TextStyle, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};
use shakmaty::Color as Side;

use super::style::{BUTTON_HEIGHT, CARD, GAP, MUTED, ROUNDING, TEXT, accent};

pub const CARD_PADDING: f32 = 11.0;

#[derive(Clone, Default)]
struct Noted(Vec<(String, Pos2)>);

/// The buttons noted since the last call.
pub fn take_noted(context: &Context) -> Vec<(String, Pos2)> {
    context
        .data_mut(|data| data.remove_temp::<Noted>(Id::NULL))
        .unwrap_or_default()
        .0
}

/// Names a button for screen readers and the probe, and tells whether it was clicked.
pub fn clicked(ui: &Ui, response: &Response, label: &str) -> bool {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), label));
    note(ui, response, label);
    response.clicked()
}

/// Tells the probe where a widget is, if it can be used.
pub fn note(ui: &Ui, response: &Response, label: &str) {
    let centre = response.rect.center();
    if response.enabled() && ui.is_visible() && ui.clip_rect().contains(centre) {
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Noted>(Id::NULL)
                .0
                .push((label.into(), centre))
        });
    }
}

#[derive(Debug, Clone)]
pub struct Key {
    text: String,
    /// What it is called where its text alone would be ambiguous.
    label: String,
    /// The label is shown under a resting pointer.
    is_explained: bool,
    enabled: bool,
    chosen: bool,
    /// A quieter sign than `chosen`, for a choice that is always on screen.
    marked: bool,
}

impl Key {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            label: text.clone(),
            text,
            is_explained: false,
            enabled: true,
            chosen: false,
            marked: false,
        }
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        let label = label.into();
        Self { label, ..self }
    }

    pub fn explained(self, meaning: &str) -> Self {
        Self {
            is_explained: true,
            ..self.labelled(meaning)
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    fn least_width(&self, ui: &Ui) -> f32 {
        let font = TextStyle::Button.resolve(ui.style());
        let text = ui
            .painter()
            .layout_no_wrap(self.text.clone(), font, Color32::PLACEHOLDER);
        // Single digits and signs may be snug; words need air.
        text.size().x + if text.size().x < 20.0 { 4.0 } else { 12.0 }
    }

    /// Draws it in `rect`, and tells whether it was clicked.
    pub fn at(&self, ui: &mut Ui, rect: Rect) -> bool {
        let mut text = RichText::new(&self.text);
        if self.marked {
            text = text.color(accent(ui));
        }
        let button = Button::new(text).selected(self.chosen).truncate();
        let mut response = filling(ui, rect).add_enabled(self.enabled, button);
        if self.is_explained {
            response = response.on_hover_text(&self.label);
        }
        clicked(ui, &response, &self.label)
    }
}

/// A `Ui` confined to `rect`, which takes no space from its parent.
pub fn within(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// A `Ui` whose one widget fills `rect`.
pub fn filling(ui: &mut Ui, rect: Rect) -> Ui {
    within(ui, rect, Layout::centered_and_justified(Direction::TopDown))
}

pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    within(ui, rect, Layout::top_down(Align::Min))
}

/// `count` equal cells side by side.
pub fn cells(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let gap = if count > 5 { 3.0 } else { 6.0 };
    let stride = (rect.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(
            rect.min + vec2(stride * index as f32, 0.0),
            vec2(stride - gap, rect.height()),
        )
    })
}

/// Keys side by side in `rect`. Returns the value of the one that was clicked.
pub fn keys_at<T>(ui: &mut Ui, rect: Rect, keys: impl IntoIterator<Item = (Key, T)>) -> Option<T> {
    let keys: Vec<_> = keys.into_iter().collect();
    let equal = cells(rect, keys.len())
        .map(|cell| cell.width())
        .fold(0.0, f32::max);
    let gap = (rect.width() - equal * keys.len() as f32) / (keys.len().max(2) - 1) as f32;
    // They are equally wide, unless a long word needs more than its share.
    let wanted: Vec<_> = keys.iter().map(|(key, _)| key.least_width(ui)).collect();
    let fits = wanted.iter().all(|&width| width <= equal);
    let spare = equal - wanted.iter().sum::<f32>() / keys.len() as f32;

    let (mut left, mut found) = (rect.left(), None);
    for ((key, value), wanted) in keys.into_iter().zip(wanted) {
        let width = if fits { equal } else { wanted + spare };
        if key.at(
            ui,
            Rect::from_x_y_ranges(left..=left + width, rect.y_range()),
        ) {
            found = Some(value);
        }
        left += width + gap;
    }
    found
}

/// Like [`keys_at`], in the next row of a column.
pub fn keys<T>(ui: &mut Ui, keys: impl IntoIterator<Item = (Key, T)>) -> Option<T> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), BUTTON_HEIGHT));
    keys_at(ui, rect, keys)
}

/// A row in which one value is current. Returns another when it is clicked.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    current: &T,
    options: impl IntoIterator<Item = (Key, T)>,
) -> Option<T> {
    let options = options
        .into_iter()
        .map(|(key, value)| (key.chosen(value == *current), value));
    keys(ui, options).filter(|value| value != current)
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).small().weak());
}

/// Paints a card, and returns the rectangle inside its padding.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, ROUNDING, CARD);
    rect.shrink(CARD_PADDING)
}

pub fn scrolling_card(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let inside = card(ui, rect);
    ScrollArea::vertical()
        .id_salt(rect.left() as u32)
        .auto_shrink(false)
        .show(&mut column(ui, inside), contents);
}

/// A value that is worked out again only when what it depends on changes.
pub fn remembered<K, V>(ui: &Ui, name: &str, key: K, work: impl FnOnce() -> V) -> V
where
    K: PartialEq + Clone + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    let id = Id::new(name);
    let known = ui.data(|data| data.get_temp::<(K, V)>(id));
    known.filter(|(old, _)| *old == key).map_or_else(
        || {
            let value = work();
            ui.data_mut(|data| data.insert_temp(id, (key, value.clone())));
            value
        },
        |(_, value)| value,
    )
}

/// A disc in a side's colour, which takes its room from the left of `row`.
pub fn swatch(ui: &Ui, row: &mut Rect, side: Side, radius: f32) {
    let centre = row.left_center() + vec2(radius + 1.0, 0.0);
    let fill = side.fold_wb(TEXT, Color32::BLACK);
    ui.painter()
        .circle(centre, radius, fill, Stroke::new(1.0, MUTED));
    row.min.x = centre.x + radius + GAP;
}

/// Outlines the card that wants attention.
pub fn highlight(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(
        rect,
        ROUNDING,
        Stroke::new(1.5, accent(ui)),
        StrokeKind::Inside,
    );
}

pub fn halves(mut space: Rect) -> [Rect; 2] {
    let width = (space.width() - GAP) / 2.0;
    let right = cut_right(&mut space, width);
    [space, right]
}

/// Cuts a strip, and a gap, off the top of `space`.
pub fn cut_top(space: &mut Rect, height: f32) -> Rect {
    let strip = space.with_max_y(space.top() + height);
    space.min.y = strip.bottom() + GAP;
    strip
}

/// Cuts a strip, and a gap, off the bottom of `space`.
pub fn cut_bottom(space: &mut Rect, height: f32) -> Rect {
    let strip = space.with_min_y(space.bottom() - height);
    space.max.y = strip.top() - GAP;
    strip
}

/// Cuts a strip, and a gap, off the right of `space`.
pub fn cut_right(space: &mut Rect, width: f32) -> Rect {
    let strip = space.with_min_x(space.right() - width);
    space.max.x = strip.left() - GAP;
    strip
}
