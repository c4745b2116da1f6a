//! The `go` command, and the task that it sets.

use std::iter::Peekable;
use std::time::Duration;

use shakmaty::{ByColor, Position, uci::UciMove};

use super::syntax::{BadLine, excerpt};
use crate::engine::Request;
use crate::engine::board::Move;
use crate::engine::built_in::UNTIMED_MOVE_TIME;
use crate::engine::search::{Allowance, Limits, MAX_DEPTH, Task};

/// Times are cut down to a year, which leaves room for any arithmetic on them.
const LONGEST_TIME_IN_MILLISECONDS: u64 = 365 * 24 * 3_600 * 1_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Go {
    search_moves: Vec<UciMove>,
    left: ByColor<Option<Duration>>,
    increment: ByColor<Duration>,
    moves_to_go: Option<u32>,
    move_time: Option<Duration>,
    depth: Option<i32>,
    nodes: Option<u64>,
    mate: Option<i32>,
    is_infinite: bool,
    pub is_pondering: bool,
}

impl Go {
    /// The client waits for a move whatever it wrote, so what is not understood is skipped. The first
    /// such part is returned too.
    pub fn parse(words: &[&str]) -> (Self, Option<BadLine>) {
        let (mut go, mut words) = (Self::default(), words.iter().copied().peekable());
        let mut skipped = None;
        while let Some(name) = words.next() {
            skipped = skipped.or(go.set(name, &mut words).err());
        }
        (go, skipped)
    }

    /// Takes the parameter's values from `words`.
    fn set<'a>(
        &mut self,
        name: &str,
        words: &mut Peekable<impl Iterator<Item = &'a str>>,
    ) -> Result<(), BadLine> {
        let mut number =
            || next_as(words, parse_count).ok_or_else(|| BadLine::NotANumber(name.into()));
        match name {
            "wtime" => self.left.white = Some(time(number()?)),
            "btime" => self.left.black = Some(time(number()?)),
            "winc" => self.increment.white = time(number()?),
            "binc" => self.increment.black = time(number()?),
            "movetime" => self.move_time = Some(time(number()?)),
            "movestogo" => self.moves_to_go = number()?.try_into().ok().filter(|&moves| moves > 0),
            "depth" => self.depth = Some(plies(number()?)),
            "mate" => self.mate = Some(plies(number()?)),
            "nodes" => self.nodes = Some(number()?),
            "infinite" => self.is_infinite = true,
            "ponder" => self.is_pondering = true,
            "searchmoves" => {
                while let Some(m) = next_as(words, |word| word.parse().ok()) {
                    self.search_moves.push(m);
                }
            }
            _ => return Err(BadLine::UnknownParameter(excerpt(name))),
        }
        Ok(())
    }

    /// Whether the answer has to wait for `stop` or `ponderhit`.
    pub fn is_open_ended(&self) -> bool {
        self.is_infinite || self.is_pondering
    }

    /// Whether any move will do, as in a game, and not only one that a search has chosen.
    pub fn is_free_choice(&self) -> bool {
        !self.is_open_ended() && self.search_moves.is_empty() && self.mate.is_none()
    }

    pub fn has_clock(&self) -> bool {
        self.left.iter().any(Option::is_some)
    }

    /// If none of the `searchmoves` is legal, all moves are searched.
    pub fn task(&self, request: &Request, lines: usize) -> Task {
        let mut task = Task::impartial(request, lines, self.limits(request));
        let legal = self
            .search_moves
            .iter()
            .flat_map(|m| m.to_move(request.position()));
        let wanted: Vec<_> = legal.map(Move::packed).collect();
        if !wanted.is_empty() {
            task.candidates
                .retain(|candidate| wanted.contains(&candidate.m));
        }
        task
    }

    fn limits(&self, request: &Request) -> Limits {
        let us = request.position().turn();
        let on_clock = self.left[us]
            .map(|left| Allowance::share_of(left, self.increment[us], self.moves_to_go));
        let time = on_clock
            .into_iter()
            .chain(self.move_time.map(Allowance::exactly))
            .reduce(Allowance::within);
        // Reductions hide some mates at their own depth, but the search for one has to end.
        let mate_depth = self.mate.map(|moves| (4 * moves + 12).min(MAX_DEPTH));
        let mut limits = Limits {
            depth: self.depth.or(mate_depth).unwrap_or(MAX_DEPTH),
            nodes: self.nodes.unwrap_or(u64::MAX),
            time,
            mate: self.mate.map(|moves| moves.max(1)),
        };
        if self.is_open_ended() {
            limits.time = None;
        } else if time.is_none() && self.depth.or(self.mate).is_none() && self.nodes.is_none() {
            limits.time = Some(Allowance::at_most(UNTIMED_MOVE_TIME));
        }
        limits
    }
}

/// Takes the next word only if it can be read.
fn next_as<'a, T>(
    words: &mut Peekable<impl Iterator<Item = &'a str>>,
    read: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    read(words.peek()?).inspect(|_| _ = words.next())
}

/// A negative number counts as zero: some programs send one for a clock that has run out.
fn parse_count(word: &str) -> Option<u64> {
    let number: i128 = word.parse().ok()?;
    Some(number.clamp(0, u64::MAX.into()) as u64)
}

fn time(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds.min(LONGEST_TIME_IN_MILLISECONDS))
}

fn plies(number: u64) -> i32 {
    number.min(MAX_DEPTH as u64) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{START, game};

    fn limits_for_black(line: &str) -> Limits {
        let words: Vec<_> = line.split_whitespace().collect();
        Go::parse(&words).0.limits(&game(START, "e4"))
    }

    #[test]
    fn the_clock_of_the_side_to_move_counts() {
        let share = Allowance::share_of(time(9_000), time(100), Some(5));
        let limits = limits_for_black("wtime 1 btime 9000 winc 7 binc 100 movestogo 5");
        assert_eq!(limits.time, Some(share));
        assert_eq!(
            limits_for_black("btime -20").time.unwrap().most,
            Duration::ZERO
        );
    }

    #[test]
    fn only_an_open_ended_search_has_no_limit() {
        assert_eq!(limits_for_black("infinite"), Limits::NONE);
        assert_eq!(limits_for_black("ponder wtime 5 btime 5"), Limits::NONE);
        assert_eq!(limits_for_black("").time.unwrap().most, UNTIMED_MOVE_TIME);
        assert_eq!(
            limits_for_black("wtime 5").time.unwrap().most,
            UNTIMED_MOVE_TIME
        );
        assert_eq!(
            limits_for_black("nodes 7"),
            Limits {
                nodes: 7,
                ..Limits::NONE
            }
        );
    }

    #[test]
    fn what_is_not_understood_is_skipped_and_the_rest_counts() {
        for line in [
            "nodes 7 foo",
            "foo 3 nodes 7",
            "depth nodes 7",
            "depth many nodes 7",
        ] {
            assert_eq!(
                limits_for_black(line),
                limits_for_black("nodes 7"),
                "{line}"
            );
        }
    }
}
