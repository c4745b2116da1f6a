//! How a limited engine goes wrong: as people do, by overlooking and misjudging.
//!
//! It never plays a random move, but the one that looks best among those that it notices.

use rand::{Rng, RngExt};
use shakmaty::Role;

use super::habits::is_awkward;
use super::{Difficulty, Elo, Skill};
use crate::engine::Request;
use crate::engine::board::Board;
use crate::engine::evaluation::Insight;
use crate::engine::search::{Candidate, Sight, Task};

/// The handicap of an overlooked move, so large that only a mate makes up for it.
const OVERLOOKED: i32 = 3_000;

/// What every rating may spend on hunting a bare king.
const HUNTING_DEPTH: u32 = 300;
const HUNTING_NODES: u64 = 1_500;

/// Below these odds of an oversight, a player thinks of promoting to less than a queen.
const THINKS_OF_UNDERPROMOTING: u32 = 150;

/// At these odds of an oversight, every other move is made with no sense of what is attacked.
const HALF_AWARE: u32 = 3_000;

/// People have good and bad days. The form of a game lies within this many points of the rating,
/// which also keeps a gap of 200 points from deciding every game.
const FORM: u16 = 200;

/// One player's failings in one game. The seed decides the form, and which moves are blind spots.
pub struct Handicap {
    pub skill: Skill,
    seed: u64,
}

impl Handicap {
    pub fn new(elo: Elo, seed: u64) -> Self {
        // At the top there are no better days to make up for the bad ones.
        let swing = u64::from(FORM.min(Elo::MAX.points() - elo.points()));
        let form = u64::from(elo.points()) - swing + seed % (2 * swing + 1);
        let skill = Skill::at(Elo::nearest(form as f64));
        Self { skill, seed }
    }

    pub fn insight(&self, luck: &mut impl Rng) -> Insight {
        Insight {
            knows_pawn_endings: self.skill.knows_pawn_endings,
            senses_threats: luck.random_ratio(HALF_AWARE, HALF_AWARE + self.skill.oversight),
        }
    }

    /// The part of the `task` that this player gets round to.
    pub fn impair(&self, mut task: Task, request: &Request, luck: &mut impl Rng) -> Task {
        let board = Board::new(request.position());
        let skill = self.skill_on(&board);
        let is_hasty = luck.random_range(0..1_000) < skill.haste;
        let depth = (skill.depth + luck.random_range(0..100)) / 100;
        let depth = if is_hasty { 1 } else { depth };
        let nodes = Difficulty::of(request).share_of(skill.nodes);
        task.limits.depth = task.limits.depth.min(depth as i32);
        task.limits.nodes = task.limits.nodes.min(nodes);

        let sight = Sight::new(self.seed, skill.oversight, request);
        for Candidate { m, bonus } in &mut task.candidates {
            *bonus = if m.promotion().is_some_and(|role| role != Role::Queen) {
                let is_thought_of = self.skill.oversight < THINKS_OF_UNDERPROMOTING;
                if is_thought_of { -1 } else { -OVERLOOKED }
            } else if sight.overlooks_at_root(&board, *m) {
                -OVERLOOKED
            } else if is_awkward(request, &board, *m) {
                0
            } else {
                luck.random_range(0..=skill.noise)
            };
        }
        task.sight = Some(sight);
        task
    }

    /// Against a bare king, the usual errors would drown the small steps towards mate, and the game
    /// would only drag on. A weak player still takes the long way.
    fn skill_on(&self, board: &Board) -> Skill {
        if !board.is_bare(!board.turn()) || board.officers(board.turn()).is_empty() {
            return self.skill;
        }
        Skill {
            depth: self.skill.depth.max(HUNTING_DEPTH),
            nodes: self.skill.nodes.max(HUNTING_NODES),
            noise: self.skill.noise / 5,
            oversight: 0,
            haste: 0,
            ..self.skill
        }
    }
}
