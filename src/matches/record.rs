//! A match's game as a PGN record.

use std::time::Duration;

use shakmaty::Color;

use super::{Computer, Match};
use crate::chess::{Arbiter, BonusKind, PgnGame, Termination, TimeControl};

/// Of the tags that are not in the standard.
const FORMAT_VERSION: u32 = 1;

pub fn record(contest: &Match, arbiter: &Arbiter) -> PgnGame {
    let outcome = arbiter.outcome();
    let termination = match outcome.map(|outcome| outcome.termination) {
        None => "unterminated",
        Some(Termination::Timeout(_)) => "time forfeit",
        Some(_) => "normal",
    };
    let mut tags = vec![
        ("Event", "Arrocco match".into()),
        ("Site", "?".into()),
        (
            "Date",
            contest.game.date().map_or("????.??.??".into(), |date| {
                date.strftime("%Y.%m.%d").to_string()
            }),
        ),
        ("Round", (contest.games_before() + 1).to_string()),
        ("White", name(contest, Color::White)),
        ("Black", name(contest, Color::Black)),
        (
            "Result",
            outcome.map_or("*", |outcome| outcome.score()).into(),
        ),
        ("ArroccoFormat", FORMAT_VERSION.to_string()),
        ("Termination", termination.into()),
    ];
    tags.extend(time_tags(arbiter.clock().map(|clock| clock.control)));
    PgnGame {
        tags: tags
            .into_iter()
            .map(|(name, value)| (name.into(), value))
            .collect(),
        game: arbiter.game().clone(),
    }
}

pub(super) fn name(contest: &Match, side: Color) -> String {
    let seat = contest.seats.get(side);
    match (seat.player.computer(), seat.name.trim()) {
        (Some(Computer::BuiltIn(level)), _) => format!("Arrocco level {}", level.number()),
        (Some(other), _) => other.to_string(),
        (None, "") => "?".into(),
        (None, name) => name.into(),
    }
}

/// The standard's tag knows whole seconds, one time for both and no delay; the rest gets tags of
/// its own.
fn time_tags(control: Option<TimeControl>) -> Vec<(&'static str, String)> {
    let Some(control) = control else {
        return vec![("TimeControl", "-".into())];
    };
    let seconds = |time: Duration| time.as_millis().div_ceil(1000);
    let of = |base| match control.kind {
        BonusKind::Increment => format!("{}+{}", seconds(base), seconds(control.bonus)),
        BonusKind::Delay => seconds(base).to_string(),
    };
    let (white, black) = (of(control.base.white), of(control.base.black));
    let mut tags = if white == black {
        vec![("TimeControl", white)]
    } else {
        vec![
            ("TimeControl", "?".into()),
            ("WhiteTimeControl", white),
            ("BlackTimeControl", black),
        ]
    };
    if control.kind == BonusKind::Delay {
        tags.push(("Delay", seconds(control.bonus).to_string()));
    }
    tags
}
