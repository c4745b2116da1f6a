//! What the player has tried, and the mistakes that wait. The rating and the dates follow from the
//! tries and are not stored, so two windows can each add some.

use std::{collections::HashMap, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{Mistake, Puzzle, PuzzleId, Row, Verdict};
use crate::storage::{Document, FileKind, Format};

const FIRST_RATING: f64 = 700.0;
const FIRST_DEVIATION: f64 = 300.0;
/// Of a puzzle's own rating.
const PUZZLE_DEVIATION: f64 = 100.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
const LOWEST_RATING: f64 = 100.0;
/// Puzzles this close to the player's rating are all as likely to come next.
const SPREAD: i32 = 100;
const DAY: u64 = 24 * 3600;
/// In seconds: how long a mistake stays away after its first try, its second, and so on.
const INTERVALS: [u64; 6] = [600, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];
const SOLUTIONS_TO_RETIRE: usize = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Mistake>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tries: Vec<Try>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Try {
    id: PuzzleId,
    /// In seconds since 1970.
    time: u64,
    is_solved: bool,
    /// The puzzle's, if the try counts for the player's.
    rating: Option<u16>,
}

impl Format for Practice {
    const VERSION: u32 = 1;
    const KIND: FileKind = FileKind::Puzzles;
}

impl Document for Practice {
    fn merged(&self, before: &Self, mut stored: Self) -> Self {
        stored.keep(self.mistakes.iter().cloned());
        let new = self.tries.iter().skip(before.tries.len());
        stored.tries.extend(new.cloned());
        stored
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PuzzleRating {
    pub points: i32,
    pub is_provisional: bool,
}

impl Practice {
    /// Returns how many were new.
    pub fn keep(&mut self, mistakes: impl IntoIterator<Item = Mistake>) -> usize {
        let before = self.mistakes.len();
        for mistake in mistakes {
            if self.mistakes.iter().all(|kept| kept.id != mistake.id) {
                self.mistakes.push(mistake);
            }
        }
        self.mistakes.len() - before
    }

    /// Only the first meeting counts for the rating, and only without a hint. `now` is since 1970.
    pub fn note(&mut self, puzzle: &Puzzle, verdict: Verdict, now: Duration) {
        let counts = verdict != Verdict::Helped && self.tries_of(&puzzle.id).next().is_none();
        self.tries.push(Try {
            id: puzzle.id.clone(),
            time: now.as_secs(),
            is_solved: verdict == Verdict::Solved,
            rating: puzzle.rating().filter(|_| counts),
        });
    }

    fn tries_of(&self, id: &PuzzleId) -> impl Iterator<Item = &Try> + Clone {
        self.tries.iter().filter(move |it| it.id == *id)
    }

    pub fn rating(&self) -> PuzzleRating {
        let rated = |rating, deviation| Glicko2Rating {
            rating,
            deviation,
            ..Glicko2Rating::new()
        };
        let mut player = rated(FIRST_RATING, FIRST_DEVIATION);
        for it in &self.tries {
            let Some(points) = it.rating else { continue };
            let outcome = if it.is_solved {
                Outcomes::WIN
            } else {
                Outcomes::LOSS
            };
            let puzzle = rated(points.into(), PUZZLE_DEVIATION);
            (player, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
            player.rating = player.rating.max(LOWEST_RATING);
        }
        PuzzleRating {
            points: player.rating.round() as i32,
            is_provisional: player.deviation > PROVISIONAL_DEVIATION,
        }
    }

    /// Those that have not been solved twice, each with the time from which it is due.
    pub fn open_mistakes(&self) -> impl Iterator<Item = (&Mistake, Duration)> {
        self.mistakes.iter().filter_map(|mistake| {
            let tries = self.tries_of(&mistake.id);
            let last = tries.clone().enumerate().last();
            let due = last.map_or(0, |(count, it)| {
                (it.time).saturating_add(INTERVALS[count.min(INTERVALS.len() - 1)])
            });
            let is_open = tries.filter(|it| it.is_solved).count() < SOLUTIONS_TO_RETIRE;
            is_open.then_some((mistake, Duration::from_secs(due)))
        })
    }

    /// In the order in which they were made.
    pub fn due_mistakes(&self, now: Duration) -> impl Iterator<Item = Puzzle> {
        let due = self.open_mistakes().filter(move |&(_, due)| due <= now);
        due.filter_map(|(mistake, _)| mistake.puzzle())
    }

    /// A new one near the player's rating or, once all have been tried, the one left longest.
    pub fn choose<'a>(&self, rows: impl Iterator<Item = &'a Row>, seed: u64) -> Option<&'a Row> {
        let last_tries: HashMap<_, _> = self.tries.iter().map(|it| &it.id).zip(1..).collect();
        let (points, mut luck) = (
            self.rating().points,
            Xoshiro256PlusPlus::seed_from_u64(seed),
        );
        rows.min_by_key(|row| {
            let distance = (i32::from(row.rating) - points).abs() / SPREAD;
            let last_try: usize = last_tries.get(&row.id).copied().unwrap_or(0);
            (last_try, distance, luck.random::<u32>())
        })
    }
}
