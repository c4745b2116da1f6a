//! A game in progress, run as an arbiter would: the moves, the clock, offers and endings.

use std::time::Duration;

use shakmaty::{Chess, Color, Move, Position, Square};

use super::{
    Claim, Clock, Game, LeadIn, NodeId, Obligation, Outcome, Termination, TimeControl,
    claiming_moves,
};

/// What a player can do. One that does not apply just now is ignored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Play(Move),
    /// Under the touch-move rule, by the player on move.
    Touch(Square),
    Resign(Color),
    OfferDraw(Color),
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    Pause,
    Resume,
    /// Deletes the moves after a node and any ending, and sets the clocks back to that moment.
    TakeBackTo(NodeId),
}

#[derive(Debug, Clone)]
pub struct Arbiter {
    game: Game,
    /// Where play began, if the game was taken up from a recorded one or from a set position.
    taken_up: Option<NodeId>,
    /// Where play has got to.
    live: NodeId,
    /// An ending that a player or the clock brought about, rather than the position.
    declared: Option<Termination>,
    /// Who has offered a draw.
    offer: Option<Color>,
    clock: Option<Clock>,
    /// In this turn, in order.
    touched: Vec<Square>,
}

impl Default for Arbiter {
    fn default() -> Self {
        Self::new(Chess::default(), None)
    }
}

impl Arbiter {
    pub fn new(start: Chess, control: Option<TimeControl>) -> Self {
        Self::resuming(Game::new(start), None, None, control.map(Clock::new))
    }

    /// Takes up a game at the end of its main line. A clock that would be running is paused.
    pub fn resuming(
        game: Game,
        declared: Option<Termination>,
        offer: Option<Color>,
        clock: Option<Clock>,
    ) -> Self {
        let live = game.end_of_main_line();
        let mut arbiter = Self {
            game,
            taken_up: None,
            live,
            declared,
            offer,
            clock,
            touched: Vec::new(),
        };
        arbiter.apply(Act::Pause);
        arbiter
    }

    pub fn playing_on(lead_in: &LeadIn, control: Option<TimeControl>) -> Self {
        let arbiter = Self::resuming(lead_in.game(), None, None, control.map(Clock::new));
        let plies = arbiter.game.line(arbiter.live).len();
        arbiter.taken_up_after(plies)
    }

    /// Notes that the first moves came with the game. They cannot be taken back, and start no clock.
    pub fn taken_up_after(mut self, plies: usize) -> Self {
        self.taken_up = self.game.onward(Game::ROOT).nth(plies);
        if self.start() == self.live {
            self.set_paused(false);
        }
        self
    }

    /// The same game as it stood before play began, with another clock.
    pub fn restarted(&self, control: Option<TimeControl>) -> Self {
        let mut arbiter = self.clone();
        arbiter.clock = control.map(Clock::new);
        arbiter.take_back_to(self.start());
        arbiter
    }

    /// How many moves came with a game that was taken up.
    pub fn inherited_plies(&self) -> Option<usize> {
        Some(self.game.line(self.taken_up?).len())
    }

    pub fn start(&self) -> NodeId {
        self.taken_up.unwrap_or(Game::ROOT)
    }

    /// The positions from which moves were made since play began, the latest first.
    pub fn turns_taken(&self) -> impl Iterator<Item = NodeId> + '_ {
        let played = self
            .game
            .ancestry(self.live)
            .take_while(|&node| node != self.start());
        played.filter_map(|node| self.game.parent(node))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn live(&self) -> NodeId {
        self.live
    }

    pub fn live_position(&self) -> &Chess {
        self.game.position(self.live)
    }

    pub fn declared(&self) -> Option<Termination> {
        self.declared
    }

