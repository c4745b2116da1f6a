//! A match as it stands: its seats, its terms and its score.

use std::mem;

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
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    pub view: SharedView,
    /// Whether two people have agreed to hints, the coach and the evaluation while they play.
    pub has_help: bool,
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
