//! What can follow by itself in a step, and when.

use shakmaty::Move;

use crate::study::course::Feedback;

/// When the next event is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delay {
    /// As soon as the pieces have landed.
    Short,
    /// Once the learner has had time to look.
    Long,
}

#[derive(Debug, Clone)]
pub(super) enum Event {
    /// The move that the learner has just made.
    Judge(Move),
    /// The opponent's answer to a right move.
    Reply(Move),
    /// A move to watch.
    Play(Move),
    /// Back to where the task stands.
    TakeBack,
    Finish(Option<Feedback>),
    Hint,
    Demonstrate,
    /// After a demonstration that began with this move.
    HandOver(Move),
}

/// Events that play the moves, with time to see each.
pub(super) fn played_out(moves: &[Move]) -> impl Iterator<Item = (Delay, Event)> {
    moves.iter().map(|&m| (Delay::Long, Event::Play(m)))
}
