//! Playing a game: against a friend, against the computer, or watching it play itself.

use bevy::prelude::*;
use shakmaty::{ByColor, Color as Side, Position, Square};

use super::{
    Mode,
    seating::{Opponent, Seating, SideChoice, random_seed},
};
use crate::{
    app::{
        ai::{EngineFailed, Engines},
        contracts::{Attempt, CameraCommand, Notice, Policy, Step},
        rules::{BoardChange, GameCommand, Rules},
    },
    chess::{
        Game, NodeId, Refusal, Termination, legal_moves_between, side_name, why_illegal, why_stuck,
    },
    engine::{BuiltIn, Engine},
    options::Player,
};

pub(super) fn plugin(app: &mut App) {
    let decide = (
        decide_attempts,
        grant_requests,
        take_over_from_failed_engine,
        seat_engines.run_if(resource_changed::<Seating>),
    );
    app.init_resource::<Seating>()
        .add_message::<PlayRequest>()
        .add_systems(
            Update,
            (
                decide.chain().in_set(Step::Decide),
                (publish_policy, clear_notice_on_change).in_set(Step::Sync),
            )
                .run_if(in_state(Mode::Play)),
        );
}

/// What the panels ask of this mode.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayRequest {
    Computer(Opponent),
    TwoPlayers,
    /// The game goes on, with the computer playing Black.
    ComputerTakesBlack,
    /// The same players again.
    NewGame,
    Undo,
    Resign(Side),
}

/// Where `Undo` goes: to before a resignation, or to a person's last turn.
pub fn undo_target(rules: &Rules, seating: &Seating) -> Option<NodeId> {
    match rules.outcome().map(|outcome| outcome.termination) {
        Some(Termination::Resignation(_)) => Some(rules.live()),
        _ => seating.last_human_turn(rules),
    }
}

fn publish_policy(rules: Res<Rules>, seating: Res<Seating>, mut policy: ResMut<Policy>) {
    let may_move = ByColor::new_with(|side| hindrance(&rules, &seating, side).is_none());
    policy.set_if_neq(Policy { may_move });
}

/// What stops the pointer from moving a side's pieces, apart from the rules of chess.
fn hindrance(rules: &Rules, seating: &Seating, side: Side) -> Option<String> {
    if rules.is_looking_back() {
        Some("This is an earlier position. Go back to the game to move.".into())
    } else if rules.outcome().is_some() {
        Some("The game is over.".into())
    } else if !seating.is_human(side) {
        Some(format!(
            "The computer plays {}, so it is never your turn with that piece.",
            side_name(side)
        ))
    } else {
        None
    }
}

fn decide_attempts(
    mut attempts: MessageReader<Attempt>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
) {
    let position = rules.shown_position();
    let hindered = |from: Square| hindrance(&rules, &seating, position.board().color_at(from)?);
    for &attempt in attempts.read() {
        let (Attempt::Select(from) | Attempt::Move { from, .. }) = attempt;
        if let Some(reason) = hindered(from) {
            *notice = Notice::saying(reason);
            continue;
        }
        let refusal = match attempt {
            Attempt::Select(_) => why_stuck(position, from),
            Attempt::Move { to, promotion, .. } => {
                let mut legal = legal_moves_between(position, from, to).into_iter();
                let meant = legal.find(|legal| legal.promotion() == promotion);
                commands.write_batch(meant.map(GameCommand::Play));
                why_illegal(position, from, to)
            }
        };
        *notice = refusal.map(explain).unwrap_or_default();
    }
}

fn explain(refusal: Refusal) -> Notice {
    Notice {
        squares: refusal.culprits(),
        ..Notice::saying(refusal)
    }
}

fn grant_requests(
    mut requests: MessageReader<PlayRequest>,
    rules: Res<Rules>,
    mut seating: ResMut<Seating>,
    mut notice: ResMut<Notice>,
    mut commands: MessageWriter<GameCommand>,
    mut camera: MessageWriter<CameraCommand>,
) {
    for &request in requests.read() {
        *notice = default();
        // Choosing the players of a position that has not been played keeps the position.
        let unplayed = (seating.is_open(&rules)).then(|| rules.game().position(Game::ROOT).clone());
        let (players, start) = match request {
            PlayRequest::Undo => {
                commands.write_batch(undo_target(&rules, &seating).map(GameCommand::TakeBackTo));
                continue;
            }
            PlayRequest::Resign(side) => {
                commands.write(GameCommand::Resign(side));
                continue;
            }
            PlayRequest::ComputerTakesBlack => {
                let side = SideChoice::White;
                *seating = Seating::against(Opponent {
                    side,
                    ..seating.opponent
                });
                continue;
            }
            PlayRequest::Computer(opponent) => (Seating::against(opponent), unplayed),
            PlayRequest::TwoPlayers => {
                let opponent = seating.opponent;
                (
                    Seating {
                        opponent,
                        ..Seating::of(default())
                    },
                    unplayed,
                )
            }
            PlayRequest::NewGame if seating.lone_person().is_some() => {
                (Seating::against(seating.opponent), None)
            }
            PlayRequest::NewGame => (seating.clone(), None),
        };
        *seating = players;
        commands.write(GameCommand::Replace(Box::new(Game::new(
            start.unwrap_or_default(),
        ))));
        camera.write_batch(seating.lone_person().map(CameraCommand::Seat));
    }
}

