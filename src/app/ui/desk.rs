//! All that the panels can see and do.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Context, Pos2, pos2};
use shakmaty::Position;

use super::{key_sheet::KeySheet, orders::Order, page::Page, showcase::Overlay};
use crate::{
    app::{
        common::{BoardPolicy, ChangeMode, Mode, Notice, Preferences},
        engine_plugin::Engines,
        files::{GameLists, Saving},
        modes::{
            EvalBar,
            editor::Editor,
            lesson::{LessonState, ProgressStore},
            play::{Assistance, Intentions},
            review::Review,
            showcase::Showcase,
            shown_fen,
        },
        picking::{Hand, KeyCursor, Sight},
        pieces::{Arrangement, ShownLineup},
        rules::{CurrentMatch, PlayRequest, Rules},
        scene::{ActiveQuality, Viewpoint},
    },
    chess::{Act, Game, LeadIn, Letters, NodeId, PgnGame},
    library::GameExport,
    matches::record,
};

#[derive(SystemParam)]
pub struct Desk<'w, 's> {
    pub mode: Res<'w, State<Mode>>,
    pub rules: Res<'w, Rules>,
    pub lineup: Res<'w, ShownLineup>,
    pub arrangement: Res<'w, Arrangement>,
    pub current_match: Res<'w, CurrentMatch>,
    pub intentions: Res<'w, Intentions>,
    pub engines: Res<'w, Engines>,
    pub assistance: Res<'w, Assistance>,
    pub eval_bar: Res<'w, EvalBar>,
    pub review: Res<'w, Review>,
    pub editor: Res<'w, Editor>,
    pub lessons: Res<'w, LessonState>,
    pub progress: Res<'w, ProgressStore>,
    pub showcase: Res<'w, Showcase>,
    pub overlay: Res<'w, Overlay>,
    pub policy: Res<'w, BoardPolicy>,
    pub game_lists: Res<'w, GameLists>,
    pub saving: Res<'w, Saving>,
    pub hand: Res<'w, Hand>,
    pub cursor: Res<'w, KeyCursor>,
    pub key_sheet: Res<'w, KeySheet>,
    pub notice: Res<'w, Notice>,
    pub preferences: Res<'w, Preferences>,
    pub quality: Res<'w, ActiveQuality>,
    pub viewpoint: Res<'w, Viewpoint>,
    pub page: Res<'w, Page>,
    pub sight: Sight<'w, 's>,
    orders: MessageWriter<'w, Order>,
}

impl Desk<'_, '_> {
    pub fn order(&mut self, order: Order) {
        self.orders.write(order);
    }

    /// Where a point of the scene is drawn.
    pub fn point_of(&self, context: &Context, point: Vec3) -> Option<Pos2> {
        let pixel = self.sight.pixel_of(point)? / context.zoom_factor();
        Some(pos2(pixel.x, pixel.y))
    }

    /// The course's chapters lie over the board.
    pub fn shows_contents(&self) -> bool {
        *self.mode == Mode::Lesson && self.lessons.lesson().is_none()
    }

    /// Whether the keyboard is for the board, rather than for a page or a sheet.
    pub fn is_at_the_board(&self) -> bool {
        *self.page == Page::Game && !self.key_sheet.is_open && !self.shows_contents()
    }

    /// In a showcase each letter is a command.
    pub fn takes_typed_moves(&self) -> bool {
        self.is_at_the_board() && *self.mode != Mode::Showcase
    }

    pub fn fen(&self) -> String {
        shown_fen(
            &self.rules,
            &self.editor,
            *self.mode.get(),
            &self.arrangement,
        )
    }

    /// Asks first where one stray click would cost something.
    pub fn with_care(&self, request: PlayRequest) -> Order {
        let (rules, current_match) = (&self.rules, &self.current_match);
        let asks = match request {
            PlayRequest::Act(Act::Resign(_)) => true,
            PlayRequest::Undo => rules.clock().is_some() && current_match.is_between_people(),
            PlayRequest::NewGame => current_match.is_under_way(rules),
            // These also end the match.
            PlayRequest::Computer(_) | PlayRequest::TwoPlayers | PlayRequest::PlayOn(..) => {
                let has_score = current_match.games_before() > 0 || rules.is_over();
                current_match.is_under_way(rules) || current_match.is_between_people() && has_score
            }
            _ => false,
        };
        if asks {
            Order::Open(Page::Question(request))
        } else {
            Order::Play(request)
        }
    }

    /// To the opened game that the editor or the showcase was entered from, or else to the match.
    pub fn way_back(&self) -> Order {
        Order::ChangeMode(if self.review.is_parked() {
            ChangeMode::BackToReview
        } else {
            ChangeMode::Back
        })
    }

    /// The game on the board. A position that is not possible is none.
    pub fn record(&self) -> Option<PgnGame> {
        match self.mode.get() {
            Mode::Play => Some(record(&self.current_match, &self.rules)),
            Mode::Review => Some(self.review.record(&self.rules)),
            Mode::Lesson => self.arrangement.0.is_none().then(|| PgnGame {
                game: LeadIn::to(self.rules.shown_game(), self.rules.shown()).game(),
                ..default()
            }),
            Mode::Showcase => Some(self.showcase.record(&self.rules)),
            Mode::Editor => Some(PgnGame {
                game: Game::new(self.editor.setup.position().ok()?),
                ..default()
            }),
        }
    }

    /// The position on the board, in the game of [`Self::record`]. A lesson's record is only the
    /// way there, without the tries that were taken back, so its nodes are not the board's.
    pub fn shown_in(&self, record: &Game) -> NodeId {
        match self.mode.get() {
            Mode::Lesson | Mode::Editor => record.end_of_main_line(),
            Mode::Play | Mode::Review | Mode::Showcase => self.rules.shown(),
        }
    }

    pub fn export(&self, letters: Letters) -> GameExport {
        GameExport {
            earlier: Vec::new(),
            record: self.record(),
            fen: self.fen(),
            letters,
        }
    }

    /// The way to the shown position, if play could go on from there.
    pub fn lead_in(&self) -> Option<LeadIn> {
        if *self.mode == Mode::Editor {
            let position = self.editor.setup.position().ok();
            return position
                .filter(|position| !position.legal_moves().is_empty())
                .map(LeadIn::from);
        }
        let is_open = self.rules.shown_outcome().is_none();
        is_open.then(|| LeadIn::to(self.rules.shown_game(), self.rules.shown()))
    }
}
