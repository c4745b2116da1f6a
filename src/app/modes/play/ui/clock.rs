//! A player's clock.

use bevy_egui::egui::{Align2, Color32, Rect, Ui};
use shakmaty::Color as Side;

use crate::{
    app::ui::{
        Type,
        widgets::{cut_right, place, tabular, tell, write},
    },
    chess::Clock,
    language::tr,
};

/// Takes its room from the right of `bar`, and at most this share of it.
const WIDEST: f32 = 0.6;

pub fn show_clock(
    ui: &Ui,
    bar: &mut Rect,
    clock: &Clock,
    side: Side,
    is_running: bool,
    ink: Color32,
) {
    let face = clock.face(side);
    let [large, small] =
        [Type::Display, Type::Heading].map(|it| tabular(ui, &face, &it.strong(), ink));
    let delay = Some(clock.delay_face()).filter(|&seconds| is_running && seconds > 0);
    let fits = large.size().x <= WIDEST * bar.width() && delay.is_none();
    let digits = if fits { large } else { small };
    let mut rect = cut_right(bar, digits.size().x.max(56.0));
    tell(ui, rect, ("clock", side), &tr!("bar-clock", side, face));
    if let Some(seconds) = delay {
        let lower;
        (rect, lower) = rect.split_top_bottom_at_fraction(0.6);
        let words = tr!("bar-delay", seconds);
        write(
            ui,
            lower,
            Align2::RIGHT_CENTER,
            &words,
            Type::Small.regular(),
            ink,
        );
    }
    place(ui, rect, Align2::RIGHT_CENTER, digits);
}
