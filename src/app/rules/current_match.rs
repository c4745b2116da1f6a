//! Who plays which side.

use bevy::prelude::*;
use derive_more::Display;
use shakmaty::{ByColor, Color as Side, Position};

use super::resource::Rules;
use crate::{
    app::common::Angle,
    chess::{Arbiter, NodeId, side_word},
    engine::Elo,
    language::{Argument, Arguments, tr, translation_of},
    matches::{Computer, Match, Player, SavedGame, SharedView, Terms, rating::is_rated},
    platform::random_seed,
};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum SideChoice {
    #[default]
    White,
    Black,
    Random,
}

/// How a person wants to meet the computer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opponent {
    /// The person's side.
    pub side: SideChoice,
    pub computer: Computer,
    /// The computer is set to the person's rating when a game starts.
    pub follows_rating: bool,
}

impl Default for Opponent {
    fn default() -> Self {
        Self {
            side: default(),
            computer: default(),
            follows_rating: true,
        }
    }
}

impl Opponent {
    /// The same side, against this computer whatever the person's rating.
    pub fn replaced_by(&self, computer: Computer) -> Self {
        Self {
            side: self.side,
            computer,
            follows_rating: false,
        }
    }

    /// Draws lots if it has to.
    fn players(&self) -> ByColor<Player> {
        let person = match self.side {
            SideChoice::White => Side::White,
            SideChoice::Black => Side::Black,
            SideChoice::Random => Side::from_white(random_seed().is_multiple_of(2)),
        };
        ByColor::new_with(|side| {
            if side == person {
                Player::Human
            } else {
                Player::Computer(self.computer.clone())
            }
        })
    }

    pub fn in_match(state: &Match) -> Option<Self> {
        let person = state.lone_person()?;
        let computer = state.seats.get(!person).player.computer()?.clone();
        let side = person.fold_wb(SideChoice::White, SideChoice::Black);
        Some(Self {
            side,
            computer,
            follows_rating: state.follows_rating,
        })
    }
}

/// Which page the match needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Home,
    Choosing,
    Playing,
}

/// Why there can be no analysis while the match's game waits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HelpBan {
    RatedGame,
    NoHelp,
}

/// What a player is called on screen.
#[derive(Debug, Display, Clone, PartialEq, Eq)]
pub enum PlayerName {
    #[display("{}", tr!("player-you"))]
    You,
    #[display("{}", tr!("player-computer"))]
    Computer,
    #[display("{}", side_word(*_0))]
    Side(Side),
    Person(String),
}

/// A language may put a side or the player in another way than a name.
impl Argument for PlayerName {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        let kind = match self {
            Self::You => "you",
            Self::Computer => "computer",
            Self::Side(_) => "side",
            Self::Person(_) => "person",
        };
        arguments.set(name, kind);
        arguments.set(format!("{name}-name"), self.to_string());
    }
}

#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct CurrentMatch {
    #[deref]
    pub state: Match,
    /// What was last asked of the computer, and is offered again.
    pub opponent: Opponent,
    /// False while two people are playing only because nobody has said otherwise.
    pub is_chosen: bool,
    /// The page of a new game's choices is open, unless a person has moved.
    pub is_choosing: bool,
    /// A match that an earlier run left between two games, which `Rematch` takes up.
    pub last_match: Option<SavedGame>,
}

impl CurrentMatch {
    pub fn of(state: Match) -> Self {
        Self {
            opponent: Opponent::in_match(&state).unwrap_or_default(),
            state,
            is_chosen: true,
            is_choosing: false,
            last_match: None,
        }
    }

    /// Keeps the terms and the view. The names and the score belong to the old players.
    pub fn start_match(&mut self, players: ByColor<Player>) {
        self.state = Match {
            view: self.view,
            ..Match::new(players, self.terms)
        };
        (self.is_chosen, self.is_choosing) = (true, true);
    }

    pub fn start_against(&mut self, opponent: Opponent) {
        self.start_match(opponent.players());
        self.follows_rating = opponent.follows_rating;
        self.opponent = opponent;
    }

    /// Before a game begins.
    pub fn keep_up_with(&mut self, rating: Elo) {
        if let Some(person) = self.lone_person().filter(|_| self.follows_rating) {
            self.seats.get_mut(!person).player = rating.into();
            self.opponent.computer = Computer::BuiltIn(rating.into());
        }
    }

    pub fn stage(&self, rules: &Rules) -> Stage {
        let is_blank = self.terms == Terms::default() && !rules.is_in_progress();
        match self.is_chosen {
            _ if !self.is_open(rules) || !self.has_a_person() => Stage::Playing,
            true if self.is_choosing => Stage::Choosing,
            false if is_blank => Stage::Home,
            _ => Stage::Playing,
        }
    }

    pub fn name_of(&self, side: Side) -> PlayerName {
        let name = self.seats.get(side).name.trim();
        let is_named = !name.is_empty() && (self.is_chosen || self.has_names());
        match self.lone_person() {
            Some(person) if person == side => PlayerName::You,
            Some(_) => PlayerName::Computer,
            None if self.is_human(side) && is_named => {
                PlayerName::Person(translation_of("seat", name))
            }
            None => PlayerName::Side(side),
        }
    }

    pub fn swap_colors(&mut self) {
        self.state.swap_colors();
        self.remember_opponent();
    }

    /// In the game that is being played.
    pub fn hand_over(&mut self, side: Side, to: Opponent) {
        self.seats.get_mut(side).player = Player::Computer(to.computer);
        self.follows_rating = to.follows_rating;
        (self.is_chosen, self.is_choosing) = (true, false);
        self.remember_opponent();
    }

    fn remember_opponent(&mut self) {
        if let Some(opponent) = Opponent::in_match(&self.state) {
            self.opponent = opponent;
        }
    }

    /// From whose side the game is seen, unless someone turns the board.
    pub fn natural_seat(&self, game: &Arbiter) -> Side {
        let on_move = self.is_turning().then(|| game.live_position().turn());
        self.lone_person().or(on_move).unwrap_or(Side::White)
    }

    /// The last run's match, while nothing has been played since.
    pub fn match_to_take_up(&self, rules: &Rules) -> Option<&SavedGame> {
        (self.last_match.as_ref()).filter(|_| self.games_before() == 0 && self.is_open(rules))
    }

    /// Whether hints, the coach and the evaluation may be shown.
    pub fn allows_help(&self, rules: &Rules) -> bool {
        !self.is_between_people() || self.has_help || rules.is_over()
    }

    pub fn help_ban(&self, rules: &Rules) -> Option<HelpBan> {
        match self.is_under_way(rules) {
            true if is_rated(self, rules) => Some(HelpBan::RatedGame),
            true if !self.allows_help(rules) => Some(HelpBan::NoHelp),
            _ => None,
        }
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

pub fn angle_of(view: SharedView) -> Angle {
    match view {
        SharedView::Fixed | SharedView::Turning => Angle::Front,
        SharedView::Side => Angle::Side,
        SharedView::Top => Angle::Top,
    }
}
