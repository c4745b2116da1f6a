//! The course's own sentences. Moves are in plain words, for a learner who cannot read notation.

use std::fmt::{self, Display, Formatter};

use shakmaty::{Color, Move, Role};

use super::message::{
    Cause, ClickNote, DrillNote, Effect, EndingNote, Help, Instruction, Message, Progress, Reply,
    TacticNote,
};
use crate::chess::{landing_square, role_name, side_name, taken_square};

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Scripted(text) => text.clone(),
            Self::Illegal(refusal) => refusal.to_string(),
            Self::Click(note) => about_click(*note),
            Self::Help(help) => about_help(help),
            Self::Drill(note) => about_drill(*note),
            Self::Tactic(note) => about_tactic(*note),
            Self::Ending(note) => about_ending(*note),
        })
    }
}

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = &self.text;
        match self.progress {
            // The count stays on one line.
            Some(Progress { done, all }) => write!(f, "{text} ({done}\u{a0}of\u{a0}{all})"),
            None => f.write_str(text),
        }
    }
}

impl Display for Reply {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(side, reply) = *self;
        let (side, piece) = (side_name(side), role_name(reply.role()));
        match reply.capture().map(role_name).zip(taken_square(reply)) {
            Some((taken, on)) => write!(f, "{side}'s {piece} takes your {taken} on {on}"),
            None => write!(f, "{side}'s {piece} goes to {}", landing_square(reply)),
        }
    }
}

fn about_click(note: ClickNote) -> String {
    match note {
        ClickNote::Found(square) => format!("Yes, {square}."),
        ClickNote::FoundAlready(square) => format!("You have found {square} already."),
        ClickNote::Missed { clicked, wanted } => {
            let (file, rank) = wanted.coords();
            format!("That is {clicked}. For {wanted}, find where file {file} meets rank {rank}.")
        }
    }
}

fn about_help(help: &Help) -> String {
    match help {
        Help::LookAt(role) => format!("Look at what your {} can do now.", role_name(*role)),
        Help::Play(best) => advice(*best),
        Help::Watch => "Watch. Then it is your turn.".into(),
        Help::NowPlay(best) => format!("Now you. {}", advice(*best)),
        Help::ClickRings => "Click where the yellow rings are.".into(),
        Help::Answer(answer) => format!("The answer is \"{answer}\". Choose it to see why."),
    }
}

fn advice(best: Move) -> String {
    let (piece, to) = (role_name(best.role()), landing_square(best));
    let from = best.from().unwrap_or(to);
    match best.promotion().map(role_name) {
        Some(new) => format!("Move the pawn from {from} to {to}, and choose a {new}."),
        None => format!("Move the {piece} from {from} to {to}."),
    }
}

fn about_drill(note: DrillNote) -> String {
    use DrillNote::*;

    match note {
        UseOnly(role) => format!(
            "Leave that one where it is, and use the {} alone.",
            role_name(role)
        ),
        TargetsOutOfReach { from } => format!(
            "From {from} you can no longer reach every marked square. \
             A pawn never moves backwards."
        ),
        TooLong { by, needed, limit } => format!(
            "That move is allowed, but by way of {by} you would need {} in all, not {limit}.",
            count_of_moves(needed)
        ),
        NoPiece(square) => format!("You have no piece on {square}."),
        CannotJump { role, over } => format!(
            "The {over} is in the way. A {} cannot jump.",
            role_name(role)
        ),
        PawnBlocked(by) => {
            format!("The {by} is in the way. Pawns capture diagonally, never straight ahead.")
        }
        Attacked { square, by } => {
            format!("Your king may not go to {square}: the {by} attacks that square.")
        }
        TakesKing => "A king is never captured.".into(),
    }
}

fn about_tactic(note: TacticNote) -> String {
    use TacticNote::*;

    match note {
        Stalemate(side) => format!(
            "{} is not in check and has no legal move. That is stalemate, and only a draw.",
            side_name(side)
        ),
        NoCheck { moved, opponent } => format!(
            "Mate must be a check, and after this {} move nothing attacks {}'s king.",
            role_name(moved),
            side_name(opponent)
        ),
        CheckAnswered(reply @ Reply(side, played)) => {
            let (side, piece, to) = (side_name(side), role_name(played.role()), played.to());
            match played.role() {
                _ if played.is_capture() => format!("Check, but not mate: {reply}."),
                Role::King => format!("Check, but not mate: {side}'s king escapes to {to}."),
                _ => format!("Check, but not mate: {side}'s {piece} blocks on {to}."),
            }
        }
        NoMateInTime { reply, left } => format!(
            "{reply}, and then you cannot force mate in the {} left.",
            count_of_moves(left)
        ),
        AllowsMate(reply) => format!("That allows mate: {reply}."),
        LosesMaterial(reply) => format!("That gives too much away: {reply}."),
    }
}

fn about_ending(note: EndingNote) -> String {
    use EndingNote::*;

    match note {
        Repetition => "That brings the same position for the third time, so your opponent could \
                       claim a draw. Try another way, or ask for a hint."
            .into(),
        FiftyMoves => "Too slow: fifty moves with no capture or pawn move are a draw, and you \
                       have none to spare. Find the quickest way, or ask for a hint."
            .into(),
        MateNoCloser { moves } => format!(
            "You are still winning, but getting no closer: mate is {} away with the best play. \
             A hint will show the way.",
            count_of_moves(moves)
        ),
        PromotionNoCloser { moves } => format!(
            "You are still winning, but getting no closer: a safe promotion is {} away with the \
             best play. A hint will show the way.",
            count_of_moves(moves)
        ),
        PawnStopped => "You did not take the pawn, but you stopped it: a draw.".into(),
        Underpromotion(role) => format!(
            "A {} is too weak to be sure of the result. Choose a queen.",
            role_name(role)
        ),
        Spoiled {
            cause,
            effect,
            opponent,
        } => [about_cause(cause, opponent), about_effect(effect, opponent)].join(" "),
    }
}

fn about_cause(cause: Cause, opponent: Color) -> String {
    let side = side_name(opponent);
    match cause {
        Cause::OutsideTheSquare => {
            "Your king is outside the pawn's square, so the pawn runs.".into()
        }
        Cause::Opposition(square) => {
            format!("{side}'s king faces yours from {square}, which is taking the opposition.")
        }
        Cause::Reply(reply) => format!("{}.", Reply(opponent, reply)),
    }
}

fn about_effect(effect: Effect, opponent: Color) -> String {
    use Effect::*;

    let side = side_name(opponent);
    match effect {
        QueenSurvives => format!("You have let {side} keep the new queen, and that loses."),
        DrawIsLost { queens_in } => format!(
            "That loses: {side} can force a new queen in {}.",
            count_of_moves(queens_in)
        ),
        WinIsLost { queens_in } => format!(
            "That even loses: {side} can force a new queen in {}.",
            count_of_moves(queens_in)
        ),
        NoMatingMaterial => "You are left with nothing to mate with, so it is a draw.".into(),
        WinIsDrawn => format!("{side} can now hold the draw, so the win is gone."),
    }
}

fn count_of_moves(count: usize) -> String {
    match count {
        1 => "1 move".into(),
        _ => format!("{count} moves"),
    }
}
