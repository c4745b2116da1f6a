//! What the player is told of their rating.

use std::fmt;

use derive_more::Display;

use crate::{
    app::common::NoticeItem,
    matches::rating::{GameResult, PlayedGame},
    storage::{SaveFault, SaveNews},
};

/// At the end of a game.
#[derive(Debug, Display)]
pub enum RatingNews {
    #[display("Your rating is now {to} ({change:+}).")]
    Changed { to: i32, change: i32 },
    #[display("This game is not rated, since it had help or did not begin at the start.")]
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
    #[display(
        "A first guess. It changes with each game that you finish against the computer with no hint, coach, evaluation bar or undo."
    )]
    NoGames,
    #[display("Provisional, after one rated game.")]
    OneGame,
    #[display("Provisional, after {_0} rated games.")]
    Provisional(usize),
    #[display("After {_0} rated games.")]
    Settled(usize),
}

/// The first line of a past game.
pub fn headline(game: &PlayedGame, change: Option<[i32; 2]>) -> String {
    let opponent = game.opponent;
    let change = change.map_or("not rated".into(), |[from, to]| format!("{:+}", to - from));
    match game.result {
        GameResult::Win => format!("Won against {opponent} ({change})"),
        GameResult::Draw => format!("Drew against {opponent} ({change})"),
        GameResult::Loss => format!("Lost against {opponent} ({change})"),
    }
}

/// The facts in its second line.
pub fn details(game: &PlayedGame) -> String {
    let accuracy = (game.accuracy).map_or("Reviewing…".into(), |it| format!("Accuracy {it}%"));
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
        let SaveNews::Failed(fault) = self.0 else {
            return f.write_str("Your rating is saved again.");
        };
        f.write_str(match fault {
            SaveFault::DiskFull => "Your rating is not saved yet: the disk is full.",
            SaveFault::Unwritable => "Your rating is not saved yet: its folder cannot be written.",
            SaveFault::BrowserFull => {
                "Your rating is not saved yet: this browser's storage is full."
            }
            SaveFault::BrowserRefuses => {
                "Your rating is not saved: this browser stores nothing for this page."
            }
            SaveFault::Newer => "Your rating is not saved: its file is from a newer Arrocco.",
        })
    }
}
