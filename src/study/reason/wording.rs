//! The reasons in words.

use std::fmt::{self, Display, Formatter};

use shakmaty::{Color, san::SanPlus};

use super::{
    bad::{Criticism, Decline, Standing, Subject, WhyBad},
    good::WhyBest,
    material::{Material, Pieces},
};
use crate::chess::{PieceAt, role_name, side_name};

impl Display for WhyBest {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&praise(*self))
    }
}

impl Display for WhyBad {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&without_subject(self))
    }
}

impl Display for Criticism {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.subject {
            Subject::Move(san) => with_subject(&san.to_string(), &self.why),
            Subject::It => with_subject("It", &self.why),
        })
    }
}

fn praise(why: WhyBest) -> String {
    use WhyBest::*;

    match why {
        Mates { moves: 1 } => "It is checkmate.".into(),
        Mates { moves } => format!("It forces mate in {}.", in_words(moves)),
        Promotes(role) => format!("It makes a new {}.", role_name(role)),
        Takes(piece) => format!("It takes the {piece}."),
        Forks([one, other]) => format!("It forks the {} and the {other}.", one.short_name()),
        Wins(material) => format!("It goes on to win {material}."),

        OnlyMove => "It is the only legal move.".into(),
        EscapesCheck => "It is the best way out of check.".into(),
        StopsMate => "It stops a mate that was threatened.".into(),
        Saves(piece) => format!("It saves the {piece}, which was attacked."),

        Castles => "It castles, which shelters the king and brings out a rook.".into(),
        Pins(pin) => format!(
            "It pins the {} to the {}.",
            pin.pinned,
            pin.behind.short_name()
        ),
        Develops(role) => format!("It brings the {} into play.", role_name(role)),
        TakesOpenFile(file) => format!("It puts a rook on the open {file}-file."),
        PushesPassedPawn => "It pushes a passed pawn.".into(),
        Centralises(role) => format!("It puts a {} in the centre.", role_name(role)),
        ActivatesKing => "It brings the king toward the centre.".into(),
        Checks => "It gives check, which has to be answered.".into(),
        Threatens(piece) => format!("It threatens to take the {piece}."),
        Quiet => "It is a quiet move that keeps your best chances.".into(),
    }
}

fn without_subject(why: &WhyBad) -> String {
    use WhyBad::*;

    match why {
        Stalemates => "Gives stalemate, which is a draw.".into(),
        MissesMate { moves } => format!("Misses mate in {}.", in_words(*moves)),
        AllowsMate { moves: 1, reply } => format!("Allows mate in one, by {reply}."),
        AllowsMate { moves, reply } => format!(
            "Allows mate in {}, beginning with {reply}.",
            in_words(*moves)
        ),
        MissesMaterial(missed) => format!("Misses a chance to win {missed}."),
        BadTrade { lost, reply } => format!("Loses {lost}, since {reply} takes back."),
        LosesAfter { lost, line } => format!("Loses {lost} after {}.", spaced(line)),
        AllowsWin { lost, reply } => format!("Allows {reply}, which wins {lost}."),
        AllowsFork { reply, targets } => {
            let [one, other] = targets.map(PieceAt::short_name);
            format!("Allows {reply}, which forks the {one} and the {other}.")
        }
        PutsEnPrise(PieceAt { role, square }) => format!(
            "Puts the {} on {square}, where it can be taken.",
            role_name(*role)
        ),
        LeavesEnPrise(piece) => format!("Leaves the {piece} to be taken."),
        Worsens { change, reply } => {
            with_reply(&decline_without_subject(*change), change.opponent, *reply)
        }
    }
}

fn decline_without_subject(change: Decline) -> String {
    use Standing::*;

    match (change.before, change.after) {
        (Winning, Better) => "Turns a winning position into a better one".into(),
        (Winning, Level) => "Turns a winning position into a level one".into(),
        (Winning, Worse) => "Turns a winning position into a worse one".into(),
        (Winning, Lost) => "Turns a winning position into a lost one".into(),
        (Better, Level) => "Turns a better position into a level one".into(),
        (Better, Worse) => "Turns a better position into a worse one".into(),
        (Better, Lost) => "Turns a better position into a lost one".into(),
        (Level, Worse) => "Turns a level position into a worse one".into(),
        (Level, Lost) => "Turns a level position into a lost one".into(),
        (Worse, Lost) => "Turns a worse position into a lost one".into(),
        (Winning | Better, _) => "Gives up part of the advantage".into(),
        _ => format!("Makes things easier for {}", side_name(change.opponent)),
    }
}

