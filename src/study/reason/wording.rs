//! The reasons in words.

use std::fmt::{self, Display, Formatter};

use shakmaty::san::SanPlus;

use super::{
    Criticism, Subject, WhyBad, WhyBest,
    bad::{Decline, Standing},
    material::{Material, Pieces},
};
use crate::language::{Argument, Arguments, Letters, tr};

impl Display for WhyBest {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&praise(*self))
    }
}

/// A sentence with no subject, to follow the move.
impl Display for WhyBad {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&blame("none", self))
    }
}

impl Display for Criticism {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let subject = match self.subject {
            Subject::Move(san) => Letters::spoken().spell(san),
            Subject::It => tr!("bad-this-move"),
        };
        f.write_str(&blame(&subject, &self.why))
    }
}

fn praise(why: WhyBest) -> String {
    use WhyBest::*;
    match why {
        Mates { moves: 1 } => tr!("best-checkmate"),
        Mates { moves } => tr!("best-forces-mate", count = moves),
        Promotes(piece) => tr!("best-promotes", piece),
        Takes(piece) => tr!("best-takes", piece),
        Forks([one, other]) => tr!("best-forks", one, other),
        Wins(material) => tr!("best-wins", material),
        OnlyMove => tr!("best-only-move"),
        EscapesCheck => tr!("best-escapes-check"),
        StopsMate => tr!("best-stops-mate"),
        Saves(piece) => tr!("best-saves", piece),
        Castles => tr!("best-castles"),
        Pins(pin) => tr!("best-pins", pinned = pin.pinned, behind = pin.behind),
        Develops(piece) => tr!("best-develops", piece),
        TakesOpenFile(file) => tr!("best-takes-open-file", file),
        PushesPassedPawn => tr!("best-pushes-passed-pawn"),
        Centralises(piece) => tr!("best-centralises", piece),
        ActivatesKing => tr!("best-activates-king"),
        Checks => tr!("best-checks"),
        Threatens(piece) => tr!("best-threatens", piece),
        Quiet => tr!("best-quiet"),
    }
}

fn blame(subject: &str, why: &WhyBad) -> String {
    use WhyBad::*;
    match why {
        Stalemates => tr!("bad-stalemates", subject),
        MissesMate { moves } => tr!("bad-misses-mate", subject, count = moves),
        AllowsMate { moves: 1, reply } => tr!("bad-allows-mate-in-one", subject, reply),
        AllowsMate { moves, reply } => tr!("bad-allows-mate", subject, reply, count = moves),
        MissesMaterial(missed) => tr!("bad-misses-material", subject, missed),
        BadTrade { lost, reply } => tr!("bad-trade", subject, lost, reply),
        LosesAfter { lost, line } => tr!("bad-loses-after", subject, lost, line = spaced(line)),
        AllowsWin { lost, reply } => tr!("bad-allows-win", subject, reply, lost),
        AllowsFork {
            reply,
            targets: [one, other],
        } => tr!("bad-allows-fork", subject, one, reply, other),
        PutsEnPrise(piece) => tr!("bad-puts-en-prise", subject, piece),
        LeavesEnPrise(piece) => tr!("bad-leaves-en-prise", subject, piece),
        Worsens { change, reply } => {
            let statement = decline(subject, *change);
            match reply {
                Some(reply) => tr!("bad-with-reply", statement, reply, side = change.opponent),
                None => format!("{statement}."),
            }
        }
    }
}

fn decline(subject: &str, Decline { before, after, .. }: Decline) -> String {
    use Standing::*;
    match (before, after) {
        (Winning, Better | Level | Worse | Lost)
        | (Better, Level | Worse | Lost)
        | (Level, Worse | Lost)
        | (Worse, Lost) => tr!("bad-turns", subject, before, after),
        (Winning | Better, _) => tr!("bad-gives-up-advantage", subject),
        _ => tr!("bad-helps-opponent", subject),
    }
}

impl Argument for Standing {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        let key = match self {
            Self::Winning => "winning",
            Self::Better => "better",
            Self::Level => "level",
            Self::Worse => "worse",
            Self::Lost => "lost",
        };
        arguments.set(name, key);
    }
}

impl Argument for Material {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        arguments.set(name, self.to_string());
    }
}

impl Display for Material {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::One(won) => so_many(won),
            Self::Two(won, more) => tr!("material-two", won = so_many(won), more = so_many(more)),
            Self::Trade { won, given } => {
                tr!("material-trade", won = so_many(won), given = so_many(given))
            }
            Self::Exchange => tr!("material-exchange"),
            Self::Mixed => tr!("material-mixed"),
        })
    }
}

fn so_many(Pieces(piece, count): Pieces) -> String {
    tr!("material-pieces", count, piece)
}

fn spaced(line: &[SanPlus]) -> String {
    let moves: Vec<_> = line
        .iter()
        .map(|&san| Letters::spoken().spell(san))
        .collect();
    moves.join(" ")
}
