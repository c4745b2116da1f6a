//! Who plays which side, and the engines that sit in for the computer.

use bevy::prelude::*;
use rand::{TryRng, rngs::SysRng};
use shakmaty::{ByColor, Color as Side, Position};

use crate::{
    app::{
        ai::{EngineFailed, Engines},
        contracts::Notice,
        rules::Rules,
    },
    chess::{Arbiter, NodeId, side_name},
    engine::{BuiltIn, Engine, Level},
    matches::{Match, Player, SavedGame, SharedView},
};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum SideChoice {
    #[default]
    White,
    Black,
    Random,
}

/// How a person wants to meet the computer.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Opponent {
    /// The person's side.
    pub side: SideChoice,
    pub level: Level,
}

impl Opponent {
    /// Draws lots if it has to.
    pub fn players(self) -> ByColor<Player> {
        let person = match self.side {
            SideChoice::White => Side::White,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::from_white(random_seed().is_multiple_of(2)),
        };
        ByColor::new_with(|side| {
            if side == person {
                Player::Human
            } else {
                Player::Computer(self.level)
            }
        })
    }

    fn in_match(contest: &Match) -> Option<Self> {
        let person = contest.lone_person()?;
        let Player::Computer(level) = contest.seats.get(!person).player else {
            return None;
        };
        let side = person.fold_wb(SideChoice::White, SideChoice::Black);
        Some(Self { side, level })
    }
}

#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct Seating {
    #[deref]
    pub contest: Match,
    /// What was last asked of the computer, and is offered again.
    pub opponent: Opponent,
    /// False while two people are playing only because nobody has said otherwise.
    pub is_chosen: bool,
    /// A match that an earlier run left between two games, which `Rematch` takes up.
    pub last_match: Option<SavedGame>,
}

impl Seating {
    pub fn of(contest: Match) -> Self {
        Self {
            opponent: Opponent::in_match(&contest).unwrap_or_default(),
            contest,
            is_chosen: true,
            last_match: None,
        }
    }

    /// Keeps the terms and the view. The names and the score belong to the old players.
    pub fn start_match(&mut self, players: ByColor<Player>) {
        self.contest = Match {
            view: self.view,
            ..Match::new(players, self.terms)
        };
        self.is_chosen = true;
    }

    pub fn swap_colors(&mut self) {
        self.contest.swap_colors();
        self.opponent = Opponent::in_match(&self.contest).unwrap_or(self.opponent);
    }

    /// From whose side the game is seen, unless someone turns the board.
    pub fn natural_seat(&self, game: &Arbiter) -> Side {
        let on_move = self.is_turning().then(|| game.live_position().turn());
        self.lone_person().or(on_move).unwrap_or(Side::White)
    }

    pub fn is_turning(&self) -> bool {
        self.view == SharedView::Turning && self.is_between_people()
    }

    /// The position from which a person last moved.
    pub fn last_human_turn(&self, rules: &Rules) -> Option<NodeId> {
        let mut turns = rules.turns_taken();
        turns.find(|&node| self.is_human(rules.game().position(node).turn()))
    }

    /// Whether leaving the game would cut a person's play short.
    pub fn is_under_way(&self, rules: &Rules) -> bool {
        !rules.is_over() && self.last_human_turn(rules).is_some()
    }

    /// Whether no person has moved yet, so that players and terms can still be changed at no loss.
    pub fn is_open(&self, rules: &Rules) -> bool {
        !rules.is_over() && self.last_human_turn(rules).is_none()
    }
}

/// Without a source of randomness, games are merely less varied.
pub fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default()
}

pub fn seat_engines(
    seating: Res<Seating>,
    mut engines: ResMut<Engines>,
    mut seated: Local<ByColor<Player>>,
) {
    for side in Side::ALL {
        let player = seating.seats.get(side).player;
        if std::mem::replace(seated.get_mut(side), player) != player {
            engines.seat(side, engine_for(player));
        }
    }
}

fn engine_for(player: Player) -> Option<Box<dyn Engine>> {
    match player {
        Player::Human => None,
        Player::Computer(level) => Some(Box::new(BuiltIn::new(level, random_seed()))),
    }
}

pub fn take_over_from_failed_engine(
    mut failures: MessageReader<EngineFailed>,
    mut seating: ResMut<Seating>,
    mut notice: ResMut<Notice>,
) {
    for EngineFailed { side, error } in failures.read() {
        seating.seats.get_mut(*side).player = Player::Human;
        let side = side_name(*side);
        *notice = Notice::saying(format!(
            "The computer stopped: {error}. You can move for {side}."
        ));
    }
}
