//! Each side's accuracy and faults, over a graph of White's chances to click on.

use bevy_egui::egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, Vec2};
use egui_plot::{HLine, Line, Plot, PlotBounds, PlotUi, Points, VLine};
use shakmaty::Color as Side;

use crate::{
    app::{
        rules::Look,
        ui::{
            Desk,
            move_list::sign_of,
            style::{BLACKS_SHARE, MUTED, PLATE, TEXT, accent, color_of},
            widgets::{card, column, cut_top, note, swatch, within},
        },
    },
    chess::{Game, NodeId, side_name},
    engine::Score,
    library::Heading,
    study::{GameReview, Judgement, WinChance},
};

pub const HEIGHT: f32 = 142.0;
const ROW_HEIGHT: f32 = 17.0;

pub fn show(ui: &mut Ui, rect: Rect, review: &GameReview, desk: &Desk) -> Option<Look> {
    let mut inside = card(ui, rect);
    let heading = Heading::of(&desk.review.heading.tags, "");
    for (side, name) in [(Side::White, &heading.white), (Side::Black, &heading.black)] {
        let name = if name.is_empty() {
            side_name(side)
        } else {
            name
        };
        standing(ui, cut_top(&mut inside, ROW_HEIGHT), review, side, name);
    }
    graph(ui, inside, review, desk.rules.shown()).map(Look::At)
}

fn standing(ui: &mut Ui, mut row: Rect, review: &GameReview, side: Side, name: &str) {
    swatch(ui, &mut row, side, 6.0);
    let mut line = within(ui, row, Layout::right_to_left(Align::Center));
    let accuracy = RichText::new(format!("{:3.0}%", review.accuracy.get(side)));
    line.label(accuracy.monospace().size(15.0).color(accent(ui)))
        .on_hover_text("Accuracy");
    for judgement in Judgement::ALL.into_iter().rev() {
        let count = review.count(side, judgement);
        let color = if count == 0 {
            MUTED
        } else {
            color_of(judgement)
        };
        let text = RichText::new(format!("{count}{}", sign_of(judgement.nag())));
        line.label(text.monospace().size(12.5).color(color))
            .on_hover_text(judgement.name());
    }
    line.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(name).truncate())
    });
}

/// Returns the position that was clicked.
fn graph(ui: &mut Ui, rect: Rect, review: &GameReview, shown: NodeId) -> Option<NodeId> {
    let nodes: Vec<_> = [Game::ROOT]
        .into_iter()
        .chain(review.moves.iter().map(|it| it.node))
        .collect();
    ui.painter().rect_filled(rect, 0.0, BLACKS_SHARE);
    let plot = Plot::new("evaluation")
        .min_size(Vec2::ZERO)
        .height(rect.height())
        .sense(Sense::click_and_drag())
        .show_background(false)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    let cursor = accent(ui);
    let drawn = plot.show(&mut column(ui, rect), |plot| {
        draw_chances(plot, review);
        if let Some(ply) = nodes.iter().position(|&node| node == shown) {
            plot.vline(VLine::new("", ply as f64).color(cursor).width(2.0));
        }
    });
    note(ui, &drawn.response, "Evaluation graph");
    let pointed = drawn
        .transform
        .value_from_position(drawn.response.interact_pointer_pos()?);
    let ply = (pointed.x.round().max(0.0) as usize).min(review.moves.len());
    Some(nodes[ply]).filter(|&node| node != shown)
}

fn draw_chances(plot: &mut PlotUi, review: &GameReview) {
    let point = |ply: usize, score: Score| [ply as f64, WinChance::of(score).percent()];
    let plies = || (1..).zip(&review.moves);
    let curve = [point(0, review.first_score)]
        .into_iter()
        .chain(plies().map(|(ply, it)| point(ply, it.score)));
    plot.set_plot_bounds(PlotBounds::from_min_max(
        [0.0, 0.0],
        [review.moves.len().max(1) as f64, 100.0],
    ));
    let pale = TEXT.lerp_to_gamma(PLATE, 0.25);
    plot.line(
        Line::new("", curve.collect::<Vec<_>>())
            .color(pale)
            .fill(0.0)
            .fill_alpha(1.0),
    );
    plot.hline(HLine::new("", 50.0).color(PLATE));
    for (ply, reviewed) in plies() {
        if let Some(judgement) = reviewed.judgement() {
            for (radius, color) in [(4.5, BLACKS_SHARE), (3.5, color_of(judgement))] {
                plot.points(
                    Points::new("", point(ply, reviewed.score))
                        .radius(radius)
                        .color(color),
                );
            }
        }
    }
}
