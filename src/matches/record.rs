//! A match's game as a PGN record, which is how the match keeps it once it is over.

use std::time::Duration;

use shakmaty::Color;

use super::{Computer, Match, earlier::EarlierGame};
use crate::{
    chess::{Arbiter, BonusKind, Opening, PgnGame, Termination, TimeControl, side_name},
    storage::GameId,
};

/// Of the tags that are not in the standard.
const FORMAT_VERSION: u32 = 1;

pub fn record(state: &Match, arbiter: &Arbiter) -> PgnGame {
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
            state.game.date().map_or("????.??.??".into(), |date| {
                date.strftime("%Y.%m.%d").to_string()
            }),
        ),
        ("Round", (state.games_before() + 1).to_string()),
        ("White", state.seats.white.pgn_name()),
        ("Black", state.seats.black.pgn_name()),
        (
            "Result",
            outcome.map_or("*", |outcome| outcome.score()).into(),
        ),
        ("ArroccoFormat", FORMAT_VERSION.to_string()),
        ("Termination", termination.into()),
    ];
    tags.extend(time_tags(arbiter.clock().map(|clock| clock.control)));
    for side in Color::ALL {
        // The built-in engine is known by its name.
        if let Some(Computer::External(_) | Computer::Custom(_)) =
            state.seats.get(side).player.computer()
        {
            tags.push((type_tag(side), "program".into()));
        }
    }
    if let Some(Opening { eco, name }) = Opening::of(arbiter.game()) {
        tags.extend([("ECO", eco.into()), ("Opening", name.into())]);
    }
    PgnGame {
        tags: tags
            .into_iter()
            .map(|(name, value)| (name.into(), value))
            .collect(),
        game: arbiter.game().clone(),
    }
}

fn type_tag(side: Color) -> &'static str {
    side.fold_wb("WhiteType", "BlackType")
}

/// Whether the game was played here, and this side by a person.
pub fn was_played_here_by_a_person(record: &PgnGame, side: Color) -> bool {
    let name = record.tag(side_name(side)).unwrap_or_default();
    record.tag("ArroccoFormat").is_some()
        && !name.starts_with("Arrocco ")
        && record.tag(type_tag(side)) != Some("program")
}

impl Match {
    /// Books the game on the board, if it was finished, and begins another. After a match's last
    /// game, that is the first of a new one.
    pub fn next_game(&mut self, on_board: &Arbiter) {
        let outcome = on_board.outcome();
        let has_ended = self.result(outcome).is_some();
        if has_ended {
            self.earlier.clear();
        } else if outcome.is_some() {
            self.earlier.push(EarlierGame {
                pgn: record(self, on_board).to_string().into(),
                id: Some(self.game.clone()),
                is_swapped: false,
            });
        }
        for side in Color::ALL {
            self.seats.get_mut(side).half_points = if has_ended {
                0
            } else {
                self.half_points(side, outcome)
            };
        }
        (self.game, self.is_unaided) = (GameId::new(), true);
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
