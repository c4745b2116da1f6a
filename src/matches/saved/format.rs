//! The stored form of a game. It has types of its own, so that the program can change without
//! changing the format.

use std::{num::NonZeroU8, ops::Not, time::Duration};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use shakmaty::{ByColor, Color, ParseSquareError, Square};
use thiserror::Error;

use super::SavedGame;
use crate::{
    chess::{
        Act, Arbiter, BonusKind, Claim, Clock, PgnError, PgnGame, Termination, TimeControl,
        side_name,
    },
    matches::{Match, Player, Seat, SharedView, Terms, earlier::EarlierGame},
    storage::{FileKind, Format, GameId, StoredGame},
};

impl Format for SavedGame {
    const VERSION: u32 = 1;
    const KIND: FileKind = FileKind::SavedGame;
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Version1::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Version1::deserialize(deserializer)?).map_err(de::Error::custom)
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
    #[serde(default, skip_serializing_if = "Not::not")]
    follows_rating: bool,
    /// Files of the first release do not tell, so their games are not rated.
    #[serde(default, skip_serializing_if = "Not::not")]
    unaided: bool,
    /// The length of the match.
    games: Option<NonZeroU8>,
    /// The match's finished games, as PGN.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
    /// One for each of those. Files of the first release have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_details: Vec<DetailsV1>,
    white: SeatV1,
    black: SeatV1,
    clock: Option<ClockV1>,
    game: GameV1,
}

#[derive(Serialize, Deserialize)]
struct DetailsV1 {
    id: Option<GameId>,
    is_swapped: bool,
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

impl From<&SavedGame> for Version1 {
    fn from(saved: &SavedGame) -> Self {
        let pgn = saved.library_entry();
        let SavedGame { state, arbiter } = saved;
        let seat = |side: Color| {
            let Seat {
                player,
                name,
                half_points,
            } = state.seats.get(side).clone();
            let offers_draw = arbiter.offer() == Some(side);
            SeatV1 {
                player,
                name,
                half_points,
                offers_draw,
            }
        };
        Self {
            id: state.game.clone(),
            touch_move: state.terms.touch_move,
            view: state.view,
            help: state.has_help,
            follows_rating: state.follows_rating,
            unaided: state.is_unaided,
            games: state.terms.games,
            earlier: state.earlier.iter().map(|it| it.pgn.to_string()).collect(),
            earlier_details: state.earlier.iter().map(DetailsV1::from).collect(),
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
        let declared = stored.game.ending.map(ending_named).transpose()?;
        let clock = stored.clock.map(Clock::from);
        let seats = ByColor {
            white: stored.white,
            black: stored.black,
        };
        let offer = seats.find(|seat| seat.offers_draw);
        let mut state = Match {
            seats: seats.map(|seat| Seat {
                player: seat.player,
                name: seat.name,
                half_points: seat.half_points,
            }),
            terms: Terms {
                time: clock.map(|clock| clock.control),
                touch_move: stored.touch_move,
                games: stored.games,
            },
            view: stored.view,
            has_help: stored.help,
            follows_rating: stored.follows_rating,
            is_unaided: stored.unaided,
            game: stored.id,
            earlier: Vec::new(),
        };
        state.earlier = earlier_games(stored.earlier, stored.earlier_details, &state)?;
        let mut arbiter = Arbiter::resuming(game, declared, offer, clock);
        if let Some(plies) = stored.game.inherited_plies {
            arbiter = arbiter.taken_up_after(plies);
        }
        for square in stored.game.touched {
            arbiter.apply(Act::Touch(square.parse()?));
        }
        Ok(Self { state, arbiter })
    }
}

/// Without details, the names tell who had which colour.
fn earlier_games(
    texts: Vec<String>,
    details: Vec<DetailsV1>,
    state: &Match,
) -> Result<Vec<EarlierGame>, Damage> {
    let mut details = details.into_iter();
    let read = |pgn: String| {
        let record = PgnGame::read_whole(&pgn)?;
        let had_other_side =
            |side: Color| record.tag(side_name(!side)) == Some(&state.seats.get(side).pgn_name());
        let DetailsV1 { id, is_swapped } = details.next().unwrap_or_else(|| DetailsV1 {
            id: None,
            is_swapped: Color::ALL.into_iter().any(had_other_side),
        });
        let pgn = pgn.into();
        Ok(EarlierGame {
            pgn,
            id,
            is_swapped,
        })
    };
    texts.into_iter().map(read).collect()
}

impl From<&EarlierGame> for DetailsV1 {
    fn from(game: &EarlierGame) -> Self {
        Self {
            id: game.id.clone(),
            is_swapped: game.is_swapped,
        }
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
