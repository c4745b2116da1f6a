//! The transposition table, which remembers what any thread found out about a position.
//!
//! It needs no locks: a slot holds its data, and the key combined with that data, so a slot that
//! two threads wrote at once matches no key.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::window::{Bound, Window};
use crate::engine::board::{Key, Move};
use crate::engine::score::Score;

/// Searches are numbered modulo this, to tell fresh entries from stale ones.
const GENERATIONS: u64 = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Move>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    /// The static evaluation, before any correction.
    pub evaluation: Score,
    /// The position has been on a principal variation.
    pub was_principal: bool,
}

impl Entry {
    /// Whether the score makes a search of this depth and window needless.
    #[inline]
    pub fn settles(&self, depth: i32, window: Window) -> bool {
        self.depth >= depth
            && (self.bound == Bound::Exact || self.bound == window.bound_of(self.score))
    }
}

/// An [`Entry`] and its generation in one word, laid out as [`Packed::new`] says.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    #[inline]
    fn new(entry: Entry, generation: u64) -> Self {
        Self(
            u64::from(Move::to_bits(entry.best))
                | u64::from(entry.score.to_bits()) << 16
                | u64::from(entry.evaluation.to_bits()) << 32
                | u64::from(entry.depth as u8) << 48
                | (entry.bound as u64) << 56
                | u64::from(entry.was_principal) << 58
                | generation << 59,
        )
    }

    #[inline]
    fn entry(self) -> Entry {
        Entry {
            best: Move::from_bits(self.0 as u16),
            score: Score::from_bits((self.0 >> 16) as u16),
            evaluation: Score::from_bits((self.0 >> 32) as u16),
            depth: ((self.0 >> 48) as u8).into(),
            bound: match self.0 >> 56 & 3 {
                0 => Bound::Exact,
                1 => Bound::AtLeast,
                _ => Bound::AtMost,
            },
            was_principal: self.0 >> 58 & 1 == 1,
        }
    }

    /// What is lost by overwriting it: much if it is deep, and less with each search since.
    #[inline]
    fn usefulness(self, generation: u64) -> i32 {
        let age = generation.wrapping_sub(self.0 >> 59) % GENERATIONS;
        if self.0 == 0 {
            i32::MIN
        } else {
            self.entry().depth - 4 * age as i32
        }
    }
}

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline]
    fn packed(&self) -> Packed {
        Packed(self.data.load(Relaxed))
    }

    #[inline]
    fn holding(&self, key: Key) -> Option<Packed> {
        Some(self.packed()).filter(|packed| self.check.load(Relaxed) ^ packed.0 == key.0)
    }
}

/// The slots that a key may use, which fill one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    generation: u64,
}

impl Table {
    pub fn new(mebibytes: usize) -> Self {
        let mut buckets = Vec::new();
        buckets.resize_with(Self::length(mebibytes), Bucket::default);
        Self {
            buckets,
            generation: 0,
        }
    }

    /// For a size that the machine may not have.
    pub fn try_new(mebibytes: usize) -> Result<Self, TryReserveError> {
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(Self::length(mebibytes))?;
        buckets.resize_with(Self::length(mebibytes), Bucket::default);
        Ok(Self {
            buckets,
            generation: 0,
        })
    }

    fn length(mebibytes: usize) -> usize {
        mebibytes
            .saturating_mul((1 << 20) / size_of::<Bucket>())
            .max(1)
    }

    pub fn start_search(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    /// The entry for a position `ply` plies from the root.
    #[inline]
    pub fn get(&self, key: Key, ply: usize) -> Option<Entry> {
        let entry = self
            .slots(key)
            .iter()
            .find_map(|slot| slot.holding(key))?
            .entry();
        Some(Entry {
            score: entry.score.counted_from_root(ply),
            ..entry
        })
    }

    #[inline]
    pub fn insert(&self, key: Key, ply: usize, mut entry: Entry) {
        let (slot, known) = self.slot_for(key);
        if let Some(known) = known {
            if entry.bound != Bound::Exact && known.usefulness(self.generation) > entry.depth + 3 {
                return;
            }
            entry.best = entry.best.or(known.entry().best);
        }
        entry.score = entry.score.counted_from_node(ply);
        let Packed(data) = Packed::new(entry, self.generation);
        slot.data.store(data, Relaxed);
        slot.check.store(key.0 ^ data, Relaxed);
    }

    /// The slot that holds `key`, with its contents, or else the least useful one.
    #[inline]
    fn slot_for(&self, key: Key) -> (&Slot, Option<Packed>) {
        let slots = self.slots(key);
        let known = slots
            .iter()
            .find_map(|slot| Some((slot, Some(slot.holding(key)?))));
        known.unwrap_or_else(|| {
            let spare = slots
                .iter()
                .min_by_key(|slot| slot.packed().usefulness(self.generation));
            (spare.unwrap_or(&slots[0]), None)
        })
    }

    #[inline]
    fn slots(&self, key: Key) -> &[Slot; 4] {
        &self.buckets[key.index(self.buckets.len())].0
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{Role, Square};

    use super::*;

    fn at_least(centipawns: i32, depth: i32) -> Entry {
        Entry {
            best: Some(Move::new(Square::H7, Square::H8).promoting(Role::Queen)),
            score: Score::centipawns(centipawns),
            bound: Bound::AtLeast,
            depth,
            evaluation: Score::centipawns(-7),
            was_principal: true,
        }
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let table = Table::new(0);
        for (key, depth) in (1..).zip([5, 2, 7, 9, 1]) {
            table.insert(Key(key), 0, at_least(-50, depth));
        }
        assert_eq!(table.get(Key(1), 0), Some(at_least(-50, 5)));
        assert_eq!(table.get(Key(2), 0), None);
        assert_eq!(table.get(Key(5), 0), Some(at_least(-50, 1)));
    }

    #[test]
    fn a_half_written_slot_matches_nothing() {
        let table = Table::new(0);
        table.insert(Key(1), 0, at_least(50, 3));
        table.slots(Key(1))[0]
            .data
            .store(Packed::new(at_least(90, 3), 0).0, Relaxed);
        assert_eq!(table.get(Key(1), 0), None);
    }

    #[test]
    fn a_bound_settles_only_a_search_that_it_is_deep_and_high_enough_for() {
        let window = Window::just_above(Score::DRAW);
        assert!(at_least(50, 3).settles(3, window));
        assert!(!at_least(50, 3).settles(4, window));
        assert!(!at_least(-50, 3).settles(3, window));
    }

    #[test]
    fn an_impossible_size_is_an_error() {
        assert!(Table::try_new(usize::MAX).is_err());
    }
}
