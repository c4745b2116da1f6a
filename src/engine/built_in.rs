//! The engine that comes with the game: the book and the search, made fallible to suit a rating.

use std::time::Duration;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use shakmaty::{Move, Position};

use super::search::{Allowance, Findings, Limits, Searcher, Table, Task, USUAL_TABLE_MEBIBYTES};
use super::strength::Handicap;
use super::{Engine, EngineError, Request, StopSignal, Strength, board, book};

/// Without a clock. It leaves room below three seconds for a busy machine.
pub(super) const UNTIMED_MOVE_TIME: Duration = Duration::from_millis(2_500);
/// However much is on the clock, a person does not want to wait longer.
const LONGEST_MOVE_TIME: Duration = Duration::from_secs(15);

/// Enough for a fair score, and too little to be waited for.
const DEPTH_TO_APPRAISE: i32 = 6;

/// Ample for the nodes of any rating, and quick to clear.
const LIMITED_TABLE_MEBIBYTES: usize = 1;

/// The game's own engine. Below full strength the seed and the game decide every move, unless time
/// runs out.
pub struct BuiltIn {
    seed: u64,
    handicap: Option<Handicap>,
    /// Allocated at the first search, which keeps that work off the caller's thread.
    searcher: Option<Searcher>,
}

impl BuiltIn {
    pub fn new(strength: Strength, seed: u64) -> Self {
        let seed = board::scramble(seed);
        Self {
            seed,
            handicap: strength.elo().map(|elo| Handicap::new(elo, seed)),
            searcher: None,
        }
    }

    pub(super) fn with_searcher(self, searcher: Searcher) -> Self {
        Self {
            searcher: Some(searcher),
            ..self
        }
    }

    pub(super) fn book_move(&self, request: &Request) -> Option<Move> {
        let position = request.position();
        let remembers = (self.handicap.as_ref())
            .is_none_or(|handicap| position.fullmoves().get() <= handicap.skill.book_moves);
        remembers.then(|| book::choose(position, &mut self.luck(request)))?
    }

    /// Does the `task` as well as its strength allows.
    pub(super) fn think(
        &mut self,
        request: &Request,
        task: Task,
        stop: &StopSignal,
        report: &mut dyn FnMut(&Findings),
    ) -> Findings {
        let Some(handicap) = &self.handicap else {
            let searcher = self.searcher.get_or_insert_with(usual_searcher);
            return searcher.search(request, &task, stop, report);
        };
        // Nothing is kept between moves. A browser could not, and would play below its rating.
        let mut searcher = Searcher::new(Table::new(LIMITED_TABLE_MEBIBYTES), 1);
        let luck = &mut self.luck(request);
        searcher.evaluator().insight = handicap.insight(luck);
        let task = handicap.impair(task, request, luck);
        searcher.search(request, &task, stop, report)
    }

    /// The generator is named, because `SmallRng` is another one in a browser.
    fn luck(&self, request: &Request) -> Xoshiro256PlusPlus {
        let key = board::Board::new(request.position()).key();
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ key.0 ^ request.moves().len() as u64)
    }

    /// A quick look at a move that has been chosen already, for its score and variation.
    pub(super) fn appraise(
        &mut self,
        request: &Request,
        chosen: Move,
        limits: Limits,
        stop: &StopSignal,
    ) -> Findings {
        let depth = limits.depth.min(DEPTH_TO_APPRAISE);
        let mut task = Task::impartial(request, 1, Limits { depth, ..limits });
        let chosen = board::Move::packed(chosen);
        task.candidates.retain(|candidate| candidate.m == chosen);
        let searcher = self.searcher.get_or_insert_with(usual_searcher);
        searcher.search(request, &task, stop, &mut |_| {})
    }

    fn allowance(&self, request: &Request) -> Option<Allowance> {
        match request.clock() {
            Some(clock) => Some(
                Allowance::on(clock, request.position().turn())
                    .within(Allowance::at_most(LONGEST_MOVE_TIME)),
            ),
            None => (self.handicap.is_none()).then(|| Allowance::at_most(UNTIMED_MOVE_TIME)),
        }
    }
}

fn usual_searcher() -> Searcher {
    Searcher::new(Table::new(USUAL_TABLE_MEBIBYTES), 1)
}