fn with_subject(it: &str, why: &WhyBad) -> String {
    use WhyBad::*;

    match why {
        Stalemates => format!("{it} gives stalemate, which is a draw."),
        MissesMate { moves } => format!("{it} misses mate in {}.", in_words(*moves)),
        AllowsMate { moves: 1, reply } => format!("{it} allows mate in one, by {reply}."),
        AllowsMate { moves, reply } => format!(
            "{it} allows mate in {}, beginning with {reply}.",
            in_words(*moves)
        ),
        MissesMaterial(missed) => format!("{it} misses a chance to win {missed}."),
        BadTrade { lost, reply } => format!("{it} loses {lost}, since {reply} takes back."),
        LosesAfter { lost, line } => format!("{it} loses {lost} after {}.", spaced(line)),
        AllowsWin { lost, reply } => format!("{it} allows {reply}, which wins {lost}."),
        AllowsFork { reply, targets } => {
            let [one, other] = targets.map(PieceAt::short_name);
            format!("{it} allows {reply}, which forks the {one} and the {other}.")
        }
        PutsEnPrise(PieceAt { role, square }) => format!(
            "{it} puts the {} on {square}, where it can be taken.",
            role_name(*role)
        ),
        LeavesEnPrise(piece) => format!("{it} leaves the {piece} to be taken."),
        Worsens { change, reply } => {
            with_reply(&decline_with_subject(it, *change), change.opponent, *reply)
        }
    }
}

fn decline_with_subject(it: &str, change: Decline) -> String {
    use Standing::*;

    match (change.before, change.after) {
        (Winning, Better) => format!("{it} turns a winning position into a better one"),
        (Winning, Level) => format!("{it} turns a winning position into a level one"),
        (Winning, Worse) => format!("{it} turns a winning position into a worse one"),
        (Winning, Lost) => format!("{it} turns a winning position into a lost one"),
        (Better, Level) => format!("{it} turns a better position into a level one"),
        (Better, Worse) => format!("{it} turns a better position into a worse one"),
        (Better, Lost) => format!("{it} turns a better position into a lost one"),
        (Level, Worse) => format!("{it} turns a level position into a worse one"),
        (Level, Lost) => format!("{it} turns a level position into a lost one"),
        (Worse, Lost) => format!("{it} turns a worse position into a lost one"),
        (Winning | Better, _) => format!("{it} gives up part of the advantage"),
        _ => format!(
            "{it} makes things easier for {}",
            side_name(change.opponent)
        ),
    }
}

fn with_reply(statement: &str, opponent: Color, reply: Option<SanPlus>) -> String {
    match reply {
        Some(reply) => format!("{statement}: {} can answer {reply}.", side_name(opponent)),
        None => format!("{statement}."),
    }
}

impl Display for Material {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(won) => won.fmt(f),
            Self::Two(won, more) => write!(f, "{won} and {more}"),
            Self::Trade { won, given } => write!(f, "{won} for {given}"),
            Self::Exchange => f.write_str("the exchange"),
            Self::Mixed => f.write_str("material"),
        }
    }
}

impl Display for Pieces {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self(role, 1) => write!(f, "a {}", role_name(role)),
            Self(role, count) => write!(f, "{} {}s", in_words(count), role_name(role)),
        }
    }
}

fn spaced(line: &[SanPlus]) -> String {
    let moves: Vec<_> = line.iter().map(SanPlus::to_string).collect();
    moves.join(" ")
}

pub(super) fn in_words(number: i32) -> String {
    let words = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let word = usize::try_from(number - 1)
        .ok()
        .and_then(|place| words.get(place));
    word.map_or(number.to_string(), |&word| word.into())
}
