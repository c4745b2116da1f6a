//! The hash table, which remembers what the search found out about a position.

use shakmaty::{Move, zobrist::Zobrist64};

use super::score::{Score, Window};

/// How the true score relates to the one that a search returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    pub fn of(score: Score, window: Window) -> Self {
        if score >= window.beta {
            Self::AtLeast
        } else if score <= window.alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub key: Zobrist64,
    pub best: Option<Move>,
    /// A mate is counted from this position, not from the root.
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
}

impl Entry {
    /// The score, if it makes a search of this depth and window needless.
    pub fn settles(&self, depth: u8, ply: u8, window: Window) -> Option<Score> {
        let score = self.score.counted_from_root(ply);
        let decisive = self.bound == Bound::Exact || self.bound == Bound::of(score, window);
        (self.depth >= depth && decisive).then_some(score)
    }
}

pub(super) struct Table {
    slots: Vec<Option<Entry>>,
}

impl Table {
    const MOST_SLOTS: usize = (16 << 20) / size_of::<Option<Entry>>();

    /// A table for searches of this many nodes, of at most 16 MiB.
    pub fn for_nodes(nodes: u64) -> Self {
        let length = nodes.clamp(1, Self::MOST_SLOTS as u64) as usize;
        let slots = vec![None; length];
        Self { slots }
    }

    pub fn get(&self, key: Zobrist64) -> Option<Entry> {
        self.slots[self.index(key)].filter(|entry| entry.key == key)
    }

    /// The newest entry always wins its slot, so nothing from earlier moves can clog the table.
    pub fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        self.slots[index] = Some(entry);
    }

    /// Scales the key down to the table's length, which is cheaper than a remainder.
    fn index(&self, key: Zobrist64) -> usize {
        ((u128::from(key.0) * self.slots.len() as u128) >> u64::BITS) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_least(centipawns: i32) -> Entry {
        Entry {
            key: Zobrist64(u64::MAX),
            best: None,
            score: Score::centipawns(centipawns),
            bound: Bound::AtLeast,
            depth: 3,
        }
    }

    #[test]
    fn positions_that_share_a_slot_are_told_apart() {
        let (mut table, entry) = (Table::for_nodes(1), at_least(50));
        table.insert(entry);
        assert_eq!(table.get(entry.key), Some(entry));
        assert_eq!(table.get(Zobrist64(1)), None);
    }

    #[test]
    fn a_bound_settles_only_a_search_that_it_is_deep_and_high_enough_for() {
        let window = Window::above(Score::DRAW).narrowed();
        assert!(at_least(50).settles(3, 0, window).is_some());
        assert!(at_least(50).settles(4, 0, window).is_none());
        assert!(at_least(-50).settles(3, 0, window).is_none());
    }
}
