//! The engine that comes with the game: the search, made fallible to suit a level.

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use shakmaty::{Chess, Move, Position, Role};

use super::evaluation::{evaluate, is_bare};
use super::exchange::loss_in_reply;
use super::level::Skill;
use super::line::Node;
use super::score::Score;
use super::search::{Candidate, Search};
use super::table::Table;
use super::{Engine, EngineError, Level, Request, StopSignal};

/// In the first moves every level has at least this much noise, so that games start differently.
const OPENING_NOISE: i32 = 15;
const OPENING_MOVES: u32 = 5;

/// The handicap of an overlooked move, so large that only a mate makes up for it.
const OVERLOOKED: i32 = 3000;

/// The game's own engine. Below level 10 the seed decides every move, unless time runs out.
pub struct BuiltIn {
    skill: Skill,
    random: SmallRng,
    /// Allocated at the first search, which keeps that work off the caller's thread.
    table: Option<Table>,
}

impl BuiltIn {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            skill: level.skill(),
            random: SmallRng::seed_from_u64(seed),
            table: None,
        }
    }

    fn skill_in(&self, position: &Chess) -> Skill {
        let mut skill = self.skill;
        if is_bare(position.board(), !position.turn()) {
            // Errors would drown the small steps towards mate, and the game would only drag on.
            (skill.noise, skill.haste, skill.oversight) = (0, 0.0, 0.0);
        } else if position.fullmoves().get() <= OPENING_MOVES {
            skill.noise = skill.noise.max(OPENING_NOISE);
        }
        skill
    }

    fn candidates(&mut self, position: &Chess, skill: Skill) -> Vec<Candidate> {
        let candidate = |m| {
            let bonus = Score::centipawns(self.misjudgement(m, skill));
            Candidate { m, bonus }
        };
        position.legal_moves().into_iter().map(candidate).collect()
    }

    fn misjudgement(&mut self, m: Move, skill: Skill) -> i32 {
        // Nobody underpromotes by mistake, and those who overlook captures never think of it.
        if m.promotion().is_some_and(|role| role != Role::Queen) {
            if skill.oversight > 0.0 {
                -OVERLOOKED
            } else {
                -1
            }
        } else if m.is_capture() && self.random.random_bool(skill.oversight) {
            -OVERLOOKED
        } else {
            self.random.random_range(0..=skill.noise)
        }
    }
}

impl Engine for BuiltIn {
    fn choose(&mut self, request: &Request, stop: &StopSignal) -> Result<Move, EngineError> {
        let root = Node::root(request.position());
        let skill = self.skill_in(&root.position);
        let mut candidates = self.candidates(&root.position, skill);
        candidates.sort_by_cached_key(|&Candidate { m, bonus }| -glance(&root, m).nudged(bonus));

        if candidates.len() > 1 && !self.random.random_bool(skill.haste) {
            let table = self
                .table
                .get_or_insert_with(|| Table::for_nodes(skill.limits.nodes));
            Search::new(request, table, stop).rank(&root, &mut candidates, skill.limits);
        }
        let best = candidates.first().ok_or(EngineError::NoLegalMove)?;
        Ok(best.m)
    }
}

/// Judges a move as a hasty player does, who checks that the piece is safe where it lands and
/// overlooks the rest of the board.
fn glance(root: &Node, m: Move) -> Score {
    let child = root.child(m);
    if child.position.is_checkmate() {
        return -Score::mated_at(child.ply);
    }
    -evaluate(&child.position) - Score::centipawns(loss_in_reply(&root.position, m))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use shakmaty::{ByColor, Color};

    use super::*;
    use crate::engine::testing::{START, game, position, san};

    fn engine(level: u8, seed: u64) -> BuiltIn {
        BuiltIn::new(Level::new(level).unwrap(), seed)
    }

    fn choice(level: u8, seed: u64, request: &Request) -> Result<Move, EngineError> {
        engine(level, seed).choose(request, &StopSignal::default())
    }

    /// Who mates within `moves` moves, if anyone.
    fn winner(fen: &str, levels: ByColor<u8>, seed: u64, moves: usize) -> Option<Color> {
        let mut engines = levels.map(|level| engine(level, seed));
        let mut played = Vec::new();
        loop {
            let request = Request::new(position(fen), played.clone());
            let turn = request.position().turn();
            if request.position().is_game_over() || played.len() == 2 * moves {
                return request.position().is_checkmate().then_some(!turn);
            }
            played.push(
                engines[turn]
                    .choose(&request, &StopSignal::default())
                    .unwrap(),
            );
        }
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
        let moves: Vec<Move> = (0..40)
            .map(|seed| choice(1, seed, &request).unwrap())
            .collect();
        assert!(moves.iter().any(|m| m.role() != Role::Queen));
        assert!(!moves.contains(&san(request.position(), "Qxe5+")));
    }

    #[test]
    fn a_finished_game_has_no_move() {
        let request = game(START, "f3 e5 g4 Qh4#");
        assert_eq!(choice(5, 0, &request), Err(EngineError::NoLegalMove));
    }

    #[test]
    fn a_stopped_search_still_gives_a_legal_move() {
        let (request, stop) = (game(START, ""), StopSignal::default());
        stop.raise();
        let m = engine(10, 0).choose(&request, &stop).unwrap();
        assert!(request.position().is_legal(m));
    }

    #[test]
    fn a_seed_repeats_its_move_and_seeds_differ() {
        let request = game(START, "");
        let openings = || (0..12).map(|seed| choice(6, seed, &request).unwrap());
        assert!(openings().eq(openings()));
        assert!(openings().collect::<HashSet<_>>().len() > 1);
    }

    #[test]
    fn a_middle_level_mates_with_a_queen_or_a_rook() {
        let levels = ByColor { white: 5, black: 6 };
        for fen in ["8/8/8/3k4/8/8/8/K6Q b", "8/8/8/3k4/8/8/8/K6R b"] {
            assert_eq!(winner(fen, levels, 0, 50), Some(Color::White), "{fen}");
        }
    }

    #[test]
    fn a_higher_level_beats_a_lower_one() {
        for (weak, strong) in [(1, 4), (3, 6)] {
            for (seed, side) in (0..).zip(Color::ALL) {
                let levels = ByColor::new_with(|color| if color == side { strong } else { weak });
                assert_eq!(winner(START, levels, seed, 150), Some(side), "{levels:?}");
            }
        }
    }
}
