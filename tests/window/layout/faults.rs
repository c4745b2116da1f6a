//! What can be wrong with a page.

use crate::{harness::Probe, screen::Pixel};

/// For a pointer, after WCAG 2.2, and for a finger.
const LEAST_TARGETS: [f32; 2] = [24.0, 44.0];
const WIDEST_PHONE: u16 = 520;
/// Rounding may take so much.
const SLACK: f32 = 0.6;

type Rect = [Pixel; 2];

fn overlap(a: Rect, b: Rect) -> bool {
    (0..2).all(|axis| a[1][axis].min(b[1][axis]) - a[0][axis].max(b[0][axis]) > SLACK)
}

fn spans(outer: Rect, inner: Rect, axis: usize) -> bool {
    outer[0][axis] - SLACK <= inner[0][axis] && inner[1][axis] <= outer[1][axis] + SLACK
}

fn holds(outer: Rect, inner: Rect) -> bool {
    spans(outer, inner, 0) && spans(outer, inner, 1)
}

fn within(rect: Rect, clip: Rect) -> Rect {
    [
        [0, 1].map(|axis| rect[0][axis].max(clip[0][axis])),
        [0, 1].map(|axis| rect[1][axis].min(clip[1][axis])),
    ]
}

/// Whether a column that scrolls has been filled to its end.
pub fn has_more_below(probe: &Probe) -> bool {
    let near_the_end =
        |[_, [_, bottom]]: Rect, [[_, top], [_, end]]: Rect| top > 0.0 && bottom > end - 40.0;
    probe
        .text_places
        .iter()
        .any(|it| near_the_end(it.rect, it.clip))
}

pub fn of(probe: &Probe, [width, height]: [u16; 2]) -> Vec<String> {
    let window = [[0.0; 2], [width.into(), height.into()]];
    let has_sheet = probe.text_places.iter().any(|it| it.floats);
    let texts: Vec<_> = (probe.texts.iter().zip(&probe.text_places))
        .filter(|(_, it)| it.floats == has_sheet)
        .collect();
    // A path may be of any length, and scrolls within its field.
    let is_path = |clip| {
        probe
            .button_places
            .get("Path")
            .is_some_and(|&field| holds(field, clip))
    };
    let buttons: Vec<_> = probe.button_places.iter().filter(|_| !has_sheet).collect();
    let mut faults = Vec::new();
    for (index, &(text, place)) in texts.iter().enumerate() {
        let seen = within(place.rect, place.clip);
        // Only a column that scrolls may hide the top or the bottom of a line.
        if place.cut_short
            || !spans(place.clip, place.rect, 0) && !is_path(place.clip)
            || !holds(window, seen)
            || place.clip == window && seen != place.rect
        {
            faults.push(format!("{text:?} is clipped"));
        }
        let others = texts[..index]
            .iter()
            .filter(|(_, it)| overlap(seen, within(it.rect, it.clip)));
        faults.extend(others.map(|(other, _)| format!("{text:?} overlaps {other:?}")));
        let straddled = buttons
            .iter()
            .filter(|&&(_, &rect)| overlap(seen, rect) && !holds(rect, seen));
        faults.extend(straddled.map(|(label, _)| format!("{text:?} crosses the edge of {label}")));
    }
    for (index, &(label, &rect)) in buttons.iter().enumerate() {
        let size = probe.button_sizes[label];
        if size[0].min(size[1]) + SLACK < LEAST_TARGETS[usize::from(width <= WIDEST_PHONE)] {
            faults.push(format!("{label} is only {size:?}"));
        }
        if !holds(window, rect) {
            faults.push(format!("{label} leaves the window"));
        }
        let others = buttons[..index]
            .iter()
            .filter(|&&(_, &other)| overlap(rect, other));
        faults.extend(others.map(|(other, _)| format!("{label} overlaps {other}")));
    }
    faults
}

/// Too many words to choose from, or too few moves to read.
pub fn of_clutter(probe: &Probe, page: &str) -> Vec<String> {
    let is_move =
        |label: &str| label.starts_with(|it: char| it.is_ascii_digit()) && label.contains(". ");
    let has_words = |rect| probe.text_places.iter().any(|it| holds(rect, it.rect));
    let worded =
        (probe.button_places.iter()).filter(|&(label, &rect)| !is_move(label) && has_words(rect));
    let rows = (probe.button_places.iter()).filter(|&(label, &rect)| {
        is_move(label)
            && !label.contains("...")
            && rect[1][1] - rect[0][1] + SLACK > probe.button_sizes[label][1]
    });
    let (worded, rows) = (worded.count(), rows.count());
    let most = match page {
        "home" => 7,
        "first-move" | "game" | "long-game" | "lesson" | "question-in-lesson" | "solved" => 5,
        _ => usize::MAX,
    };
    let too_many = (worded > most).then(|| format!("{worded} controls have words"));
    let too_few = (page == "long-game" && rows < 12).then(|| format!("the list has {rows} rows"));
    too_many.into_iter().chain(too_few).collect()
}
