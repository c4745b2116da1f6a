//! How the lower levels go wrong: as people do, by overlooking things.
//!
//! No level plays a random move. Each plays the move that looks best among those that it notices.

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use shakmaty::{Position, Role};

use super::Request;
use super::board::{Board, Move};
use super::evaluation::Evaluator;
use super::search::{Candidate, Task};

/// The handicap of an overlooked move, so large that only a mate makes up for it.
const OVERLOOKED: i32 = 3_000;

/// Blind spots change after this many moves.
const BLIND_SPOT_MOVES: u32 = 16;

/// What every level may spend on hunting a bare king.
const HUNTING_DEPTH: i32 = 4;
const HUNTING_NODES: u64 = 2_000;

/// What a level may spend on a move, and how it errs.
#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    pub depth: i32,
    pub nodes: u64,
    /// The most, in centipawns, by which it misjudges a move.
    pub noise: i32,
    /// The share of moves that it plays at a glance, blind to the opponent's threats.
    pub haste: f64,
    /// The chance that it misses one thing: a capture of its own or, in haste, a guard on the
    /// square that it moves to, or an attack on its queen.
    pub oversight: f64,
    /// For how many moves of a game it knows the opening book.
    pub book_moves: u32,
}

impl Skill {
    /// Against a bare king, errors would drown the small steps towards mate, and the game would
    /// only drag on.
    fn on(self, board: &Board) -> Self {
        if !board.is_bare(!board.turn()) {
            return self;
        }
        Self {
            depth: self.depth.max(HUNTING_DEPTH),
            nodes: self.nodes.max(HUNTING_NODES),
            noise: 0,
            haste: 0.0,
            oversight: 0.0,
            ..self
        }
    }
}

/// Decides, from a seed, what a player happens to miss.
pub(super) struct Handicap {
    seed: u64,
    pub random: SmallRng,
}

impl Handicap {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            random: SmallRng::seed_from_u64(seed),
        }
    }

    /// The part of the `task` that a player of this `skill` gets round to.
    pub fn impair(
        &mut self,
        mut task: Task,
        skill: Skill,
        request: &Request,
        evaluator: &mut Evaluator,
    ) -> Task {
        let board = Board::new(request.position());
        let skill = skill.on(&board);
        task.limits.depth = task.limits.depth.min(skill.depth);
        task.limits.nodes = task.limits.nodes.min(skill.nodes);
        for Candidate { m, bonus } in &mut task.candidates {
            *bonus = if m.promotion().is_some_and(|role| role != Role::Queen) {
                // Nobody underpromotes by mistake, and those who miss captures never think of it.
                if skill.oversight > 0.0 {
                    -OVERLOOKED
                } else {
                    -1
                }
            } else if board.victim(*m).is_some() && self.misses_capture(*m, skill, request) {
                -OVERLOOKED
            } else {
                self.random.random_range(0..=skill.noise)
            };
        }
        if self.random.random_bool(skill.haste) {
            let attention = Attention {
                minds_guards: !self.random.random_bool(skill.oversight),
                minds_queen: !self.random.random_bool(skill.oversight),
            };
            let appeal = |&Candidate { m, bonus }: &Candidate| {
                evaluator
                    .glance(&board, m)
                    .nudged(bonus - attention.feared_loss(&board, m))
            };
            task.candidates = Vec::from_iter(task.candidates.into_iter().max_by_key(appeal));
        }
        task
    }

    /// A capture that is missed stays missed for some moves, as a blind spot does. Taking back is
    /// so natural that it has to be missed twice over.
    fn misses_capture(&self, m: Move, skill: Skill, request: &Request) -> bool {
        let spell = u64::from(request.position().fullmoves().get() / BLIND_SPOT_MOVES);
        let spot = (spell << 16 | u64::from(Move::to_bits(Some(m)))) << 32;
        let takes_back = request
            .moves()
            .last()
            .is_some_and(|last| last.is_capture() && last.to() == m.to());
        let chance = if takes_back {
            skill.oversight * skill.oversight
        } else {
            skill.oversight
        };
        SmallRng::seed_from_u64(self.seed ^ spot).random_bool(chance)
    }
}

/// What a hasty player looks out for on one move.
struct Attention {
    minds_guards: bool,
    minds_queen: bool,
}

impl Attention {
    /// The material that the player sees `m` lose. Nobody moves a queen without a look.
    fn feared_loss(&self, board: &Board, m: Move) -> i32 {
        let is_careful =
            self.minds_guards || board.mover(m) == Role::Queen || m.promotion().is_some();
        let on_landing = if is_careful {
            board.gain(m) - board.exchange(m)
        } else {
            0
        };
        on_landing.max(if self.minds_queen {
            queen_left_hanging(board, m)
        } else {
            0
        })
    }
}

/// What the opponent wins after `m` by taking a queen that has not just moved.
fn queen_left_hanging(board: &Board, m: Move) -> i32 {
    let (next, mut loss) = (board.after(m), 0);
    next.for_each_tactical_move(|reply| {
        if reply.to() != m.to() && next.victim(reply) == Some(Role::Queen) {
            loss = loss.max(next.exchange(reply));
        }
    });
    loss
}
