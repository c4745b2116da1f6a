//! What a rating means: how far the engine looks, and how often it errs.

use std::sync::LazyLock;

use super::Elo;

/// A row for every 200 points: the rating, and then the fields of [`Skill`].
const SCALE: &str = include_str!("../../../assets/engine/scale.txt");

type Row = [i64; 6];

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |line: &str| {
        let numbers = line.split_whitespace().map(|word| word.parse().ok());
        numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    SCALE.lines().filter_map(row).collect()
});

/// One more move of the opening book is known for each of these.
const POINTS_A_BOOK_MOVE: u16 = 250;
/// From here on it is known which endings of king and pawn against king are won.
const THEORY_FROM: u16 = 1800;

/// All in whole numbers, so that every machine comes to the same move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Skill {
    /// In hundredths of a ply. It keeps an ending, where nodes go further, as short-sighted as
    /// the middlegame.
    pub depth: u32,
    pub nodes: u64,
    /// The most, in centipawns, by which it misjudges a move.
    pub noise: i32,
    /// The odds, in thousandths, that it overlooks a quiet reply of middling length.
    pub oversight: u32,
    /// Of a thousand moves, how many it plays after one look. A few large errors decide a game, as
    /// between people. Without them the deeper of two searches would nearly always win.
    pub haste: u32,
    /// For how many moves of a game it knows the opening book.
    pub book_moves: u32,
    pub knows_pawn_endings: bool,
}

impl Skill {
    /// Between the two rows around it.
    pub fn at(elo: Elo) -> Self {
        let points = i64::from(elo.points());
        let above = ROWS.partition_point(|row| row[0] < points).max(1);
        let (low, high) = (ROWS[above - 1], ROWS[above]);
        let [_, depth, nodes, noise, oversight, haste] = std::array::from_fn(|column| {
            low[column] + (high[column] - low[column]) * (points - low[0]) / (high[0] - low[0])
        });
        Self {
            depth: depth as u32,
            nodes: nodes as u64,
            noise: noise as i32,
            oversight: oversight as u32,
            haste: haste as u32,
            book_moves: (elo.points() / POINTS_A_BOOK_MOVE).into(),
            knows_pawn_endings: elo.points() >= THEORY_FROM,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_rating_sees_less_or_errs_more_than_one_below() {
        let skills: Vec<Skill> = (0..3_000).filter_map(Elo::new).map(Skill::at).collect();
        assert_eq!(skills.len(), 2_201);
        assert!(skills.is_sorted_by_key(|skill| skill.depth));
        assert!(skills.is_sorted_by_key(|skill| skill.nodes));
        assert!(skills.is_sorted_by_key(|skill| -skill.noise));
        assert!(skills.is_sorted_by_key(|skill| !skill.oversight));
        assert!(skills.is_sorted_by_key(|skill| !skill.haste));
        assert!(skills[0].depth >= 100 && skills[2_200].noise >= 0);
    }
}
