//! The evaluation bar, between the board and the panel.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Stroke};
use shakmaty::Color as Side;

use crate::{
    app::{
        common::{BoardPolicy, Preferences},
        engine_plugin::AnalysisCache,
        rules::Rules,
        scene::Viewpoint,
        ui::{
            panel::Panel,
            style::{BLACKS_SHARE, MARGIN, PANEL, PLATE, TEXT},
            typography::Type,
            widgets::tell,
        },
    },
    engine::{Advantage, Score},
    language::tr,
    study::WinChance,
};

const WIDTH: f32 = 44.0;

/// White's score, while the bar is on. It keeps the last one until the next is known.
#[derive(Resource, Debug, Default)]
pub struct EvalBar(Option<Score>);

/// It asks after the mode has, since the coach keeps the game waiting.
pub fn follow_the_board(
    preferences: Res<Preferences>,
    policy: Res<BoardPolicy>,
    rules: Res<Rules>,
    mut analysis: ResMut<AnalysisCache>,
    mut bar: ResMut<EvalBar>,
) {
    if policy.live_score.is_some() {
        bar.0 = policy.live_score;
        return;
    }
    bar.0 = (preferences.evaluation_bar && policy.allows_evaluation).then(|| {
        let eval = analysis.ask(rules.shown_game(), rules.shown());
        let score = eval.map(|it| it.for_white(rules.shown_position()));
        score.or(bar.0).unwrap_or(Score::DRAW)
    });
}

/// Takes its room from the board's right. Each side's share is at that side's end of the board.
pub fn show_bar(mut panel: Panel, eval: Res<EvalBar>, viewpoint: Res<Viewpoint>) {
    let Some(score) = eval.0 else {
        return;
    };
    let (ui, board) = (&panel.root("evaluation"), panel.layout.board);
    let strip;
    (panel.layout.board, strip) = board.split_left_right_at_x(board.right() - WIDTH);
    let bar = strip
        .shrink2([0.0, MARGIN].into())
        .with_min_x(strip.left() + 12.0)
        .with_max_x(strip.right());
    let near = viewpoint.seat();
    let whites = WinChance::of(score).percent() as f32 / 100.0;
    let (upper, lower) = bar.split_top_bottom_at_fraction(near.fold_wb(1.0 - whites, whites));
    let fill = |side: Side| side.fold_wb(TEXT, BLACKS_SHARE);

    let painter = ui.painter();
    painter.rect_filled(strip, 0.0, PANEL);
    for (share, side) in [(upper, !near), (lower, near)] {
        painter
            .with_clip_rect(share)
            .rect_filled(bar, 5.0, fill(side));
    }
    painter.hline(bar.x_range(), bar.center().y, Stroke::new(1.0, PLATE));
    let leader = Side::from_white(score >= Score::DRAW);
    tell(
        ui,
        bar,
        "evaluation bar",
        &tr!("board-evaluation", leader, lead = lead(score)),
    );
    let end = if leader == near {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_TOP
    };
    let at = end.pos_in_rect(&bar.shrink(5.0));
    painter.text(at, end, lead(score), Type::Small.regular(), fill(!leader));
}

fn lead(score: Score) -> String {
    match score.kind() {
        Advantage::Mate(0) => "#".into(),
        Advantage::Mate(moves) => format!("#{}", moves.abs()),
        Advantage::Centipawns(lead @ -994..=994) => format!("{:.1}", lead.abs() as f32 / 100.0),
        Advantage::Centipawns(lead) => ((lead.abs() + 50) / 100).to_string(),
    }
}
