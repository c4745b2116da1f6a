//! Finds puzzles in games of the engine against itself. Only builds with the `lab` feature have it.

mod difficulty;
mod games;
mod line;
mod scent;
mod tagging;

use std::{
    collections::HashSet,
    io::{self, Write},
};

use shakmaty::{Chess, Move, uci::UciMove};

use super::{PuzzleId, Theme, Themes};
use crate::{
    chess::{after, to_fen},
    engine::Analyst,
};
use games::play_game;
use line::Prover;

/// A position is glanced at with the first, and proved with the second.
const NODES: [u64; 2] = [6_000, 150_000];

pub struct Miner {
    analyst: Analyst,
    /// A puzzle is kept while one of its themes has fewer than this.
    per_theme: usize,
    counts: [usize; Theme::ALL.len()],
    /// Many games pass through the same openings.
    found: HashSet<Chess>,
}

impl Miner {
    pub const HEADER: &str = "PuzzleId,FEN,Moves,Rating,Themes";

    pub fn new(per_theme: usize) -> Self {
        Self {
            analyst: Analyst::new(),
            per_theme,
            counts: Default::default(),
            found: HashSet::new(),
        }
    }

    /// Writes the puzzles of the game that `seed` decides, one of each theme at most.
    pub fn mine(&mut self, seed: u64, out: &mut impl Write) -> io::Result<()> {
        let (mut seen, mut next_ply) = (Vec::new(), 0);
        for (ply, start, intro) in play_game(seed, &mut self.analyst) {
            if ply >= next_ply
                && let Some((solution, themes)) = self.puzzle_after(&start, intro, &seen)
                && self.found.insert(after(&start, intro))
            {
                // The end of one puzzle is not another.
                next_ply = ply + solution.len() + 1;
                seen.extend(themes.iter());
                themes.iter().for_each(|it| self.counts[it as usize] += 1);
                write_row(&start, intro, &solution, themes, out)?;
            }
        }
        Ok(())
    }

    fn puzzle_after(
        &mut self,
        start: &Chess,
        intro: Move,
        seen: &[Theme],
    ) -> Option<(Vec<Move>, Themes)> {
        let (position, mut found) = (after(start, intro), None);
        for nodes in NODES {
            let analyst = &mut self.analyst;
            let solution = Prover { analyst, nodes }.solution(start, intro)?;
            let themes = tagging::themes(&position, &solution);
            let is_wanted = |it: Theme| self.counts[it as usize] < self.per_theme;
            if !themes.iter().any(is_wanted) || themes.iter().any(|it| seen.contains(&it)) {
                return None;
            }
            found = Some((solution, themes));
        }
        found
    }
}

fn write_row(
    start: &Chess,
    intro: Move,
    solution: &[Move],
    themes: Themes,
    out: &mut impl Write,
) -> io::Result<()> {
    let position = after(start, intro);
    let moves = [intro].into_iter().chain(solution.iter().copied());
    let moves: Vec<_> = (moves.map(|it| UciMove::from_standard(it).to_string())).collect();
    let keys: Vec<_> = themes.iter().map(Theme::key).collect();
    writeln!(
        out,
        "{},{},{},{},{}",
        PuzzleId::of(&position),
        to_fen(start),
        moves.join(" "),
        difficulty::estimate(&position, solution),
        keys.join(" ")
    )
}