fn take_over_from_failed_engine(
    mut failures: MessageReader<EngineFailed>,
    mut seating: ResMut<Seating>,
    mut notice: ResMut<Notice>,
) {
    for EngineFailed { side, error } in failures.read() {
        *seating.players.get_mut(*side) = Player::Human;
        let side = side_name(*side);
        *notice = Notice::saying(format!(
            "The computer stopped: {error}. You can move for {side}."
        ));
    }
}

fn seat_engines(seating: Res<Seating>, mut engines: ResMut<Engines>) {
    for side in Side::ALL {
        let engine = match *seating.players.get(side) {
            Player::Human => None,
            Player::Computer(level) => {
                Some(Box::new(BuiltIn::new(level, random_seed())) as Box<dyn Engine>)
            }
        };
        engines.seat(side, engine);
    }
}

/// A notice from start-up outlives the first game being set up.
fn clear_notice_on_change(mut changes: MessageReader<BoardChange>, mut notice: ResMut<Notice>) {
    if changes
        .read()
        .any(|&change| change != BoardChange::Replaced)
    {
        notice.set_if_neq(default());
    }
}

#[cfg(test)]
mod tests {
    use Square::*;

    use super::*;
    use crate::app::{rules::Look, testing::Table};

    fn notice(table: &Table) -> &str {
        table
            .resource::<Notice>()
            .text
            .as_deref()
            .unwrap_or_default()
    }

    #[test]
    fn a_refused_move_says_why_and_points_at_the_cause() {
        let mut table = Table::after("", "d4 e6 Nc3 Bb4");
        table.click(C3);
        table.click(E4);
        assert!(notice(&table).contains("pinned"), "{}", notice(&table));
        assert!(table.resource::<Notice>().squares.contains(B4));
        table.click(A2);
        assert_eq!(notice(&table), "");
    }

    #[test]
    fn no_move_is_made_while_looking_back() {
        let mut table = Table::after("", "e4 e5");
        table.send(GameCommand::Look(Look::At(Game::ROOT)));
        table.click(D2);
        table.click(D4);
        assert_eq!(table.moves(), "e4 e5");
        assert!(notice(&table).contains("earlier position"));
    }

    #[test]
    fn the_computers_pieces_cannot_be_moved_for_it() {
        let mut table = Table::after("", "");
        let _engine = table.seat_scripted(Side::Black);
        table.play("e4");
        table.click(E7);
        table.click(E5);
        assert_eq!(table.moves(), "e4");
        assert!(notice(&table).contains("turn"));
    }

    #[test]
    fn undo_takes_back_one_move_between_people() {
        let mut table = Table::after("", "e4 e5");
        table.send(PlayRequest::Undo);
        assert_eq!(table.moves(), "e4");
    }

    #[test]
    fn undo_returns_to_the_persons_last_turn_after_either_side_mates() {
        for (computer, left) in [(Side::Black, "f3 e5"), (Side::White, "f3 e5 g4")] {
            let mut table = Table::after("", "f3 e5 g4 Qh4");
            let _engine = table.seat_scripted(computer);
            table.send(PlayRequest::Undo);
            assert_eq!(table.moves(), left);
            assert!(!table.resource::<Engines>().is_thinking());
        }
    }

    #[test]
    fn undo_leaves_the_computers_opening_move() {
        let mut table = Table::after("", "e4");
        let _engine = table.seat_scripted(Side::White);
        table.send(PlayRequest::Undo);
        assert_eq!(table.moves(), "e4");
    }

    #[test]
    fn undo_withdraws_a_resignation_and_keeps_the_moves() {
        let mut table = Table::after("", "e4");
        table.send(PlayRequest::Resign(Side::Black));
        assert_eq!(table.rules().outcome().unwrap().score(), "1-0");
        table.send(PlayRequest::Undo);
        assert_eq!(
            (table.rules().outcome(), table.moves().as_str()),
            (None, "e4")
        );
    }

    #[test]
    fn the_computer_can_take_black_in_a_game_that_has_begun() {
        let mut table = Table::after("", "e4");
        table.send(PlayRequest::ComputerTakesBlack);
        table.wait_until(|table| table.moves().starts_with("e4 "));
        assert_eq!(table.rules().live_position().turn(), Side::White);
    }

    #[test]
    fn choosing_players_keeps_an_unplayed_position_and_a_new_game_does_not() {
        let mut table = Table::after("4k3/8/8/8/8/8/8/R3K3 w", "");
        table.send(PlayRequest::Computer(default()));
        assert_eq!(table.pieces().len(), 3);
        table.send(PlayRequest::NewGame);
        assert_eq!(table.pieces().len(), 32);
    }
}
