//! The page of the rating: its number, its graph, and the games behind it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Shape, Stroke, Ui, pos2, remap},
};
use derive_more::Display;

use super::{
    store::PlayerRating,
    wording::{Basis, details, headline},
};
use crate::{
    app::{
        common::ChangeMode,
        ui::{
            Icon, Page, Panel, PanelSystems, Type, icon, on_page,
            style::{HOVERED, MUTED, TEXT, accent},
            widgets::{
                ButtonId, PanelButton, caption, cut_left, growing_card, next_strip, section, tell,
                write,
            },
        },
    },
    language::tr,
    library::Opened,
    matches::rating::{GameResult, PlayedGame},
};

const GRAPH_HEIGHT: f32 = 112.0;
const GAME_HEIGHT: f32 = 56.0;
/// Beyond this many, dots would run together.
const MOST_DOTS: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let page = show_rating.run_if(on_page(Page::Rating));
    app.add_systems(EguiPrimaryContextPass, page.in_set(PanelSystems::Page));
}

#[derive(Debug, Display)]
#[display("Past game {number}")]
struct PastGame {
    /// The first that was played is 1.
    number: usize,
    headline: String,
    result: GameResult,
}

impl ButtonId for PastGame {
    fn text(&self) -> String {
        self.headline.clone()
    }

    fn icon(&self) -> Option<Icon> {
        Some(match self.result {
            GameResult::Win => icon::TROPHY,
            GameResult::Draw => icon::HANDSHAKE,
            GameResult::Loss => icon::FLAG,
        })
    }
}

fn show_rating(mut panel: Panel, rating: Res<PlayerRating>) {
    let summary = |_: &mut Panel, ui: &mut Ui| _ = growing_card(ui, |ui| summary(ui, &rating));
    panel.sections(summary, |panel, ui| {
        if let Some(record) = past_games(ui, &rating).and_then(PlayedGame::record) {
            panel.send(ChangeMode::Report(Box::new(Opened {
                record,
                ..default()
            })));
        }
    });
}

fn summary(ui: &mut Ui, rating: &PlayerRating) {
    let (curve, points) = (rating.curve(), rating.now().points().to_string());
    let row = next_strip(ui, 36.0);
    write(
        ui,
        row,
        Align2::LEFT_CENTER,
        &points,
        Type::Display.strong(),
        TEXT,
    );
    tell(ui, row, "rating", &points);
    let basis = match curve.len() - 1 {
        0 => Basis::NoGames,
        games if games == 1 || rating.now().is_provisional() => Basis::Provisional(games),
        games => Basis::Settled(games),
    };
    caption(ui, basis);
    if curve.len() > 1 {
        let rect = next_strip(ui, GRAPH_HEIGHT);
        graph(ui, rect, &curve);
    }
}

/// Between the round hundreds that hold the whole curve.
fn graph(ui: &Ui, mut rect: Rect, curve: &[i32]) {
    let (least, most) = (curve.iter()).fold((i32::MAX, 0), |(least, most), &it| {
        (least.min(it), most.max(it))
    });
    let (low, high) = (least / 100 * 100, (most / 100 + 1) * 100);
    tell(ui, rect, "graph", &tr!("rating-graph", least, most));
    let labels = cut_left(&mut rect, 36.0);
    let plot = rect.shrink2([4.0, 8.0].into());
    let height_of = |points: i32| {
        remap(
            points as f32,
            low as f32..=high as f32,
            plot.bottom()..=plot.top(),
        )
    };
    for points in [low, low.midpoint(high), high] {
        let y = height_of(points);
        ui.painter()
            .hline(plot.x_range(), y, Stroke::new(1.0, HOVERED));
        let label = labels.with_min_y(y - 8.0).with_max_y(y + 8.0);
        write(
            ui,
            label,
            Align2::RIGHT_CENTER,
            &points.to_string(),
            Type::Small.regular(),
            MUTED,
        );
    }
    let stride = plot.width() / (curve.len() - 1) as f32;
    let corners: Vec<_> = (curve.iter().enumerate())
        .map(|(game, &points)| pos2(plot.left() + stride * game as f32, height_of(points)))
        .collect();
    let dots = if curve.len() <= MOST_DOTS {
        curve.len()
    } else {
        1
    };
    for &corner in corners.iter().rev().take(dots) {
        ui.painter().circle_filled(corner, 3.0, accent(ui));
    }
    ui.painter()
        .add(Shape::line(corners, Stroke::new(2.0, accent(ui))));
}

/// The latest first. Returns the one that was clicked.
fn past_games<'a>(ui: &mut Ui, rating: &'a PlayerRating) -> Option<&'a PlayedGame> {
    let (games, mut clicked) = (rating.history().games(), None);
    if !games.is_empty() {
        section(ui, tr!("past-games"));
    }
    for (place, game) in games.iter().enumerate().rev() {
        let rect = next_strip(ui, GAME_HEIGHT);
        // The next one beyond each edge is there for Tab to reach.
        if !ui.is_rect_visible(rect.expand(GAME_HEIGHT)) {
            continue;
        }
        let id = PastGame {
            number: place + 1,
            headline: headline(game, rating.change_by(place)),
            result: game.result,
        };
        if PanelButton::tile(id, details(game)).at(ui, rect) {
            clicked = Some(game);
        }
    }
    clicked
}
