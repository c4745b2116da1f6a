//! The stored form of a game, with its clocks and its match. It has types of its own, so that the
//! program can change without changing the format.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color, ParseSquareError, Position, Square};
use thiserror::Error;

use super::{Match, Player, Seat, SharedView, Terms, record::record};
use crate::{
    chess::{
        Act, Arbiter, BonusKind, Claim, Clock, Game, PgnError, PgnGame, Termination, TimeControl,
    },
    storage::{Format, GameId, Shelved},
};

/// A moment of a match.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(into = "Version1", try_from = "Version1")]
pub struct SavedGame {
    pub contest: Match,
    pub arbiter: Arbiter,
}

impl Format for SavedGame {
    const VERSION: u32 = 1;
    const NOUN: &str = "A saved game";
}

impl SavedGame {
    fn movers(&self) -> impl Iterator<Item = Color> {
        let game = self.arbiter.game();
        self.arbiter
            .turns_taken()
            .map(|node| game.position(node).turn())
    }
}

impl Shelved for SavedGame {
    fn id(&self) -> &GameId {
        &self.contest.game
    }

    fn is_finished(&self) -> bool {
        self.arbiter.is_over()
    }

    fn is_blank(&self) -> bool {
        self.arbiter.live() == Game::ROOT
            && self.arbiter.inherited_plies().is_none()
            && self.contest.games_before() == 0
            && !self.contest.has_names()
    }

    /// The computer's opening move alone is no game: a person sees one at each change of level.
    fn is_worth_filing(&self) -> bool {
        self.movers().any(|side| self.contest.is_human(side)) || self.movers().count() > 1
    }

    fn library_entry(&self) -> String {
        record(&self.contest, &self.arbiter).to_string()
    }
}

/// The PGN comes last and is required, so that a file that is cut short anywhere does not parse.
#[derive(Serialize, Deserialize)]
struct Version1 {
    id: GameId,
    touch_move: bool,
    view: SharedView,
    #[serde(default)]
    help: bool,
    /// The match's finished games, as PGN.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
    white: SeatV1,
    black: SeatV1,
    clock: Option<ClockV1>,
    game: GameV1,
}

#[derive(Serialize, Deserialize)]
struct SeatV1 {
    player: Player,
    name: String,
    half_points: u16,
    offers_draw: bool,
}

/// Pairs are White's and then Black's.
#[derive(Serialize, Deserialize)]
struct ClockV1 {
    base_ms: [u32; 2],
    left_ms: [u32; 2],
    bonus_ms: u32,
    bonus_is_delay: bool,
    delay_left_ms: u32,
}

#[derive(Serialize, Deserialize)]
struct GameV1 {
    /// One that the moves do not show, such as `resignation white`.
    ending: Option<String>,
    /// The squares of the pieces touched in this turn.
    touched: Vec<String>,
    /// How many of the moves came with a game that was taken up.
    inherited_plies: Option<usize>,
    pgn: String,
}

#[derive(Debug, Error)]
enum Damage {
    #[error(transparent)]
    Pgn(#[from] PgnError),
    #[error(transparent)]
    Square(#[from] ParseSquareError),
    #[error("its ending is unknown")]
    UnknownEnding,
}

fn ending_name(termination: Termination) -> String {
    match termination {
        Termination::Resignation(side) | Termination::Timeout(side) => {
            format!("{} {side}", termination.key())
        }
        _ => termination.key().into(),
    }
}

fn ending_named(name: String) -> Result<Termination, Damage> {
    let losses = Color::ALL
        .into_iter()
        .flat_map(|side| [Termination::Resignation(side), Termination::Timeout(side)]);
    let mut endings = losses
        .chain(Claim::ALL.map(Termination::Claimed))
        .chain([Termination::Agreement]);
    endings
        .find(|&ending| ending_name(ending) == name)
        .ok_or(Damage::UnknownEnding)
}

impl From<SavedGame> for Version1 {
    fn from(saved: SavedGame) -> Self {
        let pgn = saved.library_entry();
        let SavedGame { contest, arbiter } = saved;
        let seat = |side: Color| {
            let Seat {
                player,
                name,
                half_points,
            } = contest.seats.get(side).clone();
            let offers_draw = arbiter.offer() == Some(side);
            SeatV1 {
                player,
                name,
                half_points,
                offers_draw,
            }
        };
        Self {
            id: contest.game.clone(),
            touch_move: contest.terms.touch_move,
            view: contest.view,
            help: contest.has_help,
            earlier: contest.earlier.iter().map(|pgn| pgn.to_string()).collect(),
            white: seat(Color::White),
            black: seat(Color::Black),
            clock: arbiter.clock().map(ClockV1::from),
            game: GameV1 {
                ending: arbiter.declared().map(ending_name),
                touched: arbiter.touched().iter().map(Square::to_string).collect(),
                inherited_plies: arbiter.inherited_plies(),
                pgn,
            },
        }
    }
}

impl TryFrom<Version1> for SavedGame {
    type Error = Damage;

    fn try_from(stored: Version1) -> Result<Self, Damage> {
        let game = PgnGame::read_whole(&stored.game.pgn)?.game;
        for pgn in &stored.earlier {
            PgnGame::read_whole(pgn)?;
        }
        let declared = stored.game.ending.map(ending_named).transpose()?;
        let clock = stored.clock.map(Clock::from);
        let seats = ByColor {
            white: stored.white,
            black: stored.black,
        };
        let offer = seats.find(|seat| seat.offers_draw);
        let contest = Match {
            seats: seats.map(
                |SeatV1 {
                     player,
                     name,
                     half_points,
                     ..
                 }| Seat {
                    player,
                    name,
                    half_points,
                },
            ),
            terms: Terms {
                time: clock.map(|clock| clock.control),
                touch_move: stored.touch_move,
            },
            view: stored.view,
            has_help: stored.help,
            game: stored.id,
            earlier: stored.earlier.into_iter().map(Into::into).collect(),
        };
        let mut arbiter = Arbiter::resuming(game, declared, offer, clock);
        if let Some(plies) = stored.game.inherited_plies {
            arbiter = arbiter.taken_up_after(plies);
        }
        for square in stored.game.touched {
            arbiter.apply(Act::Touch(square.parse()?));
        }
        Ok(Self { contest, arbiter })
    }
}

impl From<&Clock> for ClockV1 {
    fn from(clock: &Clock) -> Self {
        let ms = |time: Duration| time.as_millis().try_into().unwrap_or(u32::MAX);
        let pair = |times: ByColor<Duration>| [times.white, times.black].map(ms);
        Self {
            base_ms: pair(clock.control.base),
            left_ms: pair(clock.left),
            bonus_ms: ms(clock.control.bonus),
            bonus_is_delay: clock.control.kind == BonusKind::Delay,
            delay_left_ms: ms(clock.delay_left),
        }
    }
}

impl From<ClockV1> for Clock {
    fn from(stored: ClockV1) -> Self {
        let time = |ms: u32| Duration::from_millis(ms.into());
        let pair = |[white, black]: [u32; 2]| ByColor { white, black }.map(time);
        Self {
            control: TimeControl {
                base: pair(stored.base_ms),
                bonus: time(stored.bonus_ms),
                kind: if stored.bonus_is_delay {
                    BonusKind::Delay
                } else {
                    BonusKind::Increment
                },
            },
            left: pair(stored.left_ms),
            delay_left: time(stored.delay_left_ms),
            is_paused: false,
        }
    }
}

#[cfg(test)]
mod tests;
