//! Rough weights from the maxims of a first chess book. Tuning starts here, and a weight that the
//! games say little about stays near its guess.

use shakmaty::Role;

use crate::engine::evaluation::terms::Term;

/// Centipawns in the middlegame and in the endgame.
pub fn guess(term: Term, index: usize) -> [i32; 2] {
    let i = index as i32;
    // How much a pawn on the rank `index` has gained by advancing.
    let advance = (i - 1).max(0).pow(2);
    match term {
        Term::Material => [[80, 110], [320, 330], [330, 350], [450, 590], [950, 1_080]][index],
        Term::Placement => placement(Role::ALL[index / 32], i % 32 / 4, i % 4),
        Term::Tempo => [15, 12],
        Term::Doubled => [-8, -18],
        Term::Isolated | Term::Backward => [-6, -9],
        Term::WeakAndExposed => [-9, -6],
        Term::Phalanx | Term::Candidate => [3 + advance, 2 * advance],
        Term::Supported => [7 + advance / 2, 5 + advance / 2],
        Term::Passed => [2 * advance, 8 + 3 * advance],
        Term::PassedFile => [-2 * i, -2 * i],
        Term::PasserEscort => [0, -advance * 2 / 3],
        Term::PasserPursuit => [0, advance],
        Term::PasserBlocked => [0, -advance / 2],
        Term::PasserCanStep | Term::PasserStepDefended => [advance / 2, advance],
        Term::PasserCanRun => [advance / 2, 2 * advance],
        Term::RookBehindPasser => [8, 18],
        Term::Unstoppable => [0, 250],
        Term::Shelter => [[-15, 14, 8, 0, -4, -4, -4, 0][index % 8], 0],
        Term::Storm => [[0, 0, -25, -12, -4, 0, 0, 0][index % 8], 0],
        Term::BlockedStorm => [if index == 2 { -20 } else { 0 }, 0],
        Term::KingFromPawns => [0, -8],
        Term::KnightMobility => mobility(i, 4, [24, 28]),
        Term::BishopMobility => mobility(i, 6, [20, 28]),
        Term::RookMobility => mobility(i, 6, [12, 28]),
        Term::QueenMobility => mobility(i, 12, [10, 28]),
        Term::FromOwnKing => [if index < 2 { -3 } else { 0 }, 0],
        Term::WithPawns => [[3, 5], [0, 0], [-2, 0], [0, 0]][index],
        Term::Outpost => [[8, 5], [25, 15], [5, 0], [20, 6]][index],
        Term::MinorBehindPawn => [6, 3],
        Term::BishopPair => [25, 55],
        Term::BishopPawns => [-2 - 2 * i, -4 - 4 * i],
        Term::LongDiagonal => [14, 4],
        Term::RookFile => [12 + 16 * i, 6],
        Term::Pin => [5 + 5 * i.min(2), 5 + 5 * i.min(2)],
        Term::Space => [1, 0],
        Term::ThreatByPawn => {
            if index == 0 {
                [0, 0]
            } else {
                [55, 35]
            }
        }
        Term::ThreatByKnight | Term::ThreatByBishop => {
            [[3, 8], [15, 20], [15, 20], [45, 25], [40, 25]][index % 5]
        }
        Term::ThreatByRook => [[0, 8], [10, 15], [10, 15], [0, 0], [45, 25]][index % 5],
        Term::ThreatByKing => [10, 25],
        Term::Hanging => [6 + 12 * i, 15],
        Term::PawnPushThreat => [16, 12],
        Term::QueenHarassed => [12, 5],
        Term::Contested => [3, 1],
        Term::AttackBase => [10, 10],
        Term::Attacker => [20, 10],
        Term::ZoneAttack => [8, 4],
        Term::WeakSquare => [22, 10],
        Term::SafeCheck => [[85, 20], [50, 20], [85, 20], [55, 40]][index],
        Term::UnsafeCheck => [14, 5],
        Term::AttackWithoutQueen => [-110, -80],
        Term::ShelterGap => [18, 5],
        Term::WingAttack => [4, 2],
        Term::WingDefence => [-3, -1],
        Term::KingFlight => [-5, -3],
        Term::FromEnemyKing => [0, 0],
    }
}

/// Each further square is worth less than the one before.
fn mobility(squares: i32, usual: i32, slopes: [i32; 2]) -> [i32; 2] {
    let gain = f64::from(squares).sqrt() - f64::from(usual).sqrt();
    slopes.map(|slope| (f64::from(slope) * gain) as i32)
}

/// Pieces belong in the centre, and so does the king once the danger is over.
fn placement(role: Role, rank: i32, file: i32) -> [i32; 2] {
    let centre = file + rank.min(7 - rank) - 3;
    let at_home = i32::from(rank == 0);
    match role {
        Role::Pawn => [
            (4 * file - 4) * (rank - 1).clamp(0, 2),
            3 * (rank - 2).max(0),
        ],
        Role::Knight => [6 * centre, 6 * centre],
        Role::Bishop => [2 * centre - 8 * at_home, 3 * centre],
        Role::Rook => [3 * file + 12 * i32::from(rank == 6), 2 * rank],
        Role::Queen => [0, 5 * centre],
        Role::King => [
            [20, 30, 5, -10][file as usize] - 18 * rank.min(4),
            9 * centre,
        ],
    }
}
