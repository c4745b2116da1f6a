//! What the player is told of their rating.

use std::fmt;

use derive_more::Display;

use crate::{
    app::common::NoticeItem,
    language::tr,
    matches::rating::{GameResult, PlayedGame},
    storage::SaveNews,
};

/// At the end of a game.
#[derive(Debug, Display)]
pub enum RatingNews {
    #[display("{}", tr!("rating-changed", to, change = format!("{change:+}")))]
    Changed { to: i32, change: i32 },
    #[display("{}", tr!("rating-not-rated"))]
    NotRated,
}

impl RatingNews {
    pub fn of(change: Option<[i32; 2]>) -> Self {
        change.map_or(Self::NotRated, |[from, to]| Self::Changed {
            to,
            change: to - from,
        })
    }
}

/// Beside the rating, with the number of rated games.
#[derive(Debug, Display)]
pub enum Basis {
    #[display("{}", tr!("rating-no-games"))]
    NoGames,

    #[display("{}", tr!("rating-provisional", games = _0))]
    Provisional(usize),
    #[display("{}", tr!("rating-settled", games = _0))]
    Settled(usize),
}

/// The first line of a past game.
pub fn headline(game: &PlayedGame, change: Option<[i32; 2]>) -> String {
    let opponent = game.opponent.to_string();
    let change = change.map_or(tr!("past-not-rated"), |[from, to]| {
        format!("{:+}", to - from)
    });
    match game.result {
        GameResult::Win => tr!("past-won", opponent, change),
        GameResult::Draw => tr!("past-drew", opponent, change),
        GameResult::Loss => tr!("past-lost", opponent, change),
    }
}

/// The facts in its second line.
pub fn details(game: &PlayedGame) -> String {
    let accuracy = (game.accuracy).map_or(tr!("past-reviewing"), |percent| {
        tr!("past-accuracy", percent)
    });
    match game.id.date() {
        Some(date) => format!("{date} · {accuracy}"),
        None => accuracy,
    }
}

#[derive(Debug)]
pub struct SavingNotice(pub SaveNews);

impl NoticeItem for SavingNotice {}

impl fmt::Display for SavingNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("rating-saving", news = self.0))
    }
}
