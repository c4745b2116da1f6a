//! Live analysis: the engine's best lines for the position on the board, as they deepen.

mod options;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;
use shakmaty::{Chess, Move, Position, san::SanPlus};

use crate::{
    app::{
        common::{Activity, Notice, Preferences, Waker},
        engine_plugin::AnalysisCache,
        pieces::Moving,
        rules::{CurrentMatch, HelpBan, Rules},
    },
    chess::{Drawing, DrawingColor, Game, LeadIn, play_and_name},
    engine::{
        Analysis, EngineError, EngineSetup, LiveAnalyser, LiveNews, LiveSearch, Request, Score,
        Variation,
    },
};
pub use options::{EngineOptions, ask_for_options};

/// Enough for first lines. The engine then waits for the pieces to land, which keeps them smooth.
const FIRST_LOOK: Duration = Duration::from_millis(25);
/// After this the engine stops, and so does the fan.
const USUAL_TIME: Duration = Duration::from_secs(15);
const DEEPER_TIME: Duration = Duration::from_secs(90);
/// In centipawns: what a free move must gain before it is called a threat.
const LEAST_THREAT: i32 = 100;

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnalysisRequest {
    Switch(bool),
    ShowThreat(bool),
    GoDeeper,
    /// Lifts the [`HelpBan`], at its price.
    AllowHelp,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// White's.
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
    pub sans: Vec<SanPlus>,
}

impl Line {
    fn of(start: &Chess, Variation { score, moves }: Variation) -> Self {
        let mut position = start.clone();
        let name = |&legal| play_and_name(&mut position, legal);
        Self {
            score: start.turn().fold_wb(score, -score),
            sans: moves.iter().map(name).collect(),
            moves,
        }
    }
}

/// What the other side would do with a free move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Threat {
    Looking,
    /// It has been carried out already.
    Check,
    Nothing,
    Move(Move, SanPlus),
}

#[derive(Resource, Default)]
pub struct LiveAnalysis {
    // It is dropped first, so that the analyser need not wait for it.
    search: Option<LiveSearch>,
    analyser: LiveAnalyser,
    /// The usual search is yet to come.
    is_first_look: bool,
    pub(super) is_on: bool,
    pub(super) ban: Option<HelpBan>,
    /// `None` unless it is wanted.
    pub(super) threat: Option<Threat>,
    subject: Option<(LeadIn, Option<EngineSetup>)>,
    depth: u32,
    lines: Vec<Line>,
    /// White's. It stands until the next position has one, so that the bar does not jump.
    score: Option<Score>,
}

impl LiveAnalysis {
    /// `None` while nothing is being analysed.
    pub fn depth(&self) -> Option<u32> {
        self.subject.as_ref().map(|_| self.depth)
    }

    /// Best first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn is_running(&self) -> bool {
        self.search.is_some() || self.is_first_look
    }

    pub(super) fn score(&self) -> Option<Score> {
        self.subject
            .as_ref()
            .map(|_| self.score.unwrap_or(Score::DRAW))
    }

    /// The arrows of the best line and of the threat, and the thin ones of the other lines.
    pub(super) fn arrows(&self) -> [Vec<Drawing>; 2] {
        let mut all =
            (self.lines.iter()).map(|line| Drawing::of_move(line.moves[0], DrawingColor::Blue));
        let threat = match self.threat {
            Some(Threat::Move(threat, _)) => Some(Drawing::of_move(threat, DrawingColor::Red)),
            _ => None,
        };
        [
            all.next().into_iter().chain(threat).collect(),
            all.collect(),
        ]
    }

    /// It starts again by itself if it is still on.
    pub(super) fn rest(&mut self) {
        if self.subject.take().is_some() {
            (self.search, self.is_first_look, self.lines, self.score) = default();
            self.threat = self.threat.and(Some(Threat::Looking));
            self.analyser.rest();
        }
    }

    fn start(&mut self, time: Duration, waker: &Waker) {
        (self.search, self.is_first_look) = (None, false);
        let Some((LeadIn { start, moves }, engine)) = self.subject.clone() else {
            return;
        };
        let (request, waker) = (Request::new(start, moves), waker.clone());
        let position = request.position();
        if position.is_checkmate() {
            self.score = Some(
                position
                    .turn()
                    .fold_wb(Score::mate_in(0), -Score::mate_in(0)),
            );
        } else if position.is_stalemate() {
            self.score = Some(Score::DRAW);
        } else {
            self.search = Some(
                self.analyser
                    .start(engine, request, time, move || waker.wake()),
            );
        }
    }

    /// A longer search begins at the first depth again, and has nothing new to say until it is past.
    fn take(&mut self, Analysis { depth, variations }: Analysis, position: &Chess) {
        if depth >= self.depth {
            self.lines = (variations.into_iter().map(|it| Line::of(position, it))).collect();
            (self.depth, self.score) = (depth, self.lines.first().map(|best| best.score));
        }
    }
}

