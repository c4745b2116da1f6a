//! The course's own sentences. Moves are in plain words, for a learner who cannot read notation.

use std::fmt::{self, Display, Formatter};

use shakmaty::{Color, Move, Role};

use super::message::{
    Cause, ClickNote, DrillNote, Effect, EndingNote, Help, Instruction, Message, Progress, Reply,
    Scripted, TacticNote,
};
use crate::{
    chess::{landing_square, taken_square},
    language::{Argument, Arguments, message, tr},
};

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Scripted(line) => line.to_string(),
            Self::Illegal(refusal) => refusal.to_string(),
            Self::Click(note) => about_click(*note),
            Self::Help(help) => about_help(help),
            Self::Drill(note) => about_drill(*note),
            Self::Tactic(note) => about_tactic(*note),
            Self::Ending(note) => about_ending(*note),
        })
    }
}

impl Display for Scripted {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let piece = self.piece.as_ref().map(|it| ("piece", it as &dyn Argument));
        let square = self
            .square
            .as_ref()
            .map(|it| ("square", it as &dyn Argument));
        let given: Vec<_> = piece.into_iter().chain(square).collect();
        f.write_str(&message(self.id.as_str(), &given))
    }
}

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.progress {
            Some(Progress { done, all }) => {
                // The count stays on one line.
                let count = tr!("course-count", done, all).replace(' ', "\u{a0}");
                format!("{} ({count})", self.text)
            }
            None => self.text.to_string(),
        })
    }
}

impl Argument for Reply {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        let Self(side, reply) = *self;
        let piece = reply.role();
        let clause = match reply.capture().zip(taken_square(reply)) {
            Some((taken, square)) => tr!("reply-takes", side, piece, taken, square),
            None => tr!("reply-goes", side, piece, square = landing_square(reply)),
        };
        arguments.set(name, clause);
    }
}

fn about_click(note: ClickNote) -> String {
    match note {
        ClickNote::Found(square) => tr!("click-found", square),
        ClickNote::FoundAlready(square) => tr!("click-found-already", square),
        ClickNote::Missed { clicked, wanted } => {
            let (file, rank) = wanted.coords();
            tr!("click-missed", clicked, wanted, file, rank)
        }
    }
}

fn about_help(help: &Help) -> String {
    match help {
        Help::LookAt(piece) => tr!("help-look-at", piece),
        Help::Play(best) => advice(*best),
        Help::Watch => tr!("help-watch"),
        Help::NowPlay(best) => tr!("help-now-play", advice = advice(*best)),
        Help::ClickRings => tr!("help-click-rings"),
        Help::Answer(answer) => tr!("help-answer", answer = answer.to_string()),
    }
}

fn advice(best: Move) -> String {
    let to = landing_square(best);
    let from = best.from().unwrap_or(to);
    match best.promotion() {
        Some(new) => tr!("help-promote", from, to, new),
        None => tr!("help-move", from, to, piece = best.role()),
    }
}

fn about_drill(note: DrillNote) -> String {
    use DrillNote::*;
    match note {
        UseOnly(piece) => tr!("drill-use-only", piece),
        TargetsOutOfReach { from } => tr!("drill-targets-out-of-reach", from),
        TooLong { by, needed, limit } => tr!("drill-too-long", by, needed, limit),
        NoPiece(square) => tr!("drill-no-piece", square),
        CannotJump { role, over } => tr!("drill-cannot-jump", over, piece = role),
        PawnBlocked(by) => tr!("drill-pawn-blocked", by),
        Attacked { square, by } => tr!("drill-attacked", square, by),
        TakesKing => tr!("drill-takes-king"),
    }
}

fn about_tactic(note: TacticNote) -> String {
    use TacticNote::*;
    match note {
        Stalemate(side) => tr!("tactic-stalemate", side),
        NoCheck { moved, opponent } => tr!("tactic-no-check", moved, opponent),
        CheckAnswered(reply @ Reply(side, played)) => match (played.role(), played.to()) {
            _ if played.is_capture() => tr!("tactic-check-taken", reply),
            (Role::King, to) => tr!("tactic-check-escaped", side, to),
            (piece, to) => tr!("tactic-check-blocked", side, piece, to),
        },
        NoMateInTime { reply, left } => tr!("tactic-no-mate-in-time", left, reply),
        AllowsMate(reply) => tr!("tactic-allows-mate", reply),
        LosesMaterial(reply) => tr!("tactic-loses-material", reply),
    }
}

fn about_ending(note: EndingNote) -> String {
    use EndingNote::*;
    match note {
        Repetition => tr!("ending-repetition"),
        FiftyMoves => tr!("ending-fifty-moves"),
        MateNoCloser { moves } => tr!("ending-mate-no-closer", moves),
        PromotionNoCloser { moves } => tr!("ending-promotion-no-closer", moves),
        PawnStopped => tr!("ending-pawn-stopped"),
        Underpromotion(piece) => tr!("ending-underpromotion", piece),
        Spoiled {
            cause,
            effect,
            opponent,
        } => [about_cause(cause, opponent), about_effect(effect, opponent)].join(" "),
    }
}

fn about_cause(cause: Cause, side: Color) -> String {
    match cause {
        Cause::OutsideTheSquare => tr!("ending-outside-the-square"),
        Cause::Opposition(square) => tr!("ending-opposition", side, square),
        Cause::Reply(reply) => tr!("ending-reply", reply = Reply(side, reply)),
    }
}

fn about_effect(effect: Effect, side: Color) -> String {
    use Effect::*;
    match effect {
        QueenSurvives => tr!("ending-queen-survives", side),
        DrawIsLost { queens_in } => tr!("ending-draw-is-lost", side, moves = queens_in),
        WinIsLost { queens_in } => tr!("ending-win-is-lost", side, moves = queens_in),
        NoMatingMaterial => tr!("ending-no-mating-material"),
        WinIsDrawn => tr!("ending-win-is-drawn", side),
    }
}