    pub fn offer(&self) -> Option<Color> {
        self.offer
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn touched(&self) -> &[Square] {
        &self.touched
    }

    /// The moves that the touched pieces leave, which with none touched is every legal one.
    pub fn obligation(&self) -> Obligation {
        Obligation::after_touching(self.live_position(), &self.touched)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.declared {
            Some(termination) => Some(Outcome::of(termination, self.live_position())),
            None => Outcome::at(&self.game, self.live),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_some_and(|clock| clock.is_paused)
    }

    /// Whose time is passing. The first move starts the other side's clock.
    pub fn on_the_clock(&self) -> Option<Color> {
        let runs = self.clock.is_some()
            && self.live != self.start()
            && !self.is_paused()
            && !self.is_over();
        runs.then(|| self.live_position().turn())
    }

    /// Once both have moved (article 5.2.3), and while no offer stands.
    pub fn allows_offer(&self) -> bool {
        self.game.ancestry(self.live).nth(2).is_some() && self.offer.is_none() && !self.is_over()
    }

    /// Touching a piece gives up the right to claim a draw on that move (article 9.4).
    pub fn allows_claim(&self) -> bool {
        self.touched.is_empty() && !self.is_over()
    }

    /// The draw that `ClaimDraw` would give.
    pub fn claim(&self) -> Option<Claim> {
        Claim::best_at(&self.game, self.live).filter(|_| self.allows_claim())
    }

    /// The moves after which there is a draw to claim. They outlast a touch, since a player who
    /// announced the claim while it was [allowed](Self::allows_claim) must touch a piece to move.
    pub fn claiming_moves(&self) -> Vec<Move> {
        if self.is_over() {
            Vec::new()
        } else {
            claiming_moves(&self.game, self.live)
        }
    }

    /// Whether play went through `node`. A stale request can name one that has been deleted.
    pub fn has_passed(&self, node: NodeId) -> bool {
        self.game.ancestry(self.live).any(|passed| passed == node)
    }

    /// Charges time to the player on move. Returns whether their flag fell.
    pub fn let_pass(&mut self, time: Duration) -> bool {
        let (Some(side), Some(clock)) = (self.on_the_clock(), &mut self.clock) else {
            return false;
        };
        clock.spend(side, time);
        clock.left.get(side).is_zero() && self.declare(Termination::Timeout(side))
    }

    /// Returns whether the act applied.
    pub fn apply(&mut self, act: Act) -> bool {
        match act {
            Act::TakeBackTo(node) => self.take_back_to(node),
            _ if self.is_over() => false,
            Act::Play(played) => self.play(played),
            Act::Touch(square) if self.touched.contains(&square) => false,
            Act::Touch(square) => {
                self.touched.push(square);
                true
            }
            Act::Resign(side) => self.declare(Termination::Resignation(side)),
            Act::OfferDraw(side) => self.allows_offer() && self.offer.replace(side).is_none(),
            Act::AcceptDraw => self.offer.is_some() && self.declare(Termination::Agreement),
            Act::DeclineDraw => self.offer.take().is_some(),
            Act::ClaimDraw => self
                .claim()
                .is_some_and(|claim| self.declare(Termination::Claimed(claim))),
            Act::Pause => self.on_the_clock().is_some() && self.set_paused(true),
            Act::Resume => self.is_paused() && self.set_paused(false),
        }
    }

    fn play(&mut self, played: Move) -> bool {
        let (mover, was_running) = (self.live_position().turn(), self.on_the_clock().is_some());
        if self.is_paused() || !self.obligation().moves.contains(&played) {
            return false;
        }
        let Ok(next) = self.game.play(self.live, played) else {
            return false;
        };
        self.live = next;
        self.touched.clear();
        if let Some(clock) = &mut self.clock {
            if was_running {
                clock.press(mover);
            }
            self.game.note_time_left(next, *clock.left.get(mover));
        }
        // Moving declines the opponent's offer, and leaves one's own standing.
        let is_over = self.is_over();
        self.offer.take_if(|&mut side| side != mover || is_over);
        true
    }

    fn declare(&mut self, termination: Termination) -> bool {
        (self.declared, self.offer) = (Some(termination), None);
        self.set_paused(false);
        true
    }

    fn set_paused(&mut self, is_paused: bool) -> bool {
        self.clock
            .as_mut()
            .map(|clock| clock.is_paused = is_paused)
            .is_some()
    }

    fn take_back_to(&mut self, node: NodeId) -> bool {
        if node != self.live && !self.turns_taken().any(|turn| turn == node) {
            return false;
        }
        let is_at_start = node == self.start();
        self.game.truncate(node);
        self.touched.clear();
        (self.live, self.declared, self.offer) = (node, None, None);
        if let Some(clock) = &mut self.clock {
            *clock = Clock {
                is_paused: clock.is_paused && !is_at_start,
                ..Clock::new(clock.control)
            };
            for (_, ply) in self.game.line(node) {
                let left = clock.left.get_mut(self.game.position(ply.from).turn());
                *left = ply.time_left.unwrap_or(*left);
            }
        }
        true
    }
}

#[cfg(test)]
mod tests;
