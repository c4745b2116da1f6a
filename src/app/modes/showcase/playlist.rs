//! Where the showcase gets its games.

use std::sync::Arc;

use crate::{
    app::common::{BackgroundTask, Waker},
    chess::PgnGame,
    library::{Collection, OpenError, ShowcaseSource, famous_games},
    matches::{SelfPlay, SelfPlayed},
    platform::random_seed,
};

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
    self_play: Option<BackgroundTask<SelfPlayed>>,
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
                let played = played.map(|played| played.ok()?.record());
                if played.as_ref().is_some_and(Option::is_none) {
                    // The show goes on, with games that need no engine.
                    *self = Self::new(ShowcaseSource::Famous);
                    return None;
                }
                self.self_play.get_or_insert_with(|| {
                    BackgroundTask::computing(
                        waker,
                        SelfPlay {
                            seed: random_seed(),
                        },
                        |_| {},
                    )
                });
                self.wanted.take_if(|_| played.is_some())?;
                self.place += step.unsigned_abs();
                played?.map(Ok)
            }
        }
    }
}
