//! Where each part of the report comes from.

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use shakmaty::Square;

use super::{
    report::{
        AnalysisReport, Clocks, GameReport, LessonReport, LineReport, LineScore, ModeReport,
        PieceReport, Pixel, PuzzleReport, Ratings, ScreenReport, ShowReport, TextPlace,
    },
    squares::SquarePixels,
    ui::{DrawnText, DrawnTexts},
};
use crate::{
    app::{
        common::{Activity, BoardPolicy, Mode, Notice, PuzzleRecord},
        engine_plugin::Engines,
        modes::{
            lesson::LessonState,
            play::{Assistance, PlayerRating},
            puzzle::Puzzles,
            review::LiveAnalysis,
            showcase::Showcase,
        },
        picking::{Hand, Hovered, KeyCursor, Pen, Sight},
        pieces::{Figure, Hull, Piece},
        rules::{Rules, ShownGame},
        scene::Viewpoint,
        ui::{Page, VisibleButtons},
    },
    chess::{Claim, Opening, role_name},
    engine::Advantage,
    language::in_english,
    platform::IS_BROWSER,
    study::{course::Input, puzzles::Phase},
};

/// How far up a piece its head is, where every one of them is solid.
const HEAD_HEIGHT: f32 = 0.78;

#[derive(SystemParam)]
pub struct GameProbe<'w> {
    shown: ShownGame<'w>,
    engines: Res<'w, Engines>,
    policy: Res<'w, BoardPolicy>,
    pen: Res<'w, Pen>,
    rating: Res<'w, PlayerRating>,
    puzzles: Res<'w, PuzzleRecord>,
}

impl GameProbe<'_> {
    pub fn report(&self) -> GameReport {
        let rules = &self.shown.rules;
        let (line, outcome) = (
            rules.shown_game().line(rules.shown()),
            rules.shown_outcome(),
        );
        let claims = Claim::all_at(rules.shown_game(), rules.shown()).into_iter();
        let clock = rules.clock().filter(|_| !rules.is_parked());
        let by_mode = self
            .policy
            .drawings
            .iter()
            .chain(&self.policy.thin_drawings);
        let drawings: Vec<_> = by_mode.copied().chain(self.pen.drawings()).collect();
        let drawings = drawings.iter();
        GameReport {
            thinking: self.engines.is_thinking(),
            moves: line.iter().map(|(_, ply)| ply.san.to_string()).collect(),
            fen: self.shown.plain_fen(),
            result: self.shown.result(),
            termination: outcome.map(|outcome| outcome.termination.key()),
            claimable: claims
                .filter(|_| outcome.is_none())
                .map(Claim::key)
                .collect(),
            clocks: clock.map(|clock| Clocks {
                white: clock.left.white.as_millis(),
                black: clock.left.black.as_millis(),
            }),
            opening: Opening::at(rules.shown_game(), rules.shown()),
            rating: Ratings {
                games: self.rating.now().points(),
                puzzles: self.puzzles.rating().points,
            },
            drawing_colors: drawings
                .clone()
                .map(|it| format!("{:?}", it.color).to_lowercase())
                .collect(),
            drawings: drawings.map(|it| format!("{}{}", it.from, it.to)).collect(),
        }
    }
}

#[derive(SystemParam)]
pub struct ModeProbe<'w> {
    mode: Res<'w, State<Mode>>,
    notice: Res<'w, Notice>,
    rules: Res<'w, Rules>,
    assistance: Res<'w, Assistance>,
    lessons: Res<'w, LessonState>,
    showcase: Res<'w, Showcase>,
    analysis: Res<'w, LiveAnalysis>,
    puzzles: Res<'w, Puzzles>,
}