pub fn handle_requests(
    mut requests: MessageReader<AnalysisRequest>,
    waker: Res<Waker>,
    mut analysis: ResMut<LiveAnalysis>,
    mut current_match: ResMut<CurrentMatch>,
) {
    for &request in requests.read() {
        match (request, analysis.ban) {
            (AnalysisRequest::Switch(is_on), _) => analysis.is_on = is_on,
            (AnalysisRequest::ShowThreat(shows), _) => {
                analysis.threat = shows.then_some(Threat::Looking)
            }
            (AnalysisRequest::GoDeeper, _) => analysis.start(DEEPER_TIME, &waker),
            (AnalysisRequest::AllowHelp, Some(HelpBan::RatedGame)) => {
                current_match.is_unaided = false
            }
            (AnalysisRequest::AllowHelp, Some(HelpBan::NoHelp)) => current_match.has_help = true,
            (AnalysisRequest::AllowHelp, None) => {}
        }
    }
}

pub fn follow_the_board(
    (rules, current_match): (Res<Rules>, Res<CurrentMatch>),
    (preferences, waker): (Res<Preferences>, Res<Waker>),
    moving: Query<(), With<Moving>>,
    mut analysis: ResMut<LiveAnalysis>,
    mut notice: ResMut<Notice>,
    mut activity: ResMut<Activity>,
) {
    analysis.ban = current_match.help_ban(&rules);
    if !analysis.is_on || analysis.ban.is_some() {
        return analysis.rest();
    }
    let engine = preferences.analyser();
    let subject = Some((
        LeadIn::to(rules.shown_game(), rules.shown()),
        engine.clone(),
    ));
    if analysis.subject != subject {
        (analysis.subject, analysis.depth, analysis.lines) = (subject, 0, Vec::new());
        analysis.start(FIRST_LOOK, &waker);
        analysis.is_first_look = analysis.search.is_some();
    } else if analysis.is_first_look && analysis.search.is_none() && moving.is_empty() {
        analysis.start(USUAL_TIME, &waker);
    }
    while let Some(news) = analysis.search.as_ref().and_then(LiveSearch::news) {
        match news {
            LiveNews::Deeper(found) => analysis.take(found, rules.shown_position()),
            LiveNews::Ended(Ok(())) => analysis.search = None,
            // A slow engine may have nothing to say so soon.
            LiveNews::Ended(Err(EngineError::NoEvaluation)) if analysis.is_first_look => {
                analysis.search = None
            }
            LiveNews::Ended(Err(error)) => {
                notice.warn(error.of(engine.as_ref()));
                analysis.is_on = false;
                analysis.rest();
            }
        }
    }
    activity.pending |= analysis.is_first_look && analysis.search.is_none();
}

/// The built-in engine looks for it, so that an external one can go on with the lines.
pub fn find_threat(
    rules: Res<Rules>,
    mut cache: ResMut<AnalysisCache>,
    mut analysis: ResMut<LiveAnalysis>,
) {
    if analysis.threat.is_none() || analysis.subject.is_none() {
        return;
    }
    let Ok(passed) = rules.shown_position().clone().swap_turn() else {
        analysis.threat = Some(Threat::Check);
        return;
    };
    let as_it_stands = cache
        .ask(rules.shown_game(), rules.shown())
        .map(|it| -it.score);
    let found = cache.ask(&Game::new(passed.clone()), Game::ROOT);
    analysis.threat = Some(
        match (as_it_stands.zip(found), found.and_then(|it| it.best())) {
            (None, _) => Threat::Looking,
            (Some((now, then)), Some(best))
                if then.mate_in().is_some() || then.score - now >= LEAST_THREAT =>
            {
                Threat::Move(best, SanPlus::from_move(passed, best))
            }
            _ => Threat::Nothing,
        },
    );
}
