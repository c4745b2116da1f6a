//! A match as it stands: its seats, its terms and its score.

use std::{cmp::Ordering, mem, num::NonZeroU8};

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{Player, Seat, earlier::EarlierGame};
use crate::{
    chess::{Outcome, PgnGame, TimeControl},
    storage::GameId,
};

/// They are stored, and written into PGN.
const DEFAULT_NAMES: [&str; 2] = ["Player 1", "Player 2"];

/// How two people who share a screen see the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SharedView {
    #[default]
    Fixed,
    Side,
    Top,
    /// Turns to the player on move.
    Turning,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Terms {
    pub time: Option<TimeControl>,
    pub touch_move: bool,
    /// The most games that two people will play. With none, the match goes on while they like.
    pub games: Option<NonZeroU8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MatchResult {
    WonBy(Color),
    Drawn,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    pub view: SharedView,
    /// Whether two people have agreed to hints, the coach and the evaluation while they play.
    pub has_help: bool,
    /// Whether the computer's strength is set to the person's rating before each game.
    pub follows_rating: bool,
    /// Whether this game has so far had no hint, coach, evaluation or undo.
    pub is_unaided: bool,
    /// The game that is being played.
    pub game: GameId,
    /// The finished games before it.
    pub earlier: Vec<EarlierGame>,
}

impl Default for Match {
    fn default() -> Self {
        Self::new(ByColor::default(), Terms::default())
    }
}

impl Match {
    pub fn new(players: ByColor<Player>, terms: Terms) -> Self {
        let seats = ByColor::new_with(|side| Seat {
            player: players.get(side).clone(),
            name: DEFAULT_NAMES[usize::from(side.is_black())].into(),
            half_points: 0,
        });
        Self {
            seats,
            terms,
            view: SharedView::default(),
            has_help: false,
            follows_rating: false,
            is_unaided: true,
            game: GameId::new(),
            earlier: Vec::new(),
        }
    }

    pub fn is_human(&self, side: Color) -> bool {
        self.seats.get(side).player == Player::Human
    }

    /// Whether anyone has typed a name.
    pub fn has_names(&self) -> bool {
        self.seats
            .iter()
            .any(|seat| !DEFAULT_NAMES.contains(&seat.name.as_str()))
    }

    pub fn has_a_person(&self) -> bool {
        Color::ALL.into_iter().any(|side| self.is_human(side))
    }

    pub fn is_between_people(&self) -> bool {
        Color::ALL.into_iter().all(|side| self.is_human(side))
    }

    /// The person's side, in a game against the computer.
    pub fn lone_person(&self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&side| self.is_human(side) && !self.is_human(!side))
    }

    /// Each finished game gave out two half points.
    pub fn games_before(&self) -> u32 {
        self.seats
            .iter()
            .map(|seat| u32::from(seat.half_points))
            .sum::<u32>()
            / 2
    }

    /// A side's score, with the game on the board. It is never stored with that game in it, so
    /// taking an ending back cannot count the game twice.
    pub fn half_points(&self, side: Color, outcome: Option<Outcome>) -> u16 {
        let earned = outcome.map_or(0, |outcome| {
            outcome
                .winner
                .map_or(1, |winner| 2 * u16::from(winner == side))
        });
        self.seats.get(side).half_points.saturating_add(earned)
    }

    pub fn length(&self) -> Option<NonZeroU8> {
        self.terms.games.filter(|_| self.is_between_people())
    }

    /// A match ends with the game after which one player cannot be caught, or with its last.
    pub fn result(&self, outcome: Option<Outcome>) -> Option<MatchResult> {
        let length = u32::from(outcome.and(self.length())?.get());
        let games_left = length.saturating_sub(self.games_before() + 1);
        let [white, black] = Color::ALL.map(|side| u32::from(self.half_points(side, outcome)));
        let is_decided = games_left == 0 || white.abs_diff(black) > 2 * games_left;
        is_decided.then_some(match white.cmp(&black) {
            Ordering::Greater => MatchResult::WonBy(Color::White),
            Ordering::Less => MatchResult::WonBy(Color::Black),
            Ordering::Equal => MatchResult::Drawn,
        })
    }

    /// As a score sheet writes it: `2½`.
    pub fn score(&self, side: Color, outcome: Option<Outcome>) -> String {
        match self.half_points(side, outcome) {
            1 => "½".into(),
            halves => format!("{}{}", halves / 2, if halves % 2 == 1 { "½" } else { "" }),
        }
    }

    pub fn earlier_games(&self) -> impl Iterator<Item = PgnGame> {
        self.earlier.iter().filter_map(EarlierGame::record)
    }

    /// Gives a person another name, in every game of the match.
    pub fn rename(&mut self, side: Color, name: String) {
        self.seats.get_mut(side).name = name;
        if self.is_human(side) {
            let name = self.seats.get(side).pgn_name();
            for game in &mut self.earlier {
                game.rename(side, name.clone());
            }
        }
    }

    /// Players keep their names, their scores and their own times.
    pub fn swap_colors(&mut self) {
        mem::swap(&mut self.seats.white, &mut self.seats.black);
        for game in &mut self.earlier {
            game.is_swapped ^= true;
        }
        if let Some(time) = &mut self.terms.time {
            mem::swap(&mut time.base.white, &mut time.base.black);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::chess::{Arbiter, Game, Termination};

    #[test]
    fn a_match_ends_once_a_player_cannot_be_caught_and_the_next_starts_from_nought() {
        let (white, black) = (
            Some(MatchResult::WonBy(Color::White)),
            Some(MatchResult::WonBy(Color::Black)),
        );
        for (games, results, expected) in [
            (3, "ww", white),
            (3, "wd", None),
            (3, "wbb", black),
            (3, "wbd", Some(MatchResult::Drawn)),
            (5, "bbd", None),
            (5, "bbdd", black),
            (1, "w", white),
            (0, "www", None),
        ] {
            let mut state = Match::default();
            state.terms.games = NonZeroU8::new(games);
            let mut result = None;
            for letter in results.chars() {
                assert_eq!(result, None, "{results}");
                let termination = match letter {
                    'w' => Termination::Resignation(Color::Black),
                    'b' => Termination::Resignation(Color::White),
                    _ => Termination::Agreement,
                };
                let game =
                    Arbiter::resuming(Game::of("", "e4 e5").0, Some(termination), None, None);
                result = state.result(game.outcome());
                state.next_game(&game);
            }
            assert_eq!(result, expected, "{results}");
            let played = if result.is_some() { 0 } else { results.len() };
            assert_eq!(
                [state.games_before() as usize, state.earlier.len()],
                [played; 2]
            );
        }
    }

    #[test]
    fn names_scores_and_times_follow_the_players_through_a_swap() {
        let mut time: TimeControl = "5+0".parse().unwrap();
        time.base.white = Duration::from_secs(60);
        let mut state = Match::default();
        state.terms.time = Some(time);
        for termination in [
            Termination::Resignation(Color::Black),
            Termination::Agreement,
        ] {
            let game = Game::of("", "e4 e5").0;
            state.next_game(&Arbiter::resuming(game, Some(termination), None, None));
        }
        state.next_game(&Arbiter::default());
        state.swap_colors();
        assert_eq!(state.seats.black.name, "Player 1");
        assert_eq!(Color::ALL.map(|side| state.score(side, None)), ["½", "1½"]);
        assert_eq!(state.games_before(), 2);
        let results: Vec<_> = state.earlier_games().map(|it| it.result()).collect();
        assert_eq!(results, ["1-0", "1/2-1/2"]);
        assert_eq!(
            state.terms.time.unwrap().base.black,
            Duration::from_secs(60)
        );
    }
}