impl ModeProbe<'_> {
    pub fn report(&self) -> ModeReport<'_> {
        let show = &self.showcase;
        ModeReport {
            mode: self.mode.key(),
            analysis: self.analysis(),
            puzzle: self.puzzle(),
            message: self.notice.text().or_else(|| self.advice()),
            showcase: (*self.mode == Mode::Showcase).then(|| ShowReport {
                game: show.game_number(),
                title: &show.card.title,
                paused: show.is_paused,
                seconds: show.running_time.as_secs_f32(),
            }),
            lesson: self.lessons.lesson().map(|(active, view)| LessonReport {
                name: &active.lesson().name,
                step: active.step() + 1,
                steps: active.lesson().step_count(),
                solved: active.is_solved(),
                wants_squares: view.input == Input::Squares,
                answers: match &view.input {
                    // They are the labels of their buttons.
                    Input::Answers(answers) => {
                        in_english(|| answers.iter().map(ToString::to_string).collect())
                    }
                    _ => Vec::new(),
                },
            }),
        }
    }

    fn analysis(&self) -> Option<AnalysisReport> {
        let lines = self.analysis.lines().iter().map(|line| LineReport {
            moves: line.sans.iter().map(ToString::to_string).collect(),
            score: match line.score.kind() {
                Advantage::Centipawns(centipawns) => LineScore::Cp(centipawns),
                Advantage::Mate(moves) => LineScore::Mate(moves),
            },
        });
        Some(AnalysisReport {
            depth: self.analysis.depth()?,
            lines: lines.collect(),
            running: self.analysis.is_running(),
        })
    }

    fn puzzle(&self) -> Option<PuzzleReport<'_>> {
        let solving = self
            .puzzles
            .solving()
            .filter(|_| *self.mode == Mode::Puzzle)?;
        Some(PuzzleReport {
            id: &solving.puzzle.id.0,
            rating: solving.puzzle.rating(),
            state: match solving.phase {
                Phase::Solved(_) => "solved",
                Phase::Missed(..) => "failed",
                Phase::Waiting | Phase::Trying | Phase::Weighing(_) => "trying",
            },
            reading: self.puzzles.share_read(),
        })
    }

    fn advice(&self) -> Option<String> {
        match self.mode.get() {
            Mode::Play if !self.rules.is_looking_back() => {
                Some(self.assistance.advice()?.to_string())
            }
            Mode::Puzzle => Some(self.puzzles.solving()?.feedback.as_ref()?.to_string()),
            Mode::Lesson => Some(
                self.lessons
                    .lesson()?
                    .1
                    .feedback
                    .as_ref()?
                    .message
                    .to_string(),
            ),
            _ => None,
        }
    }
}

#[derive(SystemParam)]
pub struct ScreenProbe<'w, 's> {
    frames: Res<'w, FrameCount>,
    activity: Res<'w, Activity>,
    page: Res<'w, Page>,
    hand: Res<'w, Hand>,
    hovered: Res<'w, Hovered>,
    cursor: Res<'w, KeyCursor>,
    buttons: Res<'w, VisibleButtons>,
    texts: Res<'w, DrawnTexts>,
    squares: Res<'w, SquarePixels>,
    viewpoint: Res<'w, Viewpoint>,
    sight: Sight<'w, 's>,
    window: Single<'w, 's, &'static Window>,
    pieces: Query<'w, 's, (&'static Piece, &'static Figure, &'static Transform)>,
}

impl ScreenProbe<'_, '_> {
    pub fn report(&self) -> ScreenReport<'_> {
        let (settled, name) = (self.activity.is_settled(), |square: Square| {
            square.to_string()
        });
        let squares = self.squares.iter().filter(|_| settled);
        let buttons = |part: fn(&Rect) -> Vec2| {
            let all = self.buttons.iter();
            all.map(|(label, place)| (label.as_str(), self.pixel(part(&place.whole))))
                .collect()
        };
        let corners = |rect: Rect| [rect.min, rect.max].map(|corner| self.pixel(corner));
        let place = |it: &DrawnText| TextPlace {
            rect: corners(it.rect),
            clip: corners(it.clip),
            cut_short: it.is_cut_short,
            floats: it.floats,
        };
        let mut pieces: Vec<_> = self
            .pieces
            .iter()
            .map(|(piece, figure, pose)| self.piece(piece, *figure, pose))
            .collect();
        pieces.sort_by_key(|piece| piece.id);
        ScreenReport {
            frame: self.frames.0,
            settled,
            size: self.pixel(self.window.size()),
            page: self.page.key(),
            selected: self.hand.selected().map(name),
            hovered: self.hovered.0.map(name),
            cursor: self.cursor.0.map(name),
            focused: self.buttons.focused.as_deref(),
            pieces,
            squares: squares
                .map(|&(square, at)| (name(square), self.pixel(at)))
                .collect(),
            buttons: buttons(Rect::center),
            button_sizes: buttons(Rect::size),
            button_places: self
                .buttons
                .iter()
                .map(|(label, place)| (label.as_str(), corners(place.seen)))
                .collect(),
            texts: self.texts.iter().map(|it| it.text.as_str()).collect(),
            text_places: self.texts.iter().map(place).collect(),
        }
    }

    fn pixel(&self, logical: Vec2) -> Pixel {
        let scale = if IS_BROWSER {
            1.0
        } else {
            self.window.scale_factor()
        };
        (logical * scale).to_array()
    }

    fn piece(&self, piece: &Piece, figure: Figure, pose: &Transform) -> PieceReport {
        let head = if self.viewpoint.shows_figurines() {
            pose.translation
        } else {
            pose.transform_point(Vec3::Y * HEAD_HEIGHT * Hull::of(figure.as_a(piece.role)).height)
        };
        PieceReport {
            id: piece.id.0,
            color: piece.side.fold_wb("white", "black"),
            role: role_name(piece.role),
            square: piece.place.square().map(|square| square.to_string()),
            position: pose.translation.to_array(),
            head: self.sight.pixel_of(head).map(|pixel| self.pixel(pixel)),
        }
    }
}
