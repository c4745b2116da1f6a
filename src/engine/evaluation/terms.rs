//! Everything that the evaluation counts. Each term has a row of weights.

use shakmaty::{Bitboard, Role};

/// Declares [`Term`] from a list of names and row lengths.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Term {
            $($(#[$doc])* $name,)*
        }

        impl Term {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// How many weights the term has.
            pub const fn length(self) -> usize {
                match self {
                    $(Self::$name => $length,)*
                }
            }
        }
    };
}

// A row "by role" starts at the pawn, "by officer" at the knight, and "by rank" at the back rank.
terms! {
    /// By role.
    Material: 5,
    /// By role, rank and files from the edge.
    Placement: 6 * 32,
    Tempo: 1,

    /// By files from the edge.
    Doubled: 4,
    /// By files from the edge.
    Isolated: 4,
    /// Cannot advance safely or be defended by a pawn.
    Backward: 1,
    /// Isolated or backward, with no enemy pawn in front to hide it from rooks.
    WeakAndExposed: 1,
    /// Beside another pawn, by rank.
    Phalanx: 8,
    /// For each pawn that defends it, by rank.
    Supported: 8,
    /// Not yet passed, but with the helpers to become so, by rank.
    Candidate: 8,

    /// By rank.
    Passed: 8,
    /// By files from the edge.
    PassedFile: 4,
    /// For each step of its own king from the square in front, by rank.
    PasserEscort: 8,
    /// For each step of the enemy king from the square in front, by rank.
    PasserPursuit: 8,
    /// By rank.
    PasserBlocked: 8,
    /// The square in front is empty and not attacked, by rank.
    PasserCanStep: 8,
    /// So is the rest of its file, by rank.
    PasserCanRun: 8,
    /// The square in front is defended, by rank.
    PasserStepDefended: 8,
    RookBehindPasser: 1,
    /// The enemy has only king and pawns, and the king is outside the pawn's square.
    Unstoppable: 1,

    /// The nearest own pawn on each file at the king, by files from the edge and rank (0 for none).
    Shelter: 4 * 8,
    /// The same for enemy pawns.
    Storm: 4 * 8,
    /// An enemy pawn that the sheltering one blocks, by rank.
    BlockedStorm: 8,
    /// For each step from the king to the nearest pawn.
    KingFromPawns: 1,

    /// By the number of squares within reach.
    KnightMobility: 9,
    BishopMobility: 14,
    RookMobility: 15,
    QueenMobility: 28,
    /// For each step from the own king, by officer.
    FromOwnKing: 4,
    /// For each step from the enemy king, by officer.
    FromEnemyKing: 4,
    /// For each own pawn beyond five, by officer.
    WithPawns: 4,
    /// Out of reach of enemy pawns: knight or bishop, then whether a pawn defends it.
    Outpost: 4,
    MinorBehindPawn: 1,
    BishopPair: 1,
    /// For each own pawn on the bishop's colour: free to move, or blocked.
    BishopPawns: 2,
    /// Sees two central squares, pawns permitting.
    LongDiagonal: 1,
    /// Half-open or open.
    RookFile: 2,
    /// An enemy piece pinned to its king, by role.
    Pin: 5,
    /// For each safe central square on the own side, and each officer that could use it.
    Space: 1,

    // From here up to `Contested` come the threats, which a hasty player overlooks.
    /// By the victim's role.
    ThreatByPawn: 5,
    /// By whether the victim is well defended, and its role.
    ThreatByKnight: 10,
    ThreatByBishop: 10,
    ThreatByRook: 10,
    ThreatByKing: 1,
    /// Attacked and undefended: a pawn or an officer.
    Hanging: 2,
    /// A safe pawn step would attack an officer.
    PawnPushThreat: 1,
    /// A safe move would attack the queen: by a knight, or by a bishop or rook.
    QueenHarassed: 2,
    /// A square that the enemy attacks but does not control.
    Contested: 1,

    // The rest add up to an attack on the king, which counts by its square.
    AttackBase: 1,
    /// For each piece that attacks the king's surroundings, by officer.
    Attacker: 4,
    /// For each attack on a square there.
    ZoneAttack: 1,
    /// For each attacked square there that only king or queen defends.
    WeakSquare: 1,
    /// By officer.
    SafeCheck: 4,
    UnsafeCheck: 1,
    AttackWithoutQueen: 1,
    /// For each file at the king with no pawn close in front of it.
    ShelterGap: 1,
    /// For each attacked square on the king's wing.
    WingAttack: 1,
    /// For each defended square on the king's wing.
    WingDefence: 1,
    /// For each square that the king could step to.
    KingFlight: 1,
}

impl Term {
    /// Where each term's row starts among all weights, and lastly their number.
    const STARTS: [usize; Self::ALL.len() + 1] = {
        let mut starts = [0; Self::ALL.len() + 1];
        let mut index = 0;
        while index < Self::ALL.len() {
            starts[index + 1] = starts[index] + Self::ALL[index].length();
            index += 1;
        }
        starts
    };

    pub const WEIGHT_COUNT: usize = Self::STARTS[Self::ALL.len()];

    /// The place among all weights of the one at `index` in this term's row.
    #[inline(always)]
    pub fn slot(self, index: usize) -> usize {
        Self::STARTS[self as usize] + index
    }

    #[inline(always)]
    pub fn is_attack(self) -> bool {
        self as usize >= Self::AttackBase as usize
    }
}

/// Takes note of the terms that apply to one side. The search sums their weights, and the tuner
/// records them, so both see the same evaluation.
pub trait Tally {
    fn add(&mut self, term: Term, index: usize, count: i32);

    #[inline(always)]
    fn note(&mut self, term: Term, index: usize) {
        self.add(term, index, 1);
    }

    #[inline(always)]
    fn count(&mut self, term: Term, index: usize, squares: Bitboard) {
        self.add(term, index, squares.count() as i32);
    }

    /// Like [`Self::count`], and quicker for a set that is mostly empty.
    #[inline(always)]
    fn count_rare(&mut self, term: Term, index: usize, squares: Bitboard) {
        squares.into_iter().for_each(|_| self.note(term, index));
    }
}

#[inline]
pub fn by_role(role: Role) -> usize {
    role as usize - 1
}

#[inline]
pub fn by_officer(role: Role) -> usize {
    role as usize - 2
}
