//! The evaluation bar, between the board and the panel.

use bevy_egui::egui::{Align2, FontId, Rect, Stroke, Ui};
use shakmaty::Color as Side;

use super::{
    desk::Desk,
    style::{BLACKS_SHARE, PANEL, PLATE, TEXT},
    widgets::tell,
};
use crate::{
    chess::side_name,
    engine::{Advantage, Score},
    study::WinChance,
};

const WIDTH: f32 = 40.0;
const MARGIN: f32 = 14.0;

/// Takes its room from the right of `free`. Each side's share is at that side's end of the board.
pub fn show(ui: &Ui, free: &mut Rect, desk: &Desk) {
    let Some(score) = desk.eval_bar.0 else {
        return;
    };
    let strip;
    (*free, strip) = free.split_left_right_at_x(free.right() - WIDTH);
    let bar = strip
        .shrink2([0.0, MARGIN].into())
        .with_min_x(strip.left() + 10.0)
        .with_max_x(strip.right() - 2.0);
    let near = desk.viewpoint.seat();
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
        "gauge",
        &format!("Evaluation: {} for {}", lead(score), side_name(leader)),
    );
    let end = if leader == near {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_TOP
    };
    let at = end.pos_in_rect(&bar.shrink(5.0));
    painter.text(
        at,
        end,
        lead(score),
        FontId::proportional(12.0),
        fill(!leader),
    );
}

fn lead(score: Score) -> String {
    match score.kind() {
        Advantage::Mate(0) => "#".into(),
        Advantage::Mate(moves) => format!("#{}", moves.abs()),
        Advantage::Centipawns(lead @ -994..=994) => format!("{:.1}", lead.abs() as f32 / 100.0),
        Advantage::Centipawns(lead) => ((lead.abs() + 50) / 100).to_string(),
    }
}
