//! Decides what becomes of the player's attempts: a move, a queued move, or a reason why not.

use bevy::{ecs::system::SystemParam, prelude::*};
use shakmaty::{Chess, Color as Side, Move, Position, Role, Square};

use super::wording::{Hindrance, PlayNotice};
use crate::{
    app::{
        common::{ChangeMode, Notice},
        picking::Attempt,
        pieces::Moving,
        rules::{BoardChange, CurrentMatch, GameCommand, Rules},
    },
    chess::{
        Act, NodeId, Obligation, Premove, Premoves, legal_moves_between, why_illegal, why_stuck,
    },
};

/// What a player has committed to before their move is made.
#[derive(Resource, Debug, Default)]
pub struct Intentions {
    /// The live node that the claim belongs to.
    turn: Option<NodeId>,
    pub claims_with_move: bool,
    /// The computer has declined a draw in this position, and would do so again.
    pub was_declined: bool,
    /// Queued while the computer is on move, the first to be played first.
    pub premoves: Vec<Premove>,
}

/// What stops the pointer from moving a side's pieces, apart from the rules of chess.
pub fn hindrance(rules: &Rules, current_match: &CurrentMatch, side: Side) -> Option<Hindrance> {
    if rules.is_looking_back() {
        Some(Hindrance::LookingBack)
    } else if rules.is_over() {
        Some(Hindrance::GameOver)
    } else if rules.is_paused() {
        Some(Hindrance::Paused)
    } else {
        (!current_match.is_human(side)).then_some(Hindrance::ComputersPiece(side))
    }
}

/// Whether the board shows an earlier position of a finished game, where a move starts a variation.
pub fn is_post_mortem(rules: &Rules) -> bool {
    rules.is_over() && rules.is_looking_back()
}

impl Intentions {
    /// The queue, while a person's moves go to it: on the computer's turn, and behind moves that wait.
    pub fn queue(&self, rules: &Rules, current_match: &CurrentMatch) -> Option<Premoves> {
        let (person, position) = (current_match.lone_person()?, rules.live_position());
        (person != position.turn() || !self.premoves.is_empty())
            .then(|| Premoves::of(position, person, &self.premoves))
    }

    /// Whether the first of them only waits for the board.
    pub fn has_premove_due(&self, rules: &Rules, current_match: &CurrentMatch) -> bool {
        !self.premoves.is_empty() && current_match.is_human(rules.live_position().turn())
    }
}

#[derive(SystemParam)]
pub struct AttemptHandler<'w, 's> {
    /// This frame's, which the rules have not heard of yet.
    touches: Local<'s, Vec<Square>>,
    rules: Res<'w, Rules>,
    current_match: Res<'w, CurrentMatch>,
    intentions: ResMut<'w, Intentions>,
    commands: MessageWriter<'w, GameCommand>,
}

pub fn decide_attempts(
    mut attempts: MessageReader<Attempt>,
    mut notice: ResMut<Notice>,
    mut handler: AttemptHandler,
    mut mode_changes: MessageWriter<ChangeMode>,
) {
    handler.touches.clear();
    for &attempt in attempts.read() {
        match attempt {
            _ if is_post_mortem(&handler.rules) => {
                match attempt.judge(handler.rules.shown_position()) {
                    Err(refusal) => *notice = refusal.into(),
                    Ok(None) => *notice = default(),
                    Ok(legal) => _ = mode_changes.write(ChangeMode::Annotate(legal)),
                }
            }
            Attempt::Withdraw => handler.intentions.premoves.clear(),
            Attempt::Discard(_) => {}

            Attempt::Select(square) => *notice = handler.select(square).err().unwrap_or_default(),
            Attempt::Move {
                from,
                to,
                promotion,
            } => {
                *notice = handler
                    .try_move(from, to, promotion)
                    .err()
                    .unwrap_or_default();
            }
        }
    }
}

/// It waits for the computer's piece to land. If it is not legal then, the queue is dropped in silence.
pub fn play_premove(moving: Query<(), With<Moving>>, mut handler: AttemptHandler) {
    let (rules, current_match) = (&handler.rules, &handler.current_match);
    let is_still = moving.is_empty() && !rules.is_paused();
    if is_still && handler.intentions.has_premove_due(rules, current_match) {
        let first = handler.intentions.premoves.remove(0);
        match first.legal_in(handler.rules.live_position()) {
            Some(meant) => handler.play(meant),
            None => handler.intentions.premoves.clear(),
        }
    }
}