impl Engine for BuiltIn {
    fn choose(&mut self, request: &Request, stop: &StopSignal) -> Result<Move, EngineError> {
        if let Some(m) = self.book_move(request) {
            return Ok(m);
        }
        let time = self.allowance(request);
        let task = Task::impartial(
            request,
            1,
            Limits {
                time,
                ..Limits::NONE
            },
        );
        let findings = self.think(request, task, stop, &mut |_| {});
        let best = findings
            .variations
            .first()
            .and_then(|variation| variation.moves.first());
        best.copied().ok_or(EngineError::NoLegalMove)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use shakmaty::{ByColor, Color, Role};

    use super::*;
    use crate::chess::{Clock, TimeControl};
    use crate::engine::testing::{START, game, play_out, san};
    use crate::engine::{Level, static_exchange};

    fn engine(level: u8, seed: u64) -> BuiltIn {
        BuiltIn::new(Level::new(level).unwrap().into(), seed)
            .with_searcher(Searcher::new(Table::new(1), 1))
    }

    fn choice(level: u8, seed: u64, request: &Request) -> Result<Move, EngineError> {
        engine(level, seed).choose(request, &StopSignal::default())
    }

    fn choices(level: u8, request: &Request) -> Vec<Move> {
        (0..60)
            .map(|seed| choice(level, seed, request).unwrap())
            .collect()
    }

    fn winner(fen: &str, levels: ByColor<u8>, seed: u64) -> Option<Color> {
        let mut engines = levels.map(|level| engine(level, seed));
        play_out(fen, |request| {
            engines[request.position().turn()]
                .choose(request, &StopSignal::default())
                .unwrap()
        })
    }

    #[test]
    fn every_level_takes_a_mate_in_one() {
        let request = game(START, "f3 e5 g4");
        for level in Level::all() {
            let mate = san(request.position(), "Qh4#");
            assert_eq!(choice(level.number(), 0, &request), Ok(mate));
        }
    }

    #[test]
    fn the_lowest_level_overlooks_threats_but_does_not_throw_its_queen_away() {
        let request = game(START, "e4 e5 Qh5 Nc6 Bc4 g6");
        let moves = choices(1, &request);
        assert!(moves.iter().any(|m| m.role() != Role::Queen));
        let mut queen_moves = moves.iter().filter(|m| m.role() == Role::Queen).peekable();
        assert!(queen_moves.peek().is_some());
        assert!(queen_moves.all(|&m| static_exchange(request.position(), m) >= 0));
    }

    #[test]
    fn a_finished_game_has_no_move() {
        let request = game(START, "f3 e5 g4 Qh4#");
        for level in [1, 10] {
            assert_eq!(choice(level, 0, &request), Err(EngineError::NoLegalMove));
        }
    }

    #[test]
    fn a_stopped_search_still_gives_a_legal_move() {
        let (request, stop) = (game(START, "h4"), StopSignal::default());
        stop.raise();
        let m = BuiltIn::new(Strength::FULL, 0)
            .choose(&request, &stop)
            .unwrap();
        assert!(request.position().is_legal(m));
    }

    #[test]
    fn a_seed_repeats_its_move_and_seeds_differ() {
        for (level, request) in [(10, game(START, "")), (5, game(START, "h4"))] {
            let moves = choices(level, &request);
            assert_eq!(moves, choices(level, &request));
            assert!(moves.into_iter().collect::<HashSet<_>>().len() > 2);
        }
    }

    #[test]
    fn low_levels_leave_the_book_early() {
        let request = game(START, "e4 e5 Nf3 Nc6 Bb5 a6");
        assert!(engine(2, 0).book_move(&request).is_none());
        assert!(engine(8, 0).book_move(&request).is_some());
    }

    #[test]
    fn only_a_clock_or_the_top_level_brings_in_the_time() {
        let untimed = game(START, "");
        let with_seconds = |seconds| {
            let control = TimeControl::even(Duration::from_secs(seconds), Duration::ZERO);
            untimed.clone().with_clock(Some(Clock::new(control)))
        };
        let most =
            |level, request: &Request| engine(level, 0).allowance(request).map(|time| time.most);
        assert_eq!(most(9, &untimed), None);
        assert_eq!(most(10, &untimed), Some(UNTIMED_MOVE_TIME));
        assert!(most(9, &with_seconds(1)).unwrap() < Duration::from_millis(200));
        assert_eq!(most(10, &with_seconds(7_200)), Some(LONGEST_MOVE_TIME));
    }

    #[test]
    fn even_the_lowest_levels_mate_with_a_queen_or_a_rook() {
        for fen in ["8/8/8/3k4/8/8/8/K6Q b", "8/8/8/3k4/8/8/8/K6R b"] {
            for white in [1, 2, 5] {
                assert_eq!(
                    winner(fen, ByColor { white, black: 8 }, 0),
                    Some(Color::White),
                    "{fen}"
                );
            }
        }
    }

    #[test]
    fn a_much_higher_level_beats_a_lower_one() {
        for (weak, strong) in [(1, 5), (3, 7), (6, 8)] {
            let wins = |&(seed, side): &(u64, Color)| {
                let levels = ByColor::new_with(|color| if color == side { strong } else { weak });
                winner(START, levels, seed) == Some(side)
            };
            let games = (0..10).zip(Color::ALL.into_iter().cycle());
            assert!(games.filter(wins).count() >= 8, "{weak} {strong}");
        }
    }
}
