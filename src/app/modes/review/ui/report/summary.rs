//! Each side's accuracy and faults, over a graph of White's chances to click on.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2};
use egui_plot::{HLine, Line, Plot, PlotBounds, PlotUi, Points, VLine};
use shakmaty::{ByColor, Color as Side};

use crate::{
    app::{
        modes::review::ui::buttons::ReviewButton,
        ui::{
            Type,
            style::{BLACKS_SHARE, MUTED, PLATE, TEXT, accent, color_of},
            widgets::{card, column, cut_right, cut_top, note, swatch, tell, write, write_fitted},
        },
    },
    chess::{Game, NodeId, side_word},
    engine::Score,
    language::tr,
    library::Heading,
    study::{GameReview, Judgement, WinChance},
};

pub const HEIGHT: f32 = 136.0;
const ROW_HEIGHT: f32 = 16.0;
/// From the right: what a column counts, and its width. A fault is headed by its mark.
const COLUMNS: [(Option<Judgement>, f32); 4] = [
    (None, 64.0),
    (Some(Judgement::Blunder), 20.0),
    (Some(Judgement::Mistake), 20.0),
    (Some(Judgement::Inaccuracy), 20.0),
];

/// Returns the position that was clicked.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    review: &GameReview,
    players: &Heading,
    shown: NodeId,
) -> Option<NodeId> {
    let mut inside = card(ui, rect);
    let mut head = cut_top(&mut inside, 12.0);
    let mut rows = ByColor::new_with(|_| cut_top(&mut inside, ROW_HEIGHT));
    for (judgement, width) in COLUMNS {
        let title: &str = &title_of(judgement);
        let heading = judgement.and_then(|it| it.nag().symbol()).unwrap_or(title);
        let (place, centre) = (cut_right(&mut head, width), Align2::CENTER_CENTER);
        write(
            ui,
            place.expand(4.0),
            centre,
            heading,
            Type::Small.regular(),
            judgement.map_or(MUTED, color_of),
        );
        tell(ui, place, title, title).on_hover_text(title);
        for side in Side::ALL {
            let figure = match judgement {
                Some(judgement) => review.count(side, judgement).to_string(),
                None => format!("{:.0}%", review.accuracy.get(side)),
            };
            tell(
                ui,
                *rows.get(side),
                (title, side),
                &format!("{title}, {}: {figure}", side_word(side)),
            );
            let place = cut_right(rows.get_mut(side), width).expand2([4.0, 0.0].into());
            write(
                ui,
                place,
                centre,
                &figure,
                Type::Body.strong(),
                judgement.map_or(TEXT, color_of),
            );
        }
    }
    names(ui, rows, players);
    graph(ui, inside, review, shown)
}

fn title_of(counted: Option<Judgement>) -> String {
    match counted {
        None => tr!("report-accuracy"),
        Some(Judgement::Blunder) => tr!("report-blunders"),
        Some(Judgement::Mistake) => tr!("report-mistakes"),
        Some(Judgement::Inaccuracy) => tr!("report-inaccuracies"),
    }
}

fn names(ui: &Ui, mut rows: ByColor<Rect>, heading: &Heading) {
    for side in Side::ALL {
        let row = rows.get_mut(side);
        swatch(ui, row, side);
        let name = &heading.name_or_side(side);
        let fonts = [Type::Body.regular(), Type::Small.regular()];
        write_fitted(ui, *row, Align2::LEFT_CENTER, name, &fonts, TEXT);
    }
}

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
    note(ui, &drawn.response, &ReviewButton::Graph);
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