impl AttemptHandler<'_, '_> {
    fn obligation(&self) -> Obligation {
        Obligation::after_touching(
            self.rules.live_position(),
            &[self.rules.touched(), &self.touches].concat(),
        )
    }

    fn select(&mut self, square: Square) -> Result<(), Notice> {
        let is_touched = self.touch(square);
        let position = self.rules.shown_position();
        let obligation = self.obligation();
        let may_move = obligation
            .moves
            .iter()
            .any(|legal| legal.from() == Some(square));
        if is_touched && !obligation.binding.is_empty() && !may_move {
            return Err(remind(&obligation, position));
        }
        if self.queue_for(square)?.is_some() {
            return Ok(());
        }
        why_stuck(position, square).map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    fn try_move(
        &mut self,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<(), Notice> {
        if let Some(queue) = self.queue_for(from)? {
            let premove = queue.next(from, to, promotion);
            let premove = premove.ok_or_else(|| Notice::saying(PlayNotice::ImpossiblePremove))?;
            self.intentions.premoves.push(premove);
            return Ok(());
        }
        if self.rules.shown_position().them().contains(to) {
            self.touch(to);
        }
        let position = self.rules.shown_position();
        if let Some(refusal) = why_illegal(position, from, to) {
            return Err(refusal.into());
        }
        let obligation = self.obligation();
        let mut allowed = legal_moves_between(position, from, to)
            .into_iter()
            .filter(|legal| obligation.moves.contains(legal));
        let meant = allowed
            .find(|legal| legal.promotion() == promotion)
            .ok_or_else(|| remind(&obligation, position))?;
        self.play(meant);
        Ok(())
    }

    fn play(&mut self, legal: Move) {
        self.commands.write(GameCommand::Act(Act::Play(legal)));
        if self.intentions.claims_with_move && self.rules.claiming_moves().contains(&legal) {
            self.commands.write(GameCommand::Act(Act::ClaimDraw));
        }
    }

    /// Returns whether the touch counts: only the player on move is bound by one.
    fn touch(&mut self, square: Square) -> bool {
        let on_move = self.rules.live_position().turn();
        let counts = self.current_match.terms.touch_move
            && hindrance(&self.rules, &self.current_match, on_move).is_none();
        if counts {
            self.touches.push(square);
            self.commands.write(GameCommand::Act(Act::Touch(square)));
        }
        counts
    }

    /// `None` for a piece that moves at once. Fails if it may not be moved at all.
    fn queue_for(&self, from: Square) -> Result<Option<Premoves>, Notice> {
        let owner = self.rules.shown_position().board().color_at(from);
        match owner.and_then(|side| hindrance(&self.rules, &self.current_match, side)) {
            Some(reason) => Err(Notice::saying(reason)),
            None => Ok(owner.and(self.intentions.queue(&self.rules, &self.current_match))),
        }
    }
}

fn remind(obligation: &Obligation, position: &Chess) -> Notice {
    let reminder = obligation.reminder(position).map(Notice::saying);
    (reminder.unwrap_or_default()).pointing_at(obligation.binding.iter().copied().collect())
}

/// Premoves last only while the game goes on move by move.
pub fn forget_stale_intentions(
    mut changes: MessageReader<BoardChange>,
    rules: Res<Rules>,
    mut intentions: ResMut<Intentions>,
) {
    let is_replaced = changes
        .read()
        .any(|&change| change == BoardChange::Replaced);
    if is_replaced || rules.is_over() || intentions.turn != Some(rules.live()) {
        let is_one_move_on = !is_replaced
            && !rules.is_over()
            && rules.game().parent(rules.live()) == intentions.turn;
        *intentions = Intentions {
            turn: Some(rules.live()),
            premoves: if is_one_move_on {
                std::mem::take(&mut intentions.premoves)
            } else {
                Vec::new()
            },
            ..default()
        };
    }
}

/// Clears the last notice, and points out a claim.
pub fn remark_on_change(
    mut changes: MessageReader<BoardChange>,
    rules: Res<Rules>,
    current_match: Res<CurrentMatch>,
    mut notice: ResMut<Notice>,
) {
    for _ in changes.read() {
        notice.clear_unless_warning();
        if rules.is_looking_back() || !current_match.has_a_person() {
            continue;
        }
        if let Some(claim) = rules.claim() {
            notice.add(PlayNotice::Claimable(claim));
        } else if current_match.is_human(rules.live_position().turn())
            && !rules.claiming_moves().is_empty()
        {
            notice.add(PlayNotice::ClaimableWithMove);
        }
    }
}
