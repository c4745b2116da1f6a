//! Hints, and the coach's warnings and remarks.

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use shakmaty::{Position, san::SanPlus};

use super::{attempts::hindrance, wording::Advice};
use crate::{
    app::{
        common::{Notice, Preferences},
        engine_plugin::AnalysisCache,
        rules::{CurrentMatch, Rules},
    },
    chess::{Drawing, DrawingColor, NodeId, PieceAt},
    storage::GameId,
    study::{Coach, Subject, why_best},
};

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum AssistanceRequest {
    /// The piece at first, and then the move.
    Hint,
    /// The move that the coach warned of is to stand.
    Dismiss,
}

#[derive(Resource, Debug, Default)]
pub struct Assistance {
    coach: Coach,
    /// The turn that the rest is about.
    turn: Option<(GameId, NodeId)>,
    check: Check,
    remark: Option<Advice>,
    hint: Option<Hint>,
    advice: Option<Advice>,
}

/// Of the move that a person has just made.
#[derive(Debug, Default, PartialEq)]
enum Check {
    #[default]
    Done,
    Due,
    Warned(Advice),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hint {
    Piece,
    Move,
}

impl Advice {
    pub fn drawing(&self) -> Option<Drawing> {
        match *self {
            Self::Piece(PieceAt { square, .. }) => Some(Drawing {
                from: square,
                to: square,
                color: DrawingColor::Green,
            }),
            Self::Move { best, .. } => Some(Drawing::of_move(best, DrawingColor::Green)),
            Self::Warning { reply, .. } => Some(Drawing::of_move(reply?, DrawingColor::Red)),
            Self::Remark(_) => None,
        }
    }
}

impl Assistance {
    pub fn is_warning(&self) -> bool {
        matches!(self.check, Check::Warned(_))
    }

    /// The computer does not reply to a move that may yet be taken back.
    pub fn holds_reply(&self) -> bool {
        self.check != Check::Done
    }

    pub fn has_more_hint(&self) -> bool {
        self.hint != Some(Hint::Move)
    }

    /// A warning, a hint or a remark.
    pub fn advice(&self) -> Option<&Advice> {
        match &self.check {
            Check::Warned(warning) => Some(warning),
            _ => self.advice.as_ref().or(self.remark.as_ref()),
        }
    }
}

/// A touched piece leaves no free choice to hint at.
pub fn may_hint(rules: &Rules, current_match: &CurrentMatch) -> bool {
    current_match.allows_help(rules)
        && hindrance(rules, current_match, rules.live_position().turn()).is_none()
        && rules.obligation().binding.is_empty()
}

pub fn handle_requests(
    mut requests: MessageReader<AssistanceRequest>,
    mut assistance: ResMut<Assistance>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        *notice = default();
        match (request, assistance.hint) {
            (AssistanceRequest::Dismiss, _) => assistance.check = Check::Done,
            (AssistanceRequest::Hint, None) => assistance.hint = Some(Hint::Piece),
            (AssistanceRequest::Hint, Some(_)) => assistance.hint = Some(Hint::Move),
        }
    }
}

/// A remark outlasts the opponent's reply, and nothing else outlasts its turn.
pub fn follow_the_game(
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    mut assistance: ResMut<Assistance>,
) {
    let turn = (current_match.game.clone(), rules.live());
    let Some((game, last)) = assistance
        .turn
        .replace(turn.clone())
        .filter(|old| *old != turn)
    else {
        return;
    };
    let is_one_move_on =
        game == current_match.game && rules.game().parent(rules.live()) == Some(last);
    let is_by_a_person = current_match.is_human(!rules.live_position().turn());
    if game != current_match.game {
        assistance.coach = default();
    }
    assistance
        .remark
        .take_if(|_| !is_one_move_on || is_by_a_person);
    assistance.hint = None;
    assistance.check = if is_one_move_on && is_by_a_person {
        Check::Due
    } else {
        Check::Done
    };
}

pub fn coach(
    (rules, current_match, preferences): (Res<Rules>, Res<CurrentMatch>, Res<Preferences>),
    mut analysis: ResMut<AnalysisCache>,
    mut assistance: ResMut<Assistance>,
) {
    let (game, live) = (rules.game(), rules.live());
    if !preferences.coach || !current_match.allows_help(&rules) || rules.is_over() {
        (assistance.check, assistance.remark) = (Check::Done, None);
    } else if assistance.check == Check::Due {
        if analysis.has_given_up(game, live) {
            assistance.check = Check::Done;
        }
        let Some(it) = analysis.assess(game, live) else {
            return;
        };
        assistance.check = match it.fault_to_warn_of() {
            Some(fault) => Check::Warned(Advice::Warning {
                criticism: fault.told_of(Subject::Move(it.played_san())),
                reply: it.after.best(),
            }),
            None => {
                assistance.remark = assistance.coach.remark(game, live, it).map(Advice::Remark);
                Check::Done
            }
        };
    } else if current_match.is_human(rules.live_position().turn()) {
        // Half of the next check can be done while the player thinks.
        analysis.ask(game, live);
    }
}

pub fn hint(
    (rules, current_match): (Res<Rules>, Res<CurrentMatch>),
    mut analysis: ResMut<AnalysisCache>,
    mut assistance: ResMut<Assistance>,
) {
    let (game, position) = (rules.game(), rules.live_position());
    let hint = assistance.hint.filter(|_| may_hint(&rules, &current_match));
    assistance.advice = hint.and_then(|hint| {
        let eval = analysis.ask(game, rules.live())?;
        let best = eval.best()?;
        Some(match hint {
            Hint::Piece => Advice::Piece(PieceAt::on(position.board(), best.from()?)?),
            Hint::Move => Advice::Move {
                best,
                san: SanPlus::from_move(position.clone(), best),
                why: why_best(position, eval)?,
            },
        })
    });
}
