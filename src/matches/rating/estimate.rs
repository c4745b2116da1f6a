//! The rating itself: Glicko-2, with each game as a rating period.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::GameResult;
use crate::engine::Elo;

/// What people say of themselves is only a rough guide.
const FIRST_DEVIATION: f64 = 400.0;
/// How well the engine's own ratings are known.
const ENGINE_DEVIATION: f64 = 50.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
const LOWEST: f64 = 100.0;

/// The answer to the one question before a first game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Experience {
    #[default]
    New,
    Casual,
    Club,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    estimate: Glicko2Rating,
    has_scored: bool,
    has_conceded: bool,
}

impl From<Experience> for Rating {
    fn from(experience: Experience) -> Self {
        let rating = match experience {
            Experience::New => 500.0,
            Experience::Casual => 1000.0,
            Experience::Club => 1600.0,
        };
        Self {
            estimate: Glicko2Rating {
                rating,
                deviation: FIRST_DEVIATION,
                ..Glicko2Rating::new()
            },
            has_scored: false,
            has_conceded: false,
        }
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.estimate.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.estimate.deviation > PROVISIONAL_DEVIATION
    }

    /// An even match, at a round number.
    pub fn opponent(self) -> Elo {
        Elo::nearest((self.estimate.rating / 10.0).round() * 10.0)
    }

    pub fn after(self, opponent: Elo, result: GameResult) -> Self {
        let opponent = Glicko2Rating {
            rating: opponent.points().into(),
            deviation: ENGINE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = match result {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let (mut estimate, _) = glicko2(&self.estimate, &opponent, &outcome, &Glicko2Config::new());
        estimate.rating = estimate.rating.max(LOWEST);
        let has_scored = self.has_scored || result != GameResult::Loss;
        let has_conceded = self.has_conceded || result != GameResult::Win;
        // Nothing but wins, or losses, bounds a player from one side only. The steps stay long
        // until the other bound is found, or a modest answer would take dozens of games to undo.
        if !(has_scored && has_conceded) {
            estimate.deviation = FIRST_DEVIATION;
        }
        Self {
            estimate,
            has_scored,
            has_conceded,
        }
    }
}
