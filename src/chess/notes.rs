//! What annotators attach to a move: words, marks and commands.

/// A numeric annotation glyph: `$1` in a file, `!` on the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nag(pub u8);

impl Nag {
    /// As books print them.
    pub(super) const SYMBOLS: [(&str, u8); 32] = [
        ("!", 1),
        ("?", 2),
        ("!!", 3),
        ("??", 4),
        ("!?", 5),
        ("?!", 6),
        ("□", 7),
        ("=", 10),
        ("∞", 13),
        ("⩲", 14),
        ("⩱", 15),
        ("±", 16),
        ("∓", 17),
        ("+−", 18),
        ("−+", 19),
        ("⨀", 22),
        ("⨀", 23),
        ("⟳", 32),
        ("⟳", 33),
        ("↑", 36),
        ("↑", 37),
        ("→", 40),
        ("→", 41),
        ("=/∞", 44),
        ("=/∞", 45),
        ("⇆", 132),
        ("⇆", 133),
        ("⊕", 138),
        ("∆", 140),
        ("⌓", 142),
        ("≤", 143),
        ("N", 146),
    ];

    pub fn symbol(self) -> Option<&'static str> {
        let (symbol, _) = Self::SYMBOLS
            .iter()
            .find(|&&(_, number)| number == self.0)?;
        Some(symbol)
    }

    /// From `!!` to `??`.
    pub fn is_about_the_move(self) -> bool {
        (1..=6).contains(&self.0)
    }

    /// "With the idea", "better is" and the like.
    pub(super) fn precedes_its_move(self) -> bool {
        (140..=145).contains(&self.0)
    }
}

/// A comment's `[%eval 0.3]`, which is meant for programs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Command {
    pub name: String,
    pub value: String,
}

/// The root's notes are those before the game's first move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Notes {
    /// Said before the move, as at the start of a variation.
    pub lead: String,
    pub nags: Vec<Nag>,
    /// Said after the move.
    pub comment: String,
    /// All but the clock time, which the move itself holds, unless it is finer than tenths.
    pub commands: Vec<Command>,
}
