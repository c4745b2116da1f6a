//! Where the showcase gets its games.

use std::sync::Arc;

use shakmaty::{ByColor, Position};

use crate::{
    app::common::{BackgroundTask, Waker},
    chess::{Act, Arbiter, Game, PgnGame},
    engine::{BuiltIn, Engine, Level, Request, StopSignal},
    library::{Collection, OpenError, ShowcaseSource, famous_games},
    matches::{Match, Player, Terms, record},
    platform::random_seed,
};

/// Strong enough to make sense, quick enough not to be waited for, and unequal so that games are won.
const SELF_PLAY_LEVELS: [u8; 2] = [6, 4];
/// After this many plies an audience has had enough.
const LONGEST_SELF_PLAY: usize = 200;

#[derive(Debug)]
pub struct Playlist {
    /// With none, the computer plays itself.
    games: Option<Arc<Collection>>,
    /// Of the game that was last handed out, from zero.
    pub place: usize,
    /// By how many places to go on for the next, while one is wanted.
    wanted: Option<isize>,
    /// The director must know a move before it comes, so each game is played out while the one
    /// before it is shown.
    self_play: Option<BackgroundTask<PgnGame>>,
}

impl Playlist {
    pub fn new(source: ShowcaseSource) -> Self {
        let (games, place) = match source {
            ShowcaseSource::Famous => (Some(Arc::new(famous_games())), 0),
            ShowcaseSource::Games(games, first) => (Some(games), first),
            ShowcaseSource::Computer => (None, 0),
        };
        Self {
            games,
            place,
            wanted: Some(0),
            self_play: None,
        }
    }

    pub fn count(&self) -> Option<usize> {
        Some(self.games.as_ref()?.count())
    }

    pub fn ask_for(&mut self, step: isize) {
        self.wanted = Some(step);
    }

    /// Whether a game is wanted that no other thread is at work on.
    pub fn has_work(&self) -> bool {
        self.wanted.is_some() && self.self_play.is_none()
    }

    /// After a game that cannot be read, the one beyond it is wanted.
    pub fn deliver(&mut self, waker: &Waker) -> Option<Result<PgnGame, OpenError>> {
        let step = self.wanted?;
        match &self.games {
            Some(games) => {
                self.place =
                    (self.place as isize + step).rem_euclid(games.count().max(1) as isize) as usize;
                let opened = games.open(self.place);
                self.wanted = opened.is_err().then_some(if step < 0 { -1 } else { 1 });
                Some(opened.map(|opened| opened.record))
            }
            None => {
                let played = BackgroundTask::collect(&mut self.self_play);
                if played.as_ref().is_some_and(Result::is_err) {
                    // The show goes on, with games that need no engine.
                    *self = Self::new(ShowcaseSource::Famous);
                    return None;
                }
                self.self_play
                    .get_or_insert_with(|| BackgroundTask::start(waker, self_play));
                self.wanted.take_if(|_| played.is_some())?;
                self.place += step.unsigned_abs();
                played?.ok().map(Ok)
            }
        }
    }
}

fn self_play() -> PgnGame {
    let (seed, stop) = (random_seed(), StopSignal::default());
    let levels = ByColor::new_with(|side| {
        let number = SELF_PLAY_LEVELS[usize::from(side.is_white() == seed.is_multiple_of(2))];
        Level::new(number).unwrap_or_default()
    });
    let mut engines = levels.map(|level| BuiltIn::new(level, random_seed()));
    let (mut arbiter, mut moves) = (Arbiter::default(), Vec::new());
    while !arbiter.is_over() && moves.len() < LONGEST_SELF_PLAY {
        let request = Request::new(arbiter.game().position(Game::ROOT).clone(), moves.clone());
        let Ok(chosen) = engines
            .get_mut(arbiter.live_position().turn())
            .choose(&request, &stop)
        else {
            break;
        };
        moves.push(chosen);
        arbiter.apply(Act::Play(chosen));
        arbiter.apply(Act::ClaimDraw);
    }
    let mut played = record(
        &Match::new(levels.map(Player::from), Terms::default()),
        &arbiter,
    );
    played.tags.retain(|(name, _)| name != "Event");
    played
        .tags
        .push(("Title".into(), "The computer plays itself".into()));
    played
}
